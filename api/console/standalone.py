"""The console's replay as one HTML file, with its code, styles and pictures inside."""

import base64
import hashlib
import json
import posixpath
import re
from pathlib import Path
from typing import Any

from activities.notify.reasons.catalogue import chinese

STATIC = Path(__file__).with_name("static")

_ENTRY = "js/replay/standalone.js"
_STYLES = ("css/theme.css", "css/base.css", "css/widgets.css", "css/phone.css", "css/task.css", "css/replay.css")
_IMPORT = re.compile(r'(?<=from ")\.[^"]+(?=";)')
_PAGE = """<!doctype html>
<html>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Fairy</title>
<style>{styles}</style>
<script type="importmap">{imports}</script>
<script type="application/json" id="run">{run}</script>
<script type="module">{start}</script>
<body></body>
</html>
"""


def replay_page(run: dict[str, Any]) -> str:
    """`run` has the `task`, `steps` and `approvals` as the API gives them, and their `files` by route."""
    styles = "\n".join(_read(name) for name in _STYLES)
    imports, start = json.dumps({"imports": _modules(_ENTRY)}), f'import "{_ENTRY}";'
    policy = (
        f"default-src 'none'; img-src data:; style-src {_hash(styles)}; "
        f"script-src data: {_hash(imports)} {_hash(start)}; base-uri 'none'; require-trusted-types-for 'script'"
    )
    # With no `<` left, no text of a phone's can end the element that holds it.
    data = json.dumps(run | {"reasons": {"zh": chinese()}}, separators=(",", ":")).replace("<", "\\u003c")
    return _PAGE.format(policy=policy, styles=styles, imports=imports, run=data, start=start)


def _modules(entry: str) -> dict[str, str]:
    """An import map. A module at a `data:` address has no neighbours, so each import is given its full name."""
    modules: dict[str, str] = {}
    waiting = [entry]

    def full_name(relative: re.Match[str]) -> str:
        waiting.append(posixpath.normpath(posixpath.join(posixpath.dirname(name), relative[0])))
        return waiting[-1]

    while waiting:
        if (name := waiting.pop()) not in modules:
            source = _IMPORT.sub(full_name, _read(name))
            modules[name] = "data:text/javascript;base64," + base64.b64encode(source.encode()).decode()
    return modules


def _read(name: str) -> str:
    return (STATIC / name).read_text(encoding="utf-8")


def _hash(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
