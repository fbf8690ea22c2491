"""Turns a page's picture into the tokens that masked image modelling predicts, one for each patch."""

import pkgutil
from typing import Protocol, runtime_checkable

from torch import Tensor
from torch.nn import functional

from formtree.errors import SetupError


@runtime_checkable
class ImageTokenizer(Protocol):
    vocabulary_size: int

    def __call__(self, image: Tensor, grid: int) -> Tensor:
        """Turn 3 x size x size pixels between -1 and 1 into grid x grid tokens, row by row."""


class InkTokenizer:
    """A tokenizer without weights: a patch's token says how dark each quarter is, in three steps."""

    vocabulary_size = 3**4

    def __call__(self, image: Tensor, grid: int) -> Tensor:
        light = functional.adaptive_avg_pool2d(image.mean(0, keepdim=True), 2 * grid)
        quarters = functional.pixel_unshuffle((light < 0.95).long() + (light < 0.6).long(), 2).flatten(1)
        return (quarters * quarters.new_tensor([[1], [3], [9], [27]])).sum(0)


def load_image_tokenizer(name: str | None) -> ImageTokenizer:
    """Return the built-in tokenizer, or call the factory that `name` gives as `module:factory`."""
    if name is None:
        return InkTokenizer()
    try:
        tokenizer = pkgutil.resolve_name(name)()
    except (ImportError, AttributeError, ValueError) as error:
        raise SetupError(
            f"The image tokenizer {name} cannot be loaded ({error}). Write module:factory."
        ) from error
    if not isinstance(tokenizer, ImageTokenizer):
        raise SetupError(
            f"{name} is no image tokenizer: give it `vocabulary_size` and `__call__(image, grid)`."
        )
    return tokenizer
