import pytest

from models.actions import Tap
from models.geometry import Box
from models.mandate import Mandate
from models.screen import ImageMatches
from models.target import Target
from tests.activities.policy.cases import decision, screen

CARD = Target(image="card.png")


@pytest.mark.parametrize(
    ("foot", "verdict"),
    [("$4.99", "ask"), ("¥68", "ask"), ("500 gems $4.99", "ask"), ("Delete", "ask"), ("Forest", "allow")],
)
def test_words_anywhere_in_an_image_count_for_a_tap_on_it(foot, verdict):
    page = screen("Level 3")
    card = Box(page.width // 4, page.height // 3, 3 * page.width // 4, 2 * page.height // 3)
    line = page.lines[0].model_copy(update={"text": foot, "box": card._replace(top=card.bottom - 60)})
    shown = page.model_copy(update={"lines": [*page.lines, line], "images": {"card.png": ImageMatches(boxes=[card])}})

    assert decision(shown, Tap(target=CARD), mandate=Mandate(controls=[CARD])).verdict == verdict
