from activities.screen.cues import summary
from tests.scripted import element, screen_of


def test_an_error_on_the_screen_is_quoted_whole_however_much_else_is_there():
    error = "The user name and the password do not match any account here"
    rows = [element(f"Row {number}", top=200 + 150 * number) for number in range(12)]
    assert summary(screen_of(*rows, element(error, "text", top=2100)), "Orders").startswith(f'"{error}", "Row 0"')
