from tests.fairy import english_phone, eventually


async def lease(fairy, **terms):
    return (await fairy.api.post("/leases?wait=50", json={"goal": "look around", **terms})).json()["id"]


async def act(fairy, lease_id, headers=None, **action):
    return await fairy.api.post(f"/leases/{lease_id}/act?wait=50", json={"action": action}, headers=headers)


async def test_lease_keeps_to_its_token_its_secrets_and_a_pause(start_fairy):
    fairy = await start_fairy(english_phone("settings.search"))
    await fairy.api.post("/secrets", json={"name": "word", "value": "open-sesame-42", "app": "com.android.settings"})
    lease_id = await lease(fairy)

    other = (await fairy.api.post("/tokens", json={"name": "other", "role": "agent"})).json()["token"]
    assert (await act(fairy, lease_id, {"Authorization": f"Bearer {other}"}, tool="back")).status_code == 403
    await fairy.api.post(f"/tasks/{lease_id}/pause")
    assert "paused" in (await act(fairy, lease_id, tool="back")).json()["detail"]
    assert fairy.phone.ledger == []

    await fairy.api.post(f"/tasks/{lease_id}/resume")
    assert (await fairy.api.post(f"/leases/{lease_id}/observe?wait=50")).json()["screen"]
    typed = await act(fairy, lease_id, tool="input_text", text="open-sesame-42")
    assert "open-sesame-42" in fairy.state.top.fields.values()
    assert "sesame" not in typed.text + str(await fairy.backend.pool.fetch("SELECT * FROM outside_lease"))

    finished = (await act(fairy, lease_id, tool="finish")).json()
    assert (finished["status"], finished["failure"]["stage"]) == ("failed", "verification"), "it had no check"


async def test_payment_page_can_be_left_but_is_no_place_to_finish(start_fairy):
    fairy = await start_fairy(english_phone("shop.payment"))
    beside_the_point = await fairy.api.post("/leases", json={"goal": "buy a mouse", "check": {"absent": "Error"}})
    assert beside_the_point.status_code == 422
    lease_id = await lease(fairy, goal="dismiss the error", check={"absent": "Error"})
    finished = (await act(fairy, lease_id, tool="finish")).json()
    assert (finished["status"], finished["last_action"]["outcome"]) == ("running", "not_sent")
    missing = (await act(fairy, lease_id, tool="open_app", app="Nonesuch")).json()
    assert "No app is known as Nonesuch" in missing["last_action"]["detail"]
    assert (await act(fairy, lease_id, tool="back")).json()["last_action"]["outcome"] == "done"
    assert [entry.kind for entry in fairy.phone.ledger] == ["key"]


async def test_agent_cannot_type_again_what_a_person_typed(start_fairy):
    fairy = await start_fairy(english_phone("settings.search"))
    lease_id = await lease(fairy)
    await fairy.api.post(f"/tasks/{lease_id}/takeover")
    typed = await fairy.person(lease_id, "input_text", text="pin-904417")
    await fairy.api.post(f"/tasks/{lease_id}/resume")
    await fairy.api.post(f"/leases/{lease_id}/observe?wait=50")
    again = (await act(fairy, lease_id, tool="input_text", text=typed["arguments"]["text"])).json()
    assert again["last_action"]["outcome"] == "refused"
    assert [entry.kind for entry in fairy.phone.ledger].count("text") == 1


async def test_idle_lease_gives_its_phone_back(start_fairy):
    fairy = await start_fairy()
    await eventually(fairy.backend.devices.all)
    task = await fairy.expect(await lease(fairy, idle_seconds=0.2), "failed")
    assert "did nothing for 0.2 s" in task.failure.reason
    assert (await fairy.backend.devices.get("phone-1")).task_id is None


async def test_agent_gets_no_turn_while_the_wrong_account_is_logged_in(start_fairy, settings):
    (settings.home / "profiles").mkdir()
    profile = "{version: 1, name: shop, packages: [com.example.shop], identity: [{tap: Me}]}"
    (settings.home / "profiles" / "shop.yaml").write_text(profile)
    fairy = await start_fairy(english_phone("shop.home"), settle_seconds=1)
    await eventually(fairy.backend.devices.all)
    await fairy.api.post(
        "/accounts", json={"account": "a", "device": "phone-1", "platform": "shop", "identity": "alice"}
    )
    lease_id = await lease(fairy, account="a")
    assert "should show as alice" in (await fairy.expect(lease_id, "needs_human")).waiting_for
    assert (await act(fairy, lease_id, tool="back")).status_code == 409

    fairy.state.account = "alice"
    await fairy.api.post(f"/tasks/{lease_id}/resume")
    assert (await fairy.api.post(f"/leases/{lease_id}/observe?wait=50")).json()["screen"]
