"""Reaching Temporal is not enough to approve."""

import shutil

from infra.postgres.database import MIGRATIONS, open_database
from tests.chat_platforms.office import exits, open_office, stand_in  # noqa: F401
from tests.fairy import english_phone, eventually

ORDER = {"steps": [{"tap": "Place order"}], "check": {"text": "Paid"}}


async def asking(fairy, **fields):
    return await fairy.pending_approval(await fairy.start("order the mouse", steps=ORDER, **fields))


async def token_of(fairy, name, role):
    made = await fairy.api.post("/tokens", json={"name": name, "role": role})
    return {"Authorization": f"Bearer {made.json()['token']}"}


async def code_for(fairy, approval, headers=None):
    return (await fairy.api.post(f"/approvals/{approval.id}/code", headers=headers)).json()["code"]


async def settled(fairy, approval):
    async def answered():
        now = (await fairy.api.get(f"/approvals/{approval.id}")).json()
        return now["status"] != "pending" and (now["status"], now["answered_by"])

    return await eventually(answered)


async def refusals(fairy, count):
    async def reasons():
        entries = (await fairy.api.get("/audit")).json()["items"]
        found = [entry["detail"]["reason"] for entry in entries if entry["event"] == "approval.forbidden"]
        return found[::-1] if len(found) >= count else None

    return await eventually(reasons)


async def test_approve_signal_with_only_the_id_orders_nothing(start_fairy):
    fairy = await start_fairy(english_phone("shop.checkout"))
    approval = await asking(fairy)
    await fairy.workflow(approval.task_id).signal("approve", approval.id)
    await fairy.workflow(approval.task_id).signal("reject", approval.id)  # signals are obeyed in order
    assert await settled(fairy, approval) == ("rejected", "unauthenticated")
    await fairy.expect(approval.task_id, "failed")
    assert not fairy.state.orders
    assert await refusals(fairy, 1) == [
        f"The approve signal has no code: an approver gets one with `fairy approvals code {approval.id}`."
    ]


async def test_only_an_approver_gets_a_code_and_nothing_else_shows_it(start_fairy):
    fairy = await start_fairy(english_phone("shop.checkout"))
    approval = await asking(fairy)
    for role in ("viewer", "agent", "operator"):
        refused = await fairy.api.post(f"/approvals/{approval.id}/code", headers=await token_of(fairy, role, role))
        assert refused.status_code == 403
    code = await code_for(fairy, approval, await token_of(fairy, "ann", "approver"))

    pool, task = fairy.backend.pool, f"/tasks/{approval.task_id}"
    routes = ["/approvals", f"/approvals/{approval.id}", "/audit", task, f"{task}/steps"]
    routes += [each["url"].removeprefix("/api") for each in (await fairy.api.get(f"{task}/artifacts")).json()["items"]]
    shown = [(await fairy.api.get(route)).raise_for_status().content for route in routes]
    history = await fairy.workflow(approval.task_id).fetch_history()
    shown += [event.SerializeToString() for event in history.events]
    for table in await pool.fetch("SELECT tablename FROM pg_tables WHERE schemaname = 'public'"):
        shown.append(repr(await pool.fetch(f"SELECT t::text FROM {table['tablename']} t")).encode())
    assert not [each for each in shown if code.encode() in each]

    await fairy.workflow(approval.task_id).signal("approve", args=[approval.id, code])
    assert await settled(fairy, approval) == ("approved", "ann")
    await fairy.expect(approval.task_id, "needs_human")
    assert len(fairy.state.orders) == 1
    assert (await fairy.api.post(f"/approvals/{approval.id}/code")).status_code == 409


async def test_code_is_dead_once_misdirected_replaced_or_its_token_is_revoked(start_fairy):
    fairy = await start_fairy(english_phone("shop.checkout"), english_phone("shop.checkout"))
    mine, other = await asking(fairy), await asking(fairy)
    workflow = fairy.workflow(mine.task_id)

    misdirected = await code_for(fairy, mine)
    await fairy.workflow(other.task_id).signal("approve", args=[other.id, misdirected])
    await refusals(fairy, 1)
    await workflow.signal("approve", args=[mine.id, misdirected])  # as anyone could who had read that history
    await refusals(fairy, 2)

    swapped = await code_for(fairy, mine)
    await workflow.signal("approve", args=[swapped, mine.id])
    await workflow.signal("approve", args=[mine.id, swapped])
    await refusals(fairy, 3)

    replaced, revoked = (
        await code_for(fairy, mine),
        await code_for(fairy, mine, await token_of(fairy, "bo", "approver")),
    )
    await code_for(fairy, mine)
    await fairy.api.delete("/tokens/bo")
    for code in (replaced, revoked):
        await workflow.signal("approve", args=[mine.id, code])
    assert all("wrong or no longer valid" in reason for reason in await refusals(fairy, 5))
    assert len((await fairy.api.get("/approvals?status=pending")).json()["items"]) == 2


async def test_webhook_is_not_told_the_code(open_office, stand_in):  # noqa: F811
    receiver = await stand_in("webhook")
    office = await open_office(chat={"team": receiver.channel()})
    approval = await office.ask()
    code = await code_for(office, approval)
    await office.deliver()
    assert approval.id in str(receiver.events)
    assert code not in str(receiver.events)


async def test_approval_that_was_pending_before_the_upgrade_can_be_answered(settings, tmp_path, open_office):  # noqa: F811
    for released in sorted(MIGRATIONS.glob("*.sql"))[:9]:
        shutil.copy(released, tmp_path)
    async with await open_database(settings, tmp_path) as pool:
        await pool.execute(
            """INSERT INTO task (id, request, created_by, request_digest) VALUES ('old', '{"goal": "buy"}', 'ann', '');
               INSERT INTO approval_request (id, task_id, step_index, approval_type, action, reason, items, currency,
                   address_summary, screenshot, expires_at)
               VALUES ('old-1', 'old', 1, 'pay', 'tap Pay', '', '[]', '', '', 'a.png', now() + interval '1 hour')"""
        )
    office = await open_office()
    assert (await office.api.post("/approvals/old-1/code")).status_code == 201
    assert (await office.api.post("/approvals/old-1/approve")).json()["status"] == "approved"
