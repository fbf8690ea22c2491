"""Saving and loading a network. Only trained weights are stored; the backbone comes from its hub."""

from pathlib import Path

from safetensors import SafetensorError
from safetensors.torch import load_file, save

from formtree.errors import SetupError
from model_serving.checkpoint import WEIGHTS_FILE, find_checkpoint, read_config, write_config
from model_serving.network import GraphLayoutLM


def save_network(network: GraphLayoutLM, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    weights = {name: value.detach().cpu().half() for name, value in network.trained_parameters().items()}
    partial = folder / f"{WEIGHTS_FILE}.partial"
    partial.write_bytes(save(weights))
    write_config(folder, network.config)
    partial.replace(folder / WEIGHTS_FILE)


def load_network(name_or_dir: str) -> GraphLayoutLM:
    folder = find_checkpoint(name_or_dir)
    path = folder / WEIGHTS_FILE
    try:
        weights = load_file(path)
    except SafetensorError as error:
        raise SetupError(f"{path} is damaged ({error}). Restore the file.") from error
    network = GraphLayoutLM(read_config(folder))
    expected = {name: value.shape for name, value in network.trained_parameters().items()}
    if {name: value.shape for name, value in weights.items()} != expected:
        raise SetupError(f"{path} does not fit the configuration beside it. Restore both files.")
    network.load_state_dict(weights, strict=False)
    return network
