"""Builds BERT's encoder layers as an OpenVINO graph. Its vectors have the shape 1 x 1 x tokens x width."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from formtree.privacy import without_openvino_converter
from model_serving.network.backbone.int8 import LARGEST_WEIGHT
from model_serving.network.backbone.mapped_weights import MappedWeights
from model_serving.network.device import Precision

with without_openvino_converter():
    import openvino
    from openvino import opset13

Array = NDArray[np.float32]
Weights = Callable[[str], Array]  # by their names in transformers


def build_layers(
    weights: Weights, layers: int, heads: int, epsilon: float, precision: Precision, mapped: MappedWeights
) -> Any:
    """Return a model from the sum of a window's embeddings, and a term for attention, to its last layer."""
    linear = (
        _int8_linear if precision is Precision.INT8 else partial(_linear, precision=precision, mapped=mapped)
    )

    def pair(name: str) -> tuple[Array, Array]:
        return weights(f"{name}.weight"), weights(f"{name}.bias")

    def normalised(vectors: Any, name: str) -> Any:
        gain, bias = pair(f"{name}.LayerNorm")
        return opset13.add(
            opset13.multiply(opset13.mvn(vectors, [3], True, epsilon, "inside_sqrt"), gain), bias
        )

    def added(vectors: Any, branch: Any, name: str) -> Any:
        return normalised(opset13.add(vectors, linear(branch, *pair(f"{name}.dense"))), name)

    width = len(weights("embeddings.LayerNorm.bias"))
    embedded, shut_out = (opset13.parameter(each, np.float32) for each in ([1, 1, -1, width], [1, 1, 1, -1]))
    vectors = normalised(embedded, "embeddings")
    for layer in (f"encoder.layer.{number}" for number in range(layers)):
        query, key, value = (pair(f"{layer}.attention.self.{name}") for name in ("query", "key", "value"))
        scaled = (each * (width / heads) ** -0.5 for each in query)
        projected = linear(vectors, *map(np.concatenate, zip(scaled, key, value, strict=True)))
        vectors = added(vectors, _attention(projected, shut_out, heads, width), f"{layer}.attention.output")
        wide = opset13.gelu(linear(vectors, *pair(f"{layer}.intermediate.dense")), "erf")
        vectors = added(vectors, wide, f"{layer}.output")
    return openvino.Model([vectors], [embedded, shut_out])


def compile_layers(layers: Any, precision: Precision, side_by_side: int) -> Any:
    """Each of up to `side_by_side` callers computes on as many threads as torch is set to."""
    settings = {
        "NUM_STREAMS": side_by_side,
        "INFERENCE_NUM_THREADS": side_by_side * torch.get_num_threads(),
        "INFERENCE_PRECISION_HINT": "bf16" if precision is Precision.BFLOAT16 else "f32",
        "ENABLE_CPU_PINNING": False,  # the workers share these cores
    }
    return openvino.Core().compile_model(layers, "CPU", settings)


def _attention(projected: Any, shut_out: Any, heads: int, width: int) -> Any:
    query, key, value = (
        opset13.transpose(opset13.reshape(each, [1, -1, heads, width // heads], False), [0, 2, 1, 3])
        for each in opset13.split(projected, 3, 3).outputs()
    )
    weights = opset13.softmax(opset13.add(opset13.matmul(query, key, False, True), shut_out), 3)
    mixed = opset13.transpose(opset13.matmul(weights, value, False, False), [0, 2, 1, 3])
    return opset13.reshape(mixed, [1, 1, -1, width], False)


def _linear(vectors: Any, matrix: Array, bias: Array, precision: Precision, mapped: MappedWeights) -> Any:
    kind = openvino.Type.bf16 if precision is Precision.BFLOAT16 else openvino.Type.f32
    stored = openvino.Tensor(
        mapped.keep(opset13.constant(matrix, kind).data), openvino.Shape(matrix.shape), kind
    )
    product = opset13.matmul(
        opset13.convert(vectors, kind), opset13.constant(stored, shared_memory=True), False, True
    )
    return opset13.add(opset13.convert(product, "f32"), bias)


def _int8_linear(vectors: Any, matrix: Array, bias: Array) -> Any:
    """Return what `Int8Linear` does. Without VNNI, OpenVINO is fast in int8 only for convolutions."""
    scales = np.abs(matrix).max(axis=1) / LARGEST_WEIGHT + np.float32(1e-12)
    whole = np.rint(matrix / scales[:, None])
    kernel = opset13.convert(opset13.constant(whole.astype(np.int8)[..., None, None]), "f32")
    kernel = opset13.multiply(kernel, scales[:, None, None, None])
    low, high = opset13.reduce_min(vectors, [3], True), opset13.reduce_max(vectors, [3], True)
    step = opset13.add(opset13.multiply(opset13.subtract(high, low), np.float32(1 / 255)), np.float32(1e-9))
    levels = opset13.transpose(opset13.divide(opset13.subtract(vectors, low), step), [0, 3, 1, 2])
    levels = opset13.fake_quantize(levels, *map(np.float32, (0, 255, 0, 255)), 256)
    products = opset13.transpose(
        opset13.convolution(levels, kernel, [1, 1], [0, 0], [0, 0], [1, 1]), [0, 2, 3, 1]
    )
    offsets = opset13.add(opset13.multiply(low, whole.sum(axis=1) * scales), bias)
    return opset13.add(opset13.multiply(products, step), offsets)
