"""LayoutLMv3's three objectives. A backbone that reads no image has only the first.

MLM: name the masked words' tokens. MIM: name the masked patches' tokens. WPA: say whether the patch under a
word is masked.
"""

from dataclasses import replace

import torch
from torch import Tensor, nn
from torch.nn import functional

from formtree.errors import SetupError
from model_serving.network.backbone.encoder import TrainableBackbone
from model_serving.network.backbone.windows import GRID, Window
from model_serving.network.layers import two_layers
from model_training.training.pretraining.image_tokens import ImageTokenizer

_MASKED_WORDS = 0.3
_MASKED_PATCHES = 0.4


class Objectives(nn.Module):
    """The heads that only pre-training needs. They are not saved."""

    def __init__(self, backbone: TrainableBackbone, image_tokenizer: ImageTokenizer) -> None:
        super().__init__()
        width = backbone.width
        self._image_tokenizer = image_tokenizer
        self._mask_token = _mask_token(backbone)
        self.words = nn.Sequential(nn.Linear(width, width), nn.GELU(), nn.LayerNorm(width))
        self.patches = nn.Linear(width, image_tokenizer.vocabulary_size)
        self.alignment = two_layers(width, width, 1)

    def forward(self, backbone: TrainableBackbone, window: Window) -> dict[str, Tensor]:
        in_word = window.pooling > 0
        chosen = _choose(len(in_word), _MASKED_WORDS)
        masked = in_word[chosen].any(0)
        shown = replace(window, tokens=window.tokens.masked_fill(masked, self._mask_token))
        if window.image is None:
            return {"mlm": self._word_loss(backbone, backbone.hidden([shown])[0], window, masked)}

        patch_size = backbone.encoder.config.patch_size
        grid = window.image.shape[-1] // patch_size
        covered = _choose(grid * grid, _MASKED_PATCHES)
        cover = covered.view(grid, grid).repeat_interleave(patch_size, 0).repeat_interleave(patch_size, 1)
        hidden = backbone.hidden([replace(shown, image=window.image.masked_fill(cover, 0))])[0]
        tokens, patches = hidden[: len(masked)], hidden[-grid * grid :]

        targets = self._image_tokenizer(window.image, grid).flatten()[covered].to(hidden.device)
        losses = {
            "mlm": self._word_loss(backbone, tokens, window, masked),
            "mim": functional.cross_entropy(self.patches(patches[covered]), targets),
        }
        if (visible := in_word.any(0) & ~masked).any():
            column, row = ((window.boxes[:, :2] + window.boxes[:, 2:]) * grid // (2 * GRID + 1)).unbind(1)
            is_covered = covered[row * grid + column][visible].float().to(hidden.device)
            guesses = self.alignment(tokens[visible])[:, 0]
            losses["wpa"] = functional.binary_cross_entropy_with_logits(guesses, is_covered)
        return losses

    def _word_loss(
        self, backbone: TrainableBackbone, hidden: Tensor, window: Window, masked: Tensor
    ) -> Tensor:
        vocabulary = backbone.encoder.get_input_embeddings().weight
        logits = self.words(hidden[masked]) @ vocabulary.T
        return functional.cross_entropy(logits, window.tokens[masked].to(hidden.device))


def _choose(count: int, share: float) -> Tensor:
    """Return a random `share` of `count` positions, and at least one."""
    return torch.randperm(count) < max(round(share * count), 1)


def _mask_token(backbone: TrainableBackbone) -> int:
    for name in ("[MASK]", "<mask>"):
        if (token := backbone.cutter.tokenizer.token_to_id(name)) is not None:
            return int(token)
    raise SetupError("This backbone's tokenizer has no mask token, so it cannot be pre-trained.")
