"""LayoutLM or BERT on OpenVINO, for prediction on a CPU.

In bfloat16 it takes two thirds of the time that torch does. It needs neither transformers nor peft in memory.
"""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

import torch
from safetensors import safe_open
from torch import Tensor
from torch.nn import functional

from model_serving.network.backbone.base import Backbone
from model_serving.network.backbone.compiled_layers import Array, build_layers, compile_layers
from model_serving.network.backbone.mapped_weights import MappedWeights
from model_serving.network.backbone.windows import Window, WindowCutter
from model_serving.network.config import ModelConfig
from model_serving.network.device import Precision

_WEIGHTS = "model.safetensors"
_MATRICES = (
    *(f"attention.self.{name}" for name in ("query", "key", "value")),
    *(f"{name}.dense" for name in ("attention.output", "intermediate", "output")),
)
_SHUT_OUT = -1e4


def can_compile(folder: Path, config: ModelConfig) -> bool:
    """Return whether the folder holds one of the two architectures, under today's names for its weights."""
    published = json.loads((folder / "config.json").read_bytes())
    return (
        published["model_type"] in ("layoutlm", "bert")
        and published.get("num_hidden_layers", 0) >= config.backbone_layers
        and published.get("hidden_act") == "gelu"
        and published.get("position_embedding_type", "absolute") == "absolute"
        and (folder / _WEIGHTS).is_file()
        and "embeddings.LayerNorm.weight" in _mapped(folder, "embeddings.")
    )


def adapter_shapes(folder: Path, config: ModelConfig) -> dict[str, torch.Size]:
    """Return the adapters that a checkpoint of this configuration has, by their names in the backbone."""
    weights = _mapped(folder)
    shapes = {}
    for layer in range(config.backbone_layers)[-config.adapted_layers :]:
        for name in (f"encoder.layer.{layer}.{matrix}" for matrix in _MATRICES):
            outputs, inputs = weights[f"{name}.weight"].shape
            shapes[_adapter(name, "A")] = torch.Size([config.adapter_rank, inputs])
            shapes[_adapter(name, "B")] = torch.Size([outputs, config.adapter_rank])
    return shapes


class CompiledBackbone(Backbone):
    def __init__(
        self,
        folder: Path,
        config: ModelConfig,
        adapters: Mapping[str, Tensor],
        precision: Precision,
        side_by_side: int,
    ) -> None:
        super().__init__()
        published = json.loads((folder / "config.json").read_bytes())
        self.width, self.heads = published["hidden_size"], published["num_attention_heads"]
        self.cutter = WindowCutter(folder, published.get("pad_token_id", 0))
        self._reads_boxes = published["model_type"] == "layoutlm"
        self._folder, layers = folder.resolve(), _mapped(folder)

        def merged(name: str) -> Array:
            weight, matrix = layers[name].float(), name.removesuffix(".weight")
            if _adapter(matrix, "A") in adapters:
                weight = weight.addmm(*(adapters[_adapter(matrix, side)].float() for side in "BA"))
            return weight.numpy()

        epsilon = published.get("layer_norm_eps", 1e-12)
        self._matrices = MappedWeights()
        graph = build_layers(merged, config.backbone_layers, self.heads, epsilon, precision, self._matrices)
        self._layers = compile_layers(graph, precision, side_by_side)

    def hidden(self, batch: Sequence[Window]) -> Tensor:
        hidden = torch.cat([self._encode(window) for window in batch])
        self._matrices.unload()
        return hidden

    def _encode(self, window: Window) -> Tensor:
        rows = [("word", window.tokens), ("position", torch.arange(len(window.tokens)))]
        rows.append(("token_type", torch.zeros_like(window.tokens)))
        if self._reads_boxes:
            x0, y0, x1, y1 = window.boxes.unbind(1)
            places = zip("xyxyhw", (x0, y0, x1, y1, y1 - y0, x1 - x0), strict=True)
            rows += [(f"{axis}_position", place) for axis, place in places]
        total = torch.zeros(len(window.tokens), self.width)
        # The tables are mapped anew for each window, so that they do not gather in memory.
        tables = _mapped(self._folder, "embeddings.")
        for table, indices in rows:
            total += functional.embedding(indices, tables[f"embeddings.{table}_embeddings.weight"])
        shut_out = _SHUT_OUT * (1 - window.attended.float())
        inputs = [total.numpy()[None, None], shut_out.numpy()[None, None, None]]
        return torch.from_numpy(self._layers.create_infer_request().infer(inputs, share_inputs=True)[0][0])


def _adapter(matrix: str, side: str) -> str:
    return f"encoder.{matrix}.lora_{side}.default.weight"


def _mapped(folder: Path, start: str = "") -> dict[str, Tensor]:
    """Return the published weights whose names start like this, mapped from their file."""
    with safe_open(folder / _WEIGHTS, "pt") as file:
        names = {name.removeprefix("layoutlm.").removeprefix("bert."): name for name in file.keys()}  # noqa: SIM118
        return {short: file.get_tensor(name) for short, name in names.items() if short.startswith(start)}
