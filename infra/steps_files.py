"""Steps files, with their sub-flows put in place. Only the command line reads them: the API opens no file."""

import os
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from infra.documents import DocumentProblem, KeyPath, Reading, read_document, read_text
from infra.documents.reader import Model
from infra.documents.steps import without_bad_parts
from models.errors import InputError
from models.mandate import Constraints, Mandate
from models.parameters import defaults, names_in, unknown_parameters
from models.program import with_params
from models.steps import MAX_NESTING, MAX_STEPS, Script, Step, walk

LONGEST_NAME = 580  # of the file in a step's `source`


def load_script(path: Path | str, params: Collection[str] | None = None, sources: bool = True) -> Script:
    """With `params`, the names that will be given, a name that would have no value is an error too."""
    files = StepsFiles(sources)
    script = files.load(Path(path))
    if script and params is not None:
        files.require_values(script, params, Path(path))
    files.raise_problems()
    assert script
    return script


@dataclass(frozen=True)
class File:
    path: Path
    reading: Reading[Any]
    chain: tuple[Path, ...] = ()  # the files that led to it


@dataclass
class StepsFiles:
    """Reads each file once, and gathers every problem. What it returns may be run only if there was none."""

    sources: bool = True
    problems: list[str] = field(default_factory=list)
    texts: dict[Path, str | None] = field(default_factory=dict)  # of each file that was asked for; None: unreadable
    sub_flows: set[str] = field(default_factory=set)  # the real paths of the files that others run
    _scripts: dict[str, tuple[Script, Step | None] | None] = field(default_factory=dict)

    def raise_problems(self) -> None:
        problems = list(dict.fromkeys(self.problems))
        if problems:
            raise InputError("\n".join([f"There are {len(problems)} problems."] * (len(problems) > 1) + problems))

    def load(self, path: Path) -> Script | None:
        loaded = self._load(path, ())
        return loaded and loaded[0]

    def read(self, path: Path, model: type[Model]) -> tuple[Model, File] | None:
        """Any document that holds steps. They are still to be given to `inline`."""
        self.texts[path] = None
        try:
            self.texts[path] = text = read_text(path)
        except InputError as error:
            return self.problems.append(str(error))
        reading = read_document(text, model)
        in_order = sorted(reading.problems, key=lambda problem: problem.line or 0)
        self.problems += [problem.sentence(str(path)) for problem in in_order]
        document = reading.document or without_bad_parts(reading, model)
        return (document, File(path, reading)) if document else None

    def inline(self, script: Script, file: File, at: KeyPath = ()) -> Script | None:
        """`at` is where the script stands in its file."""
        mandates = [script.mandate] if script.mandate else []
        steps = self._steps(
            script.steps, file, (*at, "steps") if (*at, "steps") in file.reading.places else at, mandates
        )
        # Sub-flows are shared, not copied, so the count can stop at the limit.
        if any(count > 2 * MAX_STEPS for count, _ in enumerate(walk(steps))):
            return self._object(file, at, f"with its groups and sub-flows it has more than {MAX_STEPS:,} steps")
        try:
            return Script(**dict(script) | {"steps": steps, "mandate": _joined(mandates)})
        except ValidationError as error:
            return self._object(file, at, _cause(error))

    def require_values(self, script: Script, params: Collection[str], path: Path) -> None:
        for name in unknown_parameters(script, params):
            file, _, line = (_first_use(script.steps, name) or self._check_source(path)).rpartition(":")
            run_by = "" if file == str(path) else f" when {path} runs it"
            cause = f"{{{name}}} has no value{run_by}: add it to `params`, or give --param {name}=VALUE"
            self.problems.append(DocumentProblem(cause, int(line)).sentence(file))

    def _check_source(self, path: Path) -> str:
        loaded = self._scripts.get(_identity(path))
        return (loaded and loaded[1] and loaded[1].source) or f"{path}:0"

    def _load(self, path: Path, chain: tuple[Path, ...]) -> tuple[Script, Step | None] | None:
        """The script, and its end check as a step."""
        if (key := _identity(path)) not in self._scripts:
            self._scripts[key] = None
            if read := self.read(path, Script):
                file = File(path, read[1].reading, chain)
                if script := self.inline(read[0], file):
                    check = Step.model_construct(expect=script.check, source=self._source(file, ("check",)))
                    self._scripts[key] = script, check if script.check else None
        return self._scripts[key]

    def _steps(self, steps: list[Step], file: File, at: KeyPath, mandates: list[Mandate]) -> list[Step]:
        return [self._step(step, file, (*at, index), mandates) for index, step in enumerate(steps)]

    def _step(self, step: Step, file: File, at: KeyPath, mandates: list[Mandate]) -> Step:
        inner: list[Mandate] = []
        lists = {
            key: self._steps(own, file, (*at, key), inner)
            for key in ("steps", "otherwise")
            if (own := getattr(step, key))
        }
        step = step.model_copy(update={"source": self._source(file, at), **lists})
        if step.run and not step.steps:
            step = self._with_sub_flow(step, Path(step.run), file, at, inner)
        try:
            mandates += [with_params(mandate, step.params or {}) for mandate in inner]
        except ValidationError as error:
            self._object(file, at, f"with these `params`, the mandate of its sub-flow is wrong: {_cause(error)}")
        return step

    def _with_sub_flow(self, step: Step, name: Path, file: File, at: KeyPath, mandates: list[Mandate]) -> Step:
        chain = (*file.chain, file.path)
        if "\0" in str(name):
            self._object(file, at, "a file's name cannot hold the character U+0000")
            return step
        path = _tidy(file.path.parent / name)
        self.sub_flows.add(os.path.realpath(path))
        if refusal := _refusal(path, chain):
            self.texts.setdefault(path, None)
            self._object(file, at, refusal)
        elif loaded := self._load(path, chain):
            script, check = loaded
            if script.check and any(part.picture for part in script.check.parts()):
                self._object(file, at, f"{path} ends in a check with `picture`, which a sub-flow cannot use")
            for given, meant in _misspelt(step.params or {}, script):
                self._object(file, (*at, "params", given), f"{path} does not use `{given}`; did you mean `{meant}`?")
            mandates += [script.mandate] if script.mandate else []
            params = defaults(script) | (step.params or {})
            return step.model_copy(update={"steps": script.steps + [check] * bool(check), "params": params or None})
        return step

    def _source(self, file: File, at: KeyPath) -> str | None:
        return f"{str(file.path)[-LONGEST_NAME:]}:{file.reading.line(at)}" if self.sources else None

    def _object(self, file: File, at: KeyPath, cause: str) -> None:
        self.problems.append(DocumentProblem(cause, file.reading.line(at), at).sentence(str(file.path)))


