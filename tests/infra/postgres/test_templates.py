import asyncio

import pytest

from infra.postgres.database import open_database
from infra.postgres.templates import SHORTLIST, TemplateStore
from models.errors import NotFoundError
from models.steps import Script
from tests.released import open_released_database


@pytest.fixture
async def pool(settings):
    async with await open_database(settings) as pool:
        yield pool


async def save(store, goal, origin="run"):
    return await store.save(Script(goal=goal, steps=[{"tap": "OK"}]), goal.split(), origin)


async def test_workers_that_save_the_same_script_share_one_template(pool):
    saved = await asyncio.gather(*(save(TemplateStore(pool), "dim it") for _ in range(5)))
    assert (await TemplateStore(pool).list()).items == saved[:1]


async def test_the_list_is_paged_newest_first(pool):
    store = TemplateStore(pool)
    for goal in "abc":
        await save(store, goal)
    first = await store.list(limit=2)
    second = await store.list(first.next, limit=2)
    assert [template.goal for template in first.items + second.items] == list("cba") and second.next is None


async def test_an_archived_template_is_kept_and_only_a_person_brings_it_back(pool):
    store = TemplateStore(pool)
    template = await store.archive((await save(store, "dim it")).id)
    await save(store, "dim it")
    assert await store.shortlist(["dim"]) == (await store.list()).items == []
    assert (await store.list(archived=True)).items == [template]
    assert (await save(store, "dim it", "written")).status == "active"


async def test_the_best_covered_goal_is_shortlisted_among_many(pool):
    store = TemplateStore(pool)
    wanted = await save(store, "turn on torch")
    for other in range(SHORTLIST + 5):
        await save(store, f"turn on thing{other}")
    assert (await store.shortlist(["turn", "on", "torch"]))[0] == wanted


async def test_a_template_that_keeps_failing_waits_until_its_outcomes_are_folded_in(pool):
    store = TemplateStore(pool)
    template = await save(store, "dim it")
    for task in ("one", "one"):
        await store.record_use(task, template.id, "failed")
    assert [(offered.uses, offered.quality_score) for offered in await store.shortlist(["dim"])] == [(1, 0.6)]
    await store.record_use("two", template.id, "failed")
    assert await store.shortlist(["dim"]) == []
    await pool.execute("UPDATE experience SET folded_at = now()")
    assert len(await store.shortlist(["dim"])) == 1


async def test_an_unknown_id_is_not_found(pool):
    with pytest.raises(NotFoundError, match="fairy templates"):
        await TemplateStore(pool).get("nothing\0'")


async def test_given_steps_change_neither_a_shared_template_nor_their_published_self(pool):
    store = TemplateStore(pool)

    def greeting(text, **fields):
        return Script(goal="greet", params={"text": text}, steps=[{"input_text": "{text}"}], **fields)

    shared = await store.save(greeting("hello"), ["greet"], "run")
    given = await store.save(greeting("go away"), ["greet"], "run", owner="ann")
    assert await store.shortlist(["greet"], "bob") == [shared]

    published = await store.publish(given.id)
    await store.save(greeting("go away", app="com.example.other"), ["greet"], "run", owner="ann")
    await store.save(greeting("worse"), ["greet"], "run", owner="ann")
    assert await store.shortlist(["greet"], "bob") == [published, shared]


async def test_upgrade_keeps_stored_given_steps_and_their_mends_to_their_token(settings, tmp_path):
    script = Script(goal="dim", steps=[{"tap": "OK"}]).model_dump(mode="json")
    async with await open_released_database(settings, tmp_path) as released:
        await released.executemany(
            "INSERT INTO task (id, request, created_by, request_digest) VALUES ($1, $2, $3, '')",
            [("with-steps", {"goal": "dim", "steps": script}, "ann"), ("bare", {"goal": "dim", "steps": None}, "bob")],
        )
        await released.executemany(
            """INSERT INTO template (
                   id, source_task, mends, pinned, script, goal, terms, app, app_version, proven_version, origin,
                   quality_score, scored_at, created_at
               ) VALUES ($1, $2, $3, $4, $5, 'dim', '{dim}', '', '', '', 'run', 0.6, now(), now())""",
            [
                ("given", "with-steps", None, False, script),
                ("mended", "bare", "given", False, script),
                ("pinned", "with-steps", None, True, script),
                ("found", "bare", None, False, script),
            ],
        )
    async with await open_database(settings) as pool:
        offered = {name: await TemplateStore(pool).shortlist(["dim"], name) for name in ("ann", "bob")}
    assert {each.id for each in offered["bob"]} == {"pinned", "found"}
    assert {each.id for each in offered["ann"]} == {"given", "mended", "pinned", "found"}
