"""Commands that run until they are told to stop."""

import asyncio
import signal
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

import uvloop

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


def stop_as_on_ctrl_c() -> None:
    """Make every request to stop unwind the stack, so that children are stopped too."""
    for stop in STOP_SIGNALS:
        # SIGINT is ignored in a shell's background jobs, where it is still meant; SIGHUP under nohup, where it is not.
        if stop == signal.SIGINT or signal.getsignal(stop) != signal.SIG_IGN:
            signal.signal(stop, signal.default_int_handler)


def run_until_stopped(work: Coroutine[Any, Any, None]) -> None:
    async def stoppable() -> None:
        working = asyncio.create_task(work)
        for stop in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(stop, working.cancel)
        with suppress(asyncio.CancelledError):
            await working

    uvloop.run(stoppable())
