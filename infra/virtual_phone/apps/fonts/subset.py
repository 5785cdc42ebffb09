"""Cuts the fonts in this folder out of Noto Sans CJK and Material Icons. Needs fonttools.

python subset.py --icons material-icons-round.woff --noto FOLDER_WITH_NotoSansCJK-Regular.ttc
"""

import argparse
import json
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

HERE = Path(__file__).parent
SIMPLIFIED_CHINESE = 2  # its place in the collection
LATIN = [*range(0x20, 0x7F), *range(0xA0, 0x100), *range(0x2010, 0x2027), *map(ord, "€−★✓")]


def gb2312() -> set[int]:
    """The punctuation rows and the 6,763 characters."""
    found = set()
    for row in (0xA1, 0xA3, *range(0xB0, 0xF8)):
        for cell in range(0xA1, 0xFF):
            with suppress(UnicodeDecodeError):
                found.add(ord(bytes([row, cell]).decode("gb2312")))
    return found


def icon_codes(font: TTFont) -> dict[str, int]:
    """The font knows an icon's name only as a ligature of its letters."""
    codes = {glyph: code for code, glyph in font.getBestCmap().items()}
    named = {}
    for lookup in font["GSUB"].table.LookupList.Lookup:
        for table in lookup.SubTable:
            for first, ligatures in getattr(table, "ExtSubTable", table).ligatures.items():
                for ligature in ligatures:
                    name = "".join(chr(codes[glyph]) for glyph in (first, *ligature.Component))
                    named[name.lower()] = codes[ligature.LigGlyph]
    return named


def save(font: TTFont, codes: Iterable[int], name: str) -> None:
    cutter = subset.Subsetter(subset.Options(layout_features=[], hinting=False, notdef_outline=True, name_IDs=["*"]))
    cutter.populate(unicodes=codes)
    cutter.subset(font)
    font.flavor = None
    font.save(HERE / name)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--icons", type=Path, required=True, help="from the npm package material-icons")
    parser.add_argument("--noto", type=Path, help="leave out to cut the icons only")
    arguments = parser.parse_args()

    sources = [path for path in HERE.parent.rglob("*") if path.suffix in (".py", ".yaml")]
    words = {word for path in sources for word in re.findall(r"\w+", path.read_text(encoding="utf-8"))}
    icons = TTFont(arguments.icons)
    used = {name: code for name, code in sorted(icon_codes(icons).items()) if name in words}
    save(icons, used.values(), "icons.otf")
    (HERE / "icons.json").write_text(json.dumps(used, indent=0) + "\n")

    if arguments.noto:
        for weight in ("Regular", "Bold"):
            font = TTFont(arguments.noto / f"NotoSansCJK-{weight}.ttc", fontNumber=SIMPLIFIED_CHINESE)
            save(font, {*LATIN, *gb2312()}, f"text-{weight.lower()}.otf")


if __name__ == "__main__":
    main()
