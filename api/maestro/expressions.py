"""The little of JavaScript that is no program: names, constants, comparisons, `&&`, `||` and `!`."""

import ast
import re

from api.maestro.findings import Unconvertible

COPIED = "copied_text"
PLATFORM = "android"
MAX_LENGTH = 500

_TOKEN = re.compile(
    r"""\s*(?:'(?P<single>(?:[^'\\]|\\['"\\nt/])*)'|"(?P<double>(?:[^"\\]|\\['"\\nt/])*)"|(?P<number>-?\d+(?:\.\d+)?)"""
    r"|(?P<name>[A-Za-z_]\w*(?:\.\w+)?)|(?P<sign>[=!]==?|[<>]=?|&&|\|\||[!()]))",
    re.ASCII,
)
# Python's `is` stands for the strict comparison, and its `~` binds as tightly as JavaScript's `!`.
_AS_PYTHON = {
    "===": "is", "!==": "is not", "&&": "and", "||": "or", "!": "~", "true": "True", "false": "False",
    "maestro.platform": repr(PLATFORM), "maestro.copiedText": f"_{COPIED}",
}  # fmt: skip
_NO_VALUES = {"undefined", "null", "NaN", "output", "maestro", "http", "faker", "typeof", "this"}


def javascript(source: str) -> Unconvertible:
    return Unconvertible(f"`${{{source[:100]}}}` is JavaScript, which Fairy does not run")


def parse(source: str) -> ast.expr:
    """A syntax tree to read. Nothing is ever evaluated."""
    text = source.strip()
    tokens = list(_TOKEN.finditer(text[:MAX_LENGTH]))
    if sum(len(token[0]) for token in tokens) != len(text):
        raise javascript(source)
    try:
        return ast.parse(" ".join(_as_python(token, source) for token in tokens), mode="eval").body
    except SyntaxError:
        raise javascript(source) from None


def name_of(node: ast.expr) -> str | None:
    return node.id[1:] if isinstance(node, ast.Name) else None


def constant_of(node: ast.expr) -> str | None:
    """As JavaScript writes it."""
    if not isinstance(node, ast.Constant):
        return None
    if isinstance(node.value, bytes):
        return node.value.decode()
    return str(node.value).lower() if isinstance(node.value, bool) else str(node.value)


def is_number(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, bytes)


def _as_python(token: re.Match[str], source: str) -> str:
    kind = token.lastgroup or ""
    word = token[kind]
    if kind in ("single", "double"):
        return repr(re.sub(r"\\(.)", lambda pair: {"n": "\n", "t": "\t"}.get(pair[1], pair[1]), word))
    if kind == "number":  # as bytes, which keeps its sign in one node
        return repr((word.rstrip("0").rstrip(".") if "." in word else word).encode())
    if word in _AS_PYTHON or kind == "sign":
        return _AS_PYTHON.get(word, word)
    if "." in word or word in _NO_VALUES:
        raise javascript(source)
    return f"_{word}"  # so that no name is one of Python's keywords
