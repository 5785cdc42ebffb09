"""From text to YAML nodes, reading look-alike punctuation as syntax only where syntax can stand.

The mending happens inside PyYAML's scanner, at the start of each token, because only the scanner knows whether a
character is in a quoted string, a block of text or a comment. There it is left alone.
"""

import io
import re
from dataclasses import dataclass
from typing import Any

import yaml

from infra.documents.problems import DocumentProblem

MAX_DEPTH = 40
MAX_VALUES = 100_000

# How much of a line is searched for each token. Between brackets one line can hold any number of tokens.
_BLOCK_LOOKAHEAD = 20_000
_FLOW_LOOKAHEAD = 2_000

_ASCII = str.maketrans("｛｝［］，：＃", "{}[],:#")
_NAME = r"[A-Za-z_][A-Za-z0-9_\-\s]{0,60}"
_ANY_NAME = r"\w[\w.\-\s]{0,60}"

_ODD_SPACE = re.compile(r"[^\S ]|\u200b")
_ODD_SPACE_BEFORE_COMMENT = re.compile(r"[^\S ](?=#)")
# In "Flat #12 Mill Road", a number between words starts no comment.
_NUMBER_IN_TEXT = re.compile(r"[^\W\d][^#]*(?<=\S) #\d+,? [^\s#][^#]*?(?=\s*$|  +# )")
_WIDE_GAP = re.compile(r"(\s\s|[\t\u3000])$")
_DASH = re.compile(r"[－–—−](?!\d)\s?|-[^\S ]|-(?=[^\W\d]|[{｛\"“])")
_PROPER_KEY = re.compile(r"[^\s{\[｛［\"'“‘]+:( |$)")
_NAMED_KEY = re.compile(rf"({_NAME})(?:：|:(?!//| |$))")
_ANY_KEY = re.compile(rf"({_ANY_NAME})(?:：|:(?!//| |$))")
_BLOCK_OPENER = re.compile(r"(｛[^:：]*[:：].*[}｝]|｛\s*[}｝]|［.*[\]］]|[｛［])\s*(#.*)?$")
_PLACEHOLDER_FIRST = re.compile(r"\{\w+\} *[^\s:#].*?(?= #|$)")
_CURLY = r"(?:[“”＂](?P<double>(?:[^“”＂]|“[^“”]*”)*)[“”＂]|[‘’](?P<single>[^‘]*?)’)"
_BLOCK_CURLY = re.compile(_CURLY + r"(?=\s*$|\s+#)")
_KEY_OR_FLOW_CURLY = re.compile(_CURLY + r"(?=\s*(?:$|[,，:：}｝\]］]))")
_FLOW_SCALAR = re.compile(r"[^,{}\[\]]*")
_FLOW_CLOSER = re.compile(r"[｝］](?=\s*(?:$|#|[,，}｝\]］]))")
_COMMA_BEFORE_NAME = re.compile(rf"，(?=\s*(?:$|[\"“]?{_NAME}[\"”]?[:：]))")
_COMMA_BEFORE_ANY_NAME = re.compile(rf"，(?=\s*(?:$|[\"“]?{_ANY_NAME}[\"”]?[:：]))")


@dataclass(frozen=True)
class Tree:
    root: yaml.Node
    # What was typed where a mending made a list or a mapping, by position, in case the field turns out to be text.
    typed: dict[int, str]
    # Where a value ends at a # that may be a part of it, by position, each with whether a word follows the # at once.
    cut: dict[int, bool]


def compose(text: str) -> Tree:
    if unprintable := yaml.reader.Reader.NON_PRINTABLE.search(text):
        line = text.count("\n", 0, unprintable.start()) + 1
        raise DocumentProblem(f"remove the unprintable character U+{ord(unprintable[0]):04X}", line)
    try:
        loader = _MendingLoader(text)
        roots = []
        while loader.check_node():
            roots.append(loader.get_node())
    except yaml.MarkedYAMLError as error:
        raise _syntax_problem(error) from None
    documents = [root for root in roots if root is not None and root.value != ""]
    if not documents:
        raise DocumentProblem("it is empty")
    if len(documents) > 1:
        raise DocumentProblem("a second document starts here; keep one to a file", documents[1].start_mark.line + 1)
    return Tree(documents[0], loader.typed, loader.cut)


