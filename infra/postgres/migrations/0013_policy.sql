-- The newest version is in force on every host. None is ever changed, since decisions name them.
CREATE TABLE policy_version (
    version    integer PRIMARY KEY,
    text       text NOT NULL,
    policy     jsonb NOT NULL,
    source     text NOT NULL,
    created_by text NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now()
);
INSERT INTO policy_version VALUES (0, E'version: 1\n', '{}', 'the built-in defaults', 'fairy');

-- The hosts' files that have been taken in, so that a restart does not undo what an admin has set since.
CREATE TABLE policy_import (text_digest bytea PRIMARY KEY);
