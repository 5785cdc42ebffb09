import pytest
from hypothesis import given
from hypothesis import strategies as st

from activities.recognize.tree import parse_tree
from models.geometry import Box


def nodes(xml):
    return [node for window in parse_tree(xml, 720, 1560) for node in window.walk()]


@pytest.mark.parametrize("xml", ["", '<hierarchy rotation="0" />', "ERROR: could not get idle state.", "<hierarchy"])
def test_dump_without_views_has_no_windows(xml):
    assert parse_tree(xml, 720, 1560) == []


def test_odd_class_name_and_words_round_the_dump_are_accepted():
    xml = 'warning\n<hierarchy><node class="my view" text="Hi" bounds="[0,0][9,9]"/></hierarchy>UI hierchary dumped'
    assert [(node.kind, node.text) for node in nodes(xml)] == [("my view", "Hi")]


def test_bounds_are_clipped_and_inverted_ones_are_empty(view, dump):
    _, wide, inverted = nodes(dump(view("View", (-50, 10, 900, 60)), view("View", (0, 1500, 720, 1400))))
    assert (wide.box, inverted.box.area) == (Box(0, 10, 720, 60), 0)


def test_large_and_deep_trees_are_parsed(view, dump):
    assert len(nodes(dump(*[view("View", (0, 0, 9, 9))] * 4000))) == 4001
    assert len(nodes("<hierarchy>" + '<node bounds="[0,0][9,9]">' * 1500 + "</node>" * 1500 + "</hierarchy>")) == 1500


def test_dump_that_was_cut_off_keeps_what_arrived(view, dump):
    xml = dump(view("TextView", (0, 0, 9, 9), text="first"), view("TextView", (0, 9, 9, 19), text="second"))
    assert "first" in [node.text for node in nodes(xml[: xml.index("second")])]


def test_control_characters_do_not_lose_the_text(view, dump):
    assert nodes(dump(view("TextView", (0, 0, 9, 9), text="a\x01b\ud83d")))[1].text == "ab"


def test_entities_are_not_expanded(tmp_path):
    (tmp_path / "file").write_text("private")
    declared = f'<!DOCTYPE h [<!ENTITY a SYSTEM "file://{tmp_path}/file"><!ENTITY b "private">]>'
    [node] = nodes(declared + '<hierarchy><node bounds="[0,0][9,9]" text="&b;" hint="&a;"/></hierarchy>')
    assert "private" not in node.text + node.hint


@given(st.text(), st.integers(0, 70))
def test_damaged_dump_gives_only_boxes_on_the_screen(damage, at):
    xml = '<hierarchy><node text="a" bounds="[0,0][9999,9999]"/></hierarchy>'
    assert all(node.box.right <= 720 for node in nodes(xml[:at] + damage + xml[at:]))
