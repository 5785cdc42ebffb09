"""From "open Settings, tap Display, then turn on Dark theme" to a script."""

import re
from collections.abc import Callable
from functools import lru_cache

from activities.plan.intent import phrases
from activities.plan.intent.clauses import Clause, Quotes, split
from activities.plan.intent.grammar import QUOTED, first_match, pattern, source
from activities.plan.script.dates import read_date
from activities.screen.vocabulary import SAME, lexicon, similarity
from models.actions import Direction, Target
from models.checks import Check
from models.steps import AppToOpen, Cover, Script, Scrolling, Step, Swiping, Typing, ValueToRead, Waiting

MAX_TIMES = 20

_WAYS: dict[str, Direction] = {
    **dict.fromkeys(("up", "top", "上", "顶"), "up"),
    **dict.fromkeys(("left", "左"), "left"),
    **dict.fromkeys(("right", "右"), "right"),
}
_SECONDS = {"ms": 0.001, "mil": 0.001, "毫秒": 0.001, "min": 60, "分": 60}


@lru_cache(maxsize=256)
def parse_instruction(text: str) -> Script | None:
    """None for a bare goal, such as "turn on airplane mode", and for any text with a part that is not a step."""
    quotes = Quotes()
    clauses = [clause for clause in split(quotes.hide(text)) or [] if clause.step != "nothing"]
    if clauses and clauses[-1].step == "hold_back":
        clauses.pop()
    writer = _Writer(quotes)
    try:
        for clause in clauses:
            writer.add(clause)
        if writer.only_found or writer.cover or all(map(_is_a_goal, writer.steps)):
            return None
        is_spelled_out = len(clauses) > 1 or clauses[0].gesture or writer.has_path
        return Script(steps=[*writer.steps[:-1], _as_last(writer.steps[-1])]) if is_spelled_out else None
    except ValueError:  # a vague target, a pronoun with nothing before it, or a value out of range
        return None


def _is_a_goal(step: Step) -> bool:
    """Switches alone say what is wanted, and nothing of the way."""
    switch = _as_last(step).tap
    return switch is not None and switch.checked is not None and switch.index is None


def _as_last(step: Step) -> Step:
    """To end by "opening" 深色模式 is to turn it on, not to stop at a page of that name."""
    if step.open and step.open.checked and lexicon().is_switch(step.open.text or ""):
        return Step(tap=step.open, optional=step.optional)
    return step


