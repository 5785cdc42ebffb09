-- What the `approve` signal must carry. Codes are made on request, so an approval that is already pending needs none yet.
CREATE TABLE approval_code (
    approval_id text NOT NULL REFERENCES approval_request,
    holder      text NOT NULL,  -- the token that asked for it
    digest      bytea NOT NULL UNIQUE,  -- SHA-256 of 128 random bits
    issued_at   timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (approval_id, holder)
);
