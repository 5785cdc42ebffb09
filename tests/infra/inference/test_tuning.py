import numpy as np
import onnx
import pytest
from onnx import helper, numpy_helper

from infra.inference.sessions import open_session
from infra.inference.tuning import tune_finder


def network(path, bias_shape, groups=1, stride=1):
    random = np.random.default_rng(0)
    weights = {"w": random.normal(size=(256, 192 // groups, 1, 1)), "b": 30 * random.normal(size=bias_shape)}
    nodes = [
        helper.make_node("Conv", ["x", "w"], ["product"], group=groups, strides=[stride] * 2),
        helper.make_node("Identity", ["product"], ["same"]),
        helper.make_node("Add", ["same", "b"], ["y"]),
    ]
    x, y = (helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, [1, None, None, None]) for name in "xy")
    tensors = [numpy_helper.from_array(values.astype(np.float32), name) for name, values in weights.items()]
    graph = helper.make_graph(nodes, "network", [x], [y], tensors)
    onnx.save(helper.make_model(graph, opset_imports=[helper.make_opsetid("", 11)], ir_version=8), path)
    return path


@pytest.mark.parametrize(
    ("layer", "in_int8"),
    [
        ({"bias_shape": (1, 256, 1, 1)}, True),
        ({"bias_shape": (1, 1, 1, 8)}, True),
        ({"bias_shape": (1, 256, 1, 1), "stride": 2}, False),
        ({"bias_shape": (1, 256, 1, 1), "groups": 2}, False),
    ],
)
def test_tuned_network_computes_what_the_original_does(tmp_path, layer, in_int8):
    original, tuned = network(tmp_path / "original.onnx", **layer), tmp_path / "tuned.onnx"
    tune_finder(original, tuned)
    picture = {"x": np.random.default_rng(1).random((1, 192, 8, 8), np.float32)}
    [wanted], [got] = (open_session(path).run(None, picture) for path in (original, tuned))
    assert np.allclose(got, wanted, atol=0.6)
    assert (tuned.stat().st_size < original.stat().st_size / 3) == in_int8
