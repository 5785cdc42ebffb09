"""Finding a reference picture on a screenshot, which may come from a phone of another resolution."""

import cv2
import numpy as np
from numpy.typing import NDArray

FOUND = 0.9
WORKING_WIDTH = 540
COMMON_WIDTHS = (720, 1080, 1220, 1260, 1440)  # of the screen that the picture may have been cut from
MAX_COLOUR_GAP = 24  # of 255, in the mean colour
SMALLEST = 8  # pixels a side, at the working size


def find_picture(picture: NDArray[np.uint8], image: NDArray[np.uint8]) -> float:
    """The best match, from 0 to 1."""
    short_side = min(image.shape[:2])
    screen = _scaled(image, WORKING_WIDTH / short_side)
    whole = min(screen.shape[0] / picture.shape[0], screen.shape[1] / picture.shape[1])
    scales = [WORKING_WIDTH / width for width in (short_side, *COMMON_WIDTHS)]
    best = 0.0
    for scale in dict.fromkeys([*(scale for scale in scales if scale <= whole), whole]):
        if min(picture.shape[:2]) * scale >= SMALLEST:
            best = max(best, _match(_scaled(picture, scale)[: screen.shape[0], : screen.shape[1]], screen))
        if best >= FOUND:
            break
    return best


def _scaled(pixels: NDArray[np.uint8], scale: float) -> NDArray[np.uint8]:
    small = cv2.resize(pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    return np.asarray(cv2.GaussianBlur(small, (3, 3), 0), dtype=np.uint8)


def _match(picture: NDArray[np.uint8], screen: NDArray[np.uint8]) -> float:
    if picture.std(axis=(0, 1)).max() < 2:  # a flat picture correlates with anything
        return 0.0
    _, score, _, (left, top) = cv2.minMaxLoc(cv2.matchTemplate(screen, picture, cv2.TM_CCOEFF_NORMED))
    found = screen[top : top + picture.shape[0], left : left + picture.shape[1]]
    # Correlation ignores colour, and a grey switch is not a green one.
    same_colour = np.abs(found.mean(axis=(0, 1)) - picture.mean(axis=(0, 1))).max() <= MAX_COLOUR_GAP
    return max(0.0, score if same_colour else score / 2)
