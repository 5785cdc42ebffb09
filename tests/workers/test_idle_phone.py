from tests.fairy import english_phone, eventually


async def test_server_on_the_phone_runs_only_while_a_task_holds_it(start_fairy):
    fairy = await start_fairy(english_phone("settings.display"))

    async def stopped():
        return fairy.phone.automator_port is None

    async def shown():
        return (await fairy.api.get("/devices/phone-1/screen")).status_code == 200

    for on in (True, False):
        task = await fairy.run("flip", steps=[{"tap": {"text": "Dark mode", "checked": on}}])
        assert (task.status, fairy.phone.ledger[-1].via) == ("succeeded", "uiautomator2")
        await eventually(stopped, seconds=20)
    await eventually(shown)
    assert await stopped(), "watching an idle phone does not start it"
