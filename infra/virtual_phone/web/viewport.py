"""How the pixels of a phone's picture lie on a page, whatever its size, density and zoom."""

from dataclasses import dataclass
from typing import Any

from models.geometry import Box, Point

SHORT_SIDE = 720  # a smaller page is drawn again at this size, as enlarging its picture would blur the text
STATUS_BAR = 0.045  # of the page's longer side

# On a desktop the scroll bars belong to the window. Only a mobile page is zoomed to fit.
MEASURE = """() => {
  const view = visualViewport, mobile = 'orientation' in window || view.scale !== 1;
  return {
    width: Math.round(mobile ? view.width * view.scale : innerWidth),
    height: Math.round(mobile ? view.height * view.scale : innerHeight),
    density: devicePixelRatio, mobile, scale: view.scale,
    left: view.pageLeft, top: view.pageTop, offset_left: view.offsetLeft, offset_top: view.offsetTop,
  };
}"""


@dataclass(frozen=True)
class Viewport:
    width: int = 360  # in device-independent pixels
    height: int = 740
    density: float = 2
    mobile: bool = True
    scale: float = 1  # from CSS pixels to those
    left: float = 0  # how far the page is scrolled
    top: float = 0
    offset_left: float = 0  # how far a pinched view lies inside the layout
    offset_top: float = 0

    @property
    def zoom(self) -> float:
        return max(1, SHORT_SIDE / min(self.width, self.height))

    @property
    def page(self) -> Box:
        """Where the page is in the picture: under the status bar."""
        width, height = round(self.width * self.zoom), round(self.height * self.zoom)
        bar = round(STATUS_BAR * max(width, height))
        return Box(0, bar, width, bar + height)

    @property
    def metrics(self) -> dict[str, Any]:
        return {"width": self.width, "height": self.height, "deviceScaleFactor": self.density, "mobile": self.mobile}

    @property
    def clip(self) -> dict[str, float]:
        size = {"width": self.width / self.scale, "height": self.height / self.scale}
        return {"x": self.left, "y": self.top, **size, "scale": self.scale * self.zoom / self.density}

    def on_page(self, point: Point) -> dict[str, float]:
        """In CSS pixels from the corner of what is in view."""
        factor = self.zoom * self.scale
        return {"x": point.x / factor, "y": (point.y - self.page.top) / factor}

    def in_picture(self, x: float, y: float, width: float, height: float) -> Box:
        """From CSS pixels of the whole document."""
        factor = self.zoom * self.scale
        left, top = (x - self.left) * factor, (y - self.top) * factor + self.page.top
        return Box(round(left), round(top), round(left + width * factor), round(top + height * factor))
