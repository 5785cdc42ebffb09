"""The patterns of wording.yaml, compiled."""

import re
from pathlib import Path

import yaml

_SOURCE: dict[str, str] = yaml.safe_load(Path(__file__).with_name("wording.yaml").read_text(encoding="utf-8"))

WORDING = {name: re.compile(text.replace("\n", ""), re.IGNORECASE) for name, text in _SOURCE.items()}
QUOTED_NAME = re.compile(r"[\"“「'‘]\{(\w+)\}[\"”」'’]")


def without_quotes(wording: str) -> str | None:
    """With no quotes round its `{name}`s. None where the quotes are all that parts two values."""
    unquoted = QUOTED_NAME.sub(r"{\1}", wording)
    return None if re.search(r"\}\s*\{", unquoted) else unquoted
