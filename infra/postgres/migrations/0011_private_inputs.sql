-- A person's touch waits here, encrypted, until it is made, so that its place never enters Temporal.
CREATE TABLE held_touch (
    id         text PRIMARY KEY,
    task_id    text NOT NULL,
    ciphertext bytea NOT NULL
);

-- A field that took a secret, and is painted over for as long as it shows.
CREATE TABLE cover (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    device_id  text NOT NULL,
    task_id    text NOT NULL,
    field      jsonb NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX cover_by_device ON cover (device_id);

-- The rest removes the PINs and codes that are stored already. The control worker does so for what lies outside
-- PostgreSQL, and deletes a task's row here when it has.
CREATE TABLE pending_erasure (
    task_id   text PRIMARY KEY REFERENCES task,
    artifacts text[] NOT NULL
);

-- A person's touches on a page that is for people, and runs of touches on keys or on what was not read.
CREATE TEMPORARY TABLE spelling ON COMMIT DROP AS
WITH touch AS (
    SELECT task_id, step_index, seen_before, seen_after,
        seen_before->>'page' IN ('payment', 'captcha') OR seen_before->>'trouble' IS NOT DISTINCT FROM 'locked'
            AS for_people,
        action->>'tool' <> 'swipe' AND coalesce(
            nullif(decision#>>'{element,text}', ''), nullif(decision#>>'{element,label}', ''),
            decision#>>'{element,icon}', action#>>'{target,text}', ''
        ) ~ '^(.|\d\s*[A-Z]{2,4})?$' AS on_key
    FROM task_step WHERE planner = 'human' AND action->>'tool' IN ('tap', 'long_press', 'swipe')
)
SELECT * FROM (SELECT *, count(*) FILTER (WHERE on_key) OVER (PARTITION BY task_id) AS keys FROM touch) counted
WHERE for_people OR (on_key AND keys >= 3);

-- The screens between and after those touches, as long as it is the same page.
CREATE TEMPORARY TABLE telling_screen ON COMMIT DROP AS
SELECT task_id, seen_after->>'name' AS name FROM spelling
WHERE (seen_after->>'state', seen_after->>'package') = (seen_before->>'state', seen_before->>'package')
UNION
SELECT step.task_id, step.seen_before->>'name' FROM task_step step
JOIN spelling ON (spelling.task_id, spelling.step_index + 1) = (step.task_id, step.step_index)
WHERE (step.seen_before->>'state', step.seen_before->>'package')
    = (spelling.seen_before->>'state', spelling.seen_before->>'package');

-- Values with a digit that were given on resume. An earlier one than the last is known only from the task's result.
CREATE TEMPORARY TABLE given_code ON COMMIT DROP AS
SELECT * FROM (
    SELECT id AS task_id, given_value AS code FROM task
    UNION
    SELECT id, task.result#>>ARRAY['values', action->>'value', 'value']
    FROM task JOIN task_step ON task_id = task.id WHERE action->>'tool' = 'ask_human'
) given WHERE code ~ '\d' AND length(code) >= 3 AND code NOT LIKE '{secret:%';

-- The screen on which a code had just been typed, and those that say the same.
INSERT INTO telling_screen
SELECT DISTINCT step.task_id, seen->>'name' FROM given_code
JOIN task_step typing ON typing.task_id = given_code.task_id AND typing.action->>'text' = code
JOIN task_step step ON step.task_id = typing.task_id, unnest(ARRAY[step.seen_before, step.seen_after]) seen
WHERE seen->>'signature' = typing.seen_after->>'signature';

UPDATE task_step step SET
    action = '{"tool": "withheld"}',
    decision = step.decision || '{"element": null, "point": null}',
    receipt = step.receipt || '{"detail": ""}',
    detail = ''
FROM spelling WHERE (spelling.task_id, spelling.step_index) = (step.task_id, step.step_index);
UPDATE input_intent intent SET receipt = receipt || '{"detail": ""}'
FROM spelling WHERE (spelling.task_id, spelling.step_index) = (intent.task_id, intent.step_index);

-- A digest of a screen's text, or of a task's actions, gives a PIN to whoever tries them all.
UPDATE task_step step SET seen_before = seen_before || '{"signature": ""}'
WHERE (task_id, seen_before->>'name') IN (SELECT * FROM telling_screen);
UPDATE task_step step SET seen_after = seen_after || '{"signature": ""}'
WHERE (task_id, seen_after->>'name') IN (SELECT * FROM telling_screen);
CREATE TEMPORARY TABLE renamed ON COMMIT DROP AS
SELECT id AS old, left(md5(gen_random_uuid()::text), 16) AS new FROM trajectory
WHERE task_id IN (SELECT task_id FROM spelling UNION SELECT task_id FROM given_code);
UPDATE trajectory SET id = new FROM renamed WHERE id = old;
UPDATE experience SET subject = new FROM renamed WHERE kind = 'trajectory' AND subject = old;
UPDATE score_move SET subject = new FROM renamed WHERE kind = 'trajectory' AND subject = old;

DELETE FROM attribution WHERE (task_id, step_index) IN (SELECT task_id, step_index FROM spelling);
DELETE FROM sample WHERE (task_id, screen) IN (
    SELECT * FROM telling_screen UNION SELECT task_id, seen_before->>'name' FROM spelling
);

-- An entry does not name its step, so every touch of such a task loses its place.
ALTER TABLE audit DISABLE TRIGGER audit_is_append_only;
UPDATE audit SET detail = '{"action": "touch the screen"}'
WHERE event = 'task.input' AND task_id IN (SELECT task_id FROM spelling)
    AND detail->>'action' !~ '^(type|scroll|go back|open|restart|press)';
ALTER TABLE audit ENABLE TRIGGER audit_is_append_only;

-- Templates that replay a given code, or keys that were tapped on a page not known for a payment page. Their ids are
-- digests of their steps, so they cannot be kept in part.
CREATE TEMPORARY TABLE taught_keys ON COMMIT DROP AS
WITH RECURSIVE family AS (
    SELECT id, script, source_task FROM template WHERE origin IN ('run', 'taught') AND source_task IN (
        SELECT task_id FROM spelling WHERE NOT for_people UNION SELECT task_id FROM given_code
    )
    UNION
    SELECT template.id, template.script, family.source_task FROM template JOIN family ON template.mends = family.id
)
SELECT id FROM family WHERE EXISTS (
    SELECT FROM given_code, jsonb_array_elements(script->'steps') step
    WHERE task_id = source_task AND step#>>'{input_text,text}' = code
) OR source_task IN (SELECT task_id FROM spelling WHERE NOT for_people) AND 3 <= (
    SELECT count(*) FROM jsonb_array_elements(script->'steps') step
    WHERE jsonb_typeof(step->'tap') = 'object'
        AND coalesce(step#>>'{tap,text}', step#>>'{tap,icon}', '') ~ '^(.|\d\s*[A-Z]{2,4})?$'
);
UPDATE template SET mends = NULL WHERE mends IN (SELECT id FROM taught_keys);
DELETE FROM experience WHERE kind = 'template' AND subject IN (SELECT id FROM taught_keys);
DELETE FROM score_move WHERE kind = 'template' AND subject IN (SELECT id FROM taught_keys);
DELETE FROM template WHERE id IN (SELECT id FROM taught_keys);

-- A code is replaced wherever it is a whole text or value, or is quoted.
CREATE FUNCTION pg_temp.without_code(document jsonb, code text) RETURNS jsonb LANGUAGE sql AS $$
    SELECT replace(replace(replace(document::text,
        '\"' || inner_text || '\"', '\"{secret:hidden}\"'),
        '"text": "' || inner_text || '"', '"text": "{secret:hidden}"'),
        '"value": "' || inner_text || '"', '"value": "{secret:hidden}"'
    )::jsonb FROM substring(to_jsonb(code)::text FROM '^"(.*)"$') inner_text
$$;
DO $$
DECLARE given record;
BEGIN
    FOR given IN SELECT * FROM given_code LOOP
        UPDATE task_step SET
            action = pg_temp.without_code(action, given.code),
            decision = pg_temp.without_code(decision, given.code),
            reason = replace(reason, '"' || given.code || '"', '"{secret:hidden}"'),
            detail = replace(detail, '"' || given.code || '"', '"{secret:hidden}"')
        WHERE task_id = given.task_id;
        UPDATE model_call SET call = pg_temp.without_code(call, given.code) WHERE task_id = given.task_id;
        UPDATE task SET result = pg_temp.without_code(result, given.code),
            failure = pg_temp.without_code(failure, given.code)
        WHERE id = given.task_id;
    END LOOP;
END $$;
DROP FUNCTION pg_temp.without_code;
-- A task that still runs may yet have to type its value, which goes when it ends.
UPDATE task SET given_value = NULL WHERE ended_at IS NOT NULL AND given_value IS NOT NULL;

-- Taken off their tasks' lists here, so that none is served meanwhile.
INSERT INTO pending_erasure
SELECT task_id, ARRAY['action-log.jsonl', 'final-summary.json', 'screen-recording.mp4'] || ARRAY(
    SELECT format(pattern, name) FROM telling_screen,
        unnest(ARRAY['screenshots/%s.png', 'screens/%s.json', 'ui-dumps/%s.xml']) pattern
    WHERE telling_screen.task_id = affected.task_id
) FROM (SELECT task_id FROM spelling UNION SELECT task_id FROM given_code) affected;
DELETE FROM artifact USING pending_erasure WHERE artifact.task_id = pending_erasure.task_id AND name = ANY (artifacts);
