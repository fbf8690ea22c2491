"""Any backbone that transformers can load, with adapters to train: LayoutLM, LayoutLMv3 or a text encoder."""

from collections.abc import Sequence
from typing import cast

import torch
from torch import Tensor, nn

from model_serving.network.backbone.base import Backbone
from model_serving.network.backbone.hub import fetch_backbone
from model_serving.network.backbone.int8 import Int8Linear
from model_serving.network.backbone.libraries import (
    AutoModel,
    LoraConfig,
    LoraLayer,
    inject_adapter_in_model,
    transformers_logging,
)
from model_serving.network.backbone.windows import Window, WindowCutter
from model_serving.network.config import ModelConfig
from model_serving.network.device import Precision

_MATRICES = ["query", "key", "value", "dense"]
# Other architectures run without fused attention or int8.
_OPTIMISED_TYPES = ("layoutlm", "layoutlmv3", "bert", "roberta", "xlm-roberta")


class TrainableBackbone(Backbone):
    def __init__(self, config: ModelConfig) -> None:
        super().__init__()
        folder = fetch_backbone(config)
        # We drop the upper layers on purpose, and need no report about their weights.
        transformers_logging.set_verbosity_error()  # type: ignore[no-untyped-call]
        transformers_logging.disable_progress_bar()  # type: ignore[no-untyped-call]
        self.encoder = AutoModel.from_pretrained(
            folder,
            num_hidden_layers=config.backbone_layers,
            hidden_dropout_prob=0.0,
            attention_probs_dropout_prob=0.0,
            attn_implementation="eager",
            dtype=torch.float32,
        )
        adapters = LoraConfig(
            r=config.adapter_rank,
            lora_alpha=config.adapter_rank,
            target_modules=_MATRICES,
            layers_to_transform=list(range(config.backbone_layers))[-config.adapted_layers :],
        )
        inject_adapter_in_model(adapters, self.encoder)
        self.width = self.encoder.config.hidden_size
        self.heads = self.encoder.config.num_attention_heads
        self.cutter = WindowCutter(folder, self.encoder.config.pad_token_id)
        # A text encoder learns of the layout only in the layers after it.
        self._reads_boxes = self.encoder.config.model_type.startswith("layoutlm")
        self._can_optimise = self.encoder.config.model_type in _OPTIMISED_TYPES
        self._is_bfloat16 = False

    @property
    def device(self) -> torch.device:
        return cast(torch.device, self.encoder.device)

    def prepare_for_prediction(self, precision: Precision) -> None:
        """Fold the adapters into the frozen weights, and lower the precision. Training ends with this."""
        for module in self.encoder.modules():
            if isinstance(module, LoraLayer):
                module.merge()
        if precision is Precision.BFLOAT16:
            self.lower_precision()
        if not self._can_optimise:
            return
        if precision is Precision.INT8:
            layers = self.encoder.encoder.layer
            for name, module in list(layers.named_modules()):
                if name.rpartition(".")[2] in _MATRICES:
                    layers.set_submodule(name, Int8Linear(module.weight.detach(), module.bias.detach()))
        # Only in bfloat16 on a CPU is the fused kernel the slower one.
        if self.device.type != "cpu" or precision is not Precision.BFLOAT16:
            self.encoder.set_attn_implementation("sdpa")

    def lower_precision(self) -> None:
        """Keep the frozen matrices in bfloat16, and compute in it from now on."""
        self._is_bfloat16 = True
        for module in self.encoder.modules():
            if isinstance(module, nn.Linear) and not module.weight.requires_grad:
                module.bfloat16()

    def hidden(self, batch: Sequence[Window]) -> Tensor:
        inputs = {
            "input_ids": [window.tokens for window in batch],
            "attention_mask": [window.attended for window in batch],
            "bbox": [window.boxes for window in batch if self._reads_boxes],
            "pixel_values": [window.image for window in batch if window.image is not None],
        }
        device = self.device
        stacked = {name: torch.stack(rows).to(device) for name, rows in inputs.items() if rows}
        with torch.autocast(device.type, torch.bfloat16, enabled=self._is_bfloat16):
            hidden: Tensor = self.encoder(**stacked).last_hidden_state
        return hidden.float()
