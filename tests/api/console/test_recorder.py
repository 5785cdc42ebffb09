import re

import pytest

from infra.steps_files import load_script
from tests.api.console.test_console import button
from tests.fairy import ADMIN_TOKEN, english_phone, eventually

expect = pytest.importorskip("playwright.async_api").expect

HOSTILE = "<b>{lamp}</b> #1"
PASSWORD, UNSTORED = "fairy-demo-2468", "console"  # the second is a word of the lease's goal


async def at(page, fairy, label):
    await expect(page.locator(".live:not([aria-busy]) img")).to_be_visible()
    (x, y), box = fairy.spot(label), await page.locator(".gestures").bounding_box()
    return {"position": {"x": x * box["width"], "y": y * box["height"]}}


async def held(fairy):
    await eventually(fairy.backend.devices.all)
    terms = {"goal": "Inspect and record in the console", "device": "phone-1"}
    return f"/leases/{(await fairy.api.post('/leases?wait=50', json=terms)).json()['id']}"


async def record(api, lease, tool, **arguments):
    response = await api.post(f"{lease}/record", json={"tool": tool, **arguments})
    assert response.status_code == 200, response.text
    return response.json()["items"]


async def all_that_is_kept(fairy, lease):
    backend, task_id = fairy.backend, lease.rpartition("/")[2]
    rows = [await backend.pool.fetch(f"SELECT * FROM {table}") for table in ("task_step", "audit", "cover")]
    names = [each.name for each in await backend.files.all(task_id) if each.name.endswith((".json", ".xml"))]
    history = [event.SerializeToString() for event in (await fairy.workflow(task_id).fetch_history()).events]
    kept = str(
        ([list(map(dict, each)) for each in rows], [await backend.files.read(task_id, n) for n in names], history)
    )
    return kept.replace("record in the console", "")


async def test_flow_with_a_check_is_recorded_saved_and_replayed(start_fairy, serve, visit, tmp_path):
    fairy = await start_fairy()
    page = await visit(f"{await serve(fairy)}/#token={ADMIN_TOKEN}", permissions=["clipboard-read", "clipboard-write"])
    await page.get_by_role("link", name="Phones").click()
    await page.get_by_role("link", name="Inspect and record").click()
    screen, steps = page.locator(".gestures"), page.locator(".recorded code")

    await page.get_by_label("App or package").fill("Notes")
    await page.keyboard.press("Enter")
    await expect(steps).to_have_count(1)
    await button(page, "Inspect").click()
    await screen.click(**await at(page, fairy, "New note"))
    await expect(page.locator(".outline")).to_be_visible()
    await button(page, "Copy").click()
    copied = await page.evaluate("navigator.clipboard.readText()")
    assert not any(entry.kind == "tap" for entry in fairy.phone.ledger)

    await button(page, "Record").click()
    await screen.click(**await at(page, fairy, "New note"))
    await expect(steps.nth(1)).to_have_text(f"tap: {copied}")
    await screen.click(**await at(page, fairy, "Title"))
    await page.get_by_label("Text for the focused field").fill(HOSTILE)
    await page.keyboard.press("Enter")
    await expect(steps).to_have_count(4)
    await button(page, "Remove step 3").click()
    await screen.click(**await at(page, fairy, "Save"))
    await expect(steps).to_have_count(4)
    await button(page, "Check").click()
    await screen.click(**await at(page, fairy, HOSTILE))
    await expect(steps.nth(4)).to_contain_text(re.compile(r"expect: .*<b>\{\{lamp\}\}</b> #1"))
    assert await page.locator("b").count() == 0

    await page.get_by_label("Name of the flow").fill("Write a {note}")
    async with page.expect_download() as saving:
        await button(page, "Save").click()
    saved = tmp_path / (await saving.value).suggested_filename
    await (await saving.value).save_as(saved)
    assert (saved.name, saved.read_text()) == ("write-a-note.yaml", await page.locator(".yaml").text_content())
    assert len(load_script(saved, params=[]).steps) == 5

    with fairy.phone.lock:
        fairy.state.notes.clear()
    await button(page, "Replay").click()
    outcome = page.locator(".replayed .badge")
    await expect(outcome).to_have_attribute("data-value", re.compile("succeeded|failed|needs_human|awaiting_approval"))
    task_id = (await page.locator(".replayed a").get_attribute("href")).rpartition("/")[2]
    assert await outcome.get_attribute("data-value") == "succeeded", await fairy.story(task_id)
    assert [note.title for note in fairy.state.notes] == [HOSTILE]

    async def is_free():
        return (await fairy.backend.devices.get("phone-1")).status == "idle"

    await expect(screen).to_be_visible()
    assert not await is_free()
    await page.get_by_role("link", name="Open the task").click()
    await eventually(is_free, seconds=60)
    await expect(page.locator(".notice.good dd").first).to_contain_text(re.compile("lamp.* is shown"))


