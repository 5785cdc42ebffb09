-- A template made of steps that were given serves only the token that gave them, until an operator publishes it.
ALTER TABLE template ADD COLUMN owner text;

-- So do those that are stored already, and their mended versions. An operator has vouched for one that is pinned.
WITH RECURSIVE given AS (
    SELECT template.id, task.created_by AS owner FROM template JOIN task ON task.id = source_task
    WHERE origin IN ('run', 'taught') AND NOT pinned AND jsonb_typeof(request->'steps') = 'object'
    UNION
    SELECT template.id, given.owner FROM template JOIN given ON mends = given.id
    WHERE origin IN ('run', 'taught') AND NOT pinned
)
UPDATE template SET owner = given.owner FROM given WHERE given.id = template.id;
