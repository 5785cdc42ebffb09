import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.checks import Check
from models.errors import InputError
from models.parameters import bind, escape, fill, fill_text, unknown_parameters
from models.steps import Script, Step

braces = st.text("{}ab:", min_size=1, max_size=10)


def test_values_are_text_and_are_put_in_once():
    values = {"a": "{b} \\1 $(id)", "b": "never"}
    assert fill_text("{a} {a.upper} {0} {{b}} {secret:b}", values) == "{b} \\1 $(id) {a.upper} {0} {b} {secret:b}"


@given(braces)
def test_escaped_text_comes_back_as_it_was(text):
    assert fill_text(escape(text), {"a": "1", "b": "2"}) == text


@given(braces)
def test_a_value_bound_early_is_not_filled_again(value):
    early = bind(Check(text="{a} and {b}"), {"a": value})
    assert fill(early, {"a": "wrong", "b": "late"}).text == f"{value} and late"


def test_a_name_is_unknown_until_something_gives_it_a_value():
    script = Script(
        params={"item": "tea", "city": None},
        steps=[
            {"input_text": "{item} {city} {given} {early} {secret:pin}"},
            {"read": {"name": "early", "beside": "Total"}},
            {"ask_human": {"reason": "Code?", "value": "code"}},
            {"input_text": "{code}"},
        ],
        check="{early} {typo}",
    )
    assert unknown_parameters(script, {"given": "x"}) == ["city", "early", "typo"]


def test_an_empty_value_for_a_target_is_refused_by_name():
    with pytest.raises(InputError, match="name"):
        fill(Step(tap="{name}"), {"name": ""})
