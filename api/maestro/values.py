"""`${NAME}` and `env` in one flow."""

import ast
import re
from collections import ChainMap
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from api.maestro.expressions import COPIED, constant_of, javascript, name_of, parse
from api.maestro.findings import Unconvertible
from api.maestro.patterns import MARK, as_text, is_pattern, names_of
from models.actions import SECRET

SCRIPT = re.compile(r"(\\?)\$\{([^$]*)\}")


class Values:
    """A text is `marked` once its names stand between MARKs, and all else in it is literal."""

    def __init__(self, flow_name: str, contested: Collection[str]) -> None:
        self.defaults: dict[str, set[str | None]] = {}  # of each name that comes from outside; None where it has none
        self.in_selectors: set[str] = set()
        self.pending: list[dict[str, Any]] = []  # steps that must come before the present command
        self._contested = contested
        self._bound: ChainMap[str, str] = ChainMap()  # marked
        self._built_in = {"MAESTRO_FILENAME": flow_name, "MAESTRO_SHARD_ID": "1", "MAESTRO_SHARD_INDEX": "0"}
        self._kept = 0

    @property
    def contested(self) -> set[str]:
        """The names with several defaults, of which a file's `params` can hold only one."""
        return {name for name, defaults in self.defaults.items() if len(defaults - {None}) > 1}

    @property
    def inputs(self) -> dict[str, str | None]:
        only = {name: next(iter(defaults - {None}), None) for name, defaults in self.defaults.items()}
        return only | dict.fromkeys(self._contested, "")

    def text(self, written: str) -> str:
        return as_text(self.marked(written))

    def marked(self, written: str) -> str:
        marked = SCRIPT.sub(lambda found: found[0][1:] if found[1] else self._script(found[2]), written)
        if "${" in SCRIPT.sub("", written):
            raise Unconvertible(f"`{written[:100]}` has JavaScript, or a `${{` that is not closed")
        if secret := SECRET.search(marked):
            raise Unconvertible(f"Fairy would take `{secret[0]}` for a stored secret")
        return marked

    def parameter(self, name: str, written: str) -> str:
        """Marked. Fairy fills a parameter in at each use, by when another text may have been copied."""
        marked = self.marked(written)
        return f"{MARK}{self._keep(name, marked)}{MARK}" if COPIED in names_of(marked) else marked

    def selector(self, written: str) -> str:
        """Marked. Maestro reads a name's value as a pattern too, and Fairy as text, so a pattern is put in now."""
        marked = self.marked(written)
        for name in names_of(marked):
            value = self._bound.get(name)
            if value and not names_of(value) and is_pattern(value):
                marked = marked.replace(f"{MARK}{name}{MARK}", value)
            else:
                self.hold_plain(f"{MARK}{name}{MARK}")
        return marked

    def hold_plain(self, marked: str) -> None:
        """For a value that ends up in a selector."""
        names = names_of(marked)
        self.in_selectors.update(name for name in names if name not in self._bound)
        for value in (marked, *(self._bound.get(name) for name in names)):
            refuse_pattern(value)

    def constant(self, written: str, key: str) -> str:
        """For an option that a steps file must have written out, such as a number."""
        marked = self.marked(written)
        for name in names_of(marked):
            if (value := self._bound.get(name)) is None or names_of(value):
                raise Unconvertible(f"`{key}` cannot be a parameter in Fairy: write out the value of {name}")
            marked = marked.replace(f"{MARK}{name}{MARK}", value)
        return marked

    def number(self, written: str | None, key: str, default: float) -> float:
        text = str(default) if written is None else self.constant(written, key).replace("_", "").strip()
        if not re.fullmatch(r"-?[0-9]{1,12}(\.[0-9]+)?", text):
            raise Unconvertible(f"`{key}` should be a number")
        return float(text)

    def use(self, name: str, default: str | None = None) -> str:
        """Marked: the value of the name or, where that is empty or missing, the default."""
        own = f"{MARK}{name}{MARK}"
        if name in self._bound:
            return own if self._bound[name] or default is None else default
        if name != COPIED:
            default = self._built_in.get(name, default)
            self.defaults.setdefault(name, set()).add(default)
        return self._either(own, default) if default and name in (*self._contested, COPIED) else own

    @contextmanager
    def binding(self, env: Mapping[str, str]) -> Iterator[None]:
        self._bound = self._bound.new_child(dict(env))
        try:
            yield
        finally:
            self._bound = self._bound.parents

    def term(self, node: ast.expr, source: str, may_be_unset: bool = False) -> str:
        """Marked."""
        if (constant := constant_of(node)) is not None:
            return constant
        if name := name_of(node):
            return self.use(name, "" if may_be_unset else None)
        match node:
            case ast.BoolOp(ast.Or(), [first, last]) if (name := name_of(first)) and isinstance(last, ast.Constant):
                return self.use(name, constant_of(last))
        raise javascript(source)

    def _script(self, source: str) -> str:
        return self.term(parse(source), source) if source.strip() else ""

    def _either(self, own: str, default: str) -> str:
        name = self._keep(own.strip(MARK), own)
        is_empty = {"compare": {"value": as_text(own), "equals": ""}}
        self.pending.append({"when": is_empty, "set": {"name": name, "value": as_text(default)}})
        return f"{MARK}{name}{MARK}"

    def _keep(self, stem: str, marked: str) -> str:
        """A new name for the present value. What `set` names is seen by every flow, so it has this one's name."""
        self._kept += 1
        name = re.sub(r"\W", "_", f"{stem[:25]}_in_{self._built_in['MAESTRO_FILENAME'][-25:]}_{self._kept}")
        self.pending.append({"set": {"name": name, "value": as_text(marked)}})
        return name


def refuse_pattern(value: str | None) -> None:
    if value and is_pattern(value):
        raise Unconvertible(
            f"the value `{value.replace(MARK, '')[:60]}` is a regular expression for a selector, and Fairy puts values "
            "in as plain text: write it in the selector itself"
        )
