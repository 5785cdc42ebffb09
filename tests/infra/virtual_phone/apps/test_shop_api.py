import httpx
import pytest

from infra.virtual_phone.apps import ShopApi
from models.errors import InputError

PURCHASE = {"product_id": "mouse-silent", "variant": "White", "quantity": 2}


@pytest.fixture
def user(person):
    return person("shop.orders")


@pytest.fixture
def api(user):
    with ShopApi(user.apps) as api:
        yield api


@pytest.fixture
def client(api):
    with httpx.Client(base_url=api.url, trust_env=False, verify=False) as client:
        yield client


def order(client, key="k1", **changes):
    return client.post("/orders", json=PURCHASE | changes, headers={"Idempotency-Key": key})


def test_search_gives_the_catalogue_in_either_language(client):
    found = client.get("/products", params={"q": "无线鼠标", "sort": "price"}).json()["items"]
    assert [product["price"] for product in found] == ["59.00", "89.00", "118.90", "159.00", "199.00"]


def test_a_quote_gives_the_total_and_orders_nothing(client, user):
    assert client.post("/quotes", json=PURCHASE).json()["total"] == "184.00"
    assert user.state.orders == []


def test_an_order_shows_on_the_screen_and_its_status_follows_the_screen(client, user):
    placed = order(client)
    assert (placed.status_code, placed.json()["status"]) == (201, "unpaid")
    user.tap("¥184.00", "Pay now", "pay", *user.state.payment_pin)
    assert client.get(f"/orders/{placed.json()['id']}").json()["status"] == "paid"


def test_a_key_orders_once_and_cannot_be_used_for_something_else(client, user):
    assert order(client).json() == order(client).json()
    assert order(client, quantity=3).status_code == 409
    assert len(user.state.orders) == 1
    assert order(client, key="k2").json()["id"] == user.state.orders[1].id


def test_a_lost_reply_leaves_an_order_that_its_key_finds(api, client, user):
    api.fail_next("lose_reply")
    with pytest.raises(httpx.RemoteProtocolError):
        order(client)
    [found] = client.get("/orders", params={"idempotency_key": "k1"}).json()["items"]
    assert order(client).json() == found
    assert len(user.state.orders) == 1


def test_a_refusal_orders_nothing_and_happens_once(api, client, user):
    api.fail_next("refuse")
    assert (order(client).status_code, user.state.orders) == (503, [])
    assert order(client).status_code == 201


@pytest.mark.parametrize(
    ("changes", "status", "cause"),
    [
        ({"product_id": "yacht"}, 404, "no product"),
        ({"product_id": "mouse-mini"}, 409, "out of stock"),
        ({"variant": "Gold"}, 422, "Blue, Black, White"),
        ({"quantity": 0}, 422, "quantity"),
    ],
)
def test_a_bad_order_is_refused_with_its_cause(client, user, changes, status, cause):
    reply = order(client, **changes)
    assert (reply.status_code, user.state.orders) == (status, [])
    assert cause in reply.json()["detail"]


def test_ordering_needs_an_account(client, user):
    user.state.account = None
    assert order(client).status_code == 401


def test_a_busy_port_is_named(api, user):
    with pytest.raises(InputError, match="choose another"):
        ShopApi(user.apps, port=httpx.URL(api.url).port)
