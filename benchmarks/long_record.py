"""A made-up record of many tasks, with all that tasks leave in PostgreSQL in proportion."""

from infra.postgres.queries import Pool

A_DAY = 300  # tasks
BUSY_TEMPLATE = "template-1"  # every second task replays it

# Only the oldest rows have the phone and account `retired`, or a rare status: the worst case for a list that is newest
# first. Tasks are numbered by `n`, and those of the table `new` are being added.
_TASKS = """
    INSERT INTO task (id, request, created_by, request_digest, phase, serial, told, environment,
                      created_at, started_at, ended_at, studied_in)
    SELECT id, jsonb_build_object('goal', 'Turn on setting ' || n / 2, 'account', name),
           CASE WHEN n <= 60 THEN 'schedule:retired' ELSE 'admin' END, '',
           CASE WHEN n <= 60 THEN 'cancelled' WHEN n % 10 = 0 THEN 'failed' ELSE 'succeeded' END, name, 1,
           jsonb_build_object('app_versions', jsonb_build_object('app', version)), at, at, at, night
    FROM new, LATERAL (SELECT CASE WHEN n <= 60 THEN 'retired' ELSE 'p' || n % 19 END) p (name) ORDER BY n;

    INSERT INTO task_step (task_id, step_index, action, planner, purpose, reason, seen_before, seen_after, result,
                           timings, started_at, ended_at)
    SELECT id, step, '{"tool": "back"}', 'local', 'progress', repeat('why ', 100), seen, seen, 'done',
           '{"plan": 9, "policy": 3, "act": 80, "verify": 300}', at, at
    FROM new, generate_series(1, 5) step,
         jsonb_build_object('name', '000' || step, 'signature', md5(id || step), 'page', 'ordinary',
                            'state', 'ordinary', 'package', 'app', 'app_version', version) seen
    ORDER BY n, step;

    INSERT INTO input_intent (id, task_id, step_index, device_id)
    SELECT id || '-' || step, id, step, 'phone' FROM new, generate_series(1, 4) step;

    INSERT INTO model_call (task_id, step_index, cost, call) SELECT id, 9, 0.01, '{}' FROM new WHERE n % 2 = 0;

    INSERT INTO artifact (task_id, name, content_type, size)
    SELECT id, name, 'application/json', 2 FROM new, (
        SELECT format(pattern, step) FROM generate_series(1, 5) step,
            unnest(ARRAY['screenshots/000%s.png', 'screens/000%s.json', 'ui-dumps/000%s.xml']) pattern
        UNION VALUES ('action-log.jsonl'), ('final-summary.json'), ('screen-recording.mp4')
    ) names (name) ORDER BY n;

    INSERT INTO approval_request (id, task_id, step_index, approval_type, action, reason, items, currency,
                                  address_summary, screenshot, status, expires_at)
    SELECT id, id, 1, 'step', '', '', '[]', '', '', '', CASE WHEN n <= 600 THEN 'rejected' ELSE 'approved' END, at
    FROM new WHERE n % 10 = 0 ORDER BY n;

    INSERT INTO remembered_answer (id, task_id, control, app_version, given_by, given_via, status)
    SELECT id, id, jsonb_build_object('package', 'app', 'page', '', 'label', id, 'approval_type', 'step'),
           version, 'admin', 'api', CASE WHEN n <= 1000 THEN 'active' ELSE 'lapsed' END
    FROM new WHERE n % 50 = 0 ORDER BY n;

    INSERT INTO audit (at, actor, via, event, task_id, detail)
    SELECT at, 'admin', 'api', event, CASE WHEN event LIKE 'task.%' THEN id END, '{"name": "a"}'
    FROM new, unnest(ARRAY['task.pause', 'task.resume', 'device.changed']) event ORDER BY n;

    INSERT INTO template (id, script, goal, terms, app, app_version, proven_version, origin, quality_score,
                          scored_at, created_at, last_used_at)
    SELECT 'template-' || n, jsonb_build_object('goal', goal, 'steps', '["back"]'::jsonb), goal,
           ARRAY['turn', 'on', 'thing' || n], 'app', version, version, 'run', 0.6, now(), at, now()
    FROM new, concat('Turn on thing', n) goal WHERE n % 50 = 1 ORDER BY n;

    INSERT INTO experience (task_id, kind, subject, outcome, reward, app_version, created_at, folded_at, score)
    SELECT id, 'template', 'template-' || CASE WHEN n % 2 = 0 THEN 1 ELSE (n - 1) / 50 * 50 + 1 END, 'succeeded', 1,
           version, at, CASE WHEN night IS NOT NULL THEN at END, 0.6
    FROM new ORDER BY n;
"""
_STUDIED = """
    INSERT INTO night (id, until, report)
    SELECT night, max(at), jsonb_build_object(
        'until', max(at), 'tasks', count(*), 'expired_tasks', 0, 'moved', 0, 'outcomes', 0, 'moves', '[]'::jsonb,
        'attributions', '{}'::jsonb, 'samples', '{}'::jsonb
    ) FROM new GROUP BY night ORDER BY 2;

    INSERT INTO score_move (night, kind, subject, before, after, outcomes, aged_at)
    SELECT night.id, 'template', template.id, 0.6, 0.59, 0, until FROM night JOIN template ON created_at < until;

    INSERT INTO app_release SELECT 'app', version, min(at) FROM new GROUP BY version;

    INSERT INTO attribution (task_id, step_index, cause, reason, screen)
    SELECT id, 1, CASE WHEN n <= 300 THEN 'device' ELSE 'planning' END, '', '0001' FROM new WHERE n % 5 = 0 ORDER BY n;

    INSERT INTO trajectory (id, goal, app, succeeded, task_id, quality_score, scored_at, proven_version, created_at)
    SELECT md5(id), id, 'app', n > 120, id, score, now(), version, at FROM new
    WHERE n % 2 = 0 ORDER BY n;

    INSERT INTO sample (id, set, task_id, screen, app, app_version, width, height, labels, labelled_by, complete,
                        held_back, quality_score, scored_at, proven_version, created_at)
    SELECT md5(id), set, id, '0001', 'app', version, 1080, 2400, '[]', 'tree', true, n % 50 = 0,
           CASE WHEN set = 'hard' THEN score END, now(), version, at
    FROM new, LATERAL (SELECT CASE WHEN n <= 300 THEN 'task' WHEN n % 20 = 0 THEN 'hard' ELSE 'static' END) s (set)
    WHERE n % 10 = 0 ORDER BY n;

    INSERT INTO device (id, serial, connection, place, owner, owned_until)
    SELECT 'p' || n, 'p' || n, 'online', '', '', now() FROM generate_series(0, 18) n;

    INSERT INTO schedule (name, every, time_zone, task, created_by)
    VALUES ('retired', '1h', 'UTC', '{"goal": "a"}', '');
"""
_NEW = """
    CREATE TEMPORARY TABLE new ON COMMIT DROP AS
    SELECT n, 'task-' || n AS id, (1 + n / 3000)::text AS version, {at} AS at, {night} AS night,
           0.6 * 0.5 ^ (({last} - n) / {a_day} / 30.0) AS score
    FROM generate_series({first}, {last}) n;
"""


async def add_past(pool: Pool, tasks: int) -> None:
    """Up to now, and all studied."""
    at, night = f"now() - ({tasks} - n) * interval '1 day' / {A_DAY}", f"'night-' || n / {A_DAY}"
    await pool.execute(_NEW.format(a_day=A_DAY, first=1, last=tasks, at=at, night=night) + _TASKS + _STUDIED)
    await pool.execute("VACUUM ANALYZE")


async def add_day(pool: Pool) -> None:
    """Tasks that have just ended and that no night has seen, and a day of ageing for every score."""
    for table in ("template", "trajectory", "sample"):
        await pool.execute(f"UPDATE {table} SET scored_at = scored_at - interval '1 day'")
        await pool.execute(f"VACUUM {table}")
    last = await pool.fetchval("SELECT max(seq) FROM task")
    new = _NEW.format(a_day=A_DAY, first=last + 1, last=last + A_DAY, at="now()", night="NULL::text")
    await pool.execute(new + _TASKS)
