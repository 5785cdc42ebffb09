-- One run of the nightly workflow. All that it does is marked with its id, so its report survives a crash.
CREATE TABLE night (
    id     text PRIMARY KEY,
    seq    bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    until  timestamptz NOT NULL,
    report jsonb
);

ALTER TABLE task
    ADD COLUMN studied_in text,  -- the night that drew attributions, a trajectory and samples from it
    ADD COLUMN expired_in text;  -- the night that removed its artifacts
CREATE INDEX task_by_study ON task (studied_in, ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX task_by_expiry ON task (expired_in, ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX task_by_end ON task (ended_at) WHERE ended_at IS NOT NULL;

CREATE TABLE score_move (
    night    text NOT NULL,
    kind     text NOT NULL,
    subject  text NOT NULL,
    before   double precision NOT NULL,
    after    double precision NOT NULL,
    outcomes integer NOT NULL,
    aged_at  timestamptz,  -- set if time, too, has moved it
    PRIMARY KEY (night, kind, subject)
);
CREATE INDEX score_move_by_subject ON score_move (subject);

CREATE TABLE app_release (
    app        text NOT NULL,
    version    text NOT NULL,
    first_seen timestamptz NOT NULL,
    PRIMARY KEY (app, version)
);

CREATE TABLE attribution (
    seq               bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    task_id           text NOT NULL REFERENCES task,
    step_index        integer NOT NULL,
    cause             text NOT NULL CHECK (cause IN ('recognition', 'planning', 'device')),
    target_recognized boolean,
    reason            text NOT NULL,
    screen            text NOT NULL,
    PRIMARY KEY (task_id, step_index)
);

CREATE TABLE trajectory (
    id             text PRIMARY KEY,
    seq            bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    goal           text NOT NULL,
    app            text NOT NULL,
    succeeded      boolean NOT NULL,
    task_id        text NOT NULL REFERENCES task,
    quality_score  double precision NOT NULL,
    scored_at      timestamptz NOT NULL,
    proven_version text NOT NULL,
    uses           integer NOT NULL DEFAULT 1,
    created_at     timestamptz NOT NULL
);

-- A screen that is kept for training. Its picture, elements and tree stay among the artifacts of its task.
CREATE TABLE sample (
    id             text PRIMARY KEY,
    seq            bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    set            text NOT NULL CHECK (set IN ('static', 'task', 'hard')),
    task_id        text NOT NULL REFERENCES task,
    screen         text NOT NULL,
    app            text NOT NULL,
    app_version    text NOT NULL,
    width          integer NOT NULL,
    height         integer NOT NULL,
    labels         jsonb NOT NULL,
    labelled_by    text NOT NULL CHECK (labelled_by IN ('vision', 'tree', 'person')),
    complete       boolean NOT NULL,
    target         jsonb,
    held_back      boolean NOT NULL,
    quality_score  double precision,  -- of a hard screen
    scored_at      timestamptz NOT NULL,
    proven_version text NOT NULL,
    created_at     timestamptz NOT NULL
);
CREATE INDEX sample_by_task ON sample (task_id);
CREATE INDEX sample_by_app ON sample (app, app_version, set);
