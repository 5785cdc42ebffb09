"""The one reader of YAML that people write. A hand-saved file gives the same result as a clean one."""

from infra.documents.reader import MAX_BYTES, Objection, load_document, parse_document, read_text

__all__ = ["MAX_BYTES", "Objection", "load_document", "parse_document", "read_text"]
