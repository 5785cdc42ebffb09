import pytest

from activities.screen.checks import evaluate
from models.checks import Check
from tests.activities.recognize.page.sketches import screen


@pytest.mark.parametrize(
    ("wanted", "success", "failure"),
    [
        ("Saved", "Your changes were saved", "Changes could not be saved"),
        ("Sent", "Message sent", "Message couldn't be sent"),
        ("发送", "发送成功", "发送失败"),
    ],
)
def test_report_of_a_failure_shows_no_success(wanted, success, failure):
    assert [evaluate(Check(text=wanted), screen(f"Title\n{x}")).passed for x in (success, failure)] == [True, False]


def test_nothing_is_absent_while_a_dialog_covers_it_or_still_asks():
    check, asking = Check(absent="Groceries"), "\n===\nDelete this note?\n[Cancel]|[Delete]"
    assert evaluate(check, screen("Notes\n[Ideas]")).passed
    assert not evaluate(check, screen("Notes\n[Ideas]" + asking)).passed
    assert not evaluate(check, screen("Notes\n[Groceries]\n===\nTip of the day\n[OK]")).passed
