from typing import get_args

import pytest

from api.console.standalone import STATIC
from models.policy import Risk
from tests.chat_platforms.office import LOGGING_OUT, Office
from tests.fairy import ADMIN_TOKEN

expect = pytest.importorskip("playwright.async_api").expect


async def test_always_is_answered_listed_and_revoked_and_an_unread_total_is_told(start_fairy, serve, visit):
    fairy = await start_fairy()
    office = Office(fairy.backend)
    task_id = await office.task()
    await fairy.backend.pool.execute("UPDATE task SET ended_at = now()")  # so that no workflow starts for it
    await office.ask(task_id, id="order", amount=None)
    await office.ask(task_id, id="leaving", **LOGGING_OUT)
    page = await visit(f"{await serve(fairy)}/#token={ADMIN_TOKEN}")
    await page.get_by_role("link", name="Approvals").click()

    order, leaving = (page.locator(f"[data-id={name}] .approval") for name in ("order", "leaving"))
    await expect(order).to_contain_text("The total could not be read")
    await expect(order.get_by_role("button", name="Always allow")).to_have_count(0)
    await expect(leaving.locator("h2")).to_have_text("Log out")
    await expect(leaving.locator(".reason")).to_have_text(LOGGING_OUT["reason"])
    await leaving.get_by_role("button", name="Always allow").click()

    remembered = page.locator(".remembered li")
    await expect(remembered).to_contain_text("Account · com.example.shop 8.2.0")
    await remembered.get_by_role("button", name="Revoke").click()
    await expect(remembered).to_have_count(0)
    assert len(await office.audit("always.revoked")) == 1


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_type_of_approval_has_a_name(language):
    words = (STATIC / "js" / "words" / f"{language}.js").read_text("utf-8")
    names = words.partition("approval_type: {")[2].partition("}")[0]
    assert not [risk for risk in get_args(Risk) if risk != "delete_all" and f" {risk}: " not in names]
