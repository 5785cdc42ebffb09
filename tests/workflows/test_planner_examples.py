"""What is exported for tuning, against what a model's server really received."""

import json

from pydantic import SecretStr

from activities.learn.planner.dataset import collect
from activities.learn.planner.examples import examples_of
from models.audit import SIGNAL
from tests.fairy import english_phone
from tests.scripted_model import ScriptedModel, met, step

DARK = "turn on dark mode"


def received(model):
    return [each.body["messages"] for each in model.requests if not (each.asks_for_reading or each.asks_for_verdict)]


async def exported(fairy, task):
    """Prompts and replies."""
    chats = (await fairy.api.get(f"/tasks/{task.id}/chat-examples")).raise_for_status().json()["items"]
    return [chat["messages"][:-1] for chat in chats], [json.loads(chat["messages"][-1]["content"]) for chat in chats]


async def succeeded(fairy, goal, **fields):
    return await fairy.expect(await fairy.start(goal, **fields), "succeeded")


async def test_models_run_gives_the_prompts_that_it_was_sent(start_fairy):
    script = [
        step("tap", text="Alice"),
        step("back"),
        step("tap", text="Bob") | {"notes": "Not Alice.", "then": [step("tap", text="No such button")]},
        step("input_text", into="Text message", text="on my way") | {"then": [step("tap", text="Send")]},
        step("finish"),
    ]
    sending = [{"kind": "send", "object": "Bob", "text": "on my way"}]
    reading = {"apps": ["Messages"], "criteria": ["The chat shows the line"], "commitments": sending}
    with ScriptedModel(script, reading, lambda request: met(request.cite("on my way"))) as model:
        fairy = await start_fairy(llm_base_url=model.url, llm_model="scripted")
        task = await succeeded(fairy, 'let Bob have the line "on my way"')
    prompts, replies = await exported(fairy, task)
    assert prompts == received(model)[2:]  # without the look at Alice's chat
    assert {"apps", "notes", "surprise", "history"} <= json.loads(prompts[1][1]["content"]).keys()
    assert [reply["next_tool"] for reply in replies] == ["tap", "input_text", "finish"]
    assert replies[0]["notes"] == "Not Alice." and "then" not in replies[0]
    assert replies[1]["then"] == [{"next_tool": "tap", "arguments": {"text": "Send"}}]

    async def counted():
        dataset = await collect(fairy.backend)
        return len(dataset.training + dataset.held_out)

    assert await counted() == 3
    await fairy.backend.secrets.put("word", SecretStr("onmyway"), "Messages", SIGNAL)
    assert await counted() == 0


async def test_run_with_no_model_gives_the_prompts_that_a_model_gets_on_the_same_way(start_fairy):
    with ScriptedModel([step("give_up")]) as model:
        fairy = await start_fairy(llm_base_url=model.url, llm_model="scripted")
        prompts, replies = await exported(fairy, await succeeded(fairy, DARK, planners=["local"]))
        assert not model.requests and len(prompts) >= 3
        fairy.state.settings["dark_mode"] = False
        fairy.phone.source.show("settings.home")
        fairy.phone.source.show("launcher.home")
        model.start_over(replies, "", "")
        await succeeded(fairy, DARK, planners=["model"], learn=False)
    assert prompts == received(model)
    dataset = await collect(fairy.backend)
    assert len(dataset.training + dataset.held_out) == len(prompts)  # none of the task that is not to be learned from
    await fairy.backend.pool.execute("UPDATE task SET resumes = 1")
    dataset = await collect(fairy.backend)
    assert not dataset.training + dataset.held_out


async def test_nothing_is_taken_from_a_guarded_page_or_after_it(start_fairy):
    script, reading = [step("back"), step("finish")], {"criteria": ["The checkout is gone"]}
    with ScriptedModel(script, reading, lambda request: met(request.cite("Cart"))) as model:
        fairy = await start_fairy(english_phone("shop.checkout"), llm_base_url=model.url, llm_model="scripted")
        task = await succeeded(fairy, "get me out of here")
    assert len(received(model)) == 2 and (await fairy.steps(task.id))[0].state_before == "checkout"
    assert await examples_of(fairy.backend, task.id) == []


async def test_prompt_after_a_cheaper_planner_has_what_that_one_handed_over(start_fairy):
    steps = {"steps": [{"tap": "Quokka"}], "check": "Night Light"}
    with ScriptedModel([step("tap", text="Display"), step("finish")]) as model:
        fairy = await start_fairy(english_phone("settings.home"), llm_base_url=model.url, llm_model="scripted")
        task = await succeeded(fairy, "look at the display", steps=steps, planners=["steps", "model"])
    prompts, _ = await exported(fairy, task)
    assert prompts == received(model) and {"stuck_on", "tried"} <= json.loads(prompts[0][1]["content"]).keys()

    await fairy.backend.pool.execute("""UPDATE task SET request = request || '{"camera": "bench"}'""")
    assert await exported(fairy, task) == ([], [])  # what the model did may rest on what it saw there
