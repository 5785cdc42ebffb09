-- A line cut from a task's masked screenshot, with the tree's text for it. The text reader is fine-tuned on these.
CREATE TABLE text_crop (
    id        text PRIMARY KEY,
    seq       bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    task_id   text NOT NULL REFERENCES task ON DELETE CASCADE,
    app       text NOT NULL,
    text      text NOT NULL,
    misread   boolean NOT NULL,
    held_back boolean NOT NULL,
    picture   bytea NOT NULL  -- a JPEG of a few kilobytes
);
CREATE INDEX text_crop_by_task ON text_crop (task_id);
CREATE INDEX text_crop_by_app ON text_crop (app, seq);
