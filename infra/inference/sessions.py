"""ONNX sessions. Each runs on the calling thread alone: a pool of callers is faster than threads inside a run."""

from pathlib import Path
from typing import TypeAlias

import onnxruntime

from models.errors import InputError

Session: TypeAlias = onnxruntime.InferenceSession

# The first is there only with the package onnxruntime-gpu.
PROVIDERS = [
    name for name in ("CUDAExecutionProvider", "CPUExecutionProvider") if name in onnxruntime.get_available_providers()
]

_ERRORS_ONLY = 3


def open_session(path: Path) -> Session:
    """Load a model. The session may be run from several threads at once."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.inter_op_num_threads = 1
    options.log_severity_level = _ERRORS_ONLY
    # A plan is kept for every input shape ever seen, and text lines come in hundreds of widths.
    options.enable_mem_pattern = False
    try:
        return Session(str(path), options, providers=PROVIDERS)
    except Exception as error:  # onnxruntime's errors share no narrower base class
        cause = str(error).splitlines()[0].rpartition(" : ")[2]
        raise InputError(f"{path} is not a usable ONNX model ({cause}): delete it, or name other weights.") from None
