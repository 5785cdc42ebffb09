CREATE TABLE api_token (
    digest     bytea PRIMARY KEY,  -- SHA-256: a token is 256 random bits, so it needs no slow hash
    name       text NOT NULL,
    role       text NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    revoked_at timestamptz
);
CREATE UNIQUE INDEX api_token_by_name ON api_token (name) WHERE revoked_at IS NULL;
