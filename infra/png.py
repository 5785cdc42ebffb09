"""Writing a screenshot as a PNG. OpenCV and Pillow take several times as long."""

import struct

import numpy as np
from isal import isal_zlib
from numpy.typing import NDArray

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_EIGHT_BIT_RGB = (8, 2, 0, 0, 0)
_FILTER_NONE, _FILTER_UP = 0, 2  # each row as it is, or as its difference from the one above


def encode_png(image: NDArray[np.uint8]) -> bytes:
    height, width, _ = image.shape
    rows = image.reshape(height, -1)
    filtered = np.empty((height, 1 + rows.shape[1]), np.uint8)
    filtered[0, 0], filtered[0, 1:], filtered[1:, 0] = _FILTER_NONE, rows[0], _FILTER_UP
    np.subtract(rows[1:], rows[:-1], out=filtered[1:, 1:])
    header = _chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, *_EIGHT_BIT_RGB))
    return b"".join((_SIGNATURE, header, _chunk(b"IDAT", isal_zlib.compress(filtered.data, 1)), _chunk(b"IEND", b"")))


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", isal_zlib.crc32(kind + data))
