"""The icons, fonts, photographs and words that the pages' script fills its layouts with."""

import json
import re
from collections import defaultdict
from pathlib import Path
from random import Random
from typing import Any

from PIL import Image

from activities.learn.training.assets import table
from activities.learn.training.fetch import meaning_of
from activities.learn.training.rendered.packages import unpacked
from activities.learn.training.text_examples import FOLDER
from activities.recognize.icons import UNKNOWN

PER_MEANING, UNKNOWN_ICONS, PICTURES = 6, 150, 350
LONGEST_DRAWING = 6000  # characters
PHOTO_SIDE = 800
LANGUAGES = ("de", "es", "fr", "id", "it", "nl", "pt")  # beside English and Chinese; the fonts have their letters
_STYLE = re.compile(r"^(baseline|outline|round|sharp)-|(-(\d\d|regular|filled|solid|bold|light|thin|sharp|rounded))+$")


def stock_script(assets: Path) -> Path:
    """A script that defines `stock`. It is written once: delete it after changing stock.yaml."""
    script, sources = assets / "stock.js", table("rendered/stock")
    if not script.is_file():
        stock = {
            "icons": [_by_meaning(_drawings(assets, package)) for package in sources["icons"]],
            **{kind: _some(assets, sources[kind]) for kind in ("coloured", "things", "logos")},
            "fonts": [_font(assets, package, "latin") for package in sources["fonts"]],
            "chineseFont": _font(assets, sources["chinese_font"], "chinese-simplified"),
            "photos": _photos(assets, sources["photos"]),
            "words": _words(),
        }
        script.write_text(f"window.stock = JSON.parse({json.dumps(json.dumps(stock))});", "utf-8")
    return script


def _drawings(assets: Path, package: str) -> dict[str, list[Any]]:
    """Each drawing of an Iconify set by its name, as its width, height and SVG."""
    whole = json.loads((unpacked(assets, package) / "icons.json").read_text("utf-8"))
    return {
        name: [*(icon.get(side, whole.get(side, 16)) for side in ("width", "height")), icon["body"]]
        for name, icon in whole["icons"].items()
        if len(icon["body"]) < LONGEST_DRAWING
    }


def _by_meaning(drawings: dict[str, list[Any]]) -> dict[str, list[Any]]:
    groups = defaultdict(list)
    for name in Random(0).sample(sorted(drawings), len(drawings)):
        if meaning := meaning_of(_STYLE.sub("", name), ""):
            groups[meaning].append(drawings[name])
    return {meaning: group[: UNKNOWN_ICONS if meaning == UNKNOWN else PER_MEANING] for meaning, group in groups.items()}


def _some(assets: Path, packages: list[str]) -> list[list[Any]]:
    drawings = [each for package in packages for name, each in _drawings(assets, package).items() if "skin" not in name]
    return Random(0).sample(drawings, min(len(drawings), PICTURES * len(packages)))


def _font(assets: Path, package: str, subset: str) -> list[str]:
    files = unpacked(assets, package) / "files"
    name = package.split("/")[1].split("@")[0]
    paths = (files / f"{name}-{subset}-{weight}-normal.woff2" for weight in (400, 700))
    return [path.resolve().as_uri() for path in paths if path.is_file()]


def _photos(assets: Path, patterns: dict[str, str]) -> list[str]:
    """Small copies, which the browser decodes quickly."""
    (folder := assets / "photos").mkdir(exist_ok=True)
    paths = [path for package, pattern in patterns.items() for path in sorted(unpacked(assets, package).glob(pattern))]
    for number, path in enumerate(paths):
        photo = Image.open(path).convert("RGB")
        photo.thumbnail((PHOTO_SIDE, PHOTO_SIDE))
        photo.save(folder / f"{number}.jpg", quality=88)
    return [f"photos/{number}.jpg" for number in range(len(paths))]


def _words() -> dict[str, dict[str, list[str]]]:
    words = {name: {role: text.split(", ") for role, text in roles.items()} for name, roles in table("words").items()}
    for language in LANGUAGES:
        lines = (FOLDER / f"labels-{language}.txt").read_text("utf-8").splitlines()
        labels = [text for line in lines if line[:1] != "[" for text in line.split(" | ") if 1 < len(text) < 19]
        roles = dict.fromkeys(("action", "link", "hint", "title"), labels)
        words[language] = roles | {"word": sorted({word.lower() for label in labels for word in label.split()})}
    return words
