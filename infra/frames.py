"""The compact form in which a screen's picture is stored: a JPEG made for text, in gzip."""

import gzip
import io
import zlib
from typing import NamedTuple

import cv2
import numpy as np
from isal import igzip
from numpy.typing import NDArray
from PIL import Image

from infra.png import encode_png
from models.errors import FairyError
from models.geometry import Box, Point

# JPEG's usual tables give up the fine detail that text is made of, so every frequency gets the same step.
_COARSEST_STEP = 20
_FINEST_STEP = 6
_FULL_WIDTH = 1080  # a narrower screen has thinner strokes, and bytes to spare for them
_RED = (235, 40, 60)


class Mark(NamedTuple):
    """What to point out in a picture: a control's box, or else a point."""

    box: Box | None
    point: Point | None


def pack(image: NDArray[np.uint8]) -> bytes:
    """Equal pixels give equal bytes. Screens are mostly flat, and gzip removes the blocks that JPEG repeats."""
    step = max(_FINEST_STEP, round(_COARSEST_STEP * min(1, min(image.shape[:2]) / _FULL_WIDTH)))
    jpeg = io.BytesIO()
    Image.fromarray(image).save(jpeg, "JPEG", qtables=[[step] * 64] * 2, subsampling="4:2:0")
    return igzip.compress(jpeg.getvalue(), 1, mtime=0)


def unpack(frame: bytes) -> bytes:
    """The JPEG."""
    try:
        return gzip.decompress(frame)
    except (OSError, EOFError, zlib.error):
        raise _damaged() from None


def as_png(picture: bytes, mark: Mark | None = None) -> bytes:
    image = cv2.imdecode(np.frombuffer(picture, np.uint8), cv2.IMREAD_COLOR_RGB) if picture else None
    if image is None:
        raise _damaged()
    stroke = max(3, image.shape[1] // 135)
    if mark and mark.box:
        box = mark.box.grown(stroke)
        cv2.rectangle(image, box[:2], box[2:], _RED, stroke)
    elif mark and mark.point:
        cv2.circle(image, mark.point, stroke * 6, _RED, stroke, cv2.LINE_AA)
    return encode_png(np.asarray(image, np.uint8))


def _damaged() -> FairyError:
    return FairyError("A picture in the artifact store is damaged: restore it from a backup.")
