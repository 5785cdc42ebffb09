"""From bytes, as any editor saves them, to text with plain line ends and indentation."""

import codecs
import re

from infra.documents.problems import DocumentProblem

# UTF-32's mark begins with UTF-16's, so it is tried first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
LINE_END = re.compile(r"\r\r?\n|\r|\n")
_NOT_TEXT = "it is not a text file; save it as YAML in UTF-8"
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
_INDENT = re.compile(r"^[^\S\n]+", re.MULTILINE)
_INVISIBLE_AT_LINE_START = re.compile(r"^[\ufeff\u200b]+", re.MULTILINE)
_FENCED = re.compile(r"(\s*)```\w* *(\n.*\n)```\s*", re.DOTALL)  # as pasted from a chat or a web page
_COMMON_HAN = re.compile(rb"[\xa1-\xf7][\xa1-\xfe]")


def decode(data: bytes | str) -> str:
    try:
        text = data if isinstance(data, str) else data.decode(encoding_of(data))
    except UnicodeDecodeError:
        raise DocumentProblem(_NOT_TEXT) from None
    text = text.rstrip("\x1a")  # the end-of-file mark of DOS tools
    if _CONTROL.search(text):
        raise DocumentProblem(_NOT_TEXT)
    text = _INVISIBLE_AT_LINE_START.sub("", LINE_END.sub("\n", text))
    fenced = _FENCED.fullmatch(text)
    return fenced[1] + fenced[2] if fenced else text


def indentations(text: str) -> list[str]:
    """The text indented with plain spaces: one reading for each width that its tabs and wide spaces may have had."""
    readings = (_indent(text, tab, wide) for tab, wide in ((2, 2), (4, 1), (8, 2)))
    return list(dict.fromkeys(readings))


def _indent(text: str, tab: int, wide: int) -> str:
    return _INDENT.sub(lambda indent: " " * len(indent[0].replace("\u3000", " " * wide).expandtabs(tab)), text)


def encoding_of(data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    if b"\0" in data and b"\0\0\0" not in data:
        return "utf-16-le" if data[1::2].count(0) >= data[::2].count(0) else "utf-16-be"
    if _decodes(data, "utf-8"):
        return "utf-8"
    # Western text often decodes as GBK too, but only into rare characters: "ét" is one.
    return "gb18030" if _decodes(data, "gb18030") and _COMMON_HAN.search(data) else "cp1252"


def _decodes(data: bytes, encoding: str) -> bool:
    try:
        data.decode(encoding)
    except UnicodeDecodeError:
        return False
    return True
