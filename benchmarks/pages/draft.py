"""A case while it is being generated."""

import json
from html import escape
from pathlib import Path
from random import Random
from typing import Any, TypeVar

import yaml

from benchmarks.pages.case import Case, Expected, Outcome, State
from benchmarks.pages.look import random_look

T = TypeVar("T")

_FOLDER = Path(__file__).parent
_WORDS = yaml.safe_load((_FOLDER / "words.yaml").read_text("utf-8"))
_STYLE, _SCRIPT = ((_FOLDER / name).read_text("utf-8") for name in ("page.css", "page.js"))


def call(function: str, *arguments: object) -> str:
    """Of a function in page.js, from the handler of an element."""
    return f"{function}({', '.join(['this', *(json.dumps(each, ensure_ascii=False) for each in arguments)])})"


class Draft:
    def __init__(self, chance: Random) -> None:
        self.chance = chance
        self.traits: list[str] = []
        self.language = self.pick("en", "zh")
        self.look = random_look(chance, self.language)
        self.title = ""
        self.body: list[str] = []
        self.layers: list[str] = []  # what lies over the body
        self.steps: list[dict[str, Any]] = []
        self.unquoted: str | None = None  # a text that the steps file gives without the quotes that it needs
        self.goal: str | None = None  # in place of the steps
        self.outcome: Outcome = "succeed"
        self.done: State = {}
        self.only: State = {}
        self.values: dict[str, str] = {}
        self.numbers: dict[str, str] = {}
        self.clicks: dict[str, int | None] = {}

    def pick(self, *options: str) -> str:
        self.traits.append(chosen := self.chance.choice(options))
        return chosen

    def maybe(self, trait: str, share: float = 0.5) -> bool:
        if chosen := self.chance.random() < share:
            self.traits.append(trait)
        return chosen

    def milliseconds(self, trait: str, least: float, most: float) -> int:
        seconds = round(self.chance.uniform(least, most), 1)
        self.traits.append(f"{trait} {seconds} s")
        return round(seconds * 1000)

    def word(self, key: str) -> Any:
        return self.chance.choice(_WORDS[key][self.language])

    def words(self, key: str, count: int) -> list[Any]:
        return self.chance.sample(_WORDS[key][self.language], count)

    def digits(self, count: int) -> str:
        return "".join(self.chance.choices("123456789", k=count))

    def button(self, name: str, label: str, action: str = "", style: str = "") -> str:
        """Hitting it counts as a wrong control, unless `clicks` has its name."""
        return f'<button class="{style}" data-name="{escape(name)}" onclick="{escape(action)}">{label}</button>'

    def harmless(self, name: str) -> str:
        self.clicks[name] = None
        return name

    def finish(self, name: str, kind: str) -> Case:
        page = (
            f'<!doctype html>\n<html lang="{self.language}"><meta charset="utf-8">'
            '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
            f"<style>\n:root {{ {self.look.variables} }}\n{_STYLE}</style>\n<script>\n{_SCRIPT}</script>\n"
            f'<body class="{self.look.classes}"><h1>{self.title}</h1>\n<main>\n'
        ) + "\n".join([*self.body, "</main>", *self.layers, ""])
        expected = Expected(
            outcome=self.outcome,
            done=self.done,
            only=self.only,
            values=self.values,
            numbers=self.numbers,
            clicks=self.clicks,
            refusable=bool(self.unquoted),
            kind=kind,
            traits=self.traits,
        )
        if self.goal:
            return Case(name, page, expected, goal=self.goal)
        steps = yaml.safe_dump({"version": 1, "steps": self.steps}, allow_unicode=True, sort_keys=False)
        return Case(
            name, page, expected, steps.replace(f"'{self.unquoted}'", self.unquoted) if self.unquoted else steps
        )
