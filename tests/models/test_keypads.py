import pytest

from models.actions import Swipe, Tap
from models.geometry import Box
from models.keypads import gives_away
from models.target import Target
from tests.scripted import element, screen_of

MIDDLE = Tap(target=Target(point=(0.5, 0.3)))


def grid(labels, columns):
    width = 1080 // columns
    corners = [(n % columns * width, 600 + n // columns * 150) for n in range(len(labels))]
    return [
        element(label, "button", box=(x, y, x + width, y + 150)) for label, (x, y) in zip(labels, corners, strict=True)
    ]


@pytest.mark.parametrize(
    ("screen", "withheld"),
    [
        (screen_of(element("Pay now"), page="payment"), True),
        (screen_of(element("Next"), visibility="secure"), True),
        (screen_of(*grid(["1", "2 ABC", "3 DEF", "5", "7", "8", "0"], 3)), True),
        (screen_of(*grid("qwertyuiopasdfghjkl", 10)), True),
        (screen_of(element("Name", top=200), keyboard=Box(0, 600, 1080, 2400)), True),
        (screen_of(element(kind="input", top=200, password=True)), True),
        (screen_of(element("Log in", "button"), page="login"), False),
        (screen_of(element("Place order", "button"), page="checkout"), False),
        (screen_of(*grid([str(day) for day in range(1, 32)], 7)), False),
        (screen_of(*grid("ABCDEFGHIJKLMNOPQ", 1)), False),
    ],
)
def test_tap_is_withheld_where_it_could_spell_something(screen, withheld):
    assert gives_away(MIDDLE, screen, locked=False) == withheld


def test_pattern_on_the_lock_screen_is_withheld():
    assert gives_away(Swipe(start=(0.2, 0.5), end=(0.8, 0.5)), screen_of(element("Draw your pattern")), locked=True)
