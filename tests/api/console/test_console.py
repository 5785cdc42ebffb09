import asyncio
import json
import re

import pytest
from typer.testing import CliRunner

from api.cli import tasks
from api.console.standalone import STATIC
from tests.fairy import ADMIN_TOKEN, english_phone
from tests.scripted_model import ScriptedModel, met, step

expect = pytest.importorskip("playwright.async_api").expect

HOSTILE = "</script><img src=x onerror=alert(1)><b>bold</b>"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


async def has_status(page, status):
    await expect(page.locator(".byline .badge")).to_have_attribute("data-value", status)


async def drag(page, start, end):
    layer = page.locator(".gestures")
    await expect(page.locator(".live img")).to_be_visible()
    await layer.hover()
    box = await layer.bounding_box()
    for (x, y), act in ((start, page.mouse.down), (end, page.mouse.up)):
        await page.mouse.move(box["x"] + x * box["width"], box["y"] + y * box["height"], steps=3)
        await act()


def pay_on_the_phone(fairy):
    apps = fairy.phone.source
    with fairy.phone.lock:
        for label in ("pay", *fairy.state.payment_pin):
            apps.tap(apps.find(label))


async def test_purchase_is_started_taken_over_approved_and_replayed(start_fairy, serve, visit):
    fairy = await start_fairy(english_phone("shop.home", captcha=True))
    url = await serve(fairy)
    page = await visit(f"{url}/#token={ADMIN_TOKEN}")
    await page.get_by_label("Goal").fill("Buy a mouse in Shop")
    assert page.url == f"{url}/"
    await button(page, "More options").click()
    await page.get_by_label("Highest price of an item").fill("129")
    await button(page, "Start").click()

    await has_status(page, "needs_human")
    task_id = page.url.rpartition("/")[2]
    assert (await fairy.backend.tasks.get(task_id)).current_state == "captcha", await fairy.story(task_id)
    await button(page, "Take over").click()
    await has_status(page, "taken_over")
    slider, gap = fairy.spot("slider"), fairy.spot("gap")
    await drag(page, slider, (gap[0], slider[1]))
    await expect(page.locator(".steps li", has_text="the place is not kept").locator(".number.good")).to_be_visible()
    await button(page, "Resume").click()

    await has_status(page, "awaiting_approval")
    approval = await fairy.pending_approval(task_id)
    await page.get_by_role("link", name="Approvals").click()
    card = page.locator(".inbox .approval")
    for shown in (str(approval.amount), approval.address_summary, re.compile(r"\d\d:\d\d left")):
        await expect(card).to_contain_text(shown)
    await expect(card.locator("img")).to_have_js_property("naturalWidth", 1080)
    assert not fairy.state.orders
    await button(page, "Approve").click()

    await has_status(page, "needs_human")
    assert (len(fairy.state.orders), len(fairy.state.payment_inputs)) == (1, 0)
    pay_on_the_phone(fairy)
    await button(page, "Resume").click()
    await has_status(page, "succeeded")

    steps = await fairy.steps(task_id)
    await page.get_by_role("slider", name="Timeline").press("Home")
    for each in steps:
        await expect(page.locator(".stage")).to_have_attribute("data-step", str(each.step_index))
        await expect(page.locator(".step-detail")).to_contain_text(each.reason)
        screen = await fairy.backend.files.read(task_id, f"screens/{each.screenshot[12:-4]}.json")
        uncovered = [element for element in json.loads(screen)["elements"] if not element["covered"]]
        await expect(page.locator(".stage .box")).to_have_count(len(uncovered))
        if each.policy and each.policy.point:
            await expect(page.locator(".step-detail")).to_contain_text(each.policy.rule)
            finger, picture = [await page.locator(f".stage {part}").bounding_box() for part in (".finger", "img")]
            down = (finger["y"] + finger["height"] / 2 - picture["y"]) / picture["height"]
            assert down == pytest.approx(each.policy.point.y / 2400, abs=0.01)
        await page.keyboard.press("ArrowRight")
    await expect(page.get_by_role("link", name="Workflow in Temporal")).to_have_attribute("href", re.compile(task_id))


async def test_person_gives_a_value_then_taps_types_and_goes_back(start_fairy, serve, visit):
    fairy = await start_fairy(english_phone("shop.home"))
    steps = [{"ask_human": {"reason": "Which code?", "value": "code"}}, {"ask_human": "Look for {code}"}]
    task_id = await fairy.start("Ask me", steps={"steps": steps, "check": "Search"})
    page = await visit(f"{await serve(fairy)}/#token={ADMIN_TOKEN}")
    await page.get_by_role("link", name="Ask me").click()
    await page.get_by_label("code").fill("4711")
    await page.keyboard.press("Enter")
    await expect(page.locator(".notice")).to_contain_text("Look for {secret:")

    await button(page, "Take over").click()
    search = fairy.spot("Search products")
    await expect(page.locator(".live img")).to_be_visible()
    await expect(page.locator(".gestures")).to_be_visible()
    box = await page.locator(".gestures").bounding_box()
    await page.locator(".gestures").click(position={"x": search[0] * box["width"], "y": search[1] * box["height"]})
    await page.get_by_label("Text for the focused field").fill("marmalade")
    await page.keyboard.press("Enter")
    await button(page, "Back").click()
    await page.locator(".gestures").focus()
    for key in ("ArrowDown", "Space"):
        await page.keyboard.press(key)
    await expect(page.locator(".steps li", has_text=re.compile("Person"))).to_have_count(4)
    tap, typing, back, by_keys = [each for each in await fairy.steps(task_id) if each.planner == "human"]
    assert tap.arguments["target"]["point"] == pytest.approx(search, abs=0.01)
    assert by_keys.arguments["target"]["point"] == pytest.approx([search[0], search[1] + 0.02], abs=0.01)
    assert (typing.receipt.read_back, back.tool, back.receipt.status) == (True, "back", "sent")
    await expect(page.locator("body")).not_to_contain_text("marmalade")

    await button(page, "Cancel task").click()
    await button(page.get_by_role("dialog"), "Cancel task").click()
    await has_status(page, "cancelled")


