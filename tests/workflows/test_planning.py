import base64
from decimal import Decimal

from models.llm import ModelProfile
from tests.fairy import english_phone
from tests.pdf import pdf_of
from tests.scripted_model import ScriptedModel, step


def back_to_the_start(fairy):
    with fairy.phone.lock:
        fairy.phone.source.force_stop("com.android.settings")
        fairy.phone.source.show("launcher.home")


async def planners_of(fairy, task):
    return {step.planner for step in await fairy.steps(task.id)}


async def test_explored_goal_replays_with_another_value_and_mends_after_a_redesign(start_fairy):
    fairy = await start_fairy()
    explored = await fairy.expect(await fairy.start("set the screen timeout to 5 minutes"), "succeeded")
    back_to_the_start(fairy)
    replayed = await fairy.expect(await fairy.start("set the screen timeout to 2 minutes"), "succeeded")
    assert (await planners_of(fairy, explored), await planners_of(fairy, replayed)) == ({"local"}, {"template"})
    assert fairy.state.setting_changes == [("screen_timeout", "5m"), ("screen_timeout", "2m")]

    async def turn_on_auto_rotate():
        back_to_the_start(fairy)
        fairy.state.settings["auto_rotate"] = False
        task = await fairy.expect(await fairy.start("turn on auto-rotate"), "succeeded")
        assert fairy.state.settings["auto_rotate"] is True
        return await planners_of(fairy, task)

    await turn_on_auto_rotate()
    fairy.phone.source.redesign()
    assert await turn_on_auto_rotate() >= {"template", "local"}
    assert await turn_on_auto_rotate() == {"template"}


async def test_what_a_model_solved_runs_again_with_no_model_call(start_fairy):
    def script(request):
        return next(replies)

    replies = iter(
        [
            step("open_app", app="Messages"),
            step("tap", text="Bob"),
            step("input_text", into="Text message", text="on my way", submit=True),
            step("finish"),
        ]
    )
    with ScriptedModel(script) as model:
        fairy = await start_fairy(llm_base_url=model.url, llm_model="scripted")
        first = await fairy.expect(await fairy.start('text Bob "on my way"', planners=["model"]), "succeeded")
        fairy.phone.source.show("messages.home")
        second = await fairy.expect(await fairy.start('text Alice "see you at six"'), "succeeded")
    assert (first.model_calls > 0, second.model_calls) == (True, 0)
    assert [(m.contact, m.text) for m in fairy.state.sent_messages] == [
        ("Bob", "on my way"),
        ("Alice", "see you at six"),
    ]


async def test_take_over_teaches_a_template(start_fairy):
    fairy = await start_fairy(english_phone("settings.home"))
    goal, check = "make it gloomy", {"text": "Dark mode", "checked": True}
    task_id = await fairy.start(goal, steps={"steps": [{"ask_human": "Show me."}], "check": check})
    await fairy.expect(task_id, "needs_human")
    for label in ("Display", "Dark mode"):
        await fairy.person(task_id, "tap", target={"point": fairy.spot(label)})
    await fairy.api.post(f"/tasks/{task_id}/resume")
    await fairy.expect(task_id, "succeeded")

    fairy.state.settings["dark_mode"] = False
    back_to_the_start(fairy)
    again = await fairy.expect(await fairy.start(goal), "succeeded")
    assert (await planners_of(fairy, again), fairy.state.settings["dark_mode"]) == ({"template"}, True)


async def test_product_list_fits_its_schema_and_price_and_equals_the_shops_data(start_fairy):
    fairy = await start_fairy(english_phone("shop.home"))
    product = {"type": "object", "properties": {"name": {"type": "string"}, "price": {"type": "number"}}}
    schema = {"type": "array", "items": product | {"required": ["name", "price"]}}
    task_id = await fairy.start("list wireless mouse in Shop", constraints={"max_price": 129}, output_schema=schema)
    task = await fairy.expect(task_id, "succeeded")
    wanted = {(p.name, p.price) for p in fairy.state.catalogue if "Wireless Mouse" in p.name and p.price <= 129}
    assert {(each["name"], Decimal(str(each["price"]))) for each in task.result.data} == wanted
    assert all(reading.step_index for reading in task.result.values.values())


async def test_price_is_carried_from_the_shop_into_notes(start_fairy):
    fairy = await start_fairy(english_phone("shop.home"))
    notes = len(fairy.state.notes)
    goal = "look up the price of the Dawn desk lamp in Shop and write it in Notes"
    await fairy.expect(await fairy.start(goal), "succeeded")
    assert len(fairy.state.notes) == notes + 1
    assert any("139" in note.title + note.body for note in fairy.state.notes)


async def test_value_from_an_attached_pdf_is_typed_into_a_form(start_fairy):
    fairy = await start_fairy(english_phone("contacts.form"))
    card = base64.b64encode(pdf_of("Visitor card", "Full name: Finn Cole", "Tel: 13900000044")).decode()
    request = {"goal": "fill in the form from the attached PDF", "attachments": [{"name": "card.pdf", "data": card}]}
    await fairy.expect((await fairy.api.post("/tasks", json=request)).json()["id"], "succeeded")
    assert set(fairy.state.top.fields.values()) >= {"Finn Cole", "13900000044"}


async def test_outside_planner_drives_a_task_over_http(start_fairy):
    def planner(request):
        return (
            {"tool": "finish"} if request.body["step"] > 1 else {"tool": "tap", "element": request.element("Dark mode")}
        )

    with ScriptedModel(planner) as outside:
        models = {"mine": ModelProfile(base_url=outside.url, format="http")}
        fairy = await start_fairy(english_phone("settings.display"), models=models)
        task = await fairy.expect(await fairy.start("turn on dark mode", planners=["model"], model="mine"), "succeeded")
    assert (await planners_of(fairy, task), fairy.state.settings["dark_mode"]) == ({"model"}, True)
