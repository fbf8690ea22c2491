"""Rewrites the detector's last layers, which work on its largest arrays, to give the same with less work."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from workers.ocr.openvino_graphs import constant_input, next_node, openvino, opset13


def simplify_detector(model: Any) -> Any:
    _join_gates(model)
    first, second = (node for node in model.get_ordered_ops() if "Backprop" in node.get_type_name())
    _convolve_before_enlarging(_previous_node(first, "Convolution"))
    return openvino.Model([_as_pointwise(first, second)], model.get_parameters())


def _join_gates(model: Any) -> None:
    """Turn each x + x * gate into x * (gate + 1)."""
    for gate in model.get_ordered_ops():
        if gate.get_type_name() == "HardSigmoid":
            product = next_node(gate, "Multiply")
            total, gated = next_node(product), product.input_value(0)
            if total.get_type_name() == "Add" and total.input_value(0) == gated:
                total.output(0).replace(opset13.multiply(gated, opset13.add(gate, np.float32(1))).output(0))


def _convolve_before_enlarging(convolution: Any) -> None:
    """Split the convolution of 3 x 3 over the pyramid's levels, of which all but the last were enlarged.

    In a level whose pixels were repeated, the kernel meets only 2 x 2 different ones.
    """
    *enlarged, finest = _previous_node(convolution, "Concat").input_values()
    weights, fine_channels = constant_input(convolution), finest.get_partial_shape()[1].get_length()
    halves = []
    for level in enlarged:
        resize = _previous_node(level.get_node(), "Interpolate")
        factor = constant_input(resize)[2:] / 2
        source = resize.input_value(0)
        halves.append(
            opset13.interpolate(
                source,
                factor,
                "nearest",
                "scales",
                axes=np.array([2, 3]),
                coordinate_transformation_mode="asymmetric",
                nearest_mode="floor",
            )
            if factor[0] > 1
            else source
        )
    # A transposed convolution spreads each pixel over four places. These are the taps that see it from each.
    taps = np.array([[0, 0, 1], [0, 1, 1], [1, 1, 0], [1, 0, 0]], np.float32)
    kernel = np.einsum("ay,bx,oiyx->ioab", taps, taps, weights[:, :-fine_channels]).copy()
    coarse = opset13.convolution_backprop_data(
        opset13.concat(halves, 1), opset13.constant(kernel), [2, 2], None, [1, 1], [1, 1]
    )
    fine = opset13.convolution(
        finest, opset13.constant(weights[:, -fine_channels:].copy()), [1, 1], [1, 1], [1, 1], [1, 1]
    )
    convolution.output(0).replace(opset13.add(fine, coarse).output(0))


def _as_pointwise(first: Any, second: Any) -> Any:
    """Return what two transposed convolutions of 2 x 2 give, from plain ones of 1 x 1 and a rearrangement."""
    (inner, inner_bias), (outer, outer_bias) = (
        (constant_input(node), constant_input(next_node(node, "Add")).ravel()) for node in (first, second)
    )
    widening = inner.transpose(2, 3, 1, 0).reshape(-1, len(inner))
    hidden = opset13.relu(_pointwise(first.input_value(0), widening, np.tile(inner_bias, 4)))
    pixels = np.einsum("ya,xb,cij->yixjabc", np.eye(2), np.eye(2), outer[:, 0]).reshape(16, -1)
    return opset13.depth_to_space(_pointwise(hidden, pixels, np.tile(outer_bias, 16)), "blocks_first", 4)


def _pointwise(image: Any, weights: NDArray[Any], bias: NDArray[Any]) -> Any:
    kernel = opset13.constant(weights[..., None, None].astype(np.float32, order="C"))
    product = opset13.convolution(image, kernel, [1, 1], [0, 0], [0, 0], [1, 1])
    return opset13.add(product, bias[None, :, None, None])


def _previous_node(node: Any, kind: str) -> Any:
    """Return this node if it is of the kind, or else the last such node on the way to its first input."""
    return node if node.get_type_name() == kind else _previous_node(node.input_value(0).get_node(), kind)
