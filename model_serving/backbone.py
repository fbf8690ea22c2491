"""The pre-trained encoder: frozen, cut to its first layers, with small trained adapters."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from pathlib import Path

import torch
from huggingface_hub import snapshot_download, try_to_load_from_cache
from peft import LoraConfig, inject_adapter_in_model
from peft.tuners.lora import LoraLayer
from tokenizers import Tokenizer
from torch import Tensor, nn
from transformers import LayoutLMModel
from transformers.utils import logging as transformers_logging

from formtree.errors import SetupError
from model_serving.config import ModelConfig

_FILES = ("config.json", "tokenizer.json", "model.safetensors")
_WINDOW_TOKENS = 512
# Long numbers and codes would fill the window, and their middle says little.
_TOKENS_PER_WORD = 4
# Few distinct lengths keep the cache of compiled CPU kernels small.
_LENGTH_STEP = 32
_COORDINATES = 1000


@dataclass(frozen=True)
class Window:
    """A run of words that fits the backbone, padded. Special tokens belong to no word."""

    tokens: Tensor
    boxes: Tensor
    attended: Tensor
    pooling: Tensor  # words x tokens: the mean of each word's tokens


def fetch_backbone(config: ModelConfig) -> Path:
    """The backbone's folder. With it cached, nothing touches the network."""
    if Path(config.backbone).is_dir():
        return Path(config.backbone)
    cached = [try_to_load_from_cache(config.backbone, name, revision=config.revision) for name in _FILES]
    if all(isinstance(path, str) for path in cached):
        return Path(str(cached[0])).parent
    try:
        return Path(snapshot_download(config.backbone, revision=config.revision, allow_patterns=list(_FILES)))
    except OSError as error:
        raise SetupError(
            f"The backbone {config.backbone} is not cached and could not be downloaded "
            f"({type(error).__name__}). Connect once to huggingface.co, or copy a filled HF_HOME here."
        ) from error


class Backbone(nn.Module):
    def __init__(self, config: ModelConfig) -> None:
        super().__init__()
        folder = fetch_backbone(config)
        # We drop the upper layers on purpose, and need no report about their weights.
        transformers_logging.set_verbosity_error()  # type: ignore[no-untyped-call]
        transformers_logging.disable_progress_bar()  # type: ignore[no-untyped-call]
        self.encoder = LayoutLMModel.from_pretrained(
            folder,
            num_hidden_layers=config.backbone_layers,
            hidden_dropout_prob=0.0,
            attention_probs_dropout_prob=0.0,
            attn_implementation="eager",  # in bfloat16 on a CPU, quicker than the fused kernel
        )
        adapters = LoraConfig(
            r=config.adapter_rank,
            lora_alpha=config.adapter_rank,
            target_modules=["query", "key", "value", "dense"],
            layers_to_transform=list(range(config.backbone_layers))[-config.adapted_layers :],
        )
        inject_adapter_in_model(adapters, self.encoder)
        self.width: int = self.encoder.config.hidden_size
        self.heads: int = self.encoder.config.num_attention_heads
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._start, self._end = self._tokenizer.encode("").ids
        self._pieces = lru_cache(maxsize=20_000)(self._tokenize)

    def merge_adapters(self) -> None:
        """Fold the adapters into the frozen weights: the same output, sooner."""
        for module in self.encoder.modules():
            if isinstance(module, LoraLayer):
                module.merge()

    def lower_precision(self) -> None:
        """Keep the frozen matrices in bfloat16, and compute in it from now on."""
        for module in self.encoder.modules():
            if isinstance(module, nn.Linear) and not module.weight.requires_grad:
                module.bfloat16()

    def windows(self, texts: Sequence[str], boxes: Tensor) -> list[Window]:
        """Cut words, in reading order, into windows of about equal length. No word is left out."""
        pieces = [self._pieces(text) for text in texts]
        ends = list(accumulate(map(len, pieces)))
        count = math.ceil(ends[-1] / (_WINDOW_TOKENS - 2 - _TOKENS_PER_WORD))
        members = defaultdict(list)
        for word, end in enumerate(ends):
            members[(end - 1) * count // ends[-1]].append(word)
        grid = (boxes.clamp(0, 1) * _COORDINATES).long()
        return [self._window([pieces[word] for word in words], grid[words]) for words in members.values()]

    def forward(self, windows: Sequence[Window]) -> list[Tensor]:
        """A vector for each word of each window."""
        weight = self.encoder.pooler.dense.weight
        batches = defaultdict(list)
        for index, window in enumerate(windows):
            # A CPU gains nothing from a batch, and alone a page's result cannot depend on its company.
            batches[index if weight.is_cpu else len(window.tokens)].append(index)
        vectors = {}
        for indices in batches.values():
            batch = [windows[index] for index in indices]
            with torch.autocast(weight.device.type, torch.bfloat16, enabled=weight.dtype == torch.bfloat16):
                hidden = self.encoder(
                    input_ids=torch.stack([window.tokens for window in batch]).to(weight.device),
                    bbox=torch.stack([window.boxes for window in batch]).to(weight.device),
                    attention_mask=torch.stack([window.attended for window in batch]).to(weight.device),
                ).last_hidden_state
            for index, tokens in zip(indices, hidden, strict=True):
                vectors[index] = windows[index].pooling.to(weight.device) @ tokens.float()
        return [vectors[index] for index in range(len(windows))]

    def _tokenize(self, text: str) -> list[int]:
        pieces: list[int] = self._tokenizer.encode(text, add_special_tokens=False).ids or [self._end]
        return pieces if len(pieces) <= _TOKENS_PER_WORD else [*pieces[: _TOKENS_PER_WORD - 1], pieces[-1]]

    def _window(self, pieces: Sequence[list[int]], boxes: Tensor) -> Window:
        ids = [self._start, *(piece for word in pieces for piece in word), self._end]
        length = math.ceil(len(ids) / _LENGTH_STEP) * _LENGTH_STEP
        counts = torch.tensor([len(word) for word in pieces])
        owners = torch.repeat_interleave(counts)
        positions = torch.arange(1, len(ids) - 1)
        token_boxes = torch.zeros(length, 4, dtype=torch.long)
        token_boxes[positions] = boxes[owners]
        token_boxes[len(ids) - 1] = _COORDINATES
        pooling = torch.zeros(len(pieces), length)
        pooling[owners, positions] = 1 / counts[owners]
        tokens = torch.tensor(ids + [0] * (length - len(ids)))
        return Window(tokens, token_boxes, (torch.arange(length) < len(ids)).long(), pooling)
