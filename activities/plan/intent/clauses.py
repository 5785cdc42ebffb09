"""Cutting an instruction into clauses, one for each step."""

import re
from dataclasses import dataclass, field, replace
from itertools import pairwise

from activities.plan.intent.grammar import FIRST_QUOTE, QUOTED, first_match, pattern, rules, source

MAX_CLAUSE = 300  # characters outside quotes; it also bounds the work of matching

_QUOTES = re.compile(
    r"“([^”]*)”|\"([^\"]*)\"|「([^」]*)」|『([^』]*)』|【([^】]*)】|‘([^’]*)’|`([^`]*)`"
    r"|(?<![A-Za-z])'(.*?)'(?![A-Za-z])|(\{secret:[^}]+\})|(https?://[!-~]*[\w/])"
)
_DASH = re.compile(r"(?<![A-Za-z])[-—–/]+|[-—–/]+(?![A-Za-z])")  # but not that of Wi-Fi
_TAKES_TEXT = ("type", "enter_name", "write", "search")
_TAKES_LIST = ("tick", "pick", "type_entries")
_TAKES_NAME = ("tap", "open", "open_or_switch", "open_app")


@dataclass(frozen=True)
class Clause:
    step: str
    gesture: bool
    parts: dict[str, str]
    text: str
    optional: bool = False
    place: str = ""


@dataclass
class Quotes:
    texts: list[str] = field(default_factory=list)

    def hide(self, text: str) -> str:
        return _QUOTES.sub(self._keep, re.sub(QUOTED, "", text))

    def restore(self, text: str) -> str:
        return re.sub(QUOTED, lambda mark: self.texts[ord(mark[0]) - FIRST_QUOTE], text.strip())

    def _keep(self, found: re.Match[str]) -> str:
        self.texts.append(next(group for group in found.groups() if group is not None))
        return chr(FIRST_QUOTE + len(self.texts) - 1)


def split(text: str) -> list[Clause] | None:
    """None if any part of the text is not a step."""
    if pattern("numbering").match(text.strip()):
        text = pattern("numbering", around=r"(?:^|(?<=[\s，,；;。])){}").sub("\n", text.strip())
    text = pattern("dashed_path").sub(lambda way: _DASH.sub("→", way[0]), text)
    clauses: list[Clause] = []
    for sentence in pattern("breaks").split(text):
        if trim(sentence) and not _add_sentence(sentence, clauses):
            return None
    return clauses


def _add_sentence(sentence: str, clauses: list[Clause]) -> bool:
    marks = re.compile(f"({source('commas')}|{pattern('joints').pattern})", re.IGNORECASE)
    first, *rest = marks.split(sentence.strip())
    pending, is_open = "", False  # is_open: the last clause is of this sentence, and may go on
    skipped = ""  # a comma with nothing after it but the next mark, as in ", and"
    marked = [("", first), *zip(rest[::2], rest[1::2], strict=True)]
    for (mark, piece), following in pairwise([*marked, ("", "")]):
        mark, skipped = skipped + mark, ""
        after_comma = bool(pattern("commas").match(mark))
        if pending and not clauses and pattern("path").fullmatch(mark) and _is_a_long_press(piece):
            clauses.append(Clause("open", False, {"target": trim(pending)}, pending))
        elif pending:
            piece = pending + mark + piece
        pending = ""
        if not trim(piece) and (after_comma or not is_open):
            skipped = mark + piece if after_comma else ""
            continue
        clause = read_clause(piece)
        if clause and not (is_open and not after_comma and _ends_a_name(clause, clauses[-1])):
            clauses.append(clause)
            is_open = True
        elif after_comma and "".join(following).startswith("输入"):  # in "…，城市输入上海" it names the next field
            pending, is_open = piece, False
        elif is_open and (longer := _extended(clauses[-1], mark, piece, after_comma)):
            clauses[-1] = longer
        else:
            pending, is_open = piece, False
        if len(pending) > MAX_CLAUSE:
            return False
    return not pending or _add_bare_name(pending, clauses)


def _is_a_long_press(piece: str) -> bool:
    clause = read_clause(piece)
    return clause is not None and clause.step == "long_press"


def _ends_a_name(clause: Clause, last: Clause) -> bool:
    """In "tap Agree and sign in" there is one button."""
    return clause.step in ("button", "submit") and last.step == "tap" and not re.search(QUOTED, last.text)


def _extended(last: Clause, mark: str, piece: str, after_comma: bool) -> Clause | None:
    if pattern("errands").fullmatch(trim(piece)):
        return None
    if (listed := read_clause(last.text + mark + piece)) and listed.step in _TAKES_LIST:
        return replace(listed, optional=last.optional or listed.optional)
    if after_comma and last.step not in _TAKES_TEXT:
        return None
    if after_comma and (trim(piece) != piece.strip() or re.search(f"{QUOTED}$", last.text) or piece.startswith("在")):
        return None
    longer = read_clause(last.text + mark + piece)
    return longer and replace(longer, optional=last.optional or longer.optional)


def _add_bare_name(text: str, clauses: list[Clause]) -> bool:
    """In "tap Display, then Font size" the verb is said once."""
    name = trim(text)
    is_name = re.fullmatch(rf"{QUOTED}|[A-Z][\w&‑-]*(?: [\w&‑-]+){{0,3}}", name) and not pattern("errands").fullmatch(
        name
    )
    if not (is_name and clauses and clauses[-1].step in _TAKES_NAME):
        return False
    clauses.append(Clause("tap", False, {"target": name}, name))
    return True


def read_clause(text: str) -> Clause | None:
    if len(text) > MAX_CLAUSE:
        return None
    bare = trim(text)
    if condition := first_match(source("conditions"), bare):
        clause = read_clause(condition["rest"])
        return clause and replace(clause, optional=True, text=text)
    for rule in rules():
        if found := rule.pattern.fullmatch(bare):
            if rule.step in _TAKES_TEXT:  # 好吧 and "thanks" may be what is to be typed
                found = rule.pattern.fullmatch(trim(text, end=False)) or found
            parts = {name: part.strip() for name, part in found.groupdict().items() if part is not None}
            return Clause(rule.step, rule.gesture, parts, text)
    if (placed := first_match(source("places"), bare)) and (clause := read_clause(placed["rest"])):
        return replace(clause, place=placed["place"], text=text)
    return None


def trim(text: str, end: bool = True) -> str:
    """Without the words of politeness and order around it."""
    text = pattern("lead_in", around=r"^(?:\s*{}(?![a-z])[\s,，:：]*)+").sub("", text.strip())
    if end:
        text = pattern("lead_out", around=r"(?:[\s,，]*(?<![a-z]){})?[\s?？~]*$").sub("", text, count=1)
    return text.strip()
