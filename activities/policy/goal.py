"""Reading a task's mandate from its own words and steps. Nothing else in policy reads the goal."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import cache
from pathlib import Path

from infra.documents import load_document
from models.actions import Target
from models.base import Written
from models.mandate import Commitment, Mandate
from models.parameters import fill, fill_text
from models.phrases import Phrases
from models.policy import Risk
from models.prices import PRICE, bare_price, find_prices
from models.steps import Step
from models.task import Constraints, TaskSpec

_QUOTED = re.compile(r"\"[^\"]*\"|“[^”]*”|‘[^’]*’|「[^」]*」|《[^》]*》|(?<!\w)'[^']*'(?!\w)")
_QUOTE_MARK = re.compile(r"⟦(\d+)⟧")
_SENTENCE_END = re.compile(r"[.;!?](?:\s|$)|[。；！？\n]|\bbut\b|但是?", re.IGNORECASE)
_CLAUSE_END = re.compile(r",(?!\d{3})|，|\b(?:and|then)\b|然后|并且?|接着|之后|再", re.IGNORECASE)
_COURTESY = re.compile(
    r"^[^\w⟦]*(?:(?:please|also|now|first|finally|just|can you|could you|i want (?:you )?to|i need to|help me|go)\s+"
    r"|(?:open|use|using) .{1,30}? to |(?:in|on|from) (?:the )?\w+ (?:app )?|请|帮我|麻烦|先)*",
    re.IGNORECASE,
)
_PROHIBITION = re.compile(r"(?:don.?t|do not|never)\b", re.IGNORECASE)
_PRESSING = re.compile(
    r"(?:^(?:tap|click|press|hit|push|choose|select)(?: on)?(?: the)? |点击|点一下|轻点|按下|选择|^点)"
    r"(?P<name>.+?)(?: button| icon| link|按钮|图标| (?:when|once|as|to) .+)?$",
    re.IGNORECASE,
)
_THAT = re.compile(r"^((?:text|tell|message|let|remind|e-?mail|reply|send)\b.+?) that (.+)", re.IGNORECASE)
_IN_PARTICULAR = re.compile(r"^(?:this|that|the current)\b[\w ]{0,15}$|^(?:这|该|此|当前)\w{0,4}$", re.IGNORECASE)
_DESCRIBED = re.compile(r"^(?:an?|the|my|it|this|that|them|his|her|their|some)\b|['’]s\b", re.IGNORECASE)
_MONEY = re.compile(rf"{PRICE.pattern}|^send \d[\d.,]* (?:to|bucks)|\b(?:money|funds)\b|红包|\d块", re.IGNORECASE)
_SUM = rf"(?P<sum>{PRICE.pattern}|\d+(?:[.,]\d+)*)\s*(?:块钱?|bucks)?"


class _Kind(Written):
    asked: Phrases
    forbidden: Phrases = Phrases()  # a clause that rules it out, whatever the others say
    objects: list[str] = []  # none: the kind needs no object


class _Wording(Written):
    kinds: dict[Risk, _Kind]
    name: str
    sorts: str
    dictation: str
    limits: list[str]
    totals: str
    negation: Phrases
    false_friends: list[str]


def read_mandate(spec: TaskSpec) -> Mandate:
    script = spec.steps
    values = {name: value for name, value in ((script.params if script else {}) | spec.params).items() if value}
    goals = [fill_text(goal, values) for goal in dict.fromkeys((spec.goal, script.goal if script else "")) if goal]
    reader = _Reader("\n".join(goals))
    given = [fill(target, values) for target in _targets(script.steps if script else [])]
    return Mandate(
        commitments=list(reader.commitments()),
        controls=[*given, *reader.controls()],
        orders=[reader.restored(clause) for clause, _ in reader.orders],
        limits=reader.limits(),
    )


class _Reader:
    def __init__(self, goal: str) -> None:
        self._words = _wording()
        self._quotes: list[str] = []
        self._clauses: list[str] = []
        self._sentences: list[str] = []
        self.orders: list[tuple[str, str]] = []  # each clause that orders something, with what it dictates
        for sentence in _SENTENCE_END.split(_QUOTED.sub(self._set_aside, re.sub("[⟦⟧]", " ", goal))):
            self._add(sentence)

    def _set_aside(self, quotation: re.Match[str]) -> str:
        self._quotes.append(quotation[0][1:-1])
        return f"⟦{len(self._quotes) - 1}⟧"

    def _add(self, sentence: str) -> None:
        told, *dictated = re.split(self._words.dictation, sentence, maxsplit=1, flags=re.IGNORECASE)
        self._sentences.append(told)
        clauses = [_COURTESY.sub("", clause.strip()) for clause in _CLAUSE_END.split(told)]
        self._clauses += clauses
        for place, clause in enumerate(clauses, 1):
            if _PROHIBITION.match(clause):
                return  # "do not reply, forward or delete" forbids all three
            if reported := _THAT.match(clause):
                self.orders.append((reported[1], reported[2]))
            elif clause and not self._words.negation.match(clause):
                self.orders.append((clause, "".join(dictated) if place == len(clauses) else ""))

    def restored(self, text: str) -> str:
        return _QUOTE_MARK.sub(lambda mark: self._quotes[int(mark[1])], text).strip()

    def commitments(self) -> Iterator[Commitment]:
        for risk, kind in self._words.kinds.items():
            if not kind.forbidden.first(self._clauses):
                asked = (order for order in self.orders if kind.asked.match(self._without_false_friends(order[0])))
                # "Send $50 to Ann" is no message.
                yield from (
                    self._commitment(risk, kind, *o) for o in asked if risk != "send" or not _MONEY.search(o[0])
                )

    def _without_false_friends(self, clause: str) -> str:
        return re.sub("|".join(map(re.escape, self._words.false_friends)), " ", _QUOTE_MARK.sub(" it ", clause))

    def _commitment(self, risk: Risk, kind: _Kind, clause: str, dictated: str) -> Commitment:
        patterns = (pattern.replace("<name>", self._words.name) for pattern in kind.objects)
        found = next(filter(None, (re.search(pattern, clause, re.IGNORECASE) for pattern in patterns)), None)
        parts = found.groupdict("") if found else {}
        named = parts.get("object", "").strip()
        if not kind.objects or _IN_PARTICULAR.match(named):
            return Commitment(kind=risk, any_object=True)
        if risk != "send":
            quoted = _QUOTE_MARK.search(named)
            which = quoted[0] if quoted else re.sub(self._words.sorts.replace("| ", "|"), " ", named, flags=re.I)
            # "All my notes" has only a sort, which the page must then show.
            return Commitment(kind=risk, object=self.restored(which) or (named if risk == "delete_all" else ""))
        quoted = _QUOTE_MARK.search(clause.replace(named, ""))
        spoken = "" if _DESCRIBED.search(parts.get("text", "")) else parts.get("text", "")
        text = dictated or (quoted[0] if quoted else spoken)
        return Commitment(kind=risk, object=self.restored(named), text=self.restored(text))

    def controls(self) -> Iterator[Target]:
        for clause, _ in self.orders:
            if (found := _PRESSING.search(clause)) and (name := self.restored(found["name"])):
                yield Target(text=name)

    def limits(self) -> Constraints:
        lowest: dict[str, Decimal] = {}
        for sentence in self._sentences:
            field = "max_total" if re.search(self._words.totals, sentence, re.IGNORECASE) else "max_price"
            for pattern in self._words.limits:
                for found in re.finditer(pattern.replace("<sum>", _SUM), sentence, re.IGNORECASE):
                    if price := next(iter(find_prices(found["sum"])), bare_price(found["sum"])):
                        lowest[field] = min(price.amount, lowest.get(field, price.amount))
        return Constraints(**lowest)


def _targets(steps: list[Step]) -> Iterator[Target]:
    for step in steps:
        if target := step.tap or step.open or step.long_press:
            yield target
        yield from _targets(step.otherwise or [])


@cache
def _wording() -> _Wording:
    return load_document(Path(__file__).with_name("goals.yaml"), _Wording)
