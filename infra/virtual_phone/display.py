"""Pictures and trees as the phone hands them out: encoded, blacked out, stale or spoiled."""

import io
import threading
from typing import Literal

from PIL import Image

from infra.virtual_phone.faults import Faults
from infra.virtual_phone.source import ScreenSource

XML_HEADER = "<?xml version='1.0' encoding='UTF-8' standalone='yes' ?>\r\n"
EMPTY_TREE = XML_HEADER + '<hierarchy rotation="0" />'
HUGE_TREE_NODES = 4000

_SAVING = threading.Lock()  # saving keeps its options on the image, which phones may share


class Display:
    def __init__(self, source: ScreenSource, faults: Faults, lock: threading.RLock) -> None:
        self.awake = True
        self.latest: Image.Image | None = None  # the last picture handed out
        self._source = source
        self._faults = faults
        self._lock = lock
        self._encodings: dict[tuple[str, int], bytes] = {}  # of `latest`
        self._black: Image.Image | None = None
        self._stale_pictures: list[Image.Image] = []
        self._stale_trees: list[str | None] = []

    def size(self) -> tuple[int, int]:
        """As the phone is held now."""
        with self._lock:
            return self._source.picture().size

    def lag(self) -> None:
        """Hand out the present picture and tree once more, whatever happens to the screen next."""
        with self._lock:
            self._stale_pictures = [self._source.picture()]
            self._stale_trees = [self._source.tree()]

    def picture(self) -> Image.Image:
        with self._lock:
            picture = self._stale_pictures.pop() if self._stale_pictures else self._source.picture()
            if not self.awake or self._source.window().secure:
                if self._black is None or self._black.size != picture.size:
                    self._black = Image.new("RGB", picture.size)
                picture = self._black
            if picture is not self.latest:
                self.latest, self._encodings = picture, {}
            return picture

    def encoded(self, form: Literal["JPEG", "PNG"], quality: int = 100) -> bytes:
        with self._lock:
            picture, encodings = self.picture(), self._encodings
        if (form, quality) not in encodings:
            buffer = io.BytesIO()
            with _SAVING:
                picture.save(buffer, form, quality=quality, compress_level=1)
            encodings[form, quality] = buffer.getvalue()
        return encodings[form, quality]

    def tree(self) -> str:
        with self._lock:
            tree = self._stale_trees.pop() if self._stale_trees else self._source.tree()
        if tree is None or not self.awake or self._faults.strikes("empty_tree"):
            return EMPTY_TREE
        if self._faults.strikes("blank_tree"):
            return f'{XML_HEADER}<hierarchy rotation="0">{_blank_node(*self.size())}</hierarchy>'
        if self._faults.strikes("odd_class"):
            return tree.replace("</hierarchy>", '<node class="my view"/></hierarchy>')
        if self._faults.strikes("huge_tree"):
            return tree.replace("</hierarchy>", _blank_node(1, 1) * HUGE_TREE_NODES + "</hierarchy>")
        return tree


def _blank_node(width: int, height: int) -> str:
    return (
        '<node index="0" text="" resource-id="" class="android.view.View" package="" content-desc="" '
        f'checkable="false" clickable="false" enabled="true" focused="false" bounds="[0,0][{width},{height}]" />'
    )
