"""The examples of a team's verified runs, on the two sides of the split."""

import json
from collections import Counter
from collections.abc import Iterator

from activities.learn.planner.examples import examples_of
from activities.learn.planner.selection import goal_key, is_held_out
from infra.backend import Backend
from infra.postgres.adapters import VerifiedRuns
from models.masking import Masker
from models.planner_tuning import ChatExample, PlannerDataset, PlannerExample

LATEST_RUNS = 50_000  # that are looked at
RUNS_OF_A_GOAL = 3  # a task that runs every hour must not drown the others
MAX_TRAINING, MAX_HELD_OUT = 5000, 400  # examples; the last run that is taken is taken whole


async def collect(backend: Backend) -> PlannerDataset:
    """The newest runs come first."""
    masker = Masker(await backend.secrets.reveal())
    training, held_out, runs = list[ChatExample](), list[PlannerExample](), Counter[str]()
    for task_id, goal in await VerifiedRuns(backend.pool).latest(LATEST_RUNS):
        key = goal_key(goal)
        is_full = len(held_out) >= MAX_HELD_OUT if is_held_out(key) else len(training) >= MAX_TRAINING
        if is_full or runs[key] >= RUNS_OF_A_GOAL:
            continue
        examples = [each for each in await examples_of(backend, task_id) if not _shows_secret(each, masker)]
        runs[key] += bool(examples)
        if is_held_out(key):
            held_out += examples
        else:
            training += [ChatExample(messages=each.messages) for each in examples]
    training_goals = sum(not is_held_out(key) for key in +runs)
    return PlannerDataset(training=training, held_out=held_out, training_goals=training_goals)


def _shows_secret(example: ChatExample, masker: Masker) -> bool:
    """The record is masked, but not for a secret that was stored after the run."""
    said = [json.loads(message["content"]) for message in example.messages[1:]]
    return bool(masker) and any(masker.as_read(text) != text for text in _texts(said))


def _texts(part: object) -> Iterator[str]:
    if isinstance(part, dict | list):
        for each in part.values() if isinstance(part, dict) else part:
            yield from _texts(each)
    elif isinstance(part, str):
        yield part
