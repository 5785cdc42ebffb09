"""From the clauses of "open Settings, tap Display, then turn on Dark theme" to a script."""

import re
from collections.abc import Callable

from activities.plan.intent.clauses import LISTED, Clause
from activities.plan.intent.names import Quotes, Unread, number
from activities.plan.intent.patterns import QUOTED, pattern
from activities.plan.intent.targets import target
from activities.screen.vocabulary import lexicon
from models.actions import Direction
from models.arguments import AppToOpen, Cover, Scrolling, Swiping, Typing, ValueToRead, Waiting
from models.checks import Check
from models.dates import read_date
from models.steps import Script, Step
from models.target import Target

MAX_TIMES = 20

Parts = dict[str, str]
_WAYS: dict[str, Direction] = {
    **dict.fromkeys(("up", "top", "上", "顶"), "up"),
    **dict.fromkeys(("left", "左"), "left"),
    **dict.fromkeys(("right", "右"), "right"),
}


def script_of(clauses: list[Clause], quotes: Quotes) -> Script:
    """Raises Unread where the clauses leave something open."""
    writer = _Writer(quotes)
    for clause in clauses[:-1] if clauses and clauses[-1].rule == "hold_back" else clauses:
        writer.add(clause)
    if not writer.steps or writer.only_found or writer.cover or not (len(clauses) > 1 or clauses[0].gesture):
        raise Unread("")
    *way, last = writer.steps
    # To end by "opening" 深色模式 is to turn it on, not to stop at a page of that name.
    turns_on = last.open and last.open.checked and lexicon().is_switch(last.open.text or "")
    return Script(steps=[*way, Step(tap=last.open, optional=last.optional) if turns_on else last])


def state_of(parts: Parts) -> bool:
    return not re.match("off|dis|de|un|关|停|禁|取消", parts.get("state", ""), re.IGNORECASE)


