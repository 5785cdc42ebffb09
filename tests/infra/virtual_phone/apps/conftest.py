import re
from xml.etree import ElementTree

import pytest

from infra.virtual_phone.apps import BuiltinApps
from models.geometry import Box, Point


class Person:
    """Uses the apps by touch alone, with a clock that moves only when told."""

    def __init__(self, page="launcher", language="en", **options):
        self.now = 0.0
        self.apps = BuiltinApps(language=language, clock=lambda: self.now, **options)
        self.state = self.apps.state
        self.apps.show(page)

    def tap(self, *labels):
        for label in labels:
            assert self.apps.tap(self.reach(label)), f"tapping {label!r} did nothing"

    def fill(self, label, text):
        self.tap(label)
        self.apps.clear_text()
        assert self.apps.type_text(text)

    def reach(self, label):
        while not (point := self.apps.find(label)):
            assert self.scroll().endswith(": list"), f"{label!r} is not on {self.state.page}"
        return point

    def scroll(self):
        width, height = self.apps.system.screen
        middle = width // 2
        return self.apps.swipe(Point(middle, height * 6 // 10), Point(middle, height * 4 // 10), 0.4) or ""

    def nodes(self, **wanted):
        found = [node.attrib for node in ElementTree.fromstring(self.apps.tree()).iter("node")]
        return [node for node in found if all(node[key].endswith(value) for key, value in wanted.items())]

    def texts(self, view_id=""):
        return [node["text"] for node in self.nodes(**{"resource-id": view_id}) if node["text"]]

    @staticmethod
    def box(node):
        return Box(*map(int, re.findall(r"-?\d+", node["bounds"])))


@pytest.fixture
def person():
    return Person
