"""Running a job in a process of its own, which can be stopped at once and gives all its memory back."""

import asyncio
import os
import signal
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress

from activities.learn.retraining.jobs import Compared, Comparing, Failed, FineTuning, News, Order, Stepped
from models.errors import FairyError, ServiceError

# -P keeps the working directory off the path, where a user's own `models` would shadow Fairy's.
_COMMAND = (sys.executable, "-P", "-m", "activities.learn.retraining")
_LINE_OF_NEWS = b'{"of":'


async def run_job(
    job: FineTuning | Comparing, on_step: Callable[[Stepped], Awaitable[None]] | None = None
) -> Stepped | Compared:
    """Returns its last news."""
    pipe, last = asyncio.subprocess.PIPE, None
    process = await asyncio.create_subprocess_exec(*_COMMAND, stdin=pipe, stdout=pipe, start_new_session=True)
    assert process.stdin and process.stdout
    try:
        process.stdin.write(Order(job=job).model_dump_json().encode() + b"\n")
        async for line in process.stdout:
            if line.startswith(_LINE_OF_NEWS) and line.endswith(b"\n"):  # a library may print too
                last = News.model_validate_json(line).of
                if on_step and isinstance(last, Stepped):
                    await on_step(last)
        status = await process.wait()
    finally:
        if process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
        process.stdin.close()
        await process.wait()
    if isinstance(last, Failed):
        raise FairyError(last.error)
    if status < 0:  # worth another attempt
        raise ServiceError(f"The process for {job.kind} was ended by signal {-status}: see if memory is short.")
    if status or last is None:
        raise FairyError(f"The process for {job.kind} failed with status {status}: see the training worker's output.")
    return last
