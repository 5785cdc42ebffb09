CREATE TABLE template (
    id                text PRIMARY KEY,  -- a digest of what it does, so that the same script is stored once
    seq               bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    script            jsonb NOT NULL,
    goal              text NOT NULL,
    terms             text[] NOT NULL,  -- of its goal, for the shortlist
    app               text NOT NULL,
    app_version       text NOT NULL,
    origin            text NOT NULL CHECK (origin IN ('run', 'taught', 'written', 'shipped')),
    status            text NOT NULL DEFAULT 'active' CHECK (status IN ('active', 'demoted', 'archived')),
    status_changed_at timestamptz,
    pinned            boolean NOT NULL DEFAULT false,
    quality_score     double precision NOT NULL,
    scored_at         timestamptz NOT NULL,  -- the time up to which the score has aged
    proven_version    text NOT NULL,  -- the newest version of the app on which it has worked
    uses              integer NOT NULL DEFAULT 0,
    stale             boolean NOT NULL DEFAULT false,
    mends             text REFERENCES template,
    source_task       text,
    created_at        timestamptz NOT NULL,
    last_used_at      timestamptz
);
CREATE INDEX template_by_term ON template USING gin (terms) WHERE status <> 'archived';

-- One row for each use of something that has a score. Scores move only when rows are folded in, oldest first.
CREATE TABLE experience (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    task_id     text NOT NULL,
    kind        text NOT NULL CHECK (kind IN ('template', 'trajectory', 'sample')),  -- the table of the subject
    subject     text NOT NULL,
    outcome     text NOT NULL CHECK (outcome IN ('succeeded', 'mended', 'failed')),
    reward      double precision NOT NULL,
    app_version text NOT NULL,
    created_at  timestamptz NOT NULL,
    folded_at   timestamptz,
    score       double precision,  -- the subject's, once this was folded in
    UNIQUE (subject, kind, task_id)
);
CREATE INDEX experience_unfolded ON experience (created_at, id) WHERE folded_at IS NULL;
CREATE INDEX experience_unfolded_by_subject ON experience (subject, created_at) WHERE folded_at IS NULL;
