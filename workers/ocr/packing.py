"""Reads many strips in one pass of the recogniser, side by side in a pack.

OpenVINO builds kernels for each width of input, and prepares them again whenever the width changes. Packs
have few widths. The graph is rewritten so that a strip reads the same whatever else is in its pack.
"""

import math
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from workers.imaging.pixels import Grey, Mask
from workers.ocr.engine import FRAME_WIDTH, Array, as_input
from workers.ocr.openvino_graphs import change_output, constant_input, next_node, openvino, opset13

_WIDTHS = (16, 32, 64, 128, 192, 256)  # in frames; a longer strip gets a multiple of the last
_MOST_STRIPS = 32
# One empty frame parts the strips. The last convolution reaches three, so they are moved apart for it.
_EXTRA_GAP = 2
# The recogniser has learned on padded strips. Without a spare frame it drops letters of narrow type.
_PADDING = 1
_SHUT_OUT = np.float32(-1e4)


class Pack(NamedTuple):
    frames: dict[int, slice]  # by the strip's index
    inputs: list[Array]  # for the graph of `for_packs`

    @property
    def is_used(self) -> Mask:
        """Whether each frame belongs to a strip."""
        return self.inputs[1].ravel()[::2] > 0


def pack_strips(strips: Sequence[Grey]) -> Iterator[Pack]:
    """Yield few and full packs. Each strip goes into the first that has room, the longest strips first."""
    lengths = [1 + math.ceil(strip.shape[1] / FRAME_WIDTH) + _PADDING for strip in strips]
    for height in sorted({len(strip) for strip in strips}):
        packs: list[dict[int, slice]] = []
        used: list[int] = []
        own = (at for at, strip in enumerate(strips) if len(strip) == height)
        for at in sorted(own, key=lambda at: -lengths[at]):
            has_room = (
                -start % _WIDTHS[-1] >= lengths[at] and len(pack) < _MOST_STRIPS
                for pack, start in zip(packs, used, strict=True)
            )
            number = next((number for number, fits in enumerate(has_room) if fits), len(packs))
            if number == len(packs):
                packs.append({})
                used.append(0)
            packs[number][at] = slice(used[number] + 1, used[number] + lengths[at])
            used[number] += lengths[at]
        for frames, length in zip(packs, used, strict=True):
            width = next((each for each in _WIDTHS if each >= length), length + -length % _WIDTHS[-1])
            yield Pack(frames, _inputs(strips, frames, height, width))


def _inputs(strips: Sequence[Grey], frames: dict[int, slice], height: int, width: int) -> list[Array]:
    """Return the picture, the strip that each frame belongs to, and the frames' places once moved apart."""
    picture = np.zeros((1, 1, height, width * FRAME_WIDTH), np.float32)
    members = np.zeros((width, _MOST_STRIPS), np.float32)
    places = np.zeros((width, width + _EXTRA_GAP * _MOST_STRIPS), np.float32)
    for number, (at, own) in enumerate(frames.items()):
        left, numbers = own.start * FRAME_WIDTH, np.arange(own.start, own.stop)
        picture[..., left : left + strips[at].shape[1]] = as_input(strips[at])
        members[own, number] = places[numbers, numbers + _EXTRA_GAP * number] = 1
    columns = members.repeat(2, axis=0)  # the convolutions have two for each frame
    is_inside = columns.sum(axis=1)[None, None, None]
    apart = np.where(members @ members.T, np.float32(0), _SHUT_OUT)[None, None]
    return [picture, is_inside, columns, columns / columns.sum(axis=0).clip(1), places, apart]


def for_packs(body: Any) -> Any:
    """Rewrite the recogniser's body, so that nothing passes from one strip of a pack to another."""
    shapes = ([1, 1, 1, -1], [-1, _MOST_STRIPS], [-1, _MOST_STRIPS], [-1, -1], [1, 1, -1, -1])
    is_inside, members, shares, places, apart = given = [
        opset13.parameter(each, np.float32) for each in shapes
    ]
    parameters = [*body.get_parameters(), *given]
    # This changes no value. It gives the mask the features' layout in memory, which saves reordering them.
    is_inside = opset13.convolution(
        is_inside, np.ones((1, 1, 1, 1), np.float32), [1, 1], [0, 0], [0, 0], [1, 1]
    )
    for node in body.get_ordered_ops():
        kind = node.get_type_name()
        if kind == "GroupConvolution" and node.get_attributes()["pads_begin"] == [1, 1]:
            _change_input(node, opset13.multiply(node.input_value(0), is_inside))
        elif kind == "GroupConvolution":
            _change_input(node, opset13.matmul(node.input_value(0), places, False, False))
            change_output(node, lambda moved: opset13.matmul(moved, places, False, True))
        elif kind == "ReduceMean" and constant_input(node).tolist() == [2, 3]:
            # A block weighs its channels by their means, which are taken for each strip.
            gate = next_node(node, "HardSigmoid")
            columns = _channels_last(opset13.reduce_mean(node.input_value(0), [2], True))
            node.output(0).replace(_channels_first(opset13.matmul(shares, columns, True, False)).output(0))
            openvino.Model([gate], parameters).validate_nodes_and_infer_types()  # the gate has a new shape
            change_output(
                gate,
                lambda weights: _channels_first(
                    opset13.matmul(members, _channels_last(weights), False, False)
                ),
            )
        elif kind == "Softmax":
            _change_input(node, opset13.add(node.input_value(0), apart))
    return openvino.Model(body.get_results(), parameters)


def _channels_last(features: Any) -> Any:
    return opset13.transpose(features, [0, 2, 3, 1])


def _channels_first(features: Any) -> Any:
    return opset13.transpose(features, [0, 3, 1, 2])


def _change_input(node: Any, source: Any) -> None:
    node.input(0).replace_source_output(source.output(0))
