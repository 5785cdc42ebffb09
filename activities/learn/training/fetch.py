"""Makes the training assets from the npm packages named in sources.yaml."""

import io
import json
import random
import re
import shutil
import subprocess
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from PIL import Image, ImageDraw, ImageFont, ImageOps

from activities.learn.training.assets import ARCHIVE, GLYPH_SIDE, Assets, Pixels, Typeface, table
from activities.recognize.icons import UNKNOWN
from models.errors import FairyError

UNKNOWN_PER_FONT = 500
EMOJI_COUNT = 1200
PRIVATE_USE = 0xE000
STYLE_SUFFIX = re.compile(r"(-(fill|filled|line|outline|outlined|rounded|lg|large|\d))+$")


def ensure_assets(folder: Path) -> Assets:
    """Load the assets from a folder, fetching them first if they are not there."""
    if not (folder / ARCHIVE).is_file():
        try:
            _fetch().save(folder)
        except FairyError as error:
            elsewhere = "python -m activities.learn.training fetch --assets DIR"
            raise FairyError(f"{error} Or run `{elsewhere}` on another machine, and copy DIR to {folder}.") from None
        except OSError as error:
            raise FairyError(f"The training assets cannot be written to {folder}: {error.strerror}.") from None
    return Assets.load(folder)


def meaning_of(name: str, family: str) -> str | None:
    """The label of a glyph. None for a variant of a known icon, which would be wrong as either that or unknown."""
    name = name.replace("_", "-")
    plain = STYLE_SUFFIX.sub("", name)
    if plain in (exceptions := table("sources")["false_friends"].get(family, {})):
        return str(exceptions[plain]) if exceptions[plain] else None
    aliases = _aliases()
    numbered = re.search(r"-\d", name) and family in ("material", "mdi")  # there, a digit is part of the picture
    if meaning := aliases.get(name) or (None if numbered else aliases.get(plain)):
        return meaning
    stem = plain.split("-")[0]
    return None if stem in aliases or any(alias.startswith(f"{stem}-") for alias in aliases) else UNKNOWN


@cache
def _aliases() -> dict[str, str]:
    return {alias: meaning for meaning, names in table("meanings").items() for alias in names.split()}


def _fetch() -> Assets:
    sources = table("sources")
    glyphs = [(mask, meaning, source["family"]) for source in sources["icons"] for mask, meaning in _glyphs(source)]
    return Assets(
        typefaces=[face for source in sources["typefaces"] for face in _typefaces(source)],
        glyphs=np.stack([mask for mask, _, _ in glyphs]),
        meanings=[meaning for _, meaning, _ in glyphs],
        families=[family for _, _, family in glyphs],
        emoji=_emoji(sources["emoji"]),
    )


@contextmanager
def packed(package: str) -> Iterator[Path]:
    """An npm package's archive. None of its scripts is run."""
    if not (npm := shutil.which("npm")):
        raise FairyError("The training assets come from npm, which is not installed: install Node.js.")
    command = [npm, "pack", "--ignore-scripts", "--fetch-retries=1", package]
    with TemporaryDirectory() as folder:
        if subprocess.run(command, cwd=folder, capture_output=True).returncode:
            raise FairyError(f"npm could not fetch {package}: run `npm pack {package}` to see why.")
        yield next(Path(folder).glob("*.tgz"))


def _download(package: str, paths: list[str]) -> list[bytes]:
    wanted = {f"package/{path}" for path in paths}
    with packed(package) as archive, tarfile.open(archive) as tar:
        found = {m.name: file.read() for m in tar if m.name in wanted and (file := tar.extractfile(m))}
    return [found[f"package/{path}"] for path in paths]


def _open_font(data: bytes) -> Any:
    try:
        from fontTools.ttLib import TTFont

        return TTFont(io.BytesIO(data))
    except ImportError:  # WOFF2 needs Brotli as well
        raise FairyError("Fetching assets needs fontTools and Brotli: run `pip install 'fonttools[woff]'`.") from None


