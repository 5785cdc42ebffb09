from decimal import Decimal

import pytest

from infra.virtual_phone.apps import ShopApi
from tests.fairy import english_phone, eventually

PROFILE = """
version: 1
name: shop
packages: [com.example.shop]
identity: [{open_app: {app: com.example.shop, restart: true}}, {tap: Me}]
api:
  url: URL
  calls:
    search:
      path: /products?q={query}
      values: {product: items.0.id}
    order:
      method: POST
      path: /orders
      body: {product_id: "{product}"}
      risk: submit_order
      declines: [422, 503]
      values: {order_id: id, order_status: status}
      quote:
        {method: POST, path: /quotes, body: {product_id: "{product}"}, amount: total, items: items, address: address}
      lookup: {path: "/orders?idempotency_key={key}", at: items.0}
"""
BUY = {
    "steps": [
        {"api": {"call": "search", "arguments": {"query": "Hush Silent"}}},
        {"api": {"call": "order", "arguments": {"product": "{product}"}}, "otherwise": [{"tap": "Place order"}]},
    ],
    "check": {"app": "Shop"},
}


@pytest.fixture
def shop(settings):
    apps = english_phone("shop.checkout", password_free=True)
    with ShopApi(apps) as api:
        (settings.home / "profiles").mkdir()
        (settings.home / "profiles" / "shop.yaml").write_text(PROFILE.replace("URL", api.url))
        yield apps, api


def orders_posted(api):
    return [key for method, path, key in api.requests if (method, path) == ("POST", "/orders")]


async def test_order_by_api_waits_for_approval_and_is_placed_once_though_its_reply_is_lost(start_fairy, shop):
    apps, api = shop
    api.fail_next("lose_reply")
    fairy = await start_fairy(apps)
    task_id = await fairy.start("buy the mouse", platform="shop", steps=BUY)
    approval = await fairy.pending_approval(task_id)
    assert (approval.approval_type, approval.amount) == ("submit_order", Decimal("95.00"))
    assert approval.items[0].name == "Hush Silent Wireless Mouse"
    assert not orders_posted(api)

    await fairy.api.post(f"/approvals/{approval.id}/approve")
    task = await fairy.expect(task_id, "succeeded")
    (order,), (key,) = apps.state.orders, orders_posted(api)
    assert key
    assert (task.order.id, task.order.status, order.via) == (order.id, "paid", "api")
    assert not fairy.phone.ledger

    dear = await fairy.run("buy the mouse", platform="shop", steps=BUY, constraints={"max_price": 50})
    assert (dear.failure.stage, len(orders_posted(api))) == ("policy", 1)


async def test_order_falls_back_to_the_screen_when_the_api_is_certain_not_to_have_acted(start_fairy, shop):
    apps, api = shop
    api.fail_next("refuse")
    fairy = await start_fairy(apps)
    task_id = await fairy.start("buy the mouse", platform="shop", steps=BUY)
    for _ in ("by API", "on the screen"):
        await fairy.api.post(f"/approvals/{(await fairy.pending_approval(task_id)).id}/approve")
    await fairy.expect(task_id, "succeeded")
    assert [order.via for order in apps.state.orders] == ["screen"]


async def test_failure_that_promises_nothing_goes_to_a_person_and_not_to_the_screen(start_fairy, settings, shop):
    apps, api = shop
    profile = settings.home / "profiles" / "shop.yaml"
    profile.write_text(profile.read_text().replace("[422, 503]", "[422]"))
    api.fail_next("refuse")
    fairy = await start_fairy(apps)
    task_id = await fairy.start("buy the mouse", platform="shop", steps=BUY)
    await fairy.api.post(f"/approvals/{(await fairy.pending_approval(task_id)).id}/approve")
    await fairy.expect(task_id, "needs_human")
    assert (len(orders_posted(api)), fairy.phone.ledger) == (1, [])


async def test_wrong_account_goes_to_a_person_before_the_task_acts(start_fairy, shop):
    fairy = await start_fairy(shop[0], settle_seconds=1)
    await eventually(fairy.backend.devices.all)
    binding = {"account": "ann", "device": "phone-1", "platform": "shop", "identity": "alice"}
    await fairy.api.post("/accounts", json=binding)
    steps = {"steps": [{"tap": "My orders"}], "check": {"text": "My orders", "absent": "Log out"}}
    task = await fairy.expect(await fairy.start("see my orders", account="ann", steps=steps), "needs_human")
    assert ("should show as alice" in task.waiting_for, fairy.state.page) == (True, "shop.me")

    fairy.state.account = "alice"
    await fairy.api.post(f"/tasks/{task.id}/resume")
    await fairy.expect(task.id, "succeeded")
    assert fairy.state.page == "shop.orders"
