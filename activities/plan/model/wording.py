"""The words in `wording.yaml`."""

from pathlib import Path

import yaml

from models.text import plain

_DATA = yaml.safe_load(Path(__file__).with_name("wording.yaml").read_text(encoding="utf-8"))

TOOLS: dict[str, str] = {plain(name): tool for tool, names in _DATA["tools"].items() for name in (tool, *names)}
SHORTHANDS: dict[str, dict[str, str]] = {plain(name): meant for name, meant in _DATA["shorthands"].items()}
ARGUMENTS: dict[str, list[str]] = _DATA["arguments"]
TURNS: dict[str, dict[str, str]] = _DATA["turns"]
