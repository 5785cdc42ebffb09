-- The request that made the task, so that its trace goes on whichever process starts the workflow.
ALTER TABLE task ADD COLUMN traceparent text;

-- So that a list of one phone's or one account's tasks does not read all the others.
CREATE INDEX task_by_phone ON task (serial, seq);
CREATE INDEX task_by_account ON task ((request->>'account'), seq);

-- Where an outside agent and the planner of its task meet.
CREATE TABLE outside_lease (
    task_id      text PRIMARY KEY REFERENCES task,
    end_check    jsonb,
    idle_seconds float NOT NULL,

    -- The turn, written by the planner: the step that it wants an action for, and the screen that it is on.
    step_index   integer,
    screenshot   text,
    epoch        bigint,

    -- Written by the API.
    move         jsonb,  -- for this turn
    last_action  jsonb,  -- the last move that was more than a look
    last_step    integer,

    declined     text  -- written by the planner: why `last_action` did not become a step
);
