"""A script as it is played: one row of steps, and the blocks of it that are skipped, repeated or retried."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from pydantic import ValidationError

from models.arguments import ValueToSet
from models.parameters import PLACEHOLDER, Part, names_in, rewrite, unfit
from models.steps import CONDITIONS, Script, Step, walk


class Block(NamedTuple):
    start: int
    end: int  # the first step after it
    head: Step  # for its `when`, `repeat`, `retry`, `timeout` and `optional`


@dataclass
class Program:
    steps: list[Step] = field(default_factory=list)
    blocks: list[Block] = field(default_factory=list)  # an outer one before those within it
    stand_ins: dict[int, int] = field(default_factory=dict)  # after an API step, how many are its `otherwise`

    def horizon(self, index: int) -> int:
        """The first step after this one that does not simply follow from it."""
        edges = (edge for block in self.blocks for edge in (block.start, block.end) if edge > index)
        return min(edges, default=len(self.steps))

    def _add(self, steps: list[Step], params: Mapping[str, str]) -> None:
        for written in map(bound_on_entry, steps):
            # A group's own steps get their values below, and `run` keeps it a step without them.
            own = written.model_copy(update={"steps": None, "run": "group"}) if written.steps else written
            step = with_params(own, params)
            start, place = len(self.steps), len(self.blocks)
            if written.steps:
                self._add(written.steps, {**params, **(step.params or {})})
            else:
                self.steps.append(step.model_copy(update={"otherwise": None}) if step.otherwise else step)
            if written.otherwise:
                self._add(written.otherwise, params)
                self.stand_ins[start] = len(self.steps) - start - 1
            if step.when or step.repeat or step.retry or (written.steps and step.optional):
                self.blocks.insert(place, Block(start, len(self.steps), step))


def program_of(script: Script) -> Program:
    program = Program()
    program._add(script.steps, {})
    return program


def with_params(part: Part, params: Mapping[str, str]) -> Part:
    """With a sub-flow's parameters put in. Their values may name the caller's, which are filled in later."""
    if not params:
        return part
    try:
        return rewrite(part, lambda text: PLACEHOLDER.sub(lambda found: params.get(found[2], found[0]), text))
    except ValidationError as error:
        raise unfit(names_in(part) & params.keys()) from error


def bound_on_entry(group: Step) -> Step:
    """Some parameters cannot be put in as text beforehand, and are set as the group begins.

    Those are the ones that it reads or sets anew, or whose value names such a one. So is an empty one, which may be
    no fit for a step that is going to be skipped.
    """
    if not (group.steps and group.params):
        return group
    inner = list(walk(group.steps))
    changing, params, first = {step.gives for step in inner}, dict(group.params), []
    for name, value in group.params.items():
        if not value or name in changing or names_in(value) & changing:
            copy = f"{name[:50]}_{len(inner)}"  # a group within this one has fewer steps, and so other names
            first.append(Step(set=ValueToSet(name=copy, value=value), source=group.source))
            params[name] = f"{{{copy}}}"
    for name in (name for name in group.params if name in changing):
        first.append(Step(set=ValueToSet(name=name, value=params.pop(name)), source=group.source))
    steps = [*first, group.model_copy(update={"params": params, **dict.fromkeys(CONDITIONS), "optional": False})]
    return group.model_copy(update={"steps": steps, "params": None}) if first else group
