-- What the `approve` signal must carry. Codes are made on request, so an approval that is already pending needs none yet.
CREATE TABLE approval_code (
    approval_id text NOT NULL REFERENCES approval_request,
    holder      text NOT NULL,  -- the token that asked for it
    digest      bytea NOT NULL UNIQUE,  -- SHA-256 of 128 random bits
    issued_at   timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (approval_id, holder)
);

ALTER TABLE approval_request
    ADD COLUMN control     jsonb,  -- set where the answer may be "always"
    ADD COLUMN app_version text NOT NULL DEFAULT '',
    ADD COLUMN always      boolean NOT NULL DEFAULT false;

CREATE TABLE remembered_answer (
    id          text PRIMARY KEY REFERENCES approval_request,
    seq         bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    task_id     text NOT NULL,
    control     jsonb NOT NULL,
    app_version text NOT NULL CHECK (app_version <> ''),
    device_id   text,  -- the phone that it was given on
    given_by    text NOT NULL,
    given_via   text NOT NULL,
    given_at    timestamptz NOT NULL DEFAULT now(),
    status      text NOT NULL DEFAULT 'active',
    ended_by    text,
    ended_at    timestamptz
);
-- One for a control, so that revoking it leaves no twin in force.
CREATE UNIQUE INDEX remembered_once ON remembered_answer ((control->>'package'), app_version, md5(control::text))
    WHERE status = 'active';
