from tests.fairy import english_phone

GOAL = "turn on dark mode"
WITH_AN_EXTRA = [
    {"open_app": "Settings"},
    {"tap": "Display"},
    {"tap": {"text": "Auto-rotate screen", "checked": True}},
    {"tap": {"text": "Dark mode", "checked": True}},
]


async def test_given_steps_run_in_other_tokens_tasks_only_once_published(start_fairy):
    fairy = await start_fairy(english_phone())
    agent, other = await fairy.api_as("agent"), await fairy.api_as("agent", "other")

    async def takes_the_extra_step(api, **fields):
        fairy.state.settings |= {"dark_mode": False, "auto_rotate": False}
        fairy.phone.source.force_stop("com.android.settings")
        await fairy.expect((await api.post("/tasks", json={"goal": GOAL, **fields})).json()["id"], "succeeded")
        assert fairy.state.settings["dark_mode"]
        return fairy.state.settings["auto_rotate"]

    assert await takes_the_extra_step(agent, steps=WITH_AN_EXTRA)
    assert not await takes_the_extra_step(other, learn=False)
    assert await takes_the_extra_step(agent), "its own token replays it"

    (template,) = [each for each in (await agent.get("/templates")).json()["items"] if each["owner"] == "agent"]
    publish = f"/templates/{template['id']}/publish"
    assert (await agent.post(publish)).status_code == 403
    assert (await (await fairy.api_as("operator")).post(publish)).json()["owner"] is None
    assert await takes_the_extra_step(other)
    assert "template.published" in [entry["event"] for entry in (await agent.get("/audit")).json()["items"]]
