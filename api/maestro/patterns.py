"""Maestro's selectors are Java patterns that also match their own spelling. Fairy has plain text, or Rust patterns."""

import re

from api.maestro.findings import Unconvertible
from models.parameters import escape
from models.patterns import MAX_PATTERN, fits, literal

MARK = "\0"  # on both sides of a parameter's name; no flow holds this character

_TOKEN = re.compile(
    r"(?P<name>\0\w+\0)|\\Q(?P<quoted>.*?)(?:\\E|\Z)|(?P<set>\[\^?\]?(?:\\.|\[[^\[\]]*\]|[^\]\\\[])*\])"
    r"|(?P<escape>\\(?:[pPx]\{[\w=]+\}|.))|(?P<open>\((?:\?(?:<[A-Za-z]\w*>|[a-zA-Z-]*[:)]|<?[=!]|>))?)"
    r"|(?P<count>(?:[*+?]|\{\d+(?:,\d*)?\})[?+]?)|(?P<other>.)",
    re.DOTALL,
)
_JAVA_ESCAPES = set("abcdefhknprstuvwxzABDEGHNPRSVWXZ0123456789")
_POSIX = ("Alpha", "Alnum", "Digit", "Lower", "Upper", "Punct", "Space", "Blank", "Graph", "Print", "XDigit", "ASCII")
_IN_RUST = {
    r"\h": r"[\t\p{Zs}]",
    r"\H": r"[^\t\p{Zs}]",
    r"\v": r"[\n\v\f\r]",
    r"\R": r"(?:\r\n|[\n\r])",
    r"\Z": r"\z",
    r"\e": r"\x1B",
    **{rf"\p{{{name}}}": f"[[:{name.lower()}:]]" for name in _POSIX},
}
# What a sentence, a price or an address has of a pattern's signs, where nobody means them as such.
_PROSE = re.compile(
    r"(?<=[\w\0)])\.+(?= |\Z)|(?<=\d)\.(?=\d)|(?<=[^\Ws]|\0)\?(?= |\Z)|\$(?=[\d\0])"
    r"|\\[^\w\0]|\((?=[\w\0 ,%$]*\)(?: |\Z))|\)(?= |\Z)"
)
_SIGNS = re.compile(r"[\\.+*?()|\[\]{}^$]")


def names_of(marked: str) -> list[str]:
    return marked.split(MARK)[1::2]


def as_text(marked: str) -> str:
    """With `{name}` for each name, and the text's own braces escaped."""
    return "".join(f"{{{piece}}}" if place % 2 else escape(piece) for place, piece in enumerate(marked.split(MARK)))


def is_pattern(value: str) -> bool:
    """Whether a value is beyond doubt meant as a regular expression."""
    return bool(re.search(r"\.[*+]|\\|\S\|\S|\][*+{]", value))


def text_fields(marked: str, indexed: bool) -> dict[str, str]:
    if not marked.strip():
        raise Unconvertible("Fairy has no target for a text of only spaces")
    _hold_length(marked)
    pattern = _translated(marked)
    if pattern is None or not _SIGNS.search(_PROSE.sub("", marked)):
        text = marked if pattern is None else re.sub(r"\\(.)", r"\1", marked)
        # With an index, `text` would count longer names too; and it passes over most signs.
        if not indexed and re.search(r"[^\W_]", text):
            return {"text": as_text(text)}
        if pattern is None or text != marked or pattern == _literal(marked):
            return {"matches": _literal(text)}
    is_own_spelling = not (is_pattern(marked) or marked.startswith(("^", "(?")) or fits(pattern, as_text(marked)))
    return {"matches": f"{pattern}|{_literal(marked)}" if is_own_spelling else pattern}


def id_fields(marked: str) -> dict[str, str]:
    if not marked.strip():
        raise Unconvertible("Fairy has no target for an empty id")
    _hold_length(marked)
    pattern = _translated(marked)
    if pattern is None or re.fullmatch(r"(?:[\w\0:/ -]|(?<=[\w\0])\.(?=[\w\0]))+", marked):
        return {"id": as_text(marked)}
    return {"id_matches": pattern}


def _hold_length(marked: str) -> None:
    if len(marked) > MAX_PATTERN:
        raise Unconvertible(f"a selector has at most {MAX_PATTERN:,} characters")


def _literal(marked: str) -> str:
    return "".join(f"{{{piece}}}" if place % 2 else literal(piece) for place, piece in enumerate(marked.split(MARK)))


def _translated(marked: str) -> str | None:
    """None if Java would refuse it, which makes it literal in Maestro."""
    tokens = [(token.lastgroup or "", token[token.lastgroup or 0]) for token in _TOKEN.finditer(marked)]
    if not _is_java(tokens):
        return None
    by_lines = re.search(r"(?:\.[*+]|\\n)\^|(?<!\\)\$(?:\.[*+]|\\n)", marked)  # where ^ and $ mean a line's ends
    pattern = "(?m)" * bool(by_lines) + "".join(_in_rust(*token) for token in tokens)
    try:
        fits(pattern, "")
    except ValueError as error:
        if "invalid character class range" in str(error):  # as in "[Sign-in]"
            return None
        raise Unconvertible(f"`{marked.replace(MARK, '')[:100]}`: {error}") from None
    return pattern


def _is_java(tokens: list[tuple[str, str]]) -> bool:
    depth, can_repeat = 0, False
    for kind, word in tokens:
        is_sign = kind == "other"
        opens = kind == "open" and not word.endswith(")")
        depth += opens - (is_sign and word == ")")
        is_bad_escape = kind == "escape" and word[1].isascii() and word[1].isalpha() and word[1] not in _JAVA_ESCAPES
        if depth < 0 or is_bad_escape or (kind == "count" and not can_repeat) or (is_sign and word in "[{\\"):
            return False
        can_repeat = kind not in ("open", "count") and not (is_sign and word == "|")
    return depth == 0


def _in_rust(kind: str, word: str) -> str:
    match kind:
        case "name" | "quoted":
            return _literal(word)
        case "escape":  # in Rust, a sign such as `\<` has a meaning of its own
            return _IN_RUST.get(word, word) if word[1].isascii() and word[1].isalnum() else literal(word[1])
        case "set" if MARK in word:  # as in "[${NAME}]", where the brackets are text
            return _literal(word)
        case "set":
            inner = re.sub(r"\\(?:[pP]\{\w+\}|[^-])", lambda pair: _in_rust("escape", pair[0]), word)
            return re.sub(r"(\\[dDsSwW])-", r"\1\\-", inner)
        case "count":  # a possessive count only ever matches less
            return word[:-1] if len(word) > 1 and word.endswith("+") else word
    return word
