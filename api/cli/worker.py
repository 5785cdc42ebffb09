"""`fairy worker`: drive the phones of one adb server, or retrain the networks."""

import asyncio
from importlib.util import find_spec
from typing import Annotated

import typer

from activities.learn.training import INSTALL_THE_EXTRA
from api.cli.flags import AdbFlag
from api.cli.lifetime import run_until_stopped
from api.cli.output import command_app
from models.errors import FairyError, InputError

app = command_app()


@app.command()
def worker(
    adb: AdbFlag = None,
    training: Annotated[bool, typer.Option("--training", help="Retrain the networks, and drive no phone.")] = False,
) -> None:
    """Drive the phones of this host. It needs the same FAIRY_* services and FAIRY_SECRET_KEY as `fairy serve`."""
    from activities.recognize.recognizer import Recognizer
    from infra.backend import open_backend
    from infra.logs import start_logging
    from infra.settings import load_settings
    from workers.device import DeviceWorker
    from workers.training import run_training_worker

    if training and adb:
        raise InputError("A training worker drives no phone: run another `fairy worker` for --adb.")
    if training and find_spec("torch") is None:
        raise FairyError(INSTALL_THE_EXTRA)
    settings = load_settings(adb=adb)
    start_logging(log_format=settings.log_format)

    async def work() -> None:
        async with open_backend(settings) as backend:
            if training:
                await run_training_worker(backend)
            else:
                await DeviceWorker(backend, await asyncio.to_thread(Recognizer, settings)).run()

    run_until_stopped(work())
