"""Taking a task, and fixing its end check before acting."""

import pytest

from activities.plan.model.planner import ModelPlanner
from activities.screen.checks import evaluate
from models.actions import OpenApp
from models.errors import InputError
from tests.scripted import brief_of, element, screen_of
from tests.scripted_model import Fault, step

CHORE = "Rate the last ride with five stars"


async def test_task_is_left_alone_with_no_profile_and_refused_with_an_unknown_one(scripted, settings_for, tmp_path):
    assert await ModelPlanner(settings_for(tmp_path), None).outline(brief_of(), True) is None
    with pytest.raises(InputError, match='no model profile "big": choose one of default'):
        await scripted("").planner.outline(brief_of(model="big"), False)


async def test_prompt_file_replaces_the_system_prompt(scripted, tmp_path):
    desk = scripted(step("back"), prompt_file=tmp_path / "mine.md")
    with pytest.raises(InputError, match=r"mine\.md cannot be read"):
        await desk.planner.outline(brief_of(), False)
    (tmp_path / "mine.md").write_text("Be brief.")
    await desk.propose()
    assert desk.requests[0].body["messages"][0] == {"role": "system", "content": "Be brief."}


@pytest.mark.parametrize(
    ("goal", "fields", "needs_check", "author"),
    [
        (CHORE, {}, False, None),
        ("Turn on dark mode", {}, True, "local"),
        ("打开设置，点击显示，然后开启深色模式", {}, True, "instruction"),
        (CHORE, {"steps": {"version": 1, "steps": [{"tap": "Rate"}], "check": "Thanks"}}, True, "steps"),
    ],
)
async def test_model_is_not_asked_for_a_check_that_code_can_give(scripted, goal, fields, needs_check, author):
    desk = scripted("")
    outline = await desk.planner.outline(brief_of(goal, **fields), needs_check)
    assert (outline.check and outline.check.author) == author and not desk.requests and not outline.model_calls


async def test_models_check_is_taken_if_it_is_about_the_goal(scripted):
    outline = await scripted("", check={"all": [{"text": "Five stars", "value": ""}]}).planner.outline(
        brief_of(CHORE), True
    )
    assert (outline.check.author, outline.check.check.all[0].text, len(outline.model_calls)) == (
        "model",
        "Five stars",
        1,
    )


@pytest.mark.parametrize(
    "check",
    [{"text": "Home"}, {"effect": True}, {"picture": "x"}, {"all": []}, "No idea", step("finish"), Fault(401)],
    ids=str,
)
async def test_useless_check_gives_way_to_the_goals_own_words(scripted, check):
    outline = await scripted("", check=check).planner.outline(brief_of(CHORE), True)
    assert outline.check.author == "local" and "stars" in outline.check.model_dump_json()


async def test_step_given_for_a_check_is_not_lost(scripted):
    desk = scripted("", check=step("open_app", app="Settings"))
    outline = await desk.planner.outline(brief_of(CHORE), True)
    assert (await desk.propose(memory=outline.memory)).action == OpenApp(app="Settings") and len(desk.requests) == 1


@pytest.mark.parametrize(
    ("goal", "before", "after"),
    [
        ("Send 'see you at six' to Ann in Messages", ["Ann", "Messages"], ["Ann", "see you at six"]),
        ("给张三发消息说我晚点到", ["张三"], ["张三", "我晚点到"]),
        ("Add a wireless mouse to the cart", ["Wireless mouse", "Add to cart"], ["Wireless mouse", "Cart", "Checkout"]),
        ("把无线鼠标加入购物车", ["无线鼠标", "加入购物车"], ["无线静音鼠标", "已加入购物车"]),
        ("Delete the note called Groceries", ["Groceries", "Ideas"], ["Ideas"]),
        ("Follow Jane Doe", ["Jane Doe", "Follow"], ["Jane Doe", "Following"]),
    ],
)
async def test_check_from_the_goals_words_tells_done_from_not_yet(scripted, goal, before, after):
    desk = scripted("", format="autoglm")
    check = (await desk.planner.outline(brief_of(goal), True)).check.check
    screens = [
        screen_of(*(element(text, top=400 + 200 * n) for n, text in enumerate(texts))) for texts in (before, after)
    ]
    packages = dict.fromkeys(("Messages", "Notes"), screens[0].package)
    assert [evaluate(check, screen, packages=packages, effect_shows=True).passed for screen in screens] == [False, True]
    assert not desk.requests
