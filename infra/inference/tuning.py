"""Rewrites of PP-OCR's recognition network that make it quicker on a CPU."""

from pathlib import Path

import numpy as np
import onnx
from onnx import helper, numpy_helper

from infra.inference.sessions import open_session

# Below this many weights, a product is too small to repay its conversion to and from INT8.
_WORTH_QUANTIZING = 60_000
# Seven bits: without VNNI, x86 adds pairs of 8-bit products in 16 bits, which can overflow.
_WEIGHT_RANGE = 63
_MICROSOFT = "com.microsoft"


def tune_reader(source: Path, target: Path, characters: list[str]) -> None:
    """Write a copy that takes lines of any height, does its large products in INT8 and lists its characters."""
    open_session(source)  # names the file if it is no model
    model = onnx.load(source)
    del model.graph.value_info[:]
    _lift_constants(model.graph)
    _free_height(model)
    _quantize(model.graph)
    model.ir_version = max(model.ir_version, onnx.IR_VERSION_2019_1_22)  # the first with weights that are no inputs
    model.opset_import.append(helper.make_opsetid(_MICROSOFT, 1))
    helper.set_model_props(model, {"character": "\n".join(characters)})
    partial = target.with_suffix(".partial")
    partial.write_bytes(model.SerializeToString())
    partial.replace(target)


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
    nodes = []
    for node in graph.node:
        tensor = weights.get(node.input[1]) if len(node.input) == 2 else None
        if tensor is None or np.prod(tensor.dims) < _WORTH_QUANTIZING:
            nodes.append(node)
        elif node.op_type == "MatMul":
            nodes.append(_product(graph, node.input[0], numpy_helper.to_array(tensor), node.output[0]))
        elif node.op_type == "Conv" and tensor.dims[2:] == [1, 1]:
            source, result = node.input[0], node.output[0]
            nodes += [
                helper.make_node("Transpose", [source], [f"{result}.in"], perm=[0, 2, 3, 1]),
                _product(graph, f"{result}.in", numpy_helper.to_array(tensor)[:, :, 0, 0].T, f"{result}.out"),
                helper.make_node("Transpose", [f"{result}.out"], [result], perm=[0, 3, 1, 2]),
            ]
        else:
            nodes.append(node)
    used = {name for node in nodes for name in node.input}
    kept = [tensor for tensor in graph.initializer if tensor.name in used]
    del graph.node[:], graph.initializer[:]
    graph.node.extend(nodes)
    graph.initializer.extend(kept)


def _product(graph: onnx.GraphProto, source: str, matrix: np.ndarray, result: str) -> onnx.NodeProto:
    scale = np.maximum(np.abs(matrix).max(axis=0), 1e-9) / _WEIGHT_RANGE
    tensors = [
        numpy_helper.from_array(np.round(matrix / scale).astype(np.int8), f"{result}.weights"),
        numpy_helper.from_array(scale.astype(np.float32), f"{result}.scale"),
    ]
    graph.initializer.extend(tensors)
    inputs = [source, *(tensor.name for tensor in tensors)]
    return helper.make_node("DynamicQuantizeMatMul", inputs, [result], domain=_MICROSOFT)
