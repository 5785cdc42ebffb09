"""An ONNX graph as a PyTorch module, for training a network that is published in no other form.

It knows the operators of PP-OCR's readers, and the trained weights go back into the same graph.
"""

import math
import operator
from collections.abc import Callable
from functools import reduce
from typing import Any

import onnx
from onnx import helper, numpy_helper

from activities.learn.training.pytorch import Tensor, functional, nn, torch


class OnnxModule(nn.Module):
    """Gives the scores before the graph's last softmax. The weights of the last layer do not learn."""

    def __init__(self, model: onnx.ModelProto) -> None:
        super().__init__()
        nodes = list(model.graph.node)
        last = max(place for place, node in enumerate(nodes) if node.op_type == "Softmax")
        self._input, self._output = model.graph.input[0].name, nodes[last].input[0]
        self._steps = [
            (
                node.op_type,
                list(node.input),
                node.output[0],
                {a.name: helper.get_attribute_value(a) for a in node.attribute},
            )
            for node in nodes[:last]
        ]
        layers = [place for place, node in enumerate(nodes) if node.op_type in ("Conv", "MatMul")]
        learning = {name for node in nodes[: layers[-1]] for name in node.input[:3]}  # not a norm's statistics
        self._attributes: dict[str, str] = {}  # by the weight's name in the graph
        self._sizes: dict[str, Tensor] = {}  # these stay on the CPU
        for number, stored in enumerate(model.graph.initializer):
            tensor = torch.from_numpy(numpy_helper.to_array(stored).copy())
            if not tensor.is_floating_point():
                self._sizes[stored.name] = tensor
                continue
            self._attributes[stored.name] = name = f"weight{number}"
            if stored.name in learning and tensor.numel() > 1:
                self.register_parameter(name, nn.Parameter(tensor))
            else:
                self.register_buffer(name, tensor, persistent=False)

    def forward(self, image: Tensor) -> Tensor:
        values = self._sizes | {name: getattr(self, own) for name, own in self._attributes.items()}
        values[self._input] = image
        for kind, inputs, output, attributes in self._steps:
            values[output] = OPERATORS[kind](*(values.get(name) for name in inputs), **attributes)
        return values[self._output]

    def write_into(self, model: onnx.ModelProto) -> None:
        """The model that it was made from."""
        for stored in model.graph.initializer:
            if stored.name in self._attributes:
                tensor = getattr(self, self._attributes[stored.name])
                stored.CopyFrom(numpy_helper.from_array(tensor.detach().cpu().contiguous().numpy(), stored.name))


def _ints(values: Any) -> list[int]:
    """Later operator sets give as an input what earlier ones give as an attribute."""
    return list(values.tolist() if isinstance(values, Tensor) else values)


def _padded(x: Tensor, kernel: Any, given: dict[str, Any], value: float = 0) -> tuple[Tensor, list[int]]:
    """The input, and the even padding that is left for the operator to add."""
    top, left, bottom, right = given.get("pads", (0, 0, 0, 0))
    if given.get("auto_pad") == b"SAME_UPPER":
        sides = zip(x.shape[2:], kernel, given.get("strides", (1, 1)), strict=True)
        down, across = (max(0, (math.ceil(side / step) - 1) * step + size - side) for side, size, step in sides)
        top, left, bottom, right = down // 2, across // 2, down - down // 2, across - across // 2
    if (top, left) == (bottom, right):
        return x, [top, left]
    return functional.pad(x, (left, right, top, bottom), value=value), [0, 0]


def _conv(x: Tensor, weight: Tensor, bias: Tensor | None = None, **given: Any) -> Tensor:
    x, pads = _padded(x, weight.shape[2:], given)
    strides, dilations, groups = (given.get(name, 1) for name in ("strides", "dilations", "group"))
    return functional.conv2d(x, weight, bias, strides, pads, dilations, groups)


def _max_pool(x: Tensor, kernel_shape: list[int], ceil_mode: int = 0, **given: Any) -> Tensor:
    x, pads = _padded(x, kernel_shape, given, -math.inf)
    return functional.max_pool2d(x, kernel_shape, given.get("strides", 1), pads, ceil_mode=bool(ceil_mode))


def _average_pool(x: Tensor, kernel_shape: list[int], ceil_mode: int = 0, **given: Any) -> Tensor:
    x, pads = _padded(x, kernel_shape, given)
    counts_pads = bool(given.get("count_include_pad"))
    return functional.avg_pool2d(x, kernel_shape, given.get("strides", 1), pads, bool(ceil_mode), counts_pads)


def _batch_norm(x: Tensor, scale: Tensor, bias: Tensor, mean: Tensor, variance: Tensor, **given: Any) -> Tensor:
    return functional.batch_norm(x, mean, variance, scale, bias, eps=given.get("epsilon", 1e-5))


def _slice(x: Tensor, starts: Any, ends: Any, axes: Any = None, steps: Any = None) -> Tensor:
    index, count = [slice(None)] * x.ndim, len(starts)
    axes, steps = range(count) if axes is None else axes, [1] * count if steps is None else steps
    for axis, *span in zip(*map(_ints, (axes, starts, ends, steps)), strict=True):
        index[axis] = slice(*span)
    return x[tuple(index)]


def _reshape(x: Tensor, shape: Tensor, allowzero: int = 0) -> Tensor:
    return x.reshape([size or x.shape[axis] for axis, size in enumerate(_ints(shape))])


OPERATORS: dict[str, Callable[..., Tensor]] = {
    "Add": operator.add,
    "AveragePool": _average_pool,
    "BatchNormalization": _batch_norm,
    "Concat": lambda *parts, axis: torch.cat(parts, axis),
    "Conv": _conv,
    "Div": operator.truediv,
    "Erf": torch.erf,
    "HardSigmoid": lambda x, alpha=0.2, beta=0.5: (alpha * x + beta).clamp(0, 1),
    "Identity": lambda x: x,
    "MatMul": operator.matmul,
    "MaxPool": _max_pool,
    "Mul": operator.mul,
    "Pow": operator.pow,
    "ReduceMean": lambda x, axes, keepdims=1: x.mean(_ints(axes), bool(keepdims)),
    "Relu": torch.relu,
    "Reshape": _reshape,
    "Shape": lambda x: torch.tensor(x.shape),
    "Sigmoid": torch.sigmoid,
    "Slice": _slice,
    "Softmax": lambda x, axis=-1: x.softmax(axis),
    "Sqrt": torch.sqrt,
    "Squeeze": lambda x, axes: x.squeeze(_ints(axes)),
    "Sub": operator.sub,
    "Transpose": lambda x, perm: x.permute(perm),
    "Unsqueeze": lambda x, axes: reduce(torch.unsqueeze, sorted(_ints(axes)), x),
}
