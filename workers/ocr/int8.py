"""Rewrites a network's convolutions to 8-bit integers, given the range of each of their input channels."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from safetensors.numpy import load_file, save_file

from workers.ocr.compiled import digest_of
from workers.ocr.openvino_graphs import change_output, openvino, opset13

# Three rows: the least, the greatest and the mean value of each channel.
Ranges = NDArray[np.float32]

_RANGES_FILE = Path(__file__).with_name("ranges.safetensors")
# At 1, each channel's range fills the 8 bits. Less leaves more of the precision to the weights.
_RANGE_SHARE = 0.6
_FEWEST_CHANNELS = 12


def quantise(model: Any, path: str, has_vnni: bool = False) -> None:
    """Rewrite the model that was read from `path`. One whose ranges were never measured stays in float32."""
    ranges = load_file(_RANGES_FILE).get(digest_of(path))
    if ranges is None:
        return
    convolutions = _costly_convolutions(model)
    ends = np.cumsum([node.input(1).get_shape()[1] for node in convolutions])
    for convolution, own in zip(convolutions, np.split(ranges, ends[:-1], axis=1), strict=True):
        quantise_convolution(convolution, own, has_vnni)


def measure(model: Any, batches: Iterable[NDArray[np.float32]]) -> Ranges:
    """Return the ranges of the input channels of all convolutions that `quantise` rewrites, in order."""
    inputs = [node.input_value(0) for node in _costly_convolutions(model)]
    probe = openvino.Model(inputs, model.get_parameters())
    run = openvino.compile_model(probe, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    across = (0, 2, 3)
    seen = np.array(
        [
            np.hstack([[x.min(across), x.max(across), x.mean(across)] for x in run(batch).to_tuple()])
            for batch in batches
        ]
    )
    return np.stack([seen[:, 0].min(0), seen[:, 1].max(0), seen[:, 2].mean(0)])


def save_ranges(by_path: Mapping[str, Ranges]) -> None:
    save_file({digest_of(path): ranges for path, ranges in by_path.items()}, _RANGES_FILE)


def _costly_convolutions(model: Any) -> list[Any]:
    """Return the convolutions that run over the whole picture. Their input's width is dynamic."""
    return [
        node
        for node in model.get_ordered_ops()
        if node.get_type_name() == "Convolution"
        and node.input(0).get_partial_shape()[3].is_dynamic
        and node.input(1).get_shape()[1] >= _FEWEST_CHANNELS
    ]


def quantise_convolution(convolution: Any, ranges: Ranges, has_vnni: bool = False) -> None:
    def per_channel(values: ArrayLike) -> Any:
        return opset13.constant(np.asarray(values, np.float32).reshape(1, -1, 1, 1))

    low, high, mean = ranges
    weights = convolution.input_value(1).get_node().get_data()
    # A larger kernel pads with zeros, so 0 has to stay 0.
    is_padded = weights[0, 0].size > 1
    if is_padded and low.min() < 0:
        return
    low = np.zeros_like(low) if is_padded else low
    span = np.maximum(high - low, 1e-3 * (high - low).max())
    strength = np.sqrt(np.square(weights).sum((0, 2, 3))) + 1e-6
    reach = span**_RANGE_SHARE / strength ** (1 - _RANGE_SHARE)
    reach *= (span / reach).max()
    low = low if is_padded else low - (reach - span) / 2
    step = reach / 255

    # Each channel's step moves into the weights, and its offset into the bias.
    stepped = weights * step[:, None, None]
    # Without VNNI, pairs of products are summed in 16 bits, which weights of 8 bits would overflow.
    scale = np.abs(stepped).max((1, 2, 3), keepdims=True) / (127 if has_vnni else 63) + 1e-12
    whole = np.round(stepped / scale)
    bias = weights.sum((2, 3)) @ mean - (whole * scale).sum((2, 3)) @ ((mean - low) / step)

    bounds = map(per_channel, (low, low + reach, 0, 255))
    levels = opset13.fake_quantize(convolution.input_value(0), *bounds, 256)
    rounded = opset13.convert(opset13.constant(whole.astype(np.int8)), "f32")
    convolution.input(0).replace_source_output(levels.output(0))
    convolution.input(1).replace_source_output(
        opset13.multiply(rounded, opset13.constant(scale.astype(np.float32))).output(0)
    )
    change_output(convolution, lambda products: opset13.add(products, per_channel(bias)))