async def test_hostile_text_stays_text_in_the_console_and_in_an_export(
    start_fairy, serve, visit, tmp_path, monkeypatch
):
    script = [step("input_text", into="Search products", text=HOSTILE), step("finish")]
    with ScriptedModel(script, verdict=met({"step": 1, "absent": "x"})) as model:
        fairy = await start_fairy(english_phone("shop.search"), llm_base_url=model.url, llm_model="scripted")
        task = await fairy.run(f"Search for {HOSTILE}", planners=["model"])
    url = await serve(fairy)
    for name, value in (("URL", url), ("API_TOKEN", ADMIN_TOKEN), ("HOME", str(tmp_path))):
        monkeypatch.setenv(f"FAIRY_{name}", value)
    exported = await asyncio.to_thread(CliRunner().invoke, tasks.app, ["export", task.id, str(tmp_path / "out")])
    assert exported.exit_code == 0, exported.exception
    assert {"screen-recording.mp4", "final-summary.json", "screenshots"} < {p.name for p in tmp_path.glob("out/*")}

    console = await visit(f"{url}/#token={ADMIN_TOKEN}")
    await console.get_by_role("link").filter(has_text=HOSTILE).click()
    alone = (tmp_path / "out" / "replay.html").rename(tmp_path / "alone.html")
    for page in (console, await visit(alone.as_uri())):
        await expect(page.locator("h1")).to_have_text(f"Search for {HOSTILE}")
        await page.locator(".steps button", has_text=HOSTILE).click()
        await expect(page.locator(".step-detail pre").last).to_contain_text(HOSTILE)
        await button(page, "After").click()
        await expect(page.get_by_title(HOSTILE).first).to_be_attached()  # as it was read off the screen
        await expect(page.locator(".stage img")).not_to_have_js_property("naturalWidth", 0)
        assert await page.locator("b, img[onerror]").count() == 0
        with pytest.raises(Exception, match="TrustedHTML"):
            await page.evaluate("document.body.innerHTML = '<b>'")


async def test_viewer_signs_in_on_a_phone_in_chinese_and_is_offered_no_action(start_fairy, serve, visit):
    fairy = await start_fairy()
    token = (await fairy.api.post("/tokens", json={"name": "guest", "role": "viewer"})).json()["token"]
    script = {"goal": "Open {app}", "params": {"app": "Shop"}, "steps": [{"open_app": "{app}"}, "back"], "check": "OK"}
    assert (await fairy.api.post("/templates", json=script)).status_code == 201
    await fairy.pending_approval(await fairy.start("Open Settings", approval_mode="every_step"))
    page = await visit(await serve(fairy), locale="zh-CN", viewport={"width": 360, "height": 740})
    await page.get_by_label("令牌").fill("wrong")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("alert")).to_contain_text("令牌无效")
    await page.get_by_label("令牌").fill(token)
    await page.keyboard.press("Enter")

    actions = page.get_by_role("button", name=re.compile("开始|接管|取消任务|批准|拒绝|归档|固定"))
    for link, then in [
        ("任务", "a.row"),
        ("Open Settings", ".approval"),
        ("审批", ".inbox .approval"),
        ("手机", ".tile img"),
        ("模板", ".score"),
        ("Open {app}", ".script"),
        ("指标", "[data-metric=task_success_rate]"),
    ]:
        await page.get_by_role("link", name=link).first.click()
        await expect(page.locator(then).first).to_be_visible()
        assert await actions.count() == 0, link
        assert await page.evaluate("document.documentElement.scrollWidth") == 360, link
        assert await page.locator(".toast").count() == 0, link

    await button(page, "English").click()
    await expect(page.locator("h1")).to_have_text("Metrics")
    await fairy.api.delete("/tokens/guest")
    await expect(page.get_by_role("alert")).to_have_text("That token is unknown or revoked.")


def test_both_languages_have_every_word_that_the_code_asks_for():
    def keys(language):
        source = (STATIC / "js" / "words" / f"{language}.js").read_text(encoding="utf-8")
        return re.findall(r'(\w+): ["{]', re.sub(r'"[^"]*"', '""', source))

    code = "".join(path.read_text(encoding="utf-8") for path in STATIC.rglob("*.js"))
    assert keys("en") == keys("zh")
    assert set(re.findall(r'\b(?:t|named)\("(\w+)"', code)) - set(keys("en")) == set()
