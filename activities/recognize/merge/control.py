"""An element while it is being put together."""

from dataclasses import dataclass, field
from typing import Literal

from activities.recognize.tree import Node
from models.geometry import Box, Point
from models.screen import ElementType

MOSTLY = 0.55  # a line with this share of its box inside a control belongs to it
TOGGLES: tuple[ElementType, ...] = ("switch", "checkbox")


@dataclass(eq=False)
class Caption:
    """A line of text, and the view that shows it where the tree tells."""

    text: str
    box: Box
    confidence: float
    struck: bool = False
    seen_by: Literal["vision", "tree", "both"] = "vision"
    covered: bool = False
    node: Node | None = None


@dataclass(eq=False)
class Control:
    type: ElementType
    box: Box
    confidence: float
    seen_by: Literal["vision", "tree", "both"] = "vision"
    checked: bool | None = None
    handle: Box | None = None
    position: float | None = None
    aim: Point | None = None  # where to tap, if not in the middle
    icon: str | None = None  # the meaning of the icon that it is, or that leads it
    operable: float = 1.0
    framed: bool = False  # its box is an outline drawn on the screen
    inline: bool = False  # a link among other words
    label: str = ""
    captions: list[Caption] = field(default_factory=list)
    password: bool = False
    focused: bool = False
    covered: bool = False
    node: Node | None = None
