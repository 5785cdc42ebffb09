import pytest

from models.masking import Masker
from models.secret import Secret


def masker(said=(), **values):
    made = {"account": "", "app": "a", "updated_at": "2026-01-01T00:00Z"}
    return Masker([Secret(name=name, value=value, **made) for name, value in values.items()], said=said)


@pytest.mark.parametrize(
    ("value", "read", "masked"),
    [
        ("hunter22", "PIN: hunter22.", "PIN: {secret:s}."),
        ("13800000001", "138 0000 0001", "{secret:s}"),
        ("wonder-land-1357", "wonder-1and-l357", "{secret:s}"),
        ("wonder-land-1357", "land-1357", "{secret:s}"),
        ("password123", "Forgot password?", "Forgot password?"),
        ("password123", "password", "password"),
        ("secret", "secret {secret:s}", "{secret:s} {secret:s}"),
    ],
)
def test_secret_is_found_as_a_screen_shows_it_and_captions_are_not(value, read, masked):
    assert masker(s=value).as_read(read) == masked


def test_secret_inside_another_leaves_nothing():
    assert masker(short="abcd", long="abcdefgh").within({"a": ["abcdefgh", 1]}) == {"a": ["{secret:long}", 1]}


def test_near_guess_is_left_as_typed_and_does_not_unmask_the_secret_itself():
    guessing = masker(said=["wonder-land-", "1358"], s="wonder-land-1357")
    assert guessing.as_read("wonder-land-1358") == "wonder-land-1358"
    assert guessing.as_read("wonder-land-1357") == "{secret:s}"
