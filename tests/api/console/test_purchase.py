"""The manual's purchase, as a new user makes it, in each language."""

import re

import pytest

from api.cli.samples import SAMPLES
from infra.postgres.rewinds import RESTORED, note_rewind
from infra.virtual_phone.apps import BuiltinApps
from tests.api.console.test_console import button, has_status
from tests.fairy import ADMIN_TOKEN

expect = pytest.importorskip("playwright.async_api").expect

WORDS = {
    "goal": ("Goal", "目标"),
    "start": ("Start", "开始"),
    "approve": ("Approve", "批准"),
    "reject": ("Reject", "拒绝"),
    "take_over": ("Take over", "接管"),
    "resume": ("Resume", "继续"),
    "why": ('This would submit an order ("Place order"). Whatever may', "此操作会提交订单（“提交订单”）。凡是可能花钱"),
    "action": ('tap "Place order"', "点击“提交订单”"),
    "rejected": ('admin rejected: tap "Place order".', "admin 拒绝了此操作：点击“提交订单”。"),
    "understood": ("Buy “wireless mouse”", "购买“无线鼠标”"),
    "pay": ("pay on the phone", "在手机上完成支付"),
    "evidence": ('"wireless" is shown', "屏幕显示了“无线”"),
    "approved": ("Approved admin", "已批准 admin"),
}
ENGLISH_PROSE = re.compile(r"[A-Za-z]{2,} [a-z]{2,}")


async def tap(page, spot):
    box = await page.locator(".gestures").bounding_box()
    await page.locator(".gestures").click(position={"x": spot[0] * box["width"], "y": spot[1] * box["height"]})


@pytest.mark.parametrize(("language", "locale"), [("en", "en-US"), ("zh", "zh-CN")])
async def test_purchase_is_refused_then_approved_and_paid_in_a_take_over(start_fairy, serve, visit, language, locale):
    words = {key: both[language == "zh"] for key, both in WORDS.items()}
    fairy = await start_fairy(BuiltinApps(language=language))
    fairy.state.payment_pin = "13"
    page = await visit(f"{await serve(fairy)}/#token={ADMIN_TOKEN}", locale=locale)

    async def ask_to_buy():
        await page.locator("nav a[href='#/tasks']").click()
        await page.get_by_label(words["goal"]).fill(SAMPLES[language].purchase)
        await button(page, words["start"]).click()
        await has_status(page, "awaiting_approval")

    await ask_to_buy()
    for shown in (words["why"], words["action"], "¥95.00", "submit_order.needs_approval"):
        await expect(page.locator(".approval")).to_contain_text(shown)
    await expect(page.locator(".understanding")).to_contain_text(words["understood"])
    await button(page, words["reject"]).click()
    await expect(page.locator(".notice.bad")).to_contain_text(words["rejected"])
    assert not fairy.state.orders

    await ask_to_buy()
    await page.locator("nav a[href='#/approvals']").click()
    await button(page.locator(".inbox"), words["approve"]).click()
    await expect(page.locator(".next-steps")).to_contain_text(words["pay"])
    assert (len(fairy.state.orders), fairy.state.payment_inputs) == (1, [])
    await button(page.locator(".next-steps"), words["take_over"]).click()
    await expect(page.locator(".gestures")).to_be_visible()
    await expect(page.locator(".live img")).to_be_visible()
    steps = page.locator(".steps li")
    for label in ("pay", *fairy.state.payment_pin):
        done = await steps.count()
        await tap(page, fairy.spot(label))
        await expect(steps.nth(done).locator(".number.good")).to_be_visible()
    await expect(page.locator(".next-steps")).to_contain_text(words["pay"])
    await button(page.locator(".next-steps"), words["resume"]).click()
    await expect(page.locator(".notice.good")).to_contain_text(words["evidence"])
    assert len(fairy.state.payments) == 1

    details = []
    for step in await steps.all():
        await step.locator("button").click()
        details.append(await page.locator(".step-detail").inner_text())
    assert sum(words["approved"] in " ".join(detail.split()) for detail in details) == 1
    if language == "zh":
        assert [detail for detail in details if ENGLISH_PROSE.search(re.sub("“.*?”", "", detail))] == []


async def test_a_task_that_is_held_up_and_an_error_are_told_in_chinese(start_fairy, serve, visit):
    fairy = await start_fairy()
    task_id = await fairy.start("Wait", steps={"steps": [{"wait": 600}], "check": "x"})
    await fairy.until(task_id, "running")
    held_up = "UPDATE task SET stalled_by = 'PostgreSQL was out of reach.' WHERE id = $1"
    page = await visit(f"{await serve(fairy)}/#token={ADMIN_TOKEN}", locale="zh-CN")
    await page.get_by_label("目标").fill("试一试")
    await button(page, "更多选项").click()
    await page.get_by_label("步骤（YAML）").fill("steps:\n  - tpa: OK")
    await button(page, "开始").click()
    await expect(page.get_by_role("alert")).to_contain_text("第 2 行，steps[1].tpa：没有这个键；是否想写 `tap`？")

    await fairy.backend.pool.execute(held_up, task_id)
    await page.get_by_role("link", name="Wait").click()
    await has_status(page, "running")
    await expect(page.locator(".notice")).to_contain_text("无法连接 PostgreSQL。")

    await note_rewind(fairy.backend.pool, RESTORED)
    await expect(page.locator(".notice")).to_contain_text("Fairy 是从备份恢复的。任务实际完成的操作可能多于它的记录")
    await expect(button(page.locator(".next-steps"), "继续")).to_be_visible()
