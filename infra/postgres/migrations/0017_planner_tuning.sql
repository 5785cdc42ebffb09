-- The labels of the phone's apps when the task began. A model is told them, so a run's prompts cannot be made without.
ALTER TABLE task ADD COLUMN app_labels text[];

-- What each run of `fairy learn planner` made. In use is the last promoted one.
CREATE TABLE planner_adapter (
    number     integer PRIMARY KEY,
    run_id     text NOT NULL UNIQUE,  -- its files are under this name in the artifact store
    base       text NOT NULL,
    verdict    text NOT NULL CHECK (verdict IN ('promoted', 'refused', 'rolled_back')),
    trial      jsonb NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now()
);
