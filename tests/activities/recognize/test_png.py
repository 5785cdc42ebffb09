import io
import struct
import zlib

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from PIL import Image

from activities.recognize.png import encode_png


def picture_data(file):
    at = 8
    while at < len(file):
        length, kind = struct.unpack_from(">I4s", file, at)
        if kind == b"IDAT":
            yield file[at + 8 : at + 8 + length]
        at += length + 12


@given(arrays(np.uint8, st.tuples(st.integers(1, 20), st.integers(1, 20), st.just(3))), st.booleans())
def test_another_reader_gets_the_same_pixels(image, mirrored):
    image = image[:, ::-1] if mirrored else image
    Image.open(io.BytesIO(png := encode_png(image))).verify()
    assert np.array_equal(np.asarray(Image.open(io.BytesIO(png))), image)


def test_screenshot_that_shares_bands_with_an_earlier_one_keeps_its_own_pixels():
    first = np.random.default_rng(1).integers(0, 256, (700, 90, 3), np.uint8)
    second = first.copy()
    second[127, 5] += 1
    second[384:512] = first[:128]
    for image in (first, second, first):
        file = encode_png(image)
        assert np.array_equal(Image.open(io.BytesIO(file)), image)
        # zlib checks the sum over all bands, which Pillow never reaches.
        assert len(zlib.decompress(b"".join(picture_data(file)))) == image.size + len(image)