class _Writer:
    def __init__(self, quotes: Quotes) -> None:
        self._quotes = quotes
        self.steps: list[Step] = []
        self.only_found = False  # "find X" with nothing done to X is an errand
        self.has_path = False
        self.cover: Cover | None = None  # named by one clause for the target of the next

    def add(self, clause: Clause) -> None:
        if clause.place and not self.steps and not pattern("not_an_app").fullmatch(clause.place):
            self.steps += self._way_to(clause.place)
        was_scroll = bool(self.steps and (self.steps[-1].scroll or self.steps[-1].swipe))
        write: Callable[[dict[str, str]], list[Step]] = getattr(self, f"_{clause.step}")
        steps = write(clause.parts) * min(int(phrases.number(clause.parts.get("times", "1"))), MAX_TIMES)
        if self.cover and steps:
            steps[0], self.cover = Step.model_validate({**dict(steps[0]), "behind": self.cover}), None
        self.steps += [step.model_copy(update={"optional": True}) if clause.optional else step for step in steps]
        self.only_found = clause.step == "find" and not was_scroll

    def _way_to(self, place: str) -> list[Step]:
        names = _inside_an_app([place])
        if len(names) > 1 or re.search("[,，]", place):
            return self._opened(names)
        return [Step(open=Target(text=phrases.app_name(place, self._quotes)))]

    def _target(self, phrase: str, checked: bool | None = None) -> Target:
        if not phrases.is_pronoun(phrase):
            return phrases.target(phrase, self._quotes).model_copy(update={"checked": checked})
        if not (self.steps and (meant := self.steps[-1].target)):
            raise ValueError(phrase)
        return meant.model_copy(update={"checked": checked})

    def _path(self, phrase: str) -> list[str]:
        """A path such as "Settings > Display > Font size" is a step for each name."""
        names = pattern("path").split(phrase)
        self.has_path |= len(names) > 1
        return names if self.steps else _inside_an_app(names)

    def _text(self, parts: dict[str, str]) -> str:
        if pattern("more_than_a_quotation").match(parts["text"]):
            raise ValueError(parts["text"])
        return self._quotes.restore(parts["text"])

    def _hold_back(self, _: dict[str, str]) -> list[Step]:
        raise ValueError("Only the last clause may hold back: any other may be part of a message")

    def _home(self, _: dict[str, str]) -> list[Step]:
        return [Step(press_key="home")]

    def _back(self, _: dict[str, str]) -> list[Step]:
        return [Step(back=True)]

    _back_to = _back

    def _enter(self, _: dict[str, str]) -> list[Step]:
        if self.steps and (typing := self.steps[-1].input_text):
            self.steps.pop()
            return [Step(input_text=typing.model_copy(update={"submit": True}))]
        return [Step(press_key="enter")]

    def _submit(self, parts: dict[str, str]) -> list[Step]:
        return self._enter(parts) if self.steps and self.steps[-1].input_text else [Step(tap=Target(icon="search"))]

    def _wait(self, parts: dict[str, str]) -> list[Step]:
        unit = _SECONDS.get(parts.get("unit", "").lower()[:3], 1)
        return [Step(wait=Waiting(seconds=phrases.number(parts.get("amount", "2")) * unit))]

    def _wait_until(self, parts: dict[str, str]) -> list[Step]:
        return [Step(wait=Waiting(until=self._shown(parts)))]

    def _scroll(self, parts: dict[str, str]) -> list[Step]:
        return [Step(scroll=Scrolling(direction=_way(parts)))]

    def _scroll_end(self, parts: dict[str, str]) -> list[Step]:
        return [Step(scroll=Scrolling(direction=_way(parts), to_end=True))]

    def _scroll_until(self, parts: dict[str, str]) -> list[Step]:
        return [Step(scroll=Scrolling(direction=_way(parts), until=self._target(parts["target"])))]

    _find = _scroll_until

    def _swipe(self, parts: dict[str, str]) -> list[Step]:
        return [Step(swipe=Swiping.model_validate(_way(parts)))]

    def _long_press(self, parts: dict[str, str]) -> list[Step]:
        held, *chosen = pattern("path").split(parts["target"])
        return [Step(long_press=self._target(held)), *(Step(tap=self._target(name)) for name in chosen)]

    def _type(self, parts: dict[str, str]) -> list[Step]:
        place = phrases.app_name(parts.get("into", ""), self._quotes)
        is_app = lexicon().is_app(place) and not pattern("fields").fullmatch(place)  # "in Notes" names no field
        if is_app or pattern("whole_form").fullmatch(place) or pattern("composed").fullmatch(parts["text"]):
            raise ValueError(place)
        if pattern("target", "both_fields").fullmatch(parts.get("into", "")):
            return [Step(input_text=Typing(text=self._text(parts), into=Target(type="input", index=n))) for n in (1, 2)]
        into = None if phrases.is_pronoun(parts.get("into", "")) else self._target(parts["into"])
        return [Step(input_text=Typing(text=self._text(parts), into=None if into == Target(type="input") else into))]

    def _type_pair(self, parts: dict[str, str]) -> list[Step]:
        return [*self._type(parts), *self._type({"text": parts["next_text"], "into": parts["next_into"]})]

    def _type_entries(self, parts: dict[str, str]) -> list[Step]:
        """In `enter the name "Ann" and the city "Oslo"`, each value says where it goes."""
        entries, into = (
            re.findall(rf"(?:and )?(?:the )?(\w[\w ]*) ({QUOTED})", parts["entries"], re.I),
            parts.get("into"),
        )
        if into and not pattern("target", "some_fields").fullmatch(into):
            [(_, text)] = entries
            return self._type({"text": text, "into": into})
        unnamed = pattern("target", "no_label").fullmatch
        return [
            step for name, text in entries for step in self._type({"text": text, "into": "" if unnamed(name) else name})
        ]

    def _copy_value(self, parts: dict[str, str]) -> list[Step]:
        read = ValueToRead(name=f"value_{len(self.steps) + 1}", beside=self._target(parts["target"]))
        return [Step(read=read), *self._type({"text": f"{{{read.name}}}", "into": parts["into"]})]

    def _enter_name(self, parts: dict[str, str]) -> list[Step]:
        known, name = lexicon(), parts["text"]
        is_place = known.is_app(name) or known.is_page(name) or known.is_switch(name)
        return self._open_or_switch({"target": name}) if is_place else self._type(parts)

    def _write(self, parts: dict[str, str]) -> list[Step]:
        if not any(step.tap for step in self.steps):  # with no field chosen, it asks for a whole new note
            raise ValueError(parts["text"])
        return self._type(parts)

    def _new(self, _: dict[str, str]) -> list[Step]:
        return [Step(tap=Target(icon="add"))]

    def _clear(self, parts: dict[str, str]) -> list[Step]:
        return self._type(parts | {"text": ""})

    def _search(self, parts: dict[str, str]) -> list[Step]:
        if pattern("vague").fullmatch(parts["text"]):
            raise ValueError(parts["text"])
        return [Step(input_text=Typing(text=self._text(parts), into=Target(icon="search"), submit=True))]

    def _shown(self, parts: dict[str, str]) -> Check:
        return Check(text=self._target(parts["text"]).text or self._text(parts))

    def _expect(self, parts: dict[str, str]) -> list[Step]:
        return [Step(expect=self._shown(parts))]

    def _expect_absent(self, parts: dict[str, str]) -> list[Step]:
        if pattern("any_trouble").fullmatch(parts["text"]):
            raise ValueError(parts["text"])
        return [Step(expect=Check(absent=self._shown(parts).text))]

    def _expect_state(self, parts: dict[str, str]) -> list[Step]:
        return [Step(expect=Check(text=self._target(parts["target"]).text, checked=_state(parts)))]

    def _dismiss(self, _: dict[str, str]) -> list[Step]:
        return [Step(tap=Target(icon="close"), optional=True)]

    def _switch(self, parts: dict[str, str]) -> list[Step]:
        *way, name = self._path(parts["target"])
        return [*self._opened(way), Step(tap=self._target(name, _state(parts)))]

    def _tick(self, parts: dict[str, str]) -> list[Step]:
        state = _state(parts) if "state" in parts else None
        return [Step(tap=self._target(name, state)) for name in pattern("target", "names").split(parts["names"])]

    def _pick(self, parts: dict[str, str]) -> list[Step]:
        cover = Cover(kind="list", name=self._quotes.restore(parts.get("name", "")) or None)
        return [step.model_copy(update={"behind": cover}) for step in self._tick(parts)]

    def _pick_date(self, parts: dict[str, str]) -> list[Step]:
        if read_date(parts["date"]) is None:
            raise ValueError(parts["date"])
        name = self._target(parts["name"]).text if "name" in parts else None
        return [Step(tap=Target(text=parts["date"]), behind=Cover(kind="calendar", name=name))]

    def _look_behind(self, parts: dict[str, str]) -> list[Step]:
        self.cover = Cover(kind="tabs" if pattern("tabs").fullmatch(parts["kind"]) else "sections")
        return self._scroll_until(parts) if "target" in parts else []

    def _choose(self, parts: dict[str, str]) -> list[Step]:
        if not any(step.tap for step in self.steps):  # with no way given, it is a goal, and may need typing
            raise ValueError(parts["target"])
        name, choice = self._target(parts["target"]), self._target(parts["choice"])
        shows = Check(any=[Check(text=name.text, value=choice.text), Check(text=choice.text, checked=True)])
        return [Step(tap=name), Step(tap=choice), Step(expect=shows)]

    def _open_app(self, parts: dict[str, str]) -> list[Step]:
        return [Step(open_app=AppToOpen(app=phrases.app_name(parts["target"], self._quotes)))]

    def _start(self, parts: dict[str, str]) -> list[Step]:
        if self.steps:  # by now "start Timer" may mean a button
            raise ValueError(parts["target"])
        return self._open_app(parts)

    def _open(self, parts: dict[str, str]) -> list[Step]:
        return self._opened(self._path(parts["target"]))

    def _open_or_switch(self, parts: dict[str, str]) -> list[Step]:
        *way, last = self._open(parts)
        return [*way, Step(open=last.open and last.open.model_copy(update={"checked": True}))]

    def _opened(self, names: list[str]) -> list[Step]:
        if names and not self.steps:
            names = [pattern("target", "app_kind", around="(?<=.){}$").sub("", names[0]), *names[1:]]
        is_a_value = len(names) > 2 and names[-1][:1].isdigit()  # "Display > Screen timeout > 2 minutes"
        pages, values = (names[:-1], names[-1:]) if is_a_value else (names, [])
        return [*(Step(open=self._target(name)) for name in pages), *(Step(tap=self._target(name)) for name in values)]

    def _tap(self, parts: dict[str, str]) -> list[Step]:
        names = [
            name for part in self._path(parts["target"]) for name in re.split(f"、|(?<={QUOTED})(?={QUOTED})", part)
        ]
        targets = [self._target(name) for name in names]
        found = self.steps[-1].scroll.until if self.steps and self.steps[-1].scroll else None
        if found and not targets[0].near and pattern("target", "of_a_row").fullmatch(names[0]):
            targets[0] = targets[0].model_copy(update={"near": found.text})  # "find Ann and tap the star icon"
        return [Step(tap=target) for target in targets]

    _button = _tap


def _inside_an_app(names: list[str]) -> list[str]:
    """Puts the app first in "dark mode in Settings > Display" and 设置里的电池. "Open in Chrome" is one name."""
    found = first_match(source("inside_an_app"), names[0])
    if found is None or not lexicon().is_app(app := found["place"]):
        return names
    if found.start("place") == 0:
        return [app, found["rest"], *names[1:]]
    return [app, *names[1:], found["rest"]] if names[1:] or similarity(app, "Settings") >= SAME else names


def _way(parts: dict[str, str]) -> Direction:
    return _WAYS.get(parts.get("way", "").lower(), "down")


def _state(parts: dict[str, str]) -> bool:
    return pattern("off_words").fullmatch(parts["state"]) is None
