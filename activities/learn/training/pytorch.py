"""PyTorch, or an error that says how to get it."""

from activities.learn.training import INSTALL_THE_EXTRA
from models.errors import FairyError

try:
    import torch
    from torch import Tensor, nn
    from torch.nn import functional
    from torch.utils import data
except ImportError:
    raise FairyError(INSTALL_THE_EXTRA) from None

__all__ = ["Tensor", "data", "functional", "nn", "torch"]
