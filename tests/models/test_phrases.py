import pytest
from pydantic import ValidationError

from models.phrases import Phrases


@pytest.mark.parametrize(
    ("phrase", "text", "matches"),
    [
        ("place (your|) order", "PLACE ORDER", True),
        ("place (your|) order", "PlaceYourOrder · $12.00", True),
        ("place order", "How to place order", False),
        ("...pay...", "Tap to pay here", True),
        ("...pay...", "Payload display", False),
        ("pay $0", "Pay €1.234,50", True),
        ("pay $0", "Pay 3", False),
        ("skip 0 s", "Skip 12s", True),
        ("Don't allow", "DON’T ALLOW", True),
        ("accept and continue", "Accept & continue", True),
        ("提交订单", "提 交 訂 單(2)", True),
        ("delete", "Ｄｅ\u200blete", True),
    ],
)
def test_phrase_matches_labels_however_they_are_spelled(phrase, text, matches):
    assert Phrases((phrase,)).match(text) is matches


def test_no_phrases_match_nothing():
    assert not Phrases().match("")


@pytest.mark.parametrize("phrase", ["(a|b", "a)", "a|b", "...", ""])
def test_malformed_phrase_is_refused(phrase):
    with pytest.raises(ValidationError):
        Phrases((phrase,))
