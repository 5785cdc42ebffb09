"""Weights on disk. An ONNX file keeps PyTorch's names for them, so it serves as a checkpoint as well as a model."""

import copy
import io
import warnings
from pathlib import Path

import numpy as np
import onnx
from onnx import helper, numpy_helper

from activities.learn.training.pytorch import nn, torch
from models.errors import InputError

HALF = ".half"


def export(net: nn.Module, path: Path, shape: tuple[int, ...], free_axes: list[int], labels: list[str]) -> None:
    """Write a network whose input is called `image`. The file appears whole or not at all."""
    net, buffer = copy.deepcopy(net).cpu().eval(), io.BytesIO()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # the tracing exporter is deprecated, but the other needs more packages
        torch.onnx.export(
            net,
            (torch.zeros(shape),),
            buffer,  # type: ignore[arg-type]
            input_names=["image"],
            dynamic_axes={"image": {axis: f"axis{axis}" for axis in free_axes}},
            opset_version=17,
            do_constant_folding=False,  # folding would rename the weights; onnxruntime folds when it loads
            dynamo=False,
        )
    model = onnx.load_from_string(buffer.getvalue())
    _halve(model.graph)
    helper.set_model_props(model, {"labels": " ".join(labels)})
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(".partial")
    partial.write_bytes(model.SerializeToString())
    partial.replace(path)


def _halve(graph: onnx.GraphProto) -> None:
    """Store matrices in half precision. They are widened once, as the model loads."""
    for tensor in graph.initializer:
        if len(tensor.dims) > 1 and tensor.data_type == onnx.TensorProto.FLOAT:
            name = tensor.name
            tensor.CopyFrom(numpy_helper.from_array(numpy_helper.to_array(tensor).astype(np.float16), name + HALF))
            graph.node.insert(0, helper.make_node("Cast", [name + HALF], [name], to=onnx.TensorProto.FLOAT))


def restore(net: nn.Module, path: Path, labels: list[str]) -> None:
    """Load into a network the weights that `export` wrote."""
    try:
        model = onnx.load(path)
    except Exception as error:  # protobuf's errors share no base class with a missing file's
        raise InputError(f"Cannot start from {path} ({error}): name an ONNX file that Fairy trained.") from None
    stored = {t.name.removesuffix(HALF): numpy_helper.to_array(t) for t in model.graph.initializer}
    # The exporter stores equal tensors once, and names the others as copies.
    stored |= {
        n.output[0]: stored[n.input[0]] for n in model.graph.node if n.op_type == "Identity" and n.input[0] in stored
    }
    wanted = {name: tensor for name, tensor in net.state_dict().items() if tensor.is_floating_point()}
    same_labels = {prop.key: prop.value for prop in model.metadata_props}.get("labels") == " ".join(labels)
    if not same_labels or any(name not in stored or stored[name].shape != t.shape for name, t in wanted.items()):
        raise InputError(f"{path} holds a different network: start from weights of the same kind and release.")
    for name, tensor in wanted.items():
        tensor.copy_(torch.from_numpy(stored[name].astype(np.float32)))