class _Writer:
    def __init__(self, quotes: Quotes) -> None:
        self._quotes = quotes
        self.steps: list[Step] = []
        self.only_found = False  # "find X" with nothing done to X is an errand
        self.cover: Cover | None = None  # named by one clause for the target of the next

    def add(self, clause: Clause) -> None:
        if (self.only_found and clause.rule not in ("tap", "open", "long_press")) or (
            clause.app and (self.steps or clause.rule in ("type", "button"))
        ):
            raise Unread(clause.app)
        if clause.app:
            self.steps.append(Step(open=Target(text=clause.app)))
        was_scroll = bool(self.steps and (self.steps[-1].scroll or self.steps[-1].swipe))
        write: Callable[[Parts], list[Step]] = getattr(self, f"_{clause.rule}")
        steps = write(clause.parts) * min(int(number(clause.parts.get("times", "1"))), MAX_TIMES)
        if self.cover and steps:
            steps[0], self.cover = Step.model_validate({**dict(steps[0]), "behind": self.cover}), None
        self.steps += [step.model_copy(update={"optional": True}) if clause.optional else step for step in steps]
        self.only_found = clause.rule == "find" and not was_scroll

    def _target(self, phrase: str, checked: bool | None = None) -> Target:
        is_pronoun = pattern("pronoun").fullmatch(phrase)
        meant = next((step.target for step in self.steps[-1:]), None) if is_pronoun else target(phrase, self._quotes)
        if meant is None:
            raise Unread(phrase)
        return meant.model_copy(update={"checked": checked})

    def _hold_back(self, _: Parts) -> list[Step]:
        raise Unread("")  # only the last clause may hold back: any other may be part of a message

    def _home(self, _: Parts) -> list[Step]:
        return [Step(press_key="home")]

    def _back(self, _: Parts) -> list[Step]:
        return [Step(back=True)]

    def _enter(self, _: Parts) -> list[Step]:
        if self.steps and (typing := self.steps[-1].input_text):
            self.steps.pop()
            return [Step(input_text=typing.model_copy(update={"submit": True}))]
        return [Step(press_key="enter")]

    def _submit(self, parts: Parts) -> list[Step]:
        return self._enter(parts) if self.steps and self.steps[-1].input_text else [Step(tap=Target(icon="search"))]

    def _wait(self, parts: Parts) -> list[Step]:
        unit = 60 if parts.get("unit", "").lower().startswith(("m", "分")) else 1
        return [Step(wait=Waiting(seconds=number(parts.get("amount", "2")) * unit))]

    def _wait_until(self, parts: Parts) -> list[Step]:
        return [Step(wait=Waiting(until=Check(text=self._target(parts["shown"]).text)))]

    def _scroll(self, parts: Parts) -> list[Step]:
        until = self._target(parts["target"]) if "target" in parts else None
        return [Step(scroll=Scrolling(direction=_way(parts), until=until))]

    _scroll_until = _find = _scroll

    def _scroll_end(self, parts: Parts) -> list[Step]:
        return [Step(scroll=Scrolling(direction=_way(parts), to_end=True))]

    def _swipe(self, parts: Parts) -> list[Step]:
        return [Step(swipe=Swiping.model_validate(_way(parts)))]

    def _long_press(self, parts: Parts) -> list[Step]:
        return [Step(long_press=self._target(parts["target"]))]

    def _type(self, parts: Parts) -> list[Step]:
        field = parts.get("into") or parts.get("field")
        into = self._target(field) if field else None
        fields = [Target(type="input", index=n) for n in (1, 2)] if "both" in parts else [into]
        text = self._quotes.restore(parts.get("text", ""))
        return [Step(input_text=Typing(text=text, into=None if f == Target(type="input") else f)) for f in fields]

    _clear = _type

    def _type_entries(self, parts: Parts) -> list[Step]:
        """In `enter the name "Ann" and the city "Oslo"`, each value says where it goes."""
        entries = re.findall(rf"(?:and )?(?:the )?(\w[\w ]*) ({QUOTED})", parts["entries"], re.IGNORECASE)
        if "into" in parts and len(entries) > 1:
            raise Unread(parts["into"])
        named = [("" if re.fullmatch("text|words?|number|value", name) else name, text) for name, text in entries]
        return [step for name, text in named for step in self._type({"text": text, "into": parts.get("into", name)})]

    def _copy_value(self, parts: Parts) -> list[Step]:
        read = ValueToRead(name=f"value_{len(self.steps) + 1}", beside=self._target(parts["target"]))
        return [Step(read=read), *self._type(parts | {"text": f"{{{read.name}}}"})]

    def _search(self, parts: Parts) -> list[Step]:
        query = self._quotes.restore(parts["query"])
        return [Step(input_text=Typing(text=query, into=Target(icon="search"), submit=True))]

    def _expect(self, parts: Parts) -> list[Step]:
        return [Step(expect=Check(text=self._target(parts["shown"]).text))]

    def _expect_absent(self, parts: Parts) -> list[Step]:
        return [Step(expect=Check(absent=self._target(parts["shown"]).text))]

    def _expect_state(self, parts: Parts) -> list[Step]:
        return [Step(expect=Check(text=self._target(parts["target"]).text, checked=state_of(parts)))]

    def _dismiss(self, _: Parts) -> list[Step]:
        return [Step(tap=Target(icon="close"), optional=True)]

    def _switch(self, parts: Parts) -> list[Step]:
        listed = LISTED.split(parts["terms"])
        names = listed if all(map(lexicon().is_switch, listed)) else [parts["terms"]]
        return [Step(tap=self._target(name, state_of(parts))) for name in names]

    def _tick(self, parts: Parts) -> list[Step]:
        state = state_of(parts) if "state" in parts else None
        return [Step(tap=self._target(name, state)) for name in pattern("names").split(parts["names"])]

    def _pick(self, parts: Parts) -> list[Step]:
        cover = Cover(kind="list", name=parts.get("caption") or None)
        return [step.model_copy(update={"behind": cover}) for step in self._tick(parts)]

    def _pick_date(self, parts: Parts) -> list[Step]:
        if read_date(parts["date"]) is None:
            raise Unread(parts["date"])
        return [Step(tap=Target(text=parts["date"]), behind=Cover(kind="calendar", name=parts.get("caption")))]

    def _look_behind(self, parts: Parts) -> list[Step]:
        self.cover = Cover(kind="tabs" if parts["kind"].lower() in ("tabs", "标签页") else "sections")
        return self._scroll(parts) if "target" in parts else []

    def _choose(self, parts: Parts) -> list[Step]:
        if "value" not in parts or not any(step.tap for step in self.steps):  # with no way given, it may need typing
            raise Unread(parts["term"])
        name, choice = self._target(parts["term"]), self._target(parts["value"])
        shows = Check(any=[Check(text=name.text, value=choice.text), Check(text=choice.text, checked=True)])
        return [Step(tap=name), Step(tap=choice), Step(expect=shows)]

    def _open_app(self, parts: Parts) -> list[Step]:
        return [Step(open_app=AppToOpen(app=self._quotes.restore(parts["app"])))]

    def _open(self, parts: Parts) -> list[Step]:
        names = pattern("path").split(parts.get("way_there") or parts.get("app_path") or parts["place"])
        is_a_value = len(names) > 2 and names[-1][:1].isdigit()  # "Display > Screen timeout > 2 minutes"
        pages, values = (names[:-1], names[-1:]) if is_a_value else (names, [])
        return [*(Step(open=self._target(name)) for name in pages), *(Step(tap=self._target(name)) for name in values)]

    def _open_or_switch(self, parts: Parts) -> list[Step]:
        return [Step(open=self._target(parts["place"], checked=True))]

    def _tap(self, parts: Parts) -> list[Step]:
        meant = self._target(parts["target"])
        found = self.steps[-1].scroll.until if self.steps and self.steps[-1].scroll else None
        is_of_a_row = found and not meant.near and parts["target"].endswith(("icon", "图标"))
        return [Step(tap=meant.model_copy(update={"near": found.text}) if found and is_of_a_row else meant)]

    _button = _tap


def _way(parts: Parts) -> Direction:
    return _WAYS.get(parts.get("way", "").lower(), "down")