def _uncompressed(font: Any) -> bytes:
    font.flavor = None
    font.save(buffer := io.BytesIO())
    return buffer.getvalue()


def _typefaces(source: dict[str, Any]) -> Iterator[Typeface]:
    name = source["package"].split("/")[1].split("@")[0]
    paths = [f"files/{name}-{source['subset']}-{weight}-normal.woff2" for weight in source["weights"]]
    for weight, data in zip(source["weights"], _download(source["package"], paths), strict=True):
        yield Typeface(name, weight, source["subset"] != "latin", _uncompressed(_open_font(data)))


def _glyphs(source: dict[str, Any]) -> Iterator[tuple[Pixels, str]]:
    sheet = [source["names"]] if "names" in source else []
    files = _download(source["package"], source["fonts"] + sheet)
    for data in files[: len(source["fonts"])]:
        font = _open_font(data)
        points = _styled_names(files[-1].decode(), source["prefix"], font) if sheet else _own_names(font)
        face = ImageFont.truetype(io.BytesIO(_uncompressed(font)), 80, layout_engine=ImageFont.Layout.BASIC)
        labelled = [(point, meaning_of(name, source["family"])) for point, name in points]
        known = {point: meaning for point, meaning in labelled if meaning not in (None, UNKNOWN)}
        others = sorted({point for point, meaning in labelled if meaning == UNKNOWN} - known.keys())
        unknown = dict.fromkeys(random.Random(0).sample(others, min(len(others), UNKNOWN_PER_FONT)), UNKNOWN)
        for point, meaning in (known | unknown).items():
            if meaning and (mask := _rasterise(face, chr(point))) is not None:
                yield mask, meaning


def _styled_names(sheet: str, prefix: str, font: Any) -> list[tuple[int, str]]:
    rule = rf"""\.{prefix}([\w-]+)::?before\s*\{{\s*content:\s*["']([^"']+)"""
    present = font.getBestCmap()
    points = [(int(code[1:], 16) if code[0] == "\\" else ord(code[0]), name) for name, code in re.findall(rule, sheet)]
    return [(point, name) for point, name in points if point in present]


def _own_names(font: Any) -> list[tuple[int, str]]:
    """Give every glyph a code point, since some sets reach their icons only through ligatures."""
    names = [name for name in font.getGlyphOrder() if len(name) > 1 and name[0].isalpha()]
    mapping = font["cmap"].tables[0].newSubtable(4)
    mapping.platformID, mapping.platEncID, mapping.language = 3, 1, 0
    mapping.cmap = dict(enumerate(names, PRIVATE_USE))
    font["cmap"].tables = [mapping]
    return list(mapping.cmap.items())


def _rasterise(face: ImageFont.FreeTypeFont, character: str) -> Pixels | None:
    page = Image.new("L", (160, 160))
    ImageDraw.Draw(page).text((80, 80), character, fill=255, font=face, anchor="mm")
    if not (ink := page.getbbox()) or min(ink[2] - ink[0], ink[3] - ink[1]) < 2:
        return None
    return np.asarray(ImageOps.pad(page.crop(ink), (GLYPH_SIDE, GLYPH_SIDE), Image.Resampling.BILINEAR))


def _emoji(source: dict[str, str]) -> Pixels:
    picture, index = _download(source["package"], [source["sheet"], source["index"]])
    sheet = np.asarray(Image.open(io.BytesIO(picture)).convert("RGBA"))
    # Symbols are left out because many of them look like buttons.
    entries = [entry for entry in json.loads(index) if entry["has_img_google"] and entry["category"] != "Symbols"]
    corners = [(e["sheet_y"] * 66 + 1, e["sheet_x"] * 66 + 1) for e in random.Random(0).sample(entries, EMOJI_COUNT)]
    return np.stack([sheet[top : top + 64, left : left + 64] for top, left in corners])
