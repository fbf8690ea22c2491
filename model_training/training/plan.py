"""What a training run learns from, and the digests that tell one run from another."""

import hashlib
import random
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from model_serving.checkpoints.files import CONFIG_FILE, WEIGHTS_FILE, find_checkpoint
from model_serving.network.config import ModelConfig
from model_training.data.labelled import LabelledPage
from model_training.evaluation.scoring import Case


@dataclass(frozen=True)
class Source:
    """One kind of training page."""

    name: str
    weight: float
    draw: Callable[[random.Random], LabelledPage]  # returns one page, already augmented
    data_key: str  # differs whenever `draw` would give other pages


@dataclass(frozen=True)
class Plan:
    sources: Sequence[Source]
    held_out: Mapping[str, Sequence[Case]]
    steps: int  # one page each
    start: str | None = None  # the checkpoint to go on from; None starts from the bare backbone
    rate: float = 7e-4
    seed: int = 0
    config: ModelConfig | None = None  # by default, that of `start`
    # Learn only the layers after the backbone, from this many pages. The backbone, which is most of a step's
    # cost, then reads each of them once.
    pool: int | None = None

    def key(self) -> str:
        """Return a digest of the data and the options. The length is left out, as a run may be lengthened."""
        sources = [(source.name, source.weight, source.data_key) for source in self.sources]
        held_out = {name: cases_key(cases) for name, cases in self.held_out.items()}
        config = self.config and self.config.model_dump_json()
        return _digest([repr((sources, held_out, self.rate, self.seed, config, bool(self.pool))).encode()])

    def start_key(self) -> str | None:
        """Return a digest of the starting checkpoint's files as they are now."""
        return None if self.start is None else checkpoint_key(read_checkpoint(self.start))


def cases_key(cases: Iterable[Case]) -> str:
    """Return a digest of the pages, their labels and their images, wherever the files lie."""

    def parts() -> Iterable[bytes]:
        for case in cases:
            yield repr((replace(case.gold, image=None), case.read)).encode()
            yield case.gold.image.read_bytes() if case.gold.image else b""

    return _digest(parts())


def read_checkpoint(name_or_dir: str) -> dict[str, bytes]:
    """Return the contents of a checkpoint's files, by their names."""
    return {name: (find_checkpoint(name_or_dir) / name).read_bytes() for name in (CONFIG_FILE, WEIGHTS_FILE)}


def checkpoint_key(files: Mapping[str, bytes]) -> str:
    return _digest(files.values())


def _digest(parts: Iterable[bytes]) -> str:
    digest = hashlib.sha256()
    for part in parts:
        digest.update(hashlib.sha256(part).digest())
    return digest.hexdigest()
