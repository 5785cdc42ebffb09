"""Loading the code of a process that will run for long."""

import ctypes
import gc
import os
import platform
from collections.abc import Iterator
from contextlib import contextmanager

_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8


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


def hold_little_memory() -> None:
    """Before any thread starts. By itself, glibc keeps a heap for each thread, and in each the room of a few frames."""
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.mallopt(_M_ARENA_MAX, 1)
        libc.mallopt(_M_MMAP_THRESHOLD, 64 * 1024)
