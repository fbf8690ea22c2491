"""Finds and describes checkpoints. It imports no torch, so a run with nothing to do stays quick."""

import hashlib
from pathlib import Path

from pydantic import ValidationError

from formtree.errors import SetupError
from formtree.models import BUNDLED_MODELS
from model_serving.network.config import FORMAT_VERSION, ModelConfig

BUNDLED = Path(__file__).parent
CONFIG_FILE = "config.json"
WEIGHTS_FILE = "weights.safetensors"


def find_checkpoint(name_or_dir: str) -> Path:
    bundled = BUNDLED_MODELS.get(name_or_dir)
    folder = BUNDLED / bundled.checkpoint if bundled else Path(name_or_dir).expanduser()
    if not ((folder / CONFIG_FILE).is_file() and (folder / WEIGHTS_FILE).is_file()):
        names = (
            f"{name} (non-commercial)" if model.is_for_research_only else name
            for name, model in BUNDLED_MODELS.items()
        )
        raise SetupError(
            f"There is no model {name_or_dir!r}. Name a folder that holds {CONFIG_FILE} and {WEIGHTS_FILE}, "
            f"or a bundled model: {', '.join(names)}."
        )
    return folder


def find_checkpoints(name_or_dir: str) -> tuple[Path, Path | None]:
    """Return the model's checkpoint and, if a bundled model has one, the one that reads other languages."""
    bundled = BUNDLED_MODELS.get(name_or_dir)
    second = bundled and bundled.second_checkpoint
    return find_checkpoint(name_or_dir), BUNDLED / second if second else None


def read_config(folder: Path) -> ModelConfig:
    path = folder / CONFIG_FILE
    try:
        config = ModelConfig.model_validate_json(path.read_bytes())
    except ValidationError as error:
        first = error.errors()[0]
        cause = ": ".join([*map(str, first["loc"]), first["msg"]])
        raise SetupError(f"{path} is not a model's configuration ({cause}). Restore the file.") from error
    if config.format_version > FORMAT_VERSION:
        raise SetupError(f"The model in {folder} was written by a newer formtree. Upgrade to use it.")
    return config


def write_config(folder: Path, config: ModelConfig) -> None:
    (folder / CONFIG_FILE).write_text(config.model_dump_json(indent=2) + "\n", encoding="utf-8")


def model_version(name_or_dir: str) -> str:
    """Return the checkpoint's name and a digest of the files that decide its output."""
    folders = [folder for folder in find_checkpoints(name_or_dir) if folder]
    digest = hashlib.sha256()
    for folder in folders:
        read_config(folder)
        digest.update((folder / CONFIG_FILE).read_bytes() + (folder / WEIGHTS_FILE).read_bytes())
    return f"{folders[0].resolve().name}-{digest.hexdigest()[:12]}"


def thumbnail_size(name_or_dir: str) -> int | None:
    """Return the size of the page picture that the model reads, or None if it reads none."""
    return read_config(find_checkpoint(name_or_dir)).image_size
