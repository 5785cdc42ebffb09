"""Loading the code of a process that will run for long."""

import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def loading_for_good() -> Iterator[None]:
    """For imports. What they make lives as long as the process, so no collection looks through it, now or later."""
    # The threads of OpenBLAS would spin for 0.1 s once NumPy is loaded, and again for OpenCV's copy.
    os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "4")
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
