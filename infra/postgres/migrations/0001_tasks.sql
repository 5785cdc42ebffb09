-- Its id is part of every Temporal queue name, so that two installations can share a namespace.
CREATE TABLE installation (id text PRIMARY KEY);
INSERT INTO installation VALUES (left(gen_random_uuid()::text, 8));

CREATE TABLE task (
    id              text PRIMARY KEY,
    seq             bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    request         jsonb NOT NULL,
    attachments     jsonb NOT NULL DEFAULT '[]',
    created_by      text NOT NULL,
    idempotency_key text,
    request_digest  text NOT NULL,

    -- Written by the workflow.
    phase           text NOT NULL DEFAULT 'queued',
    waiting_for     text,
    current_state   text,
    device_id       text,
    serial          text,
    environment     jsonb NOT NULL DEFAULT '{}',
    result          jsonb,
    failure         jsonb,
    platform_order  jsonb,

    -- Written by people. `hold` is what was asked for; `held` follows once no send is open.
    hold            text CHECK (hold IN ('paused', 'taken_over', 'cancelled')),
    held            text,
    epoch           bigint NOT NULL DEFAULT 0,
    resumes         integer NOT NULL DEFAULT 0,
    given_value     text,
    status          text GENERATED ALWAYS AS (
        CASE WHEN phase IN ('succeeded', 'failed', 'cancelled') THEN phase ELSE coalesce(held, phase) END
    ) STORED,

    -- `news` counts changes that the workflow must hear of; `told` is how far it has been signalled.
    news            bigint NOT NULL DEFAULT 1,
    told            bigint NOT NULL DEFAULT 0,

    created_at      timestamptz NOT NULL DEFAULT now(),
    started_at      timestamptz,
    ended_at        timestamptz,
    UNIQUE (created_by, idempotency_key)
);
CREATE INDEX task_by_status ON task (status, seq);
CREATE INDEX task_open ON task (seq) WHERE ended_at IS NULL;

CREATE TABLE task_step (
    task_id      text NOT NULL REFERENCES task,
    step_index   integer NOT NULL,
    action       jsonb NOT NULL,
    planner      text NOT NULL,
    purpose      text NOT NULL,
    reason       text NOT NULL,
    readings     jsonb NOT NULL DEFAULT '{}',
    seen_before  jsonb NOT NULL,
    decision     jsonb,
    receipt      jsonb,
    result       text,
    detail       text NOT NULL DEFAULT '',
    seen_after   jsonb,
    timings      jsonb NOT NULL DEFAULT '{}',
    started_at   timestamptz NOT NULL,
    ended_at     timestamptz,
    PRIMARY KEY (task_id, step_index)
);

CREATE TABLE model_call (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    task_id    text NOT NULL REFERENCES task,
    step_index integer NOT NULL,
    cost       numeric NOT NULL,
    call       jsonb NOT NULL
);
CREATE INDEX model_call_by_step ON model_call (task_id, step_index);

CREATE TABLE artifact (
    task_id      text NOT NULL REFERENCES task,
    name         text NOT NULL,
    content_type text NOT NULL,
    size         bigint NOT NULL,
    created_at   timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (task_id, name)
);

CREATE TABLE approval_request (
    id              text PRIMARY KEY,
    seq             bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    task_id         text NOT NULL REFERENCES task,
    step_index      integer NOT NULL,
    approval_type   text NOT NULL,
    action          text NOT NULL,
    reason          text NOT NULL,
    items           jsonb NOT NULL,
    amount          numeric,
    currency        text NOT NULL,
    address_summary text NOT NULL,
    screenshot      text NOT NULL,
    status          text NOT NULL DEFAULT 'pending',
    answered_by     text,
    answered_via    text,
    answered_at     timestamptz,
    created_at      timestamptz NOT NULL DEFAULT now(),
    expires_at      timestamptz NOT NULL
);
CREATE INDEX approval_by_task ON approval_request (task_id, seq);
CREATE INDEX approval_by_status ON approval_request (status, seq);

-- A row is written before an input is sent. One with no receipt may or may not have reached the phone.
CREATE TABLE input_intent (
    id          text PRIMARY KEY,
    task_id     text NOT NULL REFERENCES task,
    step_index  integer NOT NULL,
    device_id   text NOT NULL,
    approval_id text UNIQUE REFERENCES approval_request,
    receipt     jsonb,
    created_at  timestamptz NOT NULL DEFAULT now(),
    UNIQUE (task_id, step_index)
);

CREATE TABLE device (
    id           text PRIMARY KEY,  -- the hardware id; for a phone that would not tell it, its place
    serial       text NOT NULL,
    connection   text NOT NULL,
    facts        jsonb,
    packages     text[] NOT NULL DEFAULT '{}',
    labels       jsonb NOT NULL DEFAULT '{}',
    draining     boolean NOT NULL DEFAULT false,
    failures     integer NOT NULL DEFAULT 0,
    quarantined  boolean NOT NULL DEFAULT false,
    place        text NOT NULL,  -- the host and adb server that it is plugged into
    owner        text NOT NULL,  -- the process that drives it
    owned_until  timestamptz NOT NULL,
    task_id      text UNIQUE REFERENCES task,  -- the lease
    last_account text,
    idle_since   timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE account_binding (
    account   text PRIMARY KEY,
    device_id text NOT NULL REFERENCES device,
    platform  text,
    identity  text,  -- the name that the app shows for it
    bound_by  text NOT NULL,
    bound_at  timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE secret (
    name       text NOT NULL,
    account    text NOT NULL DEFAULT '',
    task_id    text NOT NULL DEFAULT '',  -- set for text typed during a take-over, which ends with its task
    app        text,
    ciphertext bytea NOT NULL,
    updated_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (account, task_id, name)
);

CREATE TABLE audit (
    id      bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    at      timestamptz NOT NULL DEFAULT now(),
    actor   text NOT NULL,
    via     text NOT NULL,
    event   text NOT NULL,
    task_id text,
    detail  jsonb NOT NULL DEFAULT '{}'
);
CREATE INDEX audit_by_task ON audit (task_id, id);

CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION 'the audit log is append-only';
END $$;
CREATE TRIGGER audit_is_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON audit
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
