import asyncio

import pytest

from fairy_client import PhoneError, RequestError, StepFailed, hold_phone
from tests.canvas import RED, Button, Game, cut
from tests.fairy import english_phone

PNG = b"\x89PNG"


@pytest.fixture
def on_phone(tmp_path):
    async def run(fairy, test, **wanted):
        def held():
            with hold_phone(fairy.client, output=tmp_path, **wanted) as phone:
                test(phone)

        await asyncio.to_thread(held)

    return run


async def test_an_error_that_a_tap_brings_can_be_checked_and_text_is_typed_as_given(serve, on_phone):
    fairy = await serve(english_phone("contacts.form"))

    def test(phone):
        phone.tap("Save")
        phone.expect("Enter a name")
        request = phone.last_task.raw["request"]
        assert (request["strict"], request["learn"], request["wait_for_person"]) == (True, False, False)
        with pytest.raises(RequestError, match='use secret="NAME"'):
            phone.type("{secret:pin}", into="Name")
        phone.type("{ann} {{lee}}", into="Name")
        phone.tap("Save", expect="Saved")

    await on_phone(fairy, test)
    assert fairy.state.contacts[-1].name == "{ann} {{lee}}"


async def test_a_toast_that_went_between_two_calls_counts_for_that_test_alone(serve, on_phone):
    fairy = await serve(english_phone("shop.product"))

    def test(phone):
        phone.tap("Add to cart")
        with fairy.phone.lock:
            fairy.state.toast = ""
        phone.expect("Added")

    def next_test(phone):
        with pytest.raises(StepFailed, match='"Added" is not shown'):
            phone.expect("Added", timeout=0.1)

    await on_phone(fairy, test)
    await on_phone(fairy, next_test)


async def test_an_accounts_secret_is_typed_by_name(serve, on_phone):
    fairy = await serve(english_phone("shop.login", logged_in=False))
    fairy.state.passwords = {"ann@example.com": "wonder-land-1357"}
    await fairy.api.post("/accounts", json={"account": "tester", "device": "phone-1"})
    for name, value in (("user", "ann@example.com"), ("password", "wonder-land-1357")):
        secret = {"name": name, "value": value, "app": "com.example.shop", "account": "tester"}
        (await fairy.api.post("/secrets", json=secret)).raise_for_status()

    def test(phone):
        phone.type(secret="user", into="Account")
        phone.type(secret="password", into="Password", submit=True)

    await on_phone(fairy, test, account="tester")
    assert fairy.state.account == "ann@example.com"


async def test_a_value_is_read_and_the_screen_is_saved(serve, on_phone, tmp_path):
    fairy = await serve(english_phone("shop.results"))
    (mouse,) = (product for product in fairy.state.catalogue if product.id == "mouse-silent")

    def test(phone):
        phone.scroll("up")  # a list that is at its end has nothing to show for it
        assert phone.read(id="price", within=mouse.name, pick="price") == str(mouse.price)
        assert phone.screenshot(tmp_path / "shop" / "mice.png").read_bytes().startswith(PNG)

    await on_phone(fairy, test)


async def test_a_failed_step_is_an_assertion_and_other_trouble_is_not(serve, on_phone):
    fairy = await serve(english_phone("shop.product"), settle_seconds=0.3, step_retries=0)

    def test(phone):
        with pytest.raises(StepFailed, match='"Buy now" is still shown') as failed:
            phone.expect_not("Buy now", timeout=0.1)
        assert failed.value.screenshot.read_bytes().startswith(PNG) and failed.value.task.status == "failed"
        with pytest.raises(RequestError, match="colour: there is no such field"):
            phone.tap("Buy now", colour="red")
        with pytest.raises(StepFailed, match="Nothing on the screen changed"):
            phone.tap("Reviews")
        with pytest.raises(StepFailed, match="approval"):
            phone.clear_state("Shop")
        fairy.phone.source.interrupt("code_lock")
        with pytest.raises(PhoneError, match=r"Phone phone-1 could not .* locked with a code"):
            phone.back()

    await on_phone(fairy, test)


async def test_images_go_to_the_server_with_a_call_or_a_file(serve, on_phone, tmp_path):
    play, stop = Button(), Button("Stop", colour=RED)
    game = Game(play, leads={play: [stop], stop: [play]})
    fairy = await serve(game)
    (tmp_path / "play {1}.png").write_bytes(cut(play))
    (tmp_path / "my stop.png").write_bytes(cut(stop))
    (tmp_path / "stop.yaml").write_text("- tap:\n    image: my stop.png  # the red one\n")

    def test(phone):
        phone.tap(image=tmp_path / "play {1}.png")
        phone.run(steps=tmp_path / "stop.yaml")
        with pytest.raises(RequestError, match="There is no image"):
            phone.expect(image="lost.png")

    await on_phone(fairy, test)
    assert game.pressed == [play, stop]
