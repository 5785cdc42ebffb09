from models.actions import InputText, Scroll, Tap
from models.planning import PastStep
from tests.scripted import element, screen_of
from tests.scripted_model import step


def after(proposal, outcome="done"):
    past = PastStep(step_index=1, action=proposal.action, planner="model", outcome=outcome)
    return {"memory": proposal.memory, "history": [past], "step_index": 2}


FORM = step("input_text", element=3, text="Ann") | {
    "then": [step("input_text", element=4, text="123")],
    "notes": "Two fields",
}


async def test_chain_goes_on_with_no_call(scripted):
    desk = scripted(FORM)
    second = await desk.propose(**after(await desk.propose()))
    assert (type(second.action), second.action.into.text, len(desk.requests)) == (InputText, "Phone", 1)


async def test_chain_stops_at_a_step_with_no_effect_and_the_model_is_told(scripted):
    desk = scripted(FORM, step("back"))
    second = await desk.propose(**after(await desk.propose(), "no_effect"))
    told = desk.requests[-1].situation
    assert (second.action.tool, "effect" in told["surprise"], told["notes"]) == ("back", True, "Two fields")


async def test_chain_stops_where_the_page_has_changed(scripted):
    desk = scripted(FORM, step("back"))
    other = screen_of(element("", "input", top=1000, id=4, label="Phone"), package="com.other.app", has_tree=True)
    assert (await desk.propose(other, **after(await desk.propose()))).action.tool == "back"


async def test_scroll_goes_on_until_its_text_shows(scripted):
    desk = scripted(step("scroll", direction="down", until="About") | {"then": [step("tap", text="About")]})
    second = await desk.propose(**after(await desk.propose()))
    third = await desk.propose(screen_of(element("About"), has_tree=True), **after(second))
    assert (type(second.action), type(third.action), len(desk.requests)) == (Scroll, Tap, 1)