def _syntax_problem(error: yaml.MarkedYAMLError) -> DocumentProblem:
    # An unclosed quote or bracket is noticed far from where it was opened.
    unclosed = any(word in (error.context or "") for word in ("quoted", "flow", "simple key"))
    mark = error.context_mark if unclosed and error.context_mark else error.problem_mark
    cause = f"this is not YAML ({error.problem}); check the indentation, and put text with punctuation in quotes"
    return DocumentProblem(cause, mark.line + 1 if mark else None)


def _single_quoted(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


class _MendingLoader(yaml.SafeLoader):
    def __init__(self, text: str) -> None:
        super().__init__(io.StringIO(text))  # a stream keeps the buffer short, and each mending copies the buffer
        self.typed: dict[int, str] = {}
        self.cut: dict[int, bool] = {}
        self._lines = re.split("\r\n|[\n\r\x85\u2028\u2029]", text)
        self._last_token: yaml.Token | None = None
        self._depth = 0
        self._nodes = 0
        self._brackets: list[str] = []  # the open ones, innermost last
        self._wide_colon_line = -1
        self._wide_comma_line = -1
        self._previous_line = -1
        self._after_comma = False

    def compose_node(self, parent: yaml.Node | None, index: Any) -> yaml.Node:
        event = self.peek_event()  # type: ignore[no-untyped-call]
        line = event.start_mark.line + 1
        if getattr(event, "tag", None) not in (None, "tag:yaml.org,2002:str"):
            raise DocumentProblem("YAML tags are not read; put text that starts with ! in quotes", line)
        if self._depth >= MAX_DEPTH:
            raise DocumentProblem(f"it is nested more than {MAX_DEPTH} levels deep", line)
        self._nodes += 1
        if self._nodes > MAX_VALUES:
            raise DocumentProblem(f"it has more than {MAX_VALUES:,} keys and values; split it", line)
        self._depth += 1
        node = super().compose_node(parent, index)
        self._depth -= 1
        return node

    def fetch_more_tokens(self) -> None:
        super().fetch_more_tokens()
        self._last_token = self.tokens[-1]

    def scan_to_next_token(self) -> None:
        self._note_comment()
        super().scan_to_next_token()
        while _ODD_SPACE.match(self.peek()) or (self.peek() == "＃" and self._at_line_start()):
            self._replace(0, 1, "#" if self.peek() == "＃" else " ")
            super().scan_to_next_token()
        del self._brackets[self.flow_level :]
        self._mend_token(self._rest_of_line())
        self._previous_line, self._after_comma = self.line, self.peek() == ","
        if self.peek() in "{[":
            self._brackets.append(self.peek())
        if len(self._brackets) > MAX_DEPTH:
            raise DocumentProblem(f"it is nested more than {MAX_DEPTH} levels deep", self.line + 1)

    def _note_comment(self) -> None:
        """A comment is beyond doubt after quotes, or with two spaces before its # and one after."""
        token = self._last_token
        if token is None or token.end_mark.line != self.line or self.peek() not in " \t#":
            return
        comment, line = self._rest_of_line().lstrip(), self._lines[self.line]
        if not comment.startswith("#"):
            return
        before = line[: line.rfind(comment)]
        is_quoted = getattr(token, "style", None) and before.rstrip().endswith(tuple("\"'“”’＂"))
        is_attached = bool(comment.lstrip("#")[:1].strip())
        if not is_quoted and (is_attached or not _WIDE_GAP.search(before)):
            self.cut[token.end_mark.index] = is_attached

    def _mend_token(self, rest: str) -> None:
        if not rest:
            return
        if quoted := self._curly_quoted(rest):
            self._straighten(quoted)
        elif rest[0] in ":：" and self.flow_level in self.possible_simple_keys:
            if not rest.startswith(": "):
                self._replace(0, 1, ": ")
        elif rest[0] in "\"'":
            return
        elif self.flow_level:
            self._mend_in_brackets(rest)
        else:
            self._mend_in_block(rest)

    def _mend_in_block(self, rest: str) -> None:
        if self._at_line_start() and (dash := _DASH.match(rest)):
            self._replace(0, dash.end(), "- ")
        elif text := _PLACEHOLDER_FIRST.match(rest):
            self._replace(0, text.end(), _single_quoted(text[0].rstrip()))
        elif _BLOCK_OPENER.match(rest):
            self._remember(rest)
            self._replace(0, 1, rest[0].translate(_ASCII))
        elif self.allow_simple_key and (key := self._block_key(rest)):
            self._remember(rest)
            self._mend_key(key)
        elif not _PROPER_KEY.match(rest) and (text := _NUMBER_IN_TEXT.match(rest)):
            self._replace(0, text.end(), _single_quoted(text[0]))
        elif space := _ODD_SPACE_BEFORE_COMMENT.search(rest):
            self._replace(space.start(), space.end(), " ")

    def _block_key(self, rest: str) -> re.Match[str] | None:
        if _PROPER_KEY.match(rest):
            return None
        # After a dash, "你好：再见" is far more likely an item of text than a key.
        return (_ANY_KEY if self._at_line_start() else _NAMED_KEY).match(rest)

    def _mend_in_brackets(self, rest: str) -> None:
        in_mapping = self._brackets[-1] == "{"
        if rest[0] in "｛｝［］，":
            self._replace(0, 1, rest[0].translate(_ASCII))
        elif in_mapping and self.allow_simple_key and not _PROPER_KEY.match(rest) and (key := _ANY_KEY.match(rest)):
            self._mend_key(key)
        elif end := self._scalar_end(rest, in_mapping):
            self._replace(end.start(), end.end(), end[0].translate(_ASCII))

    def _scalar_end(self, rest: str, in_mapping: bool) -> re.Match[str] | None:
        """The full-width comma or bracket that ends an unquoted value between brackets, if one does."""
        scalar = _FLOW_SCALAR.match(rest)
        length = scalar.end() if scalar else 0
        if in_mapping:
            wide_colons = self._wide_colon_line == self.line
            comma = (_COMMA_BEFORE_ANY_NAME if wide_colons else _COMMA_BEFORE_NAME).search(rest)
        else:
            comma = None if self._list_has_plain_commas(rest) else re.search("，", rest)
        ends = [end for end in (comma, _FLOW_CLOSER.search(rest)) if end and end.start() < length]
        return min(ends, key=lambda end: end.start(), default=None)

    def _list_has_plain_commas(self, rest: str) -> bool:
        """Whoever parted some items with "," meant "，" as text."""
        return "," in re.split(r"[\]］]", rest)[0] or (self._after_comma and self._wide_comma_line != self.line)

    def _curly_quoted(self, rest: str) -> re.Match[str] | None:
        if self.flow_level:
            return _KEY_OR_FLOW_CURLY.match(rest)
        could_be_key = self.allow_simple_key and re.match(r"[“‘][^“”]*[”’]\s*(:|：\s*$|：\s)", rest)
        return (_KEY_OR_FLOW_CURLY if could_be_key else _BLOCK_CURLY).match(rest)

    def _straighten(self, quoted: re.Match[str]) -> None:
        if quoted["single"] is not None:
            self._replace(0, quoted.end(), _single_quoted(quoted["single"]))
        else:
            self._replace(0, quoted.end(), '"' + re.sub(r'(?<!\\)"', r'\\"', quoted["double"]) + '"')

    def _mend_key(self, key: re.Match[str]) -> None:
        if key[0].endswith("："):
            self._wide_colon_line = self.line
        self._replace(0, key.end(), key[1].rstrip() + ": ")

    def _remember(self, rest: str) -> None:
        self.typed[self.index] = re.split(r"\s#", rest)[0].rstrip()

    def _rest_of_line(self) -> str:
        ahead: str = self.prefix(_FLOW_LOOKAHEAD if self.flow_level else _BLOCK_LOOKAHEAD)
        return ahead.partition("\n")[0].rstrip("\0")

    def _at_line_start(self) -> bool:
        return not self.flow_level and self._previous_line != self.line

    def _replace(self, start: int, end: int, text: str) -> None:
        if self.buffer[self.pointer + start] == "，":
            self._wide_comma_line = self.line
        self.buffer = self.buffer[: self.pointer + start] + text + self.buffer[self.pointer + end :]
