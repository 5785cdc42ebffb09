"""What the task itself has asked for. Only the task's own words count, never the screen's."""

import re
from collections.abc import Iterator

from activities.policy.wording import RiskWording, wording
from models.policy import Risk
from models.screen import Screen
from models.task import TaskSpec

_QUOTED = re.compile(r"\"[^\"]*\"|“[^”]*”|‘[^’]*’|「[^」]*」|《[^》]*》|(?<!\w)'[^']*'(?!\w)")
_SENTENCE_END = re.compile(r"[.;!?](?:\s|$)|[。；！？\n]|\bbut\b|但是?", re.IGNORECASE)
_CLAUSE_END = re.compile(r"[,，]|\b(?:and|then)\b|然后|并且?|接着|之后|再", re.IGNORECASE)
# What follows these is the text of a message or a note, and no instruction.
_DICTATION = re.compile(r"(?<!\d)[:：].*|\b(?:saying|that says|titled|named|called)\b.*|内容[是为].*", re.IGNORECASE)
_COURTESY = re.compile(
    r"^\W*(?:(?:please|also|now|first|finally|just|can you|could you|i want to|i want you to|i need to|help me|go)\s+"
    r"|(?:open|use|using) .{1,30}? to |(?:in|on|from) (?:the )?\w+ (?:app )?|请|帮我|麻烦)*",
    re.IGNORECASE,
)
_PROHIBITION = re.compile(r"(?:don.?t|do not|never)\b", re.IGNORECASE)
_REQUEST = re.compile(r"\W*(?:allow\s+\S|是否允许|要?允许.)", re.IGNORECASE)
# An app may be called anything, so what it wants is read from the words after its name.
_APP_NAME = re.compile(r"^.*?\ballow\b.*?\bto\b|“[^”]*”|\"[^\"]*\"|「[^」]*」", re.IGNORECASE)


def task_asks_for(risk: Risk, spec: TaskSpec) -> bool:
    """Whether a clause of the goal asks for this, or a given step names such a control."""
    known = wording().risks[risk]
    if not known.asked:
        return False
    goals = [spec.goal, spec.steps.goal if spec.steps else ""]
    targets = [target for step in spec.steps.steps if (target := step.tap or step.open)] if spec.steps else []
    names = (name for target in targets for name in (target.text, target.icon, target.id) if name)
    return any(_asks(known, goal) for goal in goals) or known.labels.first(names) is not None


def _permissions_requested(texts: list[str]) -> set[str]:
    """The permissions that a dialog's lines ask for."""
    request = _APP_NAME.sub(" ", " ".join(texts))
    return {name for name, phrases in wording().permissions.items() if phrases.match(request)}


def _permissions_listed(spec: TaskSpec) -> set[str]:
    """A task may name them as `camera`, `android.permission.CAMERA` or 相机."""
    known = wording().permissions
    entries = [entry.rpartition(".")[2] for entry in spec.permissions]
    return {name for name, phrases in known.items() if name in entries or phrases.first(entries)}


def may_grant(screen: Screen, spec: TaskSpec) -> bool:
    """Whether the task lists every permission that the screen asks for."""
    requested = _permissions_requested(_request(screen))
    return bool(requested) and requested <= _permissions_listed(spec)


def _request(screen: Screen) -> list[str]:
    """The lines of the dialog's question, without the page behind it."""
    lines = [x for x in screen.lines if screen.overlay is None or screen.overlay.holds(x.box.centre)]
    texts = [line.text for line in lines]
    start = next((i for i, text in enumerate(texts) if _REQUEST.match(text)), 0)
    end = next((i for i, text in enumerate(texts) if i >= start and text.rstrip().endswith(("?", "？"))), len(texts))
    return texts[start : end + 1]


def _asks(known: RiskWording, goal: str) -> bool:
    goal = re.sub("|".join(map(re.escape, wording().false_friends)), " ", goal)
    sentences = [_DICTATION.sub("", sentence) for sentence in _SENTENCE_END.split(_QUOTED.sub(" it ", goal))]
    clauses = (clause for sentence in sentences for clause in _CLAUSE_END.split(sentence))
    return not known.forbidden.first(clauses) and any(known.asked.first(_orders(each)) for each in sentences)


def _orders(sentence: str) -> Iterator[str]:
    """The clauses that tell the agent to do something."""
    for clause in _CLAUSE_END.split(sentence):
        clause = _COURTESY.sub("", clause.strip())
        if _PROHIBITION.match(clause):
            return  # "do not reply, forward or delete" forbids all three
        if not wording().negation.match(clause):
            yield clause
