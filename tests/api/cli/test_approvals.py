import io

import pytest

from api.cli.run import ask_to_approve
from api.cli.watching import approval_lines
from tests.chat_platforms.office import LOGGING_OUT, approval_for


@pytest.mark.parametrize(
    ("kind", "owns_up"), [("pay", True), ("submit_order", True), ("refund", True), ("send", False)]
)
def test_card_says_when_a_total_could_not_be_read(kind, owns_up):
    approval = approval_for("task", approval_type=kind, amount=None).model_dump(mode="json")
    assert ("Total    could not be read" in approval_lines(approval).plain) == owns_up


@pytest.mark.parametrize(
    ("fields", "typed", "answer"),
    [
        (LOGGING_OUT, "Always\n", "always"),
        (LOGGING_OUT, "a\ny\n", "approve"),
        (LOGGING_OUT, "\n", "reject"),
        ({}, "always\n\n", "reject"),
    ],
)
def test_prompt_takes_always_only_in_full_and_where_it_is_offered(monkeypatch, fields, typed, answer):
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    assert ask_to_approve(approval_for("task", **fields).model_dump(mode="json")) == answer
