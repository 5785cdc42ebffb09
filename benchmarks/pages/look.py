"""The theme of a generated page: the variables and classes that page.css reads."""

from random import Random
from typing import NamedTuple

_PALETTES = [
    "--page: #fff; --card: #eff1f5; --ink: #1c1b1f; --faint: #666a73; --line: #cfd2d8; --bad: #c5221f",
    "--page: #eceef2; --card: #fff; --ink: #222; --faint: #6b6b6b; --line: #c9ccd2; --bad: #d93025",
    "--page: #fffaf1; --card: #f3e9d6; --ink: #33291c; --faint: #75674f; --line: #d6c8ac; --bad: #b3261e",
]
_ACCENTS = ["#1a63d8", "#0b7a53", "#6750a4", "#b45309", "#00707d", "#30343b"]
_DARK = "--page: #121316; --card: #2a2d33; --ink: #e8eaed; --faint: #a4a9b1; --line: #484c54; --bad: #f28b82"
_DARK_ACCENTS = ["#8ab4f8", "#7fd8a8", "#d0bcff", "#f6c26b"]
_FONTS = {
    "en": ['"Liberation Sans", sans-serif', '"Noto Sans CJK SC", sans-serif', '"DejaVu Sans"', '"Liberation Serif"'],
    "zh": ['"Noto Sans CJK SC", sans-serif', '"Liberation Sans", "Noto Sans CJK SC"', '"Noto Serif CJK SC", serif'],
}
_STYLES = [
    ("bar-plain", "bar-tinted", "bar-centred"),
    ("buttons-filled", "buttons-filled", "buttons-outlined", "buttons-text"),
    ("fields-boxed", "fields-boxed", "fields-underlined", "fields-filled"),
    ("labels-above", "labels-above", "labels-beside"),
    ("main-wide", "main-left", "main-right"),
]


class Look(NamedTuple):
    variables: str
    classes: str


def random_look(chance: Random, language: str) -> Look:
    if chance.random() < 0.25:
        colours = f"color-scheme: dark; {_DARK}; --accent: {chance.choice(_DARK_ACCENTS)}; --on-accent: #16181c"
    else:
        colours = f"{chance.choice(_PALETTES)}; --accent: {chance.choice(_ACCENTS)}; --on-accent: #fff"
    font = f"--font: {chance.choice(_FONTS[language])}; --size: {chance.randint(14, 17)}px"
    shape = f"--radius: {chance.choice([2, 6, 10, 18])}px; --edge: {chance.choice([12, 16, 20])}px"
    return Look(f"{colours}; {font}; {shape}", " ".join(map(chance.choice, _STYLES)))
