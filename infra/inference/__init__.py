"""ONNX sessions and their weights."""
