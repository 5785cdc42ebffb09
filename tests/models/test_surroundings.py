import pytest

from models.geometry import Box
from models.screen import Element, Layout, TextLine
from models.surroundings import values_beside


@pytest.mark.parametrize(("top", "values"), [(671, []), (615, ["H古口"])], ids=["cut", "whole"])
def test_a_label_that_the_lists_edge_cuts_has_no_value(top, values):
    box = Box(35, top, 1565, 685)
    label = Element(id=0, type="text", text="手机号\nH古口", box=box, tap=box.centre, confidence=0.8, actionable=False)
    lines = [TextLine(text="姓名", box=Box(38, 179, 93, 212), confidence=1)]
    layout = Layout(width=1600, height=720, elements=[label], lines=lines, scrollable=Box(0, 165, 1600, 685))
    assert values_beside(label, "手机号", layout) == values
