import json

import pytest

from activities.plan.model.replies import read_choice

CLICK = '<tool_call>{"name": "mobile_use", "arguments": {"action": "click", "coordinate": [5, 2]}}</tool_call>'


@pytest.mark.parametrize(
    ("reply_format", "reply", "tool"),
    [
        ("autoglm", '上一步 do(action="Tap", element=[500,600]) 没有效果。\ndo(action="Back")', "back"),
        ("ui-tars", "Thought: My last Action: click(start_box='(5,6)') failed.\nAction: press_back()", "back"),
        ("ui-tars", "Action: type(content='\\n')", "press_key"),
        ("qwen-vl", CLICK + CLICK.replace("click", "terminate"), "tap"),
        ("json", '[{"next_tool": "back"}, {"next_tool": "finish"}]', "back"),
    ],
)
def test_action_that_is_due_is_taken_and_not_one_that_is_quoted_or_comes_later(reply_format, reply, tool):
    assert read_choice(reply, reply_format).tool == tool


@pytest.mark.parametrize("call", ['do(action="Note", message="True")', 'do(action="Call_API", instruction="总结")'])
def test_autoglm_takes_stock_of_a_page_with_a_note(call):
    choice = read_choice(f"<think>记录当前页面。</think>\n<answer>{call}</answer>", "autoglm")
    assert (choice.tool, choice.arguments, choice.reason) == ("note", {}, "记录当前页面。")


def test_autoglm_tap_is_sensitive_only_with_a_message():
    marked = read_choice('<answer>do(action="Tap", element=[500,900], message="重要操作")</answer>', "autoglm")
    assert (marked.tool, marked.arguments["sensitive"]) == ("tap", "重要操作")
    assert "sensitive" not in read_choice('do(action="Tap", element=[500,900])', "autoglm").arguments


BACK = {"next_tool": "back", "arguments": {}}


@pytest.mark.parametrize(
    ("then", "count"),
    [([BACK] * 9, 6), ([BACK, {"next_tool": "fly"}, BACK], 1), ([BACK, "back", BACK], 1), ("back", 0), (None, 0)],
)
def test_further_steps_are_read_up_to_the_first_that_cannot_be(then, count):
    reply = {"next_tool": "tap", "arguments": {"element": 7}, "then": then, "notes": "Two left."}
    choice = read_choice(json.dumps(reply), "json")
    assert (choice.tool, choice.arguments, choice.notes) == ("tap", {"element": 7}, "Two left.")
    assert [each.tool for each in choice.then] == ["back"] * count
