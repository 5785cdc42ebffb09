"""The Chromium that is installed on this host."""

import shutil

from models.errors import FairyError

PROGRAMS = ("chromium", "chromium-browser", "google-chrome")
FLAGS = (
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)


def installed_chromium() -> str:
    if program := next(filter(None, map(shutil.which, PROGRAMS)), None):
        return program
    raise FairyError(f"There is no {' or '.join(PROGRAMS)} on the PATH: install one, as by `apt install chromium`.")
