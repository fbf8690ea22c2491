"""The bundled models' backbones for prediction, with their adapters merged into the published weights.

Importing transformers and peft takes longer than reading a page, so this module uses torch alone. Tests
compare its output with theirs.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor
from torch.nn import functional

from model_serving.network.backbone.base import Backbone
from model_serving.network.backbone.hub import NAMED, fetch_backbone
from model_serving.network.backbone.int8 import Int8Linear
from model_serving.network.backbone.windows import Window, WindowCutter
from model_serving.network.config import ModelConfig
from model_serving.network.device import Precision

Step = Callable[[Tensor], Tensor]
Weights = Mapping[str, Tensor]

_WEIGHTS_FILE = "model.safetensors"
_PINNED = {
    (config.backbone, config.revision) for config in (ModelConfig(), ModelConfig(**NAMED["multilingual"]))
}
_ATTENTION = ("attention.self.query", "attention.self.key", "attention.self.value")
_OTHER_MATRICES = ("attention.output.dense", "intermediate.dense", "output.dense")
_NORM_EPSILON = 1e-12


def can_merge(config: ModelConfig) -> bool:
    """Return whether `MergedBackbone` knows this backbone."""
    return (config.backbone, config.revision) in _PINNED and (
        fetch_backbone(config) / _WEIGHTS_FILE
    ).is_file()


class MergedBackbone(Backbone):
    """LayoutLM or BERT. It has no parameters, so it stays on the device that it was made for."""

    def __init__(
        self, config: ModelConfig, adapters: Weights, device: torch.device, precision: Precision
    ) -> None:
        """Raises `ValueError` unless the adapters are exactly those that the configuration describes."""
        super().__init__()
        folder = fetch_backbone(config)
        published = json.loads((folder / "config.json").read_bytes())
        self.width, self.heads = published["hidden_size"], published["num_attention_heads"]
        self.cutter = WindowCutter(folder, published["pad_token_id"])
        # These stay mapped from the file, so only the rows of tokens that occur take memory.
        self._embeddings = {name: table.to(device) for name, table in _read(folder, "embeddings.").items()}
        self._norm = _norm(self._embeddings, "LayerNorm", device)
        self._layers, unused = [], dict(adapters)
        for index in range(config.backbone_layers):
            weights = _read(folder, f"encoder.layer.{index}.")
            if index in range(config.backbone_layers)[-config.adapted_layers :]:
                for name in _ATTENTION + _OTHER_MATRICES:
                    matrix, adapter = weights[f"{name}.weight"], f"encoder.encoder.layer.{index}.{name}"
                    weights[f"{name}.weight"] = _merge(matrix, unused, adapter, config.adapter_rank)
            self._layers.append(_Layer(weights, self.heads, device, precision))
        if unused:
            raise ValueError("Some adapters belong to no layer.")

    @property
    def device(self) -> torch.device:
        return self._embeddings["word_embeddings.weight"].device

    def hidden(self, batch: Sequence[Window]) -> Tensor:
        tokens, boxes, attended = (
            torch.stack(rows).to(self.device)
            for rows in zip(*((one.tokens, one.boxes, one.attended) for one in batch), strict=True)
        )
        vectors, mask = self._norm(self._embed(tokens, boxes)), attended.bool()[:, None, None]
        for layer in self._layers:
            vectors = layer(vectors, mask)
        return vectors

    def _embed(self, tokens: Tensor, boxes: Tensor) -> Tensor:
        def table(name: str) -> Tensor:
            return self._embeddings[f"{name}_embeddings.weight"]

        # In transformers' order: int8 turns the last bit of a sum into a different step now and then.
        words, places, kind = (
            table("word")[tokens],
            table("position")[: tokens.shape[1]],
            table("token_type")[0],
        )
        if "x_position_embeddings.weight" not in self._embeddings:
            return words + kind + places
        vectors, (x0, y0, x1, y1) = words + places, boxes.unbind(-1)
        for axis, rows in zip("xyxyhw", (x0, y0, x1, y1, y1 - y0, x1 - x0), strict=True):
            vectors += functional.embedding(rows, table(f"{axis}_position"))
        return vectors + kind


class _Layer:
    def __init__(self, weights: Weights, heads: int, device: torch.device, precision: Precision) -> None:
        def linear(*names: str) -> Step:
            """Return one layer that gives the outputs of all these, side by side."""
            weight, bias = (torch.cat([weights[f"{n}.{part}"] for n in names]) for part in ("weight", "bias"))
            if precision is Precision.INT8:
                return Int8Linear(weight, bias)
            dtype = torch.bfloat16 if precision is Precision.BFLOAT16 else torch.float32
            weight, bias = weight.to(device, dtype), bias.to(device, dtype)
            return lambda vectors: functional.linear(vectors.to(dtype), weight, bias)

        self._heads = heads
        self._project = linear(*_ATTENTION)
        self._mix, self._widen, self._narrow = map(linear, _OTHER_MATRICES)
        self._attention_norm = _norm(weights, "attention.output.LayerNorm", device)
        self._output_norm = _norm(weights, "output.LayerNorm", device)

    def __call__(self, vectors: Tensor, mask: Tensor) -> Tensor:
        projected = self._project(vectors).view(*vectors.shape[:2], 3, self._heads, -1)
        query, key, value = projected.permute(2, 0, 3, 1, 4)
        attended = _attend(query, key, value, mask).transpose(1, 2).flatten(2)
        vectors = self._attention_norm(vectors + self._mix(attended))
        return self._output_norm(vectors + self._narrow(functional.gelu(self._widen(vectors))))


def _attend(query: Tensor, key: Tensor, value: Tensor, mask: Tensor) -> Tensor:
    # Only in bfloat16 on a CPU is the fused kernel the slower one.
    if not (query.is_cpu and query.dtype is torch.bfloat16):
        return functional.scaled_dot_product_attention(query, key, value, mask)
    scores: Tensor = query @ key.mT * query.shape[-1] ** -0.5
    return scores.masked_fill_(~mask, -torch.inf).softmax(-1, torch.float32).to(value.dtype) @ value


def _read(folder: Path, prefix: str) -> dict[str, Tensor]:
    """Map the published weights whose names start with the prefix. The mapping ends with the last of them."""
    named = {
        name.removeprefix("layoutlm."): value for name, value in load_file(folder / _WEIGHTS_FILE).items()
    }
    return {name.removeprefix(prefix): value for name, value in named.items() if name.startswith(prefix)}


def _merge(matrix: Tensor, adapters: dict[str, Tensor], name: str, rank: int) -> Tensor:
    """Return the matrix with its adapter added, and remove that from `adapters`."""
    down, up = (adapters.pop(f"{name}.lora_{side}.default.weight", torch.empty(0)) for side in "AB")
    if (up.shape, down.shape) != ((len(matrix), rank), (rank, matrix.shape[1])):
        raise ValueError(f"The adapter {name} is missing, or has another shape.")
    return matrix + up.float() @ down.float()


def _norm(weights: Weights, name: str, device: torch.device) -> Step:
    weight, bias = (weights[f"{name}.{part}"].to(device, copy=True) for part in ("weight", "bias"))
    return partial(
        functional.layer_norm, normalized_shape=weight.shape, weight=weight, bias=bias, eps=_NORM_EPSILON
    )
