import json
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from activities.learn.label_studio import CONFIG, as_task, read_export
from models.errors import InputError
from models.experience_samples import Sample, ScreenLabel
from models.geometry import Box

LABELS = st.builds(
    ScreenLabel,
    type=st.sampled_from(["switch", "icon", "dialog"]),
    box=st.builds(Box, st.integers(0, 500), st.integers(0, 900), st.integers(501, 1080), st.integers(901, 2400)),
    checked=st.none() | st.booleans(),
    icon=st.sampled_from([None, "search"]),
    missed=st.just(False),
)


def imported(*annotations):
    document = json.dumps([{"id": 1, "data": {"sample": "abc"}, "annotations": annotations}])
    return read_export(document.encode(), "export.json")[0].labelling(1080, 2400)


def region(kind="button", **value):
    return {"id": "a", "value": {"x": 50, "y": 50, "width": 10, "height": 5, "rectanglelabels": [kind]} | value}


@given(st.lists(LABELS, max_size=5))
def test_pre_labels_that_are_accepted_come_back_unchanged_and_fit_the_config(labels):
    fields = {"id": "abc", "set": "hard", "app": "", "labelled_by": "tree", "width": 1080, "height": 2400}
    results = as_task(Sample.model_construct(labels=labels, **fields), "a.png")["predictions"][0]["result"]
    assert imported({"result": results}).labels == labels
    controls = {tag.get("name"): tag.tag.lower() for tag in ElementTree.fromstring(CONFIG)}
    assert all(controls[result["from_name"]] == result["type"] for result in results)


def test_the_latest_annotation_counts_and_a_skipped_one_does_not():
    skipped = {"result": [], "was_cancelled": True, "updated_at": "2030-01-03"}
    late, early = ({"result": [region(k)], "updated_at": at} for k, at in [("tab", "2030-01-02"), ("ad", "2030-01-01")])
    assert [label.type for label in imported(late, early, skipped).labels] == ["tab"]
    assert imported(skipped) is None


def test_a_turned_or_overhanging_box_becomes_an_upright_one_on_the_picture():
    labels = imported({"result": [region(rotation=90), region(width=80), region(x=120)]}).labels
    assert [label.box for label in labels] == [(420, 1200, 540, 1308), (540, 1200, 1080, 1320)]


@pytest.mark.parametrize("bad", [region("dog"), region(x="wide"), region(width=1e308), region(text=["<b>\0"])])
def test_a_bad_region_is_refused_in_one_line(bad):
    with pytest.raises(InputError, match=r"^[^\n]+$"):
        imported({"result": [bad]})


@pytest.mark.parametrize("document", [b"", b"\xff", b"{}", b'[{"image": "a.png", "label": []}]'])
def test_another_format_is_refused(document):
    with pytest.raises(InputError, match="export from Label Studio as JSON"):
        read_export(document, "export.json")
