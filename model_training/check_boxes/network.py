"""The detector's network in PyTorch, its loss, and the file that the reader loads."""

import math
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from safetensors.numpy import save_file
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.fusion import fuse_conv_bn_eval

from formtree.geometry import Box
from model_training.check_boxes.crops import CROP_SIDE, Crop
from workers.marks.box_detector import EDGE_CELLS, LAYERS, STRIDE, TYPE_HEIGHT, BoxState

_CELLS = CROP_SIDE // STRIDE
_CENTRES = (np.arange(_CELLS) + 0.5) * STRIDE
_RARE = -5.0  # the logit that a cell starts with


class BoxNetwork(nn.Module):
    """Gives each cell a logit for a box, one for each state, the offset of the box's centre, and its size."""

    def __init__(self) -> None:
        super().__init__()
        widths = [1, *(layer.channels for layer in LAYERS)]
        self.convolutions = [
            nn.Conv2d(width, layer.channels, layer.kernel, layer.stride, layer.padding, layer.dilation)
            for width, layer in zip(widths, LAYERS, strict=False)
        ]
        self.norms = [nn.BatchNorm2d(layer.channels) for layer in LAYERS[:-1]]
        pairs = zip(self.convolutions, self.norms, strict=False)
        hidden = [part for convolution, norm in pairs for part in (convolution, norm, nn.ReLU(inplace=True))]
        self.layers = nn.Sequential(*hidden, self.convolutions[-1])
        with torch.no_grad():
            self.convolutions[-1].get_parameter("bias")[0] = _RARE

    def forward(self, darkness: Tensor) -> Tensor:
        outputs: Tensor = self.layers(darkness)
        return outputs

    def save(self, path: Path) -> None:
        """Write the weights, with each batch norm folded into its convolution."""
        was_training = self.training
        self.eval()
        folded = [fuse_conv_bn_eval(*pair) for pair in zip(self.convolutions, self.norms, strict=False)]
        weights = {
            f"{index}.{name}": value.detach().contiguous().half().numpy()
            for index, convolution in enumerate([*folded, self.convolutions[-1]])
            for name, value in convolution.named_parameters()
        }
        save_file(weights, path)
        self.train(was_training)


def detection_loss(outputs: Tensor, crops: Sequence[Crop]) -> tuple[Tensor, Tensor]:
    """Return the loss, and for each cell with no box the probability that the network gave to one."""
    presence, states, shapes = (
        torch.from_numpy(np.stack(part)) for part in zip(*map(_targets, crops), strict=True)
    )
    outputs = outputs.permute(0, 2, 3, 1)
    is_known, is_near = presence >= 0, states >= 0
    boxes = (presence == 1).sum().clamp(min=1)
    found = functional.binary_cross_entropy_with_logits(
        outputs[..., 0][is_known], presence[is_known], reduction="sum"
    )
    near = outputs[is_near]
    state = functional.cross_entropy(near[:, 1 : 1 + len(BoxState)], states[is_near], reduction="sum")
    shape = functional.smooth_l1_loss(
        near[:, 1 + len(BoxState) :], shapes[is_near], beta=0.1, reduction="sum"
    )
    loss = found / boxes + (2 * state + shape) / max(1, len(near))
    return loss, outputs[..., 0].detach().sigmoid() * (presence == 0)


def _targets(crop: Crop) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return for each cell whether it holds a box's centre, and the box's state and shape. -1 is unknown."""
    presence = np.zeros((_CELLS, _CELLS), np.float32)
    states = np.full((_CELLS, _CELLS), -1, np.int64)
    shapes = np.zeros((_CELLS, _CELLS, 4), np.float32)

    def cells_around(box: Box, reach: float) -> np.ndarray:
        return np.outer(abs(_CENTRES - box.center_y) < reach, abs(_CENTRES - box.center_x) < reach)

    def is_whole(box: Box) -> bool:
        return min(box) >= 0 and max(box) <= CROP_SIDE

    for box in [*crop.unknown, *(box for box, _, _ in crop.boxes if not is_whole(box))]:
        presence[cells_around(box, max(box.width, box.height) / 2 + STRIDE)] = -1
    whole = [(box, state) for box, state, _ in crop.boxes if is_whole(box)]
    # A cell beside the centre's may report the box too, so it learns the box's state and shape.
    for box, _ in whole:
        presence[cells_around(box, STRIDE)] = -1
    for reach in (STRIDE, STRIDE / 2 + 1e-3):
        for box, state in whole:
            rows, columns = cells = np.nonzero(cells_around(box, reach))
            states[cells] = state
            shapes[rows, columns, 0] = (box.center_x - _CENTRES[columns]) / STRIDE
            shapes[rows, columns, 1] = (box.center_y - _CENTRES[rows]) / STRIDE
            shapes[rows, columns, 2:] = math.log(box.width / TYPE_HEIGHT), math.log(box.height / TYPE_HEIGHT)
            if reach < STRIDE:
                presence[cells] = 1
    edge = np.ones_like(presence, bool)
    edge[EDGE_CELLS:-EDGE_CELLS, EDGE_CELLS:-EDGE_CELLS] = False
    presence[edge] = -1
    return presence, states, shapes
