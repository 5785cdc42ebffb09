ALTER TABLE artifact
    ADD COLUMN frame text,  -- a digest: the picture is made from the task's frame of that name
    ADD COLUMN mark jsonb,  -- what is drawn on it
    ALTER COLUMN size DROP NOT NULL;  -- that of such a picture is not known until it is asked for

-- For each set of filters that a list takes, so that a page does not read the rows that fail them.
CREATE INDEX task_by_phone_and_status ON task (serial, status, seq);
CREATE INDEX task_by_account_and_status ON task ((request->>'account'), status, seq)
    WHERE request->>'account' IS NOT NULL;
CREATE INDEX task_by_account_and_phone ON task ((request->>'account'), serial, seq)
    WHERE request->>'account' IS NOT NULL;
CREATE INDEX task_by_account_phone_and_status ON task ((request->>'account'), serial, status, seq)
    WHERE request->>'account' IS NOT NULL;
CREATE INDEX attribution_by_cause ON attribution (cause, seq);
CREATE INDEX trajectory_by_success ON trajectory (succeeded, seq);
CREATE INDEX sample_by_set ON sample (set, seq);
CREATE INDEX remembered_by_status ON remembered_answer (status, seq);

-- The latest points of a template's score.
CREATE INDEX experience_folded ON experience (subject, created_at, id) WHERE kind = 'template' AND folded_at IS NOT NULL;
DROP INDEX score_move_by_subject;
CREATE INDEX score_move_aged ON score_move (subject, aged_at) WHERE kind = 'template' AND aged_at IS NOT NULL;

-- The audit entries that Fairy itself looks for.
CREATE INDEX audit_of_deleted_secrets ON audit (at) WHERE event = 'secret.deleted';
CREATE INDEX audit_by_review ON audit ((detail->>'review'), id) WHERE detail->>'review' IS NOT NULL;

-- What the night has yet to do.
CREATE INDEX task_unstudied ON task (ended_at) WHERE ended_at IS NOT NULL AND studied_in IS NULL;
CREATE INDEX task_unexpired ON task (ended_at) WHERE ended_at IS NOT NULL AND expired_in IS NULL;
CREATE INDEX experience_spent ON experience (folded_at) WHERE kind <> 'template';
CREATE INDEX score_move_spent ON score_move (night) WHERE kind <> 'template';
