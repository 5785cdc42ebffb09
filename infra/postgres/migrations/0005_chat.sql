-- The channels that API processes have in their settings, so that the triggers below know where events go.
CREATE TABLE chat_channel (
    name        text PRIMARY KEY,
    topics      text[] NOT NULL,
    seen_at     timestamptz NOT NULL DEFAULT now(),
    quiet_until timestamptz NOT NULL DEFAULT '-infinity'  -- set when the platform asks for a pause
);

CREATE TABLE outbox (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    key         text NOT NULL DEFAULT gen_random_uuid(),
    destination text NOT NULL,  -- a channel, or ':callback'
    event       text NOT NULL,
    task_id     text NOT NULL,
    approval_id text,
    reason      text,
    attempts    integer NOT NULL DEFAULT 0,
    message     jsonb,  -- where the platform put it
    created_at  timestamptz NOT NULL DEFAULT now(),
    due_at      timestamptz NOT NULL DEFAULT now(),  -- also moved on while a process is sending it
    closed_at   timestamptz
);
CREATE INDEX outbox_open ON outbox (destination, id) WHERE closed_at IS NULL;
CREATE INDEX outbox_by_task ON outbox (task_id, destination, id);

-- Both triggers fire under the lock of the task's row, so a task's events are numbered in their true order.
CREATE FUNCTION announce_approval() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO outbox (destination, event, task_id, approval_id)
    SELECT name, CASE TG_OP WHEN 'INSERT' THEN 'approval.requested' ELSE 'approval.settled' END, NEW.task_id, NEW.id
    FROM chat_channel WHERE 'approval' = ANY (topics);
    RETURN NULL;
END $$;
CREATE TRIGGER approval_is_requested AFTER INSERT ON approval_request
    FOR EACH ROW EXECUTE FUNCTION announce_approval();
CREATE TRIGGER approval_is_settled AFTER UPDATE OF status ON approval_request
    FOR EACH ROW WHEN (OLD.status = 'pending' AND NEW.status <> 'pending') EXECUTE FUNCTION announce_approval();

CREATE FUNCTION announce_phase() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO outbox (destination, event, task_id, reason)
    SELECT name, 'task.' || NEW.phase, NEW.id, NEW.waiting_for FROM (
        SELECT name FROM chat_channel WHERE NEW.phase = ANY (topics)
        UNION ALL SELECT ':callback' WHERE NEW.request->>'callback_url' IS NOT NULL
    ) destinations;
    RETURN NULL;
END $$;
CREATE TRIGGER task_has_stopped AFTER UPDATE OF phase ON task FOR EACH ROW
    WHEN (NEW.phase <> OLD.phase AND NEW.phase IN ('needs_human', 'succeeded', 'failed', 'cancelled'))
    EXECUTE FUNCTION announce_phase();

-- Callbacks that have been heard, so that none counts twice.
CREATE TABLE chat_press (
    bot      text NOT NULL,
    id       text NOT NULL,
    heard_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (bot, id)
);

-- Which process polls a bot that allows only one.
CREATE TABLE chat_listener (
    bot     text PRIMARY KEY,
    process text NOT NULL,
    until   timestamptz NOT NULL
);

-- What a schedule runs. When it runs, and whether it is paused, is Temporal's to say.
CREATE TABLE schedule (
    name       text PRIMARY KEY,
    seq        bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    cron       text,
    every      text,
    time_zone  text NOT NULL,
    task       jsonb NOT NULL,  -- with names in place of secrets
    skipped    integer NOT NULL DEFAULT 0,
    problem    text,  -- why the last firing made no task
    created_by text NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now()
);

-- So that runs cannot pile up, however firings and callers race.
CREATE UNIQUE INDEX task_one_for_a_schedule ON task (created_by)
    WHERE ended_at IS NULL AND created_by LIKE 'schedule:%';
CREATE INDEX task_by_schedule ON task (created_by, seq) WHERE created_by LIKE 'schedule:%';
