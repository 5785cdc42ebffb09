"""Rewrites of PP-OCR's networks that make them quicker on a CPU."""

from collections import defaultdict
from pathlib import Path

import numpy as np
import onnx
from onnx import helper, numpy_helper

from infra.inference.sessions import open_session

# Below this many weights, a product is too small to repay its conversion to and from INT8.
_WORTH_QUANTIZING = 18_000
# Seven bits: without VNNI, x86 adds pairs of 8-bit products in 16 bits, which can overflow.
_WEIGHT_RANGE = 63
_MICROSOFT = "com.microsoft"


def tune_finder(source: Path, target: Path) -> None:
    """Write a copy that does its large products in INT8."""
    _save_quantized(_load(source), target)


def tune_reader(source: Path, target: Path, characters: list[str]) -> None:
    """Write a copy that takes lines of any height, does its large products in INT8 and lists its characters."""
    model = load_reader(source)
    helper.set_model_props(model, {"character": "\n".join(characters)})
    _save_quantized(model, target)


def load_reader(source: Path) -> onnx.ModelProto:
    """In full precision, and for lines of any height."""
    model = _load(source)
    _free_height(model)
    return model


def _load(source: Path) -> onnx.ModelProto:
    open_session(source)  # names the file if it is no model
    model = onnx.load(source)
    del model.graph.value_info[:]
    _lift_constants(model.graph)
    _skip_identities(model.graph)
    return model


def _save_quantized(model: onnx.ModelProto, target: Path) -> None:
    _quantize(model.graph)
    model.ir_version = max(model.ir_version, onnx.IR_VERSION_2019_1_22)  # the first with weights that are no inputs
    model.opset_import.append(helper.make_opsetid(_MICROSOFT, 1))
    partial = target.with_suffix(".partial")
    partial.write_bytes(model.SerializeToString())
    partial.replace(target)


def _skip_identities(graph: onnx.GraphProto) -> None:
    """Some exporters put one between a product and its bias."""
    results = {output.name for output in graph.output}
    sources: dict[str, str] = {}
    for node in list(graph.node):
        node.input[:] = [sources.get(name, name) for name in node.input]
        if node.op_type == "Identity" and node.output[0] not in results:
            sources[node.output[0]] = node.input[0]
            graph.node.remove(node)


def _lift_constants(graph: onnx.GraphProto) -> None:
    """Some exporters write weights as nodes."""
    for node in [n for n in graph.node if n.op_type == "Constant" and n.attribute[0].name == "value"]:
        node.attribute[0].t.name = node.output[0]
        graph.initializer.append(node.attribute[0].t)
        graph.node.remove(node)


def _free_height(model: onnx.ModelProto) -> None:
    """The network was trained on several heights. Only its last pooling, exported for one, ties it to 48."""
    graph = model.graph
    for index, node in enumerate(graph.node):
        sizes = [a for a in node.attribute if a.name in ("kernel_shape", "strides")]
        if node.op_type == "AveragePool" and [list(a.ints) for a in sizes] == [[3, 2], [3, 2]]:
            for attribute in sizes:
                attribute.ints[0] = 1
            rows, node.input[0] = node.input[0], f"{node.input[0]}.mean"
            graph.node.insert(index, _mean_of_rows(model, rows, node.input[0]))
            graph.input[0].type.tensor_type.shape.dim[2].dim_param = "height"
            return


def _mean_of_rows(model: onnx.ModelProto, source: str, result: str) -> onnx.NodeProto:
    if all(opset.version < 18 for opset in model.opset_import if not opset.domain):
        return helper.make_node("ReduceMean", [source], [result], axes=[2])
    model.graph.initializer.append(numpy_helper.from_array(np.array([2]), f"{result}.axes"))
    return helper.make_node("ReduceMean", [source, f"{result}.axes"], [result])


def _quantize(graph: onnx.GraphProto) -> None:
    weights = {tensor.name: tensor for tensor in graph.initializer}
    users = defaultdict(list)
    for node in graph.node:
        for name in node.input:
            users[name].append(node)
    nodes, made = [], set()
    for node in graph.node:
        tensor = weights.get(node.input[1]) if len(node.input) == 2 else None
        if node.output[0] in made:
            continue
        if tensor is None or not _is_large_product(node, tensor):
            nodes.append(node)
            continue
        matrix = numpy_helper.to_array(tensor)
        matrix = matrix if node.op_type == "MatMul" else matrix[:, :, 0, 0].T
        source, (bias, result) = node.input[0], _bias(node, users[node.output[0]], weights, matrix.shape[1])
        made.add(result)
        if node.op_type == "MatMul":
            nodes.append(_product(graph, source, matrix, bias, result))
        else:
            nodes += [
                helper.make_node("Transpose", [source], [f"{result}.in"], perm=[0, 2, 3, 1]),
                _product(graph, f"{result}.in", matrix, bias, f"{result}.out"),
                helper.make_node("Transpose", [f"{result}.out"], [result], perm=[0, 3, 1, 2]),
            ]
    used = {name for node in nodes for name in node.input}
    kept = [tensor for tensor in graph.initializer if tensor.name in used]
    del graph.node[:], graph.initializer[:]
    graph.node.extend(nodes)
    graph.initializer.extend(kept)


def _is_large_product(node: onnx.NodeProto, weights: onnx.TensorProto) -> bool:
    skips = any(a.i > 1 or max(a.ints, default=0) > 1 or (a.name == "pads" and any(a.ints)) for a in node.attribute)
    is_pointwise = node.op_type == "Conv" and weights.dims[2:] == [1, 1] and not skips  # no groups, strides or pads
    return (is_pointwise or node.op_type == "MatMul") and int(np.prod(weights.dims)) >= _WORTH_QUANTIZING


def _bias(
    product: onnx.NodeProto, users: list[onnx.NodeProto], weights: dict[str, onnx.TensorProto], channels: int
) -> tuple[np.ndarray, str]:
    """What the next node adds to each channel, and the name of that sum. It costs nothing inside the product."""
    shape = [channels] if product.op_type == "MatMul" else [1, channels, 1, 1]
    if [user.op_type for user in users] == ["Add"] and (bias := weights.get(users[0].input[1])) and bias.dims == shape:
        return numpy_helper.to_array(bias).ravel(), users[0].output[0]
    return np.zeros(channels, np.float32), product.output[0]


def _product(graph: onnx.GraphProto, source: str, matrix: np.ndarray, bias: np.ndarray, result: str) -> onnx.NodeProto:
    scale = np.maximum(np.abs(matrix).max(axis=0), 1e-9) / _WEIGHT_RANGE
    parts = {"weights": np.round(matrix / scale).astype(np.int8), "scale": scale.astype(np.float32), "bias": bias}
    graph.initializer.extend(numpy_helper.from_array(values, f"{result}.{name}") for name, values in parts.items())
    inputs = [source, f"{result}.weights", f"{result}.scale", "", f"{result}.bias"]
    return helper.make_node("DynamicQuantizeMatMul", inputs, [result], domain=_MICROSOFT)
