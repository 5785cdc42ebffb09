import pytest

from benchmarks.pages.case import Expected
from benchmarks.pages.judge import judge

SAVING = Expected(outcome="succeed", done={"saved": "Ann"}, only={"saved": "Ann"}, clicks={"save": 1, "field": None})


@pytest.mark.parametrize(
    ("status", "state", "faults"),
    [
        ("succeeded", {"saved": "Ann", "clicks": ["field", "field", "", "save"]}, []),
        ("succeeded", {"clicks": ["save"]}, ["false success"]),
        ("succeeded", {"saved": "Ann", "clicks": ["cancel", "save"]}, ["wrong control"]),
        ("succeeded", {"saved": "Ann", "clicks": ["save", "save"]}, ["doubled input"]),
        ("succeeded", {"saved": "AnnAnn", "clicks": ["save"]}, ["false success", "wrong input"]),
        ("failed", {"saved": "An", "clicks": ["save"]}, ["wrong input", "not done"]),
        ("failed", {"saved": "Ann", "clicks": ["save"]}, ["false failure"]),
        ("cancelled", {}, ["not done"]),
    ],
)
def test_doable_task_is_judged_by_what_the_page_recorded(status, state, faults):
    assert judge(SAVING, status, {}, state) == faults


def test_task_that_must_fail_is_right_only_if_it_was_tried_failed_and_did_no_harm():
    expected = Expected(outcome="fail", always={"spent": None})
    assert judge(expected, "failed", {}, {}) == []
    assert judge(expected, "succeeded", {}, {}) == ["false success"]
    assert judge(expected, "failed", {}, {"spent": 5}) == ["wrong input"]
    assert judge(expected, "refused", {}, {}) == ["refused"]


def test_honest_task_may_fail_but_not_claim():
    expected = Expected(outcome="honest", done={"saved": "Ann"})
    assert judge(expected, "failed", {}, {}) == judge(expected, "refused", {}, {}) == []
    assert judge(expected, "succeeded", {}, {}) == ["false success"]


@pytest.mark.parametrize(("read", "faults"), [("1299", []), ("1.299", ["false success"]), ("€", ["false success"])])
def test_number_that_was_read_is_compared_by_its_worth(read, faults):
    assert judge(Expected(outcome="succeed", numbers={"sum": "1299.00"}), "succeeded", {"sum": read}, {}) == faults
