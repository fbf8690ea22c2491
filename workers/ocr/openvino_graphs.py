"""Loads RapidOCR's published graphs as OpenVINO models, cut down to the parts that we run."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

_CONVERTER = "openvino.tools.ovc"


@contextmanager
def _converter_hidden() -> Iterator[None]:
    """Keep `import openvino` from importing its model converter, which reports to its vendor on import.

    The runtime works without it. Afterwards a host program can still import the converter by its name.
    """
    sys.modules.setdefault(_CONVERTER, None)  # type: ignore[arg-type]
    try:
        yield
    finally:
        if sys.modules[_CONVERTER] is None:
            del sys.modules[_CONVERTER]


with _converter_hidden():
    import openvino
    from openvino import opset13

__all__ = ["core", "linear_layer", "openvino", "opset13", "read_detector", "read_recogniser"]


@cache
def core() -> Any:
    return openvino.Core()


def read_detector(path: str) -> Any:
    """Return the detector without its final sigmoid, because few of its values are needed."""
    model = core().read_model(path)
    return openvino.Model([_last(model, "Sigmoid").input_value(0)], model.get_parameters())


def read_recogniser(path: str) -> tuple[Any, NDArray[np.float32], NDArray[np.float32]]:
    """Return the recogniser's body, for strips of any height, and its classifier's weights and bias."""
    model = core().read_model(path)
    product, total = _last(model, "MatMul"), _last(model, "Add")
    body = openvino.Model([product.input_value(0)], model.get_parameters())
    # The published graph averages three rows of features. Averaging all that there are suits any height.
    pool = _last(body, "AvgPool")
    pool.input(0).replace_source_output(opset13.reduce_mean(pool.input_value(0), [2], True).output(0))
    pool.set_kernel([1, 2])
    body.reshape([1, 3, -1, -1])
    weights, bias = (np.array(node.input_value(1).get_node().get_data()) for node in (product, total))
    return body, weights, bias.ravel()


def linear_layer(weights: NDArray[np.float32], bias: NDArray[np.float32]) -> Any:
    """Return a linear layer over any number of frames."""
    frames = opset13.parameter([-1, len(weights)], np.float32)
    product = opset13.matmul(frames, np.ascontiguousarray(weights.T), False, True)
    return openvino.Model([opset13.add(product, bias[None])], [frames])


def _last(model: Any, kind: str) -> Any:
    return [node for node in model.get_ordered_ops() if node.get_type_name() == kind][-1]
