"""Writing a screenshot as a PNG. Every step has one, and OpenCV and Pillow take many times as long.

It is compressed in bands that stand alone, so that those which an earlier screenshot had are not compressed again.
"""

import struct
from typing import NamedTuple

import numpy as np
from isal import isal_zlib

from activities.recognize.images import Pixels
from activities.recognize.recent import Recent, pixel_key
from infra.android.capture import PNG_SIGNATURE

BAND_ROWS = 128
REMEMBERED_BYTES = 16_000_000

_EIGHT_BIT_RGB = (8, 2, 0, 0, 0)
_FILTER_NONE, _FILTER_UP = 0, 2  # each row as it is, or as its difference from the one above
_ZLIB_START, _LAST_BLOCK = b"\x78\x01", b"\x03\x00"
_ADLER_BASE = 65521
_ENTRY_BYTES = 500  # what a remembered band takes besides its data


class _Band(NamedTuple):
    chunk: bytes
    length: int  # before compression
    checksum: int


_bands: Recent[_Band] = Recent(REMEMBERED_BYTES, size_of=lambda band: len(band.chunk) + _ENTRY_BYTES)


def encode_png(image: Pixels) -> bytes:
    height, width, _ = image.shape
    bands = [_band(image[top : top + BAND_ROWS]) for top in range(0, height, BAND_ROWS)]
    header = _chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, *_EIGHT_BIT_RGB))
    start, end = _chunk(b"IDAT", _ZLIB_START), _chunk(b"IDAT", _LAST_BLOCK + _checksum(bands))
    return b"".join((PNG_SIGNATURE, header, start, *(band.chunk for band in bands), end, _chunk(b"IEND", b"")))


def _band(image: Pixels) -> _Band:
    key = pixel_key(image)
    if band := _bands.get(key):
        return band
    rows = image.reshape(len(image), -1)
    filtered = np.empty((len(rows), 1 + rows.shape[1]), np.uint8)
    filtered[0, 0], filtered[0, 1:], filtered[1:, 0] = _FILTER_NONE, rows[0], _FILTER_UP
    np.subtract(rows[1:], rows[:-1], out=filtered[1:, 1:])
    packer = isal_zlib.compressobj(1, wbits=-isal_zlib.MAX_WBITS)
    packed = packer.compress(filtered.data) + packer.flush(isal_zlib.Z_FULL_FLUSH)
    _bands.put(key, band := _Band(_chunk(b"IDAT", packed), filtered.size, isal_zlib.adler32(filtered.data)))
    return band


def _checksum(bands: list[_Band]) -> bytes:
    """The Adler-32 of all the bands, from that of each."""
    low, high = 1, 0
    for band in bands:
        high = (high + (band.checksum >> 16) + band.length * (low - 1)) % _ADLER_BASE
        low = (low + (band.checksum & 0xFFFF) - 1) % _ADLER_BASE
    return struct.pack(">HH", high, low)


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", isal_zlib.crc32(kind + data))
