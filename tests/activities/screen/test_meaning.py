import pytest

from activities.learn.training.text_examples import read_examples
from activities.policy.control import CLEARS_FROM, COMMITTING, GOING_ON, HARMLESS
from activities.screen.meaning import UNCLEAR, label_meaning, line_meaning

READERS = {"labels": label_meaning, "lines": line_meaning}


@pytest.fixture(scope="module")
def examples():
    return read_examples()


def test_shipped_weights_know_the_classes_of_the_examples_and_of_policy(examples):
    for head, read in READERS.items():
        assert read("OK").chances.keys() == {each.meaning for each in examples if each.head == head} | {UNCLEAR}
    assert label_meaning("OK").chances.keys() <= {*HARMLESS, *GOING_ON, *COMMITTING, UNCLEAR}


def test_label_that_was_not_trained_on_is_seldom_cleared_wrongly(examples):
    unseen = [each for each in examples if each.head == "labels" and each.is_set_aside]
    cleared = [each for each in unseen if label_meaning(each.text).of(*HARMLESS) >= CLEARS_FROM]
    assert len(cleared) > 0.75 * sum(each.meaning in HARMLESS for each in unseen)
    assert sum(each.meaning in HARMLESS for each in cleared) > 0.97 * len(cleared)


@pytest.mark.parametrize("text", ["qxzvw hkkpt", "OTnpaBNTb 3aka3", "", "a" * 5000])
def test_what_is_no_language_is_not_cleared(text):
    assert label_meaning(text).of(*HARMLESS) < CLEARS_FROM
