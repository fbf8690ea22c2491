"""Names the known backbones, and fetches their files. It imports no torch."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from formtree.errors import SetupError
from model_serving.network.config import ModelConfig

NAMED: dict[str, dict[str, Any]] = {
    "layoutlm": {},
    "multilingual": {
        "backbone": "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
        "revision": "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
        "backbone_layers": 8,
        "adapted_layers": 6,
    },
    "layoutlmv3-base": {"backbone": "microsoft/layoutlmv3-base"},
    "layoutlmv3-large": {"backbone": "microsoft/layoutlmv3-large"},
    "layoutlmv3-chinese": {"backbone": "microsoft/layoutlmv3-base-chinese"},
}
_TEXT_FILES = ["config.json", "tokenizer*.json", "vocab.*", "merges.txt"]
_WEIGHT_FILES = ("model.safetensors", "pytorch_model.bin")


def config_for(backbone: str) -> ModelConfig:
    """Return a new model's configuration for a backbone's short name, its name on the hub or its folder."""
    choices = NAMED.get(backbone, {"backbone": backbone})
    if "revision" in choices or not choices:
        return ModelConfig(**choices)
    name, is_local = choices["backbone"], Path(choices["backbone"]).is_dir()
    folder = fetch_backbone(ModelConfig(backbone=name, revision="main"))
    published = json.loads((folder / "config.json").read_bytes())
    return ModelConfig(
        backbone=str(folder.resolve()) if is_local else name,
        revision="" if is_local else folder.name,
        backbone_layers=published["num_hidden_layers"],
        adapted_layers=published["num_hidden_layers"],
        image_size=published.get("input_size", 224) if published["model_type"] == "layoutlmv3" else None,
    )


def fetch_backbone(config: ModelConfig) -> Path:
    """Return the backbone's folder, after downloading it if needed. A cached one needs no network."""
    from huggingface_hub import snapshot_download

    def download(files: list[str], *, offline: bool = False) -> Path:
        return Path(
            snapshot_download(
                config.backbone, revision=config.revision, allow_patterns=files, local_files_only=offline
            )
        )

    if _has_weights(Path(config.backbone)):
        return Path(config.backbone)
    for offline in (True, False):
        for weights in _WEIGHT_FILES:
            with suppress(OSError, ValueError):
                if _has_weights(folder := download([*_TEXT_FILES, weights], offline=offline)):
                    return folder
    raise SetupError(
        f"The backbone {config.backbone} is no model's folder, is not cached and could not be downloaded. "
        "Check its name, connect once to huggingface.co, or copy a filled HF_HOME here."
    )


def _has_weights(folder: Path) -> bool:
    return (folder / "config.json").is_file() and any((folder / name).is_file() for name in _WEIGHT_FILES)
