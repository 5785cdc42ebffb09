"""The image of a target, from its file's bytes to pixels that can be told from the rest of a screen."""

import io
import warnings

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter, ImageOps

from models.errors import InputError
from models.target import MAX_IMAGE_BYTES
from models.text import quoted

MAX_PIXELS = 4_000_000
MIN_SIDE = 12
MARGIN = 4  # transparent pixels round a cut-out shape, so that its outline counts
ONE_COLOUR = 12  # of 255: the spread of a shape that is known only by its outline
RIM = 3  # pixels at the edge, where the crop and the blur differ
_EDGE = 8  # of 255, from one pixel to the next: more than a gradient or JPEG's noise
_FEWEST_EDGES = 6
_STUDIED_SIDE = 256


def read_target_image(data: bytes, name: str) -> NDArray[np.uint8]:
    """RGBA rows. The size is checked from the header, before any pixel is decoded."""
    if len(data) > MAX_IMAGE_BYTES:
        raise InputError(f"The image {quoted(name)} is over {MAX_IMAGE_BYTES >> 20} MB: cut it down to the control.")
    too_large = f"The image {quoted(name)} has over {MAX_PIXELS:,} pixels: cut it down to the control."
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            opened = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP"))
        if opened.width * opened.height > MAX_PIXELS:
            raise InputError(too_large)
        image = _as_rgba(ImageOps.exif_transpose(opened))
    except Image.DecompressionBombError:
        raise InputError(too_large) from None
    except (OSError, SyntaxError, ValueError, EOFError):
        raise InputError(f"The image {quoted(name)} is damaged, or is no PNG, JPEG or WebP file.") from None
    if min(image.size) < MIN_SIDE:
        raise InputError(f"The image {quoted(name)} is too small: each side needs at least {MIN_SIDE} pixels.")
    pixels = np.asarray(_trimmed(image))
    if not _has_edges(pixels):
        raise InputError(
            f"The image {quoted(name)} is too plain, and would match anywhere: take in the control's outline or label."
        )
    if _is_too_thin(pixels):
        raise InputError(f"The image {quoted(name)} has only thin lines, of several colours: cut it with its ground.")
    return pixels


def _as_rgba(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # 16-bit grey, which a plain conversion would clip to white
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    return image.convert("RGBA")


def _trimmed(image: Image.Image) -> Image.Image:
    alpha = image.getchannel("A")
    if np.asarray(alpha).min() == 255 or (shape := alpha.getbbox()) is None:
        return image
    left, top, right, bottom = shape
    return image.crop((left - MARGIN, top - MARGIN, right + MARGIN, bottom + MARGIN))


def _has_edges(pixels: NDArray[np.uint8]) -> bool:
    """Both across and down, or it could slide along a line."""
    image = Image.fromarray(pixels).convert("RGBa")
    small = image.reduce(tuple(max(2, side // _STUDIED_SIDE) for side in image.size))  # type: ignore[arg-type]
    steps = (np.abs(np.diff(np.asarray(small, np.int16), axis=axis)).max(axis=2) for axis in (0, 1))
    return all(np.count_nonzero(each > _EDGE) >= _FEWEST_EDGES for each in steps)


def _is_too_thin(pixels: NDArray[np.uint8]) -> bool:
    """A shape of one colour is found by its outline. Any other needs parts that the ground does not bleed into."""
    is_solid = pixels[..., 3] >= 0.9 * pixels[..., 3].max()
    if is_solid.all() or pixels[is_solid][:, :3].std(axis=0).max() < ONE_COLOUR:
        return False
    core = Image.fromarray(is_solid.astype(np.uint8)).filter(ImageFilter.MinFilter(2 * RIM + 1))
    return bool(np.count_nonzero(np.asarray(core)) < 16)
