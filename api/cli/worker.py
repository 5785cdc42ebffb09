"""`fairy worker`: drive the phones of one adb server, or retrain the networks."""

import asyncio
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer
from filelock import AsyncFileLock

from activities.learn.training import INSTALL_THE_EXTRA
from api.cli.flags import AdbFlag, AppiumFlag, CapabilitiesFlag, phone_settings
from api.cli.lifetime import run_until_stopped
from api.cli.output import command_app
from api.loading import loading_for_good
from models.errors import FairyError, InputError

app = command_app()


@app.command()
def worker(
    adb: AdbFlag = None,
    appium: AppiumFlag = None,
    capabilities: CapabilitiesFlag = None,
    training: Annotated[bool, typer.Option("--training", help="Retrain the networks, and drive no phone.")] = False,
    after_lock: Annotated[Path | None, typer.Option(hidden=True)] = None,  # held by `fairy up` until its services run
) -> None:
    """Drive the phones of this host. Set FAIRY_CREDENTIALS to its folder from `fairy credentials`."""
    with loading_for_good():
        from activities.recognize.recognizer import Recognizer
        from infra.backend import open_backend
        from infra.logs import start_logging
        from workers.device import DeviceWorker
        from workers.training import run_training_worker

    if training and (adb or appium):
        raise InputError("A training worker drives no phone: run another `fairy worker` for --adb.")
    if training and find_spec("torch") is None:
        raise FairyError(INSTALL_THE_EXTRA)
    settings = phone_settings(0, adb, appium, capabilities)
    start_logging(log_format=settings.log_format)

    async def train() -> None:
        async with open_backend(settings) as backend:
            await run_training_worker(backend)

    async def drive_phones() -> None:
        recognizer = await asyncio.to_thread(Recognizer, settings)
        if after_lock:
            async with AsyncFileLock(after_lock, poll_interval=0.02):
                pass
        async with open_backend(settings) as backend:
            await DeviceWorker(backend, recognizer).run_to_a_clean_stop()

    run_until_stopped(train() if training else drive_phones(), settings)
