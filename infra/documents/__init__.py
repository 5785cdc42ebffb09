"""The one reader of YAML that people write. A hand-saved file gives the same result as a clean one."""

from infra.documents.problems import DocumentProblem, KeyPath
from infra.documents.reader import (
    MAX_BYTES,
    Objection,
    Reading,
    load_document,
    parse_document,
    read_document,
    read_text,
)

__all__ = [
    "MAX_BYTES",
    "DocumentProblem",
    "KeyPath",
    "Objection",
    "Reading",
    "load_document",
    "parse_document",
    "read_document",
    "read_text",
]
