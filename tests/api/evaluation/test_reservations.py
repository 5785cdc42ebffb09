from tests.fairy import eventually


async def test_a_reservation_that_is_not_renewed_lapses_for_good(start_fairy):
    fairy = await start_fairy()
    await eventually(fairy.backend.devices.all)
    route = "/devices/phone-1/reservations"
    reservation = (await fairy.api.post(route, json={})).json()
    assert (reservation["free"], (await fairy.api.post(route, json={})).status_code) == (True, 409)
    task_id = await fairy.start("wait", steps=[{"wait": 600}, "home"], reservation="another")
    assert "phone-1 is reserved" in (await fairy.backend.tasks.get(task_id)).waiting_for

    await fairy.api.put(f"{route}/{reservation['id']}", json={"seconds": 0.01})

    await fairy.expect(task_id, "running")
    assert (await fairy.api.put(f"{route}/{reservation['id']}", json={})).status_code == 409
