"""Writing a screenshot as a PNG. Every step waits for one, and OpenCV and Pillow take three to six times as long."""

import struct

import numpy as np
from isal import isal_zlib

from activities.recognize.images import Pixels
from infra.android.capture import PNG_SIGNATURE

_EIGHT_BIT_RGB = (8, 2, 0, 0, 0)
_FILTER_UP = 2  # each row as its difference from the one above


def encode_png(image: Pixels) -> bytes:
    height, width, _ = image.shape
    rows = image.reshape(height, 3 * width)
    filtered = np.empty((height, 1 + 3 * width), np.uint8)
    filtered[:, 0] = _FILTER_UP
    filtered[0, 1:] = rows[0]
    np.subtract(rows[1:], rows[:-1], out=filtered[1:, 1:])
    header = struct.pack(">IIBBBBB", width, height, *_EIGHT_BIT_RGB)
    pixels = isal_zlib.compress(filtered.tobytes(), 1)
    return b"".join((PNG_SIGNATURE, _chunk(b"IHDR", header), _chunk(b"IDAT", pixels), _chunk(b"IEND", b"")))


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", isal_zlib.crc32(kind + data))
