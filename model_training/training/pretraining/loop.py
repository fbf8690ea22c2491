"""Pre-trains the backbone's adapters on a user's own files."""

import logging
import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from statistics import fmean

import torch

from formtree.errors import DocumentError, PageError, SetupError
from formtree.graph import LayoutGraph
from formtree.limits import Limits
from model_serving.network.device import has_fast_bfloat16
from model_serving.network.graph_layout_lm import GraphLayoutLM
from model_serving.network.inputs import split_into_bands
from model_training.training.pretraining.image_tokens import ImageTokenizer
from model_training.training.pretraining.objectives import Objectives
from workers.file_graphs import file_graphs
from workers.formats.files import count_pages
from workers.ocr.registry import DEFAULT_ENGINE
from workers.reader import PageReader
from workers.templates.known_forms import KnownForms

logger = logging.getLogger(__name__)

_RATE = 5e-4
_REPORT_EVERY = 200
_DEFAULT_LIMITS = Limits()


def read_graphs(
    sources: Iterable[Path],
    image_size: int | None,
    ocr: str = DEFAULT_ENGINE,
    limits: Limits = _DEFAULT_LIMITS,
) -> list[LayoutGraph]:
    """Return the graph of every page with words in these files and folders. Unreadable files are logged."""
    reader = PageReader(ocr, limits)
    files = (file for source in sources for file in (source, *sorted(source.rglob("*"))) if file.is_file())
    graphs = [graph for file in files for graph in _written_pages(reader, file, image_size, limits)]
    if not graphs:
        raise SetupError("No page with words was found. Name documents, or folders that hold some.")
    return graphs


def _written_pages(
    reader: PageReader, file: Path, image_size: int | None, limits: Limits
) -> Iterator[LayoutGraph]:
    try:
        no_forms = KnownForms({}, reader, limits)
        for graph in file_graphs(no_forms, file, count_pages(file, limits), image_size):
            if isinstance(graph, PageError):
                logger.warning("passing over a page of %s: %s", file, graph)
            elif isinstance(graph, LayoutGraph) and graph.page.lines:
                yield graph
    except DocumentError as error:
        logger.warning("passing over %s: %s", file, error)


def pretrain(
    network: GraphLayoutLM,
    graphs: Sequence[LayoutGraph],
    image_tokenizer: ImageTokenizer,
    steps: int,
    seed: int,
) -> dict[str, list[float]]:
    """Train the adapters in place, on one window a step, and return each objective's loss at each step."""
    torch.manual_seed(seed)
    rng = random.Random(seed)
    backbone = network.trainable_backbone
    if has_fast_bfloat16(network.device):
        backbone.lower_precision()
    objectives = Objectives(backbone, image_tokenizer).to(network.device)
    parameters = [*objectives.parameters(), *(one for one in backbone.parameters() if one.requires_grad)]
    optimizer = torch.optim.AdamW(parameters, lr=_RATE)
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0, steps)
    history: dict[str, list[float]] = defaultdict(list)
    for step in range(1, steps + 1):
        graph = rng.choice(graphs)
        window = rng.choice(network.prepare(graph, rng.choice(split_into_bands(graph))).windows)
        losses = objectives(backbone, window)
        torch.autograd.backward(list(losses.values()))
        torch.nn.utils.clip_grad_norm_(parameters, 2.0)
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
        for name, loss in losses.items():
            history[name].append(float(loss.detach()))
        if step % _REPORT_EVERY == 0 or step == steps:
            recent = ", ".join(
                f"{name} {fmean(values[-_REPORT_EVERY:]):.2f}" for name, values in history.items()
            )
            logger.info("step %d of %d; loss: %s", step, steps, recent)
    return history
