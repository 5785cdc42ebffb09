"""Whether a camera's frame shows anything that an earlier one did not."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

STUDIED_SIDE = 640
LEAST_CHANGE = 18  # of 255, in any colour, over a few pixels
ABOVE_NOISE = 7.5  # standard deviations, which noise reaches in none of a frame's pixels

Smoothed = NDArray[np.int16]


def smoothed(frame: Image.Image) -> Smoothed:
    """Averaging takes most of a sensor's noise away, and leaves a lamp of a few pixels."""
    small = frame.reduce(-(-max(frame.size) // STUDIED_SIDE))
    pixels = np.asarray(small.filter(ImageFilter.BoxBlur(2)), np.int16)
    return pixels[2:-2, 2:-2] if min(small.size) > 4 else pixels  # the rim is an average of fewer


def has_changed(before: Smoothed, after: Smoothed) -> bool:
    if before.shape != after.shape:
        return True
    gaps = after - before
    sample = gaps[::5, ::5].reshape(-1, 3)
    noise = 1.5 * np.median(np.abs(sample - np.median(sample, axis=0)))
    # Where most of the picture has changed, that is no noise.
    return bool(np.abs(gaps).max() > np.clip(ABOVE_NOISE * noise, LEAST_CHANGE, 3 * LEAST_CHANGE))
