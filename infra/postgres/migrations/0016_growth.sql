ALTER TABLE artifact
    ADD COLUMN frame text,  -- a digest: the picture is made from the task's frame of that name
    ADD COLUMN mark jsonb,  -- what is drawn on it
    ALTER COLUMN size DROP NOT NULL;  -- that of such a picture is not known until it is asked for
