"""Linear layers in 8-bit integers, for processors that have no bfloat16."""

import torch
from torch import Tensor, nn

# Without VNNI, pairs of products are summed in 16 bits, which weights of 8 bits would overflow.
LARGEST_WEIGHT = 63


class Int8Linear(nn.Module):
    """A linear layer in int8. Each token is scaled by its own range, so it needs no calibration."""

    def __init__(self, weight: Tensor, bias: Tensor) -> None:
        super().__init__()
        self._scales = weight.abs().amax(1) / LARGEST_WEIGHT + 1e-12
        whole = (weight / self._scales[:, None]).round_()
        self._packed = torch.ops.onednn.qlinear_prepack(whole.to(torch.int8), None)
        self._zeros = torch.zeros(len(weight), dtype=torch.long)
        self._row_sums = whole.sum(1) * self._scales
        self._bias = bias.clone()

    def forward(self, vectors: Tensor) -> Tensor:
        low, high = vectors.amin(-1, keepdim=True), vectors.amax(-1, keepdim=True)
        step = (high - low) / 255 + 1e-9
        levels = torch.addcmul(0.5 - low / step, vectors, 1 / step).to(torch.uint8)
        products: Tensor = torch.ops.onednn.qlinear_pointwise(
            levels,
            1.0,
            0,
            self._packed,
            self._scales,
            self._zeros,
            None,
            1.0,
            0,
            torch.float32,
            "none",
            [],
            "",
        )
        return products.mul_(step).addcmul_(low, self._row_sums).add_(self._bias)
