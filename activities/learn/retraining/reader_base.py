"""The OCR weights of the training worker, which the text reader is adapted from."""

from infra.inference.ocr_weights import OcrWeights, find_ocr_weights
from infra.settings import Settings
from models.errors import FairyError

# Those of training/onnx_module.py, which cannot be imported without PyTorch.
KNOWN_OPERATORS = frozenset(
    """Add AveragePool BatchNormalization Concat Conv Div Erf HardSigmoid Identity MatMul MaxPool Mul Pow ReduceMean
    Relu Reshape Shape Sigmoid Slice Softmax Sqrt Squeeze Sub Transpose Unsqueeze""".split()  # noqa: SIM905
)


def trainable_weights(settings: Settings) -> OcrWeights:
    """Or an error that says why the reader cannot be adapted here."""
    if settings.ocr_engine == "paddleocr":
        raise FairyError("The paddleocr engine would not use an adapted reader: set FAIRY_OCR_ENGINE=onnxruntime.")
    from infra.inference.tuning import load_reader  # onnx is slow to import

    weights = find_ocr_weights(settings)
    if unknown := {node.op_type for node in load_reader(weights.recognition).graph.node} - KNOWN_OPERATORS:
        raise FairyError(f"{weights.recognition} uses operators that Fairy cannot train: {', '.join(sorted(unknown))}.")
    return weights
