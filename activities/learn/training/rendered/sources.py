"""What screens are rendered from: component libraries, which fill Fairy's layouts, and pages that others laid out."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from activities.learn.training.assets import table
from activities.learn.training.rendered.packages import unpack_named, unpacked

WEB = Path(__file__).with_name("web")

Use = Literal["detector", "ranker", "test"]
"""The ranker has to see the detector's mistakes, so it learns from other sources. Nothing learns from a test source."""

KITS_KEPT_OUT: dict[str, Use] = {
    **dict.fromkeys(("varlet", "beercss", "nutui"), "ranker"),
    **dict.fromkeys(("tdesign", "onsenui", "quasar"), "test"),
}
KIT_SCREENS: dict[Use, int] = {"detector": 350, "ranker": 250, "test": 60}
OWN_SCREENS = 2000  # most apps have a design of their own


@dataclass(frozen=True)
class Source:
    name: str
    use: Use
    is_kit: bool
    screens: int

    def pages(self, assets: Path) -> list[str]:
        """Their URLs. The packages are fetched if they are not among the assets."""
        if self.is_kit:
            html = (WEB / "kits" / f"{self.name}.html").read_text("utf-8")
            unpack_named(assets, html)
            if not (shared := assets / "kits").exists():
                shared.symlink_to(WEB / "kits")
            (page := assets / f"kit-{self.name}.html").write_text(html, "utf-8")
            return [page.resolve().as_uri()]
        site = table("rendered/sites")[self.name]
        files = sorted(path for pattern in site["pages"] for path in unpacked(assets, site["package"]).glob(pattern))
        return [path.resolve().as_uri() + route for path in files for route in site.get("routes", [""])]


def sources() -> Iterator[Source]:
    for path in sorted((WEB / "kits").glob("*.html")):
        use = KITS_KEPT_OUT.get(path.stem, "detector")
        yield Source(path.stem, use, is_kit=True, screens=OWN_SCREENS if path.stem == "plain" else KIT_SCREENS[use])
    for name, site in table("rendered/sites").items():
        yield Source(name, site["use"], is_kit=False, screens=site["screens"])
