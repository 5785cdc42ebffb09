"""The npm packages that pages are rendered from, unpacked among the assets."""

import re
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

from activities.learn.training.fetch import packed

_REFERENCE = re.compile(r"npm/((?:@[\w.-]+/)?[\w.-]+@[\w.-]+)/")


def unpacked(assets: Path, package: str) -> Path:
    """The folder of a package such as `vant@4.9.0`, which is fetched if it is not there."""
    folder = assets / "npm" / package
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=assets) as scratch, packed(package) as archive, tarfile.open(archive) as tar:
            tar.extractall(scratch, filter="data")
            next(Path(scratch).iterdir()).rename(folder)
    return folder


def unpack_named(assets: Path, text: str) -> None:
    """Fetch every package that a page refers to as `npm/NAME@VERSION/…`."""
    for package in set(_REFERENCE.findall(text)):
        unpacked(assets, package)
