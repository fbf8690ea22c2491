"""Runs the small convolutional network that finds check boxes and radio buttons, and tells their state."""

import math
from enum import IntEnum
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

from formtree.geometry import Box
from workers.imaging.pixels import WHITE, Grey, Mask, keep_straight, rectangle, resize
from workers.ocr.openvino_graphs import core, openvino, opset13
from workers.opencv import cv2

Indices = NDArray[np.intp]

WEIGHTS = Path(__file__).with_name("box_detector.safetensors")

# The network sees each page at this type height, and answers for each cell of STRIDE pixels.
TYPE_HEIGHT = 16
STRIDE = 8
# It is not trained on so many cells along an image's edge, where a cut comb or word can look like a box.
EDGE_CELLS = 2

_MOST_PIXELS = 4e6
_PIXELS_AT_ONCE = 1.5e6  # OpenVINO keeps the memory that its largest input took
_SAME_BOX = 0.25  # intersection over union
# OpenVINO keeps the kernels for each size of image that it has seen. These are enough for a few sizes.
_KERNELS = 50
_EDGE_STEP = 12  # grey levels
_SHORTEST_SIDE, _LONGEST_SIDE = 5, 5 * TYPE_HEIGHT  # pixels
# In cells: how far a box's middle may lie from its side, and how far the network sees.
_SIDE_REACH, _SIGHT = 3, 8


class BoxState(IntEnum):
    EMPTY = 0
    MARKED = 1
    FILLED = 2  # solid, or a ring around a dot; a bullet looks the same


class DetectedBox(NamedTuple):
    box: Box  # in pixels
    state: BoxState
    probability: float = 1.0  # that it is a box


