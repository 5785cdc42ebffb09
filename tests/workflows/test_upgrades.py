"""Histories that released versions wrote must replay, or an upgrade would strand running tasks.

A file in histories/ is never changed. To add more, run the workflow tests with SAVE_HISTORIES set to a folder.
"""

import gzip
from pathlib import Path

import pytest
from temporalio.client import WorkflowHistory
from temporalio.contrib.pydantic import pydantic_data_converter
from temporalio.worker import Replayer
from temporalio.worker.workflow_sandbox import SandboxedWorkflowRunner, SandboxRestrictions

from workers.control import WORKFLOWS

# It refuses a workflow that reads a clock or a file. `models` is pure, and slow to import again.
SANDBOX = SandboxedWorkflowRunner(
    restrictions=SandboxRestrictions.default.with_passthrough_modules("models", "pydantic", "pydantic_core")
)
HISTORIES = sorted(Path(__file__).with_name("histories").glob("*/*.json.gz"))


def test_there_are_histories():
    assert len(HISTORIES) >= 10


@pytest.mark.parametrize("path", HISTORIES, ids=lambda path: f"{path.parent.name}/{path.name}")
async def test_saved_history_replays(path):
    history = WorkflowHistory.from_json("replayed", gzip.decompress(path.read_bytes()).decode())
    replayer = Replayer(workflows=WORKFLOWS, workflow_runner=SANDBOX, data_converter=pydantic_data_converter)
    assert (await replayer.replay_workflow(history, raise_on_replay_failure=False)).replay_failure is None
