"""The weights that ship with Fairy. MODEL_CARD.md describes them."""

import hashlib
from functools import cache
from pathlib import Path

from models.model_versions import Network

Weights = dict[Network, Path]  # with no reader, that of the OCR weights serves

DETECTOR = Path(__file__).with_name("detector.onnx")
ICONS = Path(__file__).with_name("icons.onnx")
RANKER = Path(__file__).with_name("ranker.onnx")
MEANINGS = Path(__file__).with_name("meanings.onnx")
SHIPPED: Weights = {"detector": DETECTOR, "icons": ICONS}


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


@cache
def shipped_digests() -> dict[Network, str]:
    return {network: digest(path.read_bytes()) for network, path in SHIPPED.items()}