async def test_password_is_recorded_by_name_and_kept_nowhere(start_fairy):
    fairy = await start_fairy(english_phone("shop.login", logged_in=False))
    for name, value, app in (("password", PASSWORD, "com.example.shop"), ("other", "tr0ub4dor", "com.example.notes")):
        await fairy.api.post("/secrets", json={"name": name, "value": value, "app": app})
    lease = await held(fairy)
    assert (await fairy.api.post(f"{lease}/inspect")).json()["secrets"] == ["password"]

    into = {"point": fairy.spot("account")}
    (name,) = await record(fairy.api, lease, "input_text", text="demo", into=into)
    assert name["step"]["input_text"]["text"] == "demo"
    await record(fairy.api, lease, "tap", target={"point": fairy.spot("password")})
    (unstored,) = await record(fairy.api, lease, "input_text", text=UNSTORED)
    assert fairy.state.top.fields["password"] == UNSTORED
    assert (unstored["step"]["input_text"]["text"], unstored["new_secret"]) == ("{secret:password_2}", "password_2")
    foreign = await fairy.api.post(f"{lease}/record", json={"tool": "input_text", "text": "{secret:other}"})
    assert (foreign.status_code, "no secret other" in foreign.text) == (422, True)
    (stored,) = await record(fairy.api, lease, "input_text", text=PASSWORD)
    assert stored["step"]["input_text"] == {"text": "{secret:password}", "into": {"id": "password"}}
    assert fairy.state.top.fields["password"] == PASSWORD

    kept = await all_that_is_kept(fairy, lease)
    assert ("demo" in kept, PASSWORD in kept, UNSTORED in kept) == (True, False, False)


async def test_what_is_entered_on_a_guarded_page_becomes_a_question(start_fairy):
    fairy = await start_fairy(english_phone("shop.payment"), settle_seconds=1)
    lease = await held(fairy)
    assert (await fairy.api.post(f"{lease}/inspect?afresh=true")).json()["status"] == "running"
    (touch,) = await record(fairy.api, lease, "tap", target={"point": fairy.spot("pay")})
    assert list(touch["step"]) == ["ask_human"]

    with fairy.phone.lock:
        fairy.phone.source.show("shop.address_edit")
    ask, typing = await record(fairy.api, lease, "input_text", text="Zebedee", into={"point": fairy.spot("name")})
    assert typing["step"]["input_text"]["text"] == f"{{{ask['step']['ask_human']['value']}}}"
    assert fairy.state.top.fields["name"] == "Zebedee"
    assert "Zebedee" not in await all_that_is_kept(fairy, lease)

    await fairy.api.post(f"{lease.replace('leases', 'tasks')}/pause")
    sent = len(fairy.phone.ledger)
    refused = await fairy.api.post(f"{lease}/record", json={"tool": "back"})
    assert (refused.status_code, "is paused" in refused.text, len(fairy.phone.ledger)) == (409, True, sent)
    assert (await (await fairy.api_as("agent")).post(f"{lease}/record", json={"tool": "back"})).status_code == 403
