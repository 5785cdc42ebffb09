"""Material 3 colour roles, worked out from one hue."""

from dataclasses import dataclass
from functools import lru_cache

from PIL import ImageColor

from infra.virtual_phone.apps.content import load

Colour = tuple[int, int, int]

_ROLES = load("colours", dict[str, tuple[str, str]])


@dataclass(frozen=True)
class Theme:
    hue: int
    dark: bool = False
    vivid: bool = False  # a brand's loud accent on plain greys, in place of the system's tinted ones
    roundness: float = 1
    controls: str = "material"

    def colour(self, name: str) -> Colour:
        return _resolve(name, self.hue, self.dark, self.vivid)


@lru_cache(maxsize=1024)
def _resolve(name: str, hue: int, dark: bool, vivid: bool) -> Colour:
    role = (vivid and _ROLES.get(f"vivid_{name}")) or _ROLES.get(name)
    red, green, blue, *_ = ImageColor.getrgb(role[dark].replace("hue", str(hue)) if role else name)
    return red, green, blue


def mix(colour: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(own + (theirs - own) * share) for own, theirs in zip(colour, other, strict=True))
    return red, green, blue
