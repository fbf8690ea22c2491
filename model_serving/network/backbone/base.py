"""What the network needs of a backbone."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Sequence

import torch
from torch import Tensor, nn

from model_serving.network.backbone.windows import Window, WindowCutter


class Backbone(nn.Module, ABC):
    width: int
    heads: int
    cutter: WindowCutter

    @property
    def device(self) -> torch.device:
        return torch.device("cpu")

    @abstractmethod
    def hidden(self, batch: Sequence[Window]) -> Tensor:
        """Return the last layer for windows of one length: tokens, then any image's start and patches."""

    def forward(self, windows: Sequence[Window]) -> list[Tensor]:
        """Return a vector for each word of each window."""
        batches = defaultdict(list)
        for index, window in enumerate(windows):
            # A CPU gains nothing from a batch, and without one a page's result cannot depend on other pages.
            batches[index if self.device.type == "cpu" else len(window.tokens)].append(index)
        vectors = {}
        for indices in batches.values():
            for index, hidden in zip(
                indices, self.hidden([windows[index] for index in indices]), strict=True
            ):
                pooling = windows[index].pooling.to(hidden.device)
                vectors[index] = pooling @ hidden[: pooling.shape[1]]
        return [vectors[index] for index in range(len(windows))]