def _refusal(path: Path, chain: tuple[Path, ...]) -> str | None:
    if not os.path.isfile(path):  # noqa: PTH113  Path.is_file raises for a name that is too long
        return f"there is no file {path}; `run` starts from the folder of the file that it is in"
    if again := [place for place, earlier in enumerate(chain) if os.path.realpath(earlier) == os.path.realpath(path)]:
        return f"a sub-flow runs itself: {' → '.join(map(str, (*chain[again[0] :], path)))}"
    if len(chain) > MAX_NESTING:
        return f"sub-flows nest more than {MAX_NESTING} deep: {' → '.join(each.name for each in (*chain, path))}"
    return None


def _identity(path: Path) -> str:
    """A link to a file in another folder is not that file: its own sub-flows are looked for beside the link."""
    return str(Path(os.path.realpath(path.parent), path.name))


def _tidy(path: Path) -> Path:
    short = Path(os.path.normpath(path))
    return short if _identity(short) == _identity(path) else path


def _misspelt(given: Iterable[str], script: Script) -> list[tuple[str, str]]:
    free = [name for name in script.params if name not in given]
    close = {name: get_close_matches(name.lower(), [each.lower() for each in free], 1, 0.75) for name in given}
    meant = {name.lower(): name for name in free}
    suspects = [name for name in given if close[name] and name not in script.params]
    used = names_in(script) if suspects else set()
    return [(name, meant[close[name][0]]) for name in suspects if name not in used]


def _first_use(steps: list[Step], name: str) -> str | None:
    for step in steps:
        if name in names_in(step.model_copy(update={"steps": None, "otherwise": None})):
            return step.source
        if name not in (step.params or {}) and (inner := _first_use(step.steps or [], name)):
            return inner
    return None


def _joined(mandates: list[Mandate]) -> Mandate | None:
    """Everything that any of them asks for, within the limits of all."""
    if len(mandates) < 2:
        return next(iter(mandates), None)
    limits: Mapping[str, object] = {
        name: min((limit for each in mandates if (limit := getattr(each.limits, name)) is not None), default=None)
        for name in Constraints.model_fields
    }
    return Mandate(
        commitments=list(dict.fromkeys(part for each in mandates for part in each.commitments)),
        controls=list({part.model_dump_json(): part for each in mandates for part in each.controls}.values()),
        limits=Constraints.model_validate(limits),
    )


def _cause(error: ValidationError) -> str:
    return error.errors()[0]["msg"].removeprefix("Value error, ")
