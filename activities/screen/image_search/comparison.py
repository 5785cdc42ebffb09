"""Whether what is at a place is the image itself, or only something like it. The worst spot decides, not the mean."""

from itertools import product

import cv2
import numpy as np

from activities.recognize.images import Pixels
from activities.screen.image_search.reference import RIM, Floats, Place, Reference, Size, Surroundings, blurred, scaled

MOST_COLOUR_GAP = 22  # of 255, over a patch
MOST_CONTRAST_RATIO = 1.22
MOST_DETAIL_GAP = 0.5  # within a window, as a share of the contrast there
LEAST_OUTLINE_CONTRAST = 40
NOISE = 12  # of 255: contrast below this is JPEG's
WINDOW = (7, 7)  # about a letter
BLUR, PATCH = 0.9, 4.0


def is_the_same(reference: Reference, screenshot: Pixels, place: Place) -> bool:
    size = reference.finest_size(place, min(screenshot.shape[:2]))
    found = Surroundings(screenshot, place, size).cut(place)
    counted = reference.counted(size, RIM)
    wanted = _inked(reference, found, size) if reference.is_outline else scaled(reference.colours, size)
    if wanted is None or counted.sum() < 16:
        return False
    wanted, found = blurred(wanted, BLUR), blurred(found, BLUR)
    weights = np.maximum(blurred(counted, PATCH), 0.5)[..., None]
    colour = np.abs(blurred((found - wanted) * counted[..., None], PATCH) / weights).max()
    low, high = sorted(np.sqrt(each[counted > 0].var(axis=0).sum()) + 2 for each in (found, wanted))
    if colour > MOST_COLOUR_GAP or high > MOST_CONTRAST_RATIO * low:
        return False
    return _detail_gap(wanted, found, counted) <= MOST_DETAIL_GAP


def _inked(reference: Reference, found: Floats, size: Size) -> Floats | None:
    """The outline as it would look there. Round it may be anything but more of its own ink."""
    alpha = scaled(reference.alpha, size)
    outside = alpha < 0.02
    if not outside.any():
        return None
    ground = np.median(found[outside], axis=0)
    ink = ground + (reference.ink - ground) * reference.alpha.max()
    if (contrast := np.abs(ink - ground).max()) < LEAST_OUTLINE_CONTRAST:
        return None
    is_ground = (outside & (np.abs(found - ink).max(axis=2) > contrast / 2)).astype(np.float32)[..., None]
    nearby = (blurred(found * is_ground, 2) + 1e-3 * ground) / (blurred(is_ground, 2)[..., None] + 1e-3)
    behind = np.where(is_ground > 0, found, nearby)
    return np.asarray(behind + (reference.ink - behind) * alpha[..., None], np.float32)


def _detail_gap(wanted: Floats, found: Floats, counted: Floats) -> float:
    """Each window may shift by a pixel, since layouts and letters snap to the pixels of their own phone."""
    wanted, found = (np.asarray(cv2.cvtColor(each, cv2.COLOR_RGB2GRAY), np.float32) for each in (wanted, found))
    height, width = counted.shape
    weights = np.maximum(cv2.blur(counted, WINDOW), 0.5)

    def mean(values: Floats) -> Floats:
        return np.asarray(cv2.blur(values * counted, WINDOW) / weights, np.float32)

    least = np.full_like(wanted, np.inf)
    for across, down in product((-1, -0.5, 0, 0.5, 1), repeat=2):
        shift = np.array([[1, 0, across], [0, 1, down]], np.float32)
        gap = cv2.warpAffine(found, shift, (width, height), borderMode=cv2.BORDER_REPLICATE) - wanted
        least = np.minimum(least, mean(gap * gap) - mean(gap) ** 2)
    spread = np.maximum(*(cv2.blur(x * x, WINDOW) - cv2.blur(x, WINDOW) ** 2 for x in (wanted, found)))
    return float(np.sqrt((least / (spread + NOISE**2))[counted > 0].max(initial=0)))
