"""Loads RapidOCR's published graphs as OpenVINO models, cut down to the parts that we run."""

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from formtree.privacy import without_openvino_converter

with without_openvino_converter():
    import openvino
    from openvino import opset13

__all__ = [
    "change_output",
    "constant_input",
    "core",
    "linear_layer",
    "next_node",
    "openvino",
    "opset13",
    "read_detector",
    "read_recogniser",
]


@cache
def core() -> Any:
    return openvino.Core()


def read_detector(path: str) -> Any:
    """Return the detector without its final sigmoid, because few of its values are needed."""
    model = _read_for_grey(path)
    return openvino.Model([_last(model, "Sigmoid").input_value(0)], model.get_parameters())


def read_recogniser(path: str) -> tuple[Any, NDArray[np.float32], NDArray[np.float32]]:
    """Return the recogniser's body, for strips of any height, and its classifier's weights and bias."""
    model = _read_for_grey(path)
    product, total = _last(model, "MatMul"), _last(model, "Add")
    body = openvino.Model([product.input_value(0)], model.get_parameters())
    # The published graph averages three rows of features. Averaging all that there are suits any height.
    pool = _last(body, "AvgPool")
    pool.input(0).replace_source_output(opset13.reduce_mean(pool.input_value(0), [2], True).output(0))
    pool.set_kernel([1, 2])
    body.validate_nodes_and_infer_types()
    weights, bias = map(constant_input, (product, total))
    return body, weights, bias.ravel()


def linear_layer(weights: NDArray[np.float32], bias: NDArray[np.float32]) -> Any:
    """Return a linear layer over any number of frames."""
    frames = opset13.parameter([-1, len(weights)], np.float32)
    product = opset13.matmul(frames, opset13.constant(np.ascontiguousarray(weights.T)), False, True)
    return openvino.Model([opset13.add(product, bias[None])], [frames])


def _read_for_grey(path: str) -> Any:
    """Return the published graph, with one channel of input for its three colours."""
    model = core().read_model(path)
    (picture,) = model.get_parameters()
    picture.set_partial_shape(openvino.PartialShape([1, 1, -1, -1]))
    first = next_node(picture, "Convolution")
    first.input(1).replace_source_output(
        opset13.constant(constant_input(first).sum(1, keepdims=True)).output(0)
    )
    model.validate_nodes_and_infer_types()
    return model


def _last(model: Any, kind: str) -> Any:
    return [node for node in model.get_ordered_ops() if node.get_type_name() == kind][-1]


def next_node(node: Any, kind: str | None = None) -> Any:
    """Follow a node's only use to the next node of this kind, or to the next that computes anything."""
    after = next(iter(node.output(0).get_target_inputs())).get_node()
    is_found = after.get_type_name() == kind if kind else after.get_type_name() != "Identity"
    return after if is_found else next_node(after, kind)


def change_output(node: Any, change: Callable[[Any], Any]) -> None:
    """Give every user of the node's output what `change` makes of it."""
    uses = node.output(0).get_target_inputs()
    changed = change(node.output(0)).output(0)
    for use in uses:
        use.replace_source_output(changed)


def constant_input(node: Any) -> NDArray[np.float32]:
    """Return the weights of a convolution or a product, or the bias of an addition."""
    return np.array(node.input_value(1).get_node().get_data())
