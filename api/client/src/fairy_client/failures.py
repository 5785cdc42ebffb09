"""The error for a task on a held phone that did not succeed."""

from pathlib import Path

from fairy_client.errors import FairyError, PhoneError, StepFailed
from fairy_client.fairy import Fairy
from fairy_client.records import Task

CRASH_LOG = "logcat.txt"


def error_for(task: Task, fairy: Fairy, output: Path) -> Exception:
    if task.failure is None:
        return FairyError(f"Somebody cancelled the task `{task.goal}`. Replay: {task.replay_url}")
    reason = task.failure.reason
    # A crash of the app also ends at the device stage, but that is a finding of the test.
    if task.failure.stage == "device" and CRASH_LOG not in fairy.artifacts(task):
        return PhoneError(f"Phone {task.device} could not do `{task.goal}`: {reason} Replay: {task.replay_url}")
    screenshot = None
    try:
        png = fairy.screenshot(task)
        shown = str(screenshot := save(png, output / f"{task.id}.png")) if png else "none was taken"
    except (FairyError, OSError) as trouble:  # which must not hide the failure itself
        shown = f"it could not be saved ({trouble})"
    lines = [f"{task.goal} failed on {task.device}.", reason, f"Screenshot: {shown}", f"Replay: {task.replay_url}"]
    error = StepFailed("\n".join(lines))
    error.task, error.screenshot = task, screenshot
    return error


def save(content: bytes, path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    return path.absolute()
