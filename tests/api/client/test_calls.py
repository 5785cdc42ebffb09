"""The client shares no code with the server, so what it sends is held against the server's own types."""

from types import SimpleNamespace

import pytest

import fairy_client
from api.task_request import TaskRequest
from models.parameters import fill, unknown_parameters
from models.steps import Script, Step
from models.target import Target


class Unsent(fairy_client.Phone):
    def run(self, goal, *, steps, timeout):
        self.script = Script.model_validate(steps)


CALLS = [
    (lambda phone: phone.tap("{a}", below={"id": "{b}"}), {"tap": {"text": "{a}", "below": {"id": "{b}"}}}),
    (lambda phone: phone.tap("Wi-Fi", checked=False), {"tap": {"text": "Wi-Fi", "checked": False}}),
    (lambda phone: phone.tap(point=(0, 0.5), timeout=9), {"tap": {"point": [0, 0.5]}, "timeout": 9}),
    (lambda phone: phone.double_tap(matches=r"\p{Lu}\d{2}"), {"double_tap": {"matches": r"\p{Lu}\d{2}"}}),
    (lambda phone: phone.long_press("Tea", index=-1), {"long_press": {"text": "Tea", "index": -1}}),
    (lambda phone: phone.type("", clear=False), {"input_text": {"text": "", "clear": False}}),
    (lambda phone: phone.type(secret="pin", submit=True), {"input_text": {"text": "{secret:pin}", "submit": True}}),
    (lambda phone: phone.erase_text(), "erase_text"),
    (lambda phone: phone.erase_text(3), {"erase_text": 3}),
    (lambda phone: phone.hide_keyboard(), "hide_keyboard"),
    (lambda phone: phone.scroll("up", until="Tea"), {"scroll": {"direction": "up", "until": "Tea"}}),
    (lambda phone: phone.swipe("left"), {"swipe": "left"}),
    (lambda phone: phone.swipe("left", on="Tea"), {"swipe": {"direction": "left", "target": "Tea"}}),
    (lambda phone: phone.drag("Tea", {"id": "done"}), {"drag": {"start": "Tea", "end": {"id": "done"}}}),
    (lambda phone: phone.back(), "back"),
    (lambda phone: phone.press_key("home"), "home"),
    (lambda phone: phone.open_app("Shop", restart=True), {"open_app": {"app": "Shop", "restart": True}}),
    (lambda phone: phone.stop_app("Shop"), {"stop_app": "Shop"}),
    (lambda phone: phone.clear_state("Shop"), {"clear_state": "Shop"}),
    (lambda phone: phone.grant("Shop", "camera"), {"grant": {"app": "Shop", "permissions": ["camera"]}}),
    (lambda phone: phone.revoke("Shop", "all"), {"revoke": {"app": "Shop", "permissions": ["all"]}}),
    (lambda phone: phone.open_link("shop://find?q={q}"), {"open_link": "shop://find?q={q}"}),
    (lambda phone: phone.expect("Pay", enabled=False), {"expect": {"visible": {"text": "Pay", "enabled": False}}}),
    (lambda phone: phone.expect_not("Error"), {"expect": {"absent": "Error"}}),
    (lambda phone: phone.expect_not(id="row"), {"expect": {"not_visible": {"id": "row"}}}),
    (lambda phone: phone.check({"order": ["{a}", "b"]}), {"expect": {"order": ["{a}", "b"]}}),
]


@pytest.mark.parametrize(("call", "step"), CALLS, ids=[str(step) for _, step in CALLS])
def test_a_call_is_the_step_of_the_same_name_with_its_strings_literal(call, step):
    call(phone := Unsent(None, SimpleNamespace(serial="phone-1"), None, None, None))
    assert not unknown_parameters(phone.script, [])
    assert fill(phone.script.steps[0], {"a": "filled in"}) == Step.model_validate(step)


def test_the_typed_keywords_are_the_servers_fields():
    assert fairy_client.Target.__optional_keys__ == Target.model_fields.keys()
    assert fairy_client.TaskOptions.__optional_keys__ == TaskRequest.model_fields.keys() - {"goal", "steps", "images"}
