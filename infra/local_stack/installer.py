"""Installs one conda-forge package: `python installer.py SPEC PREFIX`.

It is a script so that the solver's threads and memory end with it, and so that Ctrl-C interrupts a download.
"""

import asyncio
import os
import shutil
import sys
from pathlib import Path

from filelock import FileLock

MARKER = ".installed"
_TIMEOUT_SECONDS = 600


def install_once(spec: str, prefix: Path) -> None:
    os.umask(0o022)  # PostgreSQL may be run by another account
    prefix.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(prefix.with_name(f"{prefix.name}.lock")):
        if (prefix / MARKER).exists():
            return
        shutil.rmtree(prefix, ignore_errors=True)  # an interrupted attempt; its downloads are used again
        downloads = prefix.with_name(f"{prefix.name}.downloads")
        asyncio.run(_install(spec, prefix, downloads))
        (prefix / MARKER).write_text(spec)
        shutil.rmtree(downloads, ignore_errors=True)


async def _install(spec: str, prefix: Path, downloads: Path) -> None:
    import rattler

    mirror = os.environ.get("CONDA_CHANNEL_ALIAS", "").rstrip("/")
    client = rattler.Client.default_client(timeout=_TIMEOUT_SECONDS)
    records = await rattler.solve(
        [f"{mirror}/conda-forge" if mirror else "conda-forge"],
        [spec],
        gateway=rattler.Gateway(cache_dir=downloads / "index", client=client),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(records, prefix, cache_dir=downloads / "packages", show_progress=False, client=client)


if __name__ == "__main__":
    try:
        install_once(sys.argv[1], Path(sys.argv[2]))
    except Exception as error:  # rattler's errors share no base class
        sys.exit(" ".join(str(error).split()) or type(error).__name__)