class Layer(NamedTuple):
    channels: int
    kernel: int = 3
    stride: int = 1
    dilation: int = 1

    @property
    def padding(self) -> int:
        return self.dilation * (self.kernel // 2)


# The dilated layers see seven type heights, which shows whether a shape is part of a word, a comb or a table.
LAYERS = (
    Layer(16, kernel=5, stride=2),
    Layer(32, stride=2),
    Layer(32),
    Layer(48, stride=2),
    Layer(48),
    Layer(32, dilation=2),
    Layer(32, dilation=3),
    Layer(48),
    Layer(1 + len(BoxState) + 4, kernel=1),
)


def darkness_of(image: Grey) -> NDArray[np.float32]:
    """Return the network's input. White is zero, so that the padding of its layers is blank paper."""
    return np.asarray((WHITE - image) / np.float32(WHITE), np.float32)


class BoxDetector:
    """Finds the boxes on upright pages. It is not thread-safe."""

    def __init__(self, threads: int = 1, weights: Path = WEIGHTS) -> None:
        values = {name: value.astype(np.float32) for name, value in load_file(weights).items()}
        node = image = opset13.parameter([1, 1, -1, -1], np.float32)
        for index, layer in enumerate(LAYERS):
            padding = [layer.padding] * 2
            node = opset13.convolution(
                node, values[f"{index}.weight"], [layer.stride] * 2, padding, padding, [layer.dilation] * 2
            )
            node = opset13.add(node, values[f"{index}.bias"][None, :, None, None])
            if index < len(LAYERS) - 1:
                node = opset13.relu(node)
        settings = {
            "INFERENCE_NUM_THREADS": threads,
            "ENABLE_CPU_PINNING": False,  # else every worker process takes the same core
            "CPU_RUNTIME_CACHE_CAPACITY": _KERNELS,
        }
        model = core().compile_model(openvino.Model([node], [image]), "CPU", settings)
        self._request = model.create_infer_request()

    def detect(self, image: Grey, type_height: float) -> list[DetectedBox]:
        scale = min(TYPE_HEIGHT / type_height, (_MOST_PIXELS / image.size) ** 0.5)
        scaled = resize(image, scale * image.shape[1], scale * image.shape[0])
        rows, columns, answers = self._cells_with_boxes(scaled)
        logits, states, offsets, sizes = np.split(answers, np.cumsum([1, len(BoxState), 2]), axis=1)
        per_pixel = np.divide(image.shape[::-1], scaled.shape[::-1])
        centres = (np.column_stack([columns, rows]) + 0.5 + offsets) * STRIDE * per_pixel
        sides = np.exp(sizes) * TYPE_HEIGHT * per_pixel
        starts = centres - sides / 2
        # Neighbouring cells report the same box.
        chances = (1 / (1 + np.exp(-logits.ravel()))).tolist()
        best = cv2.dnn.NMSBoxes(np.hstack([starts, sides]).tolist(), chances, 0, _SAME_BOX)
        bounds = np.hstack([starts, starts + sides]).tolist()
        return [
            DetectedBox(Box(*bounds[index]), BoxState(states[index].argmax()), chances[index])
            for index in best
        ]

    def _cells_with_boxes(self, image: Grey) -> tuple[Indices, Indices, NDArray[np.float32]]:
        """Return the row, the column and the network's answer of each cell that reports a box.

        The network sees only the rows and columns that are in sight of a box's possible place. On a PDF page
        without its text, that is little or nothing.
        """
        edge = EDGE_CELLS * STRIDE
        padded = np.pad(image, [(edge, edge + -side % STRIDE) for side in image.shape], constant_values=WHITE)
        possible = _near_short_edges(padded)
        possible[:EDGE_CELLS] = possible[-EDGE_CELLS:] = possible[:, :EDGE_CELLS] = possible[
            :, -EDGE_CELLS:
        ] = 0
        in_sight = cv2.dilate(possible, rectangle(2 * _SIGHT, 2 * _SIGHT))
        rows, columns = (np.flatnonzero(in_sight.any(axis=axis)) for axis in (1, 0))
        if not len(rows):
            return rows, columns, np.zeros((0, LAYERS[-1].channels), np.float32)
        ys = (rows[:, None] * STRIDE + np.arange(STRIDE)).ravel()
        seen = padded[ys].reshape(len(ys), -1, STRIDE).take(columns, axis=1).reshape(len(ys), -1)
        outputs = self._answers(seen)
        down, across = np.nonzero((outputs[0] > 0) & (possible[np.ix_(rows, columns)] > 0))
        return rows[down] - EDGE_CELLS, columns[across] - EDGE_CELLS, outputs[:, down, across].T

    def _answers(self, image: Grey) -> NDArray[np.float32]:
        """Return the network's answer for each cell. A large image goes through it in overlapping bands."""
        rows, overlap = len(image) // STRIDE, _SIGHT + 1
        step = max(math.ceil(rows / math.ceil(image.size / _PIXELS_AT_ONCE)), 4 * overlap)
        bands = []
        for start in range(0, rows, step):
            top = max(0, start - overlap)
            band = darkness_of(image[top * STRIDE : (start + step + overlap) * STRIDE])
            bands.append(
                self._request.infer(band[None, None], share_inputs=True)[0][0, :, start - top :][:, :step]
            )
        return np.concatenate(bands, axis=1)


def _near_short_edges(image: Grey) -> Mask:
    """Return the cells near an upright edge that could be the side of a box or a circle."""
    steps = cv2.morphologyEx(image, cv2.MORPH_GRADIENT, rectangle(3, 1))
    edges = cv2.threshold(steps, _EDGE_STEP, WHITE, cv2.THRESH_BINARY)[1]
    sides = cv2.subtract(keep_straight(edges, 1, _SHORTEST_SIDE), keep_straight(edges, 1, _LONGEST_SIDE))
    cells = resize(sides, image.shape[1] / STRIDE, image.shape[0] / STRIDE)
    return cv2.dilate(cells, rectangle(2 * _SIDE_REACH, 2 * _SIDE_REACH))
