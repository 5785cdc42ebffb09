import io

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from PIL import Image

from infra.png import encode_png


@given(arrays(np.uint8, st.tuples(st.integers(1, 20), st.integers(1, 20), st.just(3))), st.booleans())
def test_another_reader_gets_the_same_pixels(image, mirrored):
    image = image[:, ::-1] if mirrored else image
    Image.open(io.BytesIO(png := encode_png(image))).verify()
    assert np.array_equal(np.asarray(Image.open(io.BytesIO(png))), image)
