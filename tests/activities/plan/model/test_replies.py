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
