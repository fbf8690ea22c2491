"""Saves and loads a network. Only trained weights are stored; the backbone comes from its hub."""

from pathlib import Path
from typing import TYPE_CHECKING

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save, save_file
from torch import Tensor
from torch.nn import functional

from formtree.errors import SetupError
from model_serving.checkpoints.files import WEIGHTS_FILE, find_checkpoint, read_config, write_config
from model_serving.network.backbone.compiled import CompiledBackbone, adapter_shapes, can_compile
from model_serving.network.backbone.hub import fetch_backbone
from model_serving.network.config import FORMAT_VERSION, ModelConfig
from model_serving.network.cues import NODE_CUES, PAIR_CUES
from model_serving.network.device import Precision
from model_serving.network.graph_layout_lm import GraphLayoutLM

if TYPE_CHECKING:
    from model_serving.network.backbone.encoder import TrainableBackbone

_BACKBONE = "backbone."
# The matrices that gained columns in format 2, and how many. With zeros there, a model reads as it did.
_COLUMNS_SINCE_FORMAT_1 = {
    **{f"{level}_encoder.node_input.0.weight": NODE_CUES for level in ("word", "line", "entity")},
    **{f"{level}_encoder.pair_input.weight": PAIR_CUES for level in ("line", "entity")},
    **{f"entity_heads.{head}.geometry.weight": PAIR_CUES for head in ("linking", "tabulating")},
    "line_chains.follows.geometry.weight": PAIR_CUES,
}


def save_network(network: GraphLayoutLM, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    weights = {name: value.detach().cpu().half() for name, value in network.trained_parameters().items()}
    partial = folder / f"{WEIGHTS_FILE}.partial"
    partial.write_bytes(save(weights))
    write_config(folder, network.config)
    partial.replace(folder / WEIGHTS_FILE)


def new_network(config: ModelConfig) -> GraphLayoutLM:
    """Return a network with untrained adapters and heads."""
    return GraphLayoutLM(config, _trainable_backbone(config))


def load_network(name_or_dir: str) -> GraphLayoutLM:
    """Return the network in float32, ready to be trained further."""
    folder, config, weights = _read_checkpoint(name_or_dir)
    return _filled(new_network(config), weights, folder)


def load_for_prediction(
    name_or_dir: str, device: torch.device, precision: Precision, side_by_side: int = 1
) -> GraphLayoutLM:
    """Return the network in the form that is fastest on the device, for so many threads to call at once."""
    folder, config, weights = _read_checkpoint(name_or_dir)
    published = fetch_backbone(config)
    if device.type != "cpu" or not can_compile(published, config):
        backbone = _trainable_backbone(config)
        network = _filled(GraphLayoutLM(config, backbone), weights, folder).to(device).eval()
        backbone.prepare_for_prediction(precision)
        return network
    names = [name for name in weights if name.startswith(_BACKBONE)]
    adapters = {name.removeprefix(_BACKBONE): weights.pop(name) for name in names}
    _check_shapes(adapters, adapter_shapes(published, config), folder)
    compiled = CompiledBackbone(published, config, adapters, precision, side_by_side)
    return _filled(GraphLayoutLM(config, compiled), weights, folder).eval()


def _trainable_backbone(config: ModelConfig) -> "TrainableBackbone":
    # Its libraries take seconds to import, and a fifth of the model's memory.
    from model_serving.network.backbone.encoder import TrainableBackbone

    return TrainableBackbone(config)


def _read_checkpoint(name_or_dir: str) -> tuple[Path, ModelConfig, dict[str, Tensor]]:
    folder = find_checkpoint(name_or_dir)
    config = read_config(folder).model_copy(update={"format_version": FORMAT_VERSION})
    return folder, config, _read_weights(folder)


def _filled(network: GraphLayoutLM, weights: dict[str, Tensor], folder: Path) -> GraphLayoutLM:
    _check_shapes(
        weights, {name: value.shape for name, value in network.trained_parameters().items()}, folder
    )
    network.load_state_dict(weights, strict=False)
    return network


def _check_shapes(weights: dict[str, Tensor], expected: dict[str, torch.Size], folder: Path) -> None:
    if {name: value.shape for name, value in weights.items()} != expected:
        raise SetupError(
            f"{folder / WEIGHTS_FILE} does not fit the configuration beside it. Restore both files."
        )


def adapt_network(name_or_dir: str, config: ModelConfig) -> GraphLayoutLM:
    """Return a network of another configuration, with those of the checkpoint's weights that still fit."""
    folder = find_checkpoint(name_or_dir)
    old, network = (
        read_config(folder),
        new_network(config.model_copy(update={"format_version": FORMAT_VERSION})),
    )
    stale: tuple[str, ...] = (_BACKBONE, "narrow.") if old.backbone != config.backbone else ()
    stale += ("entity_heads.categories.",) if old.categories != config.categories else ()
    shapes = {name: value.shape for name, value in network.trained_parameters().items()}
    weights = _read_weights(folder).items()
    kept = {
        name: value
        for name, value in weights
        if shapes.get(name) == value.shape and not name.startswith(stale)
    }
    network.load_state_dict(kept, strict=False)
    return network


def blend_weights(start: Path, trained: Path, share: float, output: Path) -> None:
    """Write weights that keep only this share of what training changed (Wortsman et al. 2022, WiSE-FT)."""
    before, after = _read_weights(start), _read_weights(trained)
    blended = {name: old.float().lerp(after[name].float(), share).half() for name, old in before.items()}
    save_file(blended, output / WEIGHTS_FILE)


def _read_weights(folder: Path) -> dict[str, Tensor]:
    try:
        weights = load_file(folder / WEIGHTS_FILE)
    except SafetensorError as error:
        raise SetupError(f"{folder / WEIGHTS_FILE} is damaged ({error}). Restore the file.") from error
    added = _COLUMNS_SINCE_FORMAT_1 if read_config(folder).format_version == 1 else {}
    return {
        name: functional.pad(value, (0, added[name])) if name in added else value
        for name, value in weights.items()
    }
