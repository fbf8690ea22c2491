"""The training loop: seeded, resumable, and keeping the checkpoint that scores best on held-out pages."""

import logging
import random
import time
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import torch

from formtree.errors import SetupError
from model_serving.checkpoints.weights import adapt_network, load_network, save_network
from model_serving.decoding.structure_reader import StructureReader
from model_serving.network.config import ModelConfig
from model_serving.network.device import choose_device, has_fast_bfloat16
from model_serving.network.graph_layout_lm import GraphLayoutLM, Level
from model_serving.network.inputs import PageInput
from model_serving.predictor import Predictor
from model_training.data.graphs import graph_for
from model_training.data.labelled import LabelledPage
from model_training.evaluation.calibration import fit_calibration
from model_training.evaluation.scoring import Case, evaluate
from model_training.training.losses import page_losses

logger = logging.getLogger(__name__)

_SAVE_EVERY = 200
_PAGES_PER_UPDATE = 2
_WARM_UP_PAGES = 200
# The rate falls to zero over this last share of the run. Before it, a run can be lengthened freely.
_DECAY_SHARE = 0.5
_DECIDING = ("near_f1", "item_row_f1", "category_f1")
_CHECKS = (0.5, 0.85, 1.0)


@dataclass(frozen=True)
class Source:
    """Draws one training page, already augmented."""

    name: str
    weight: float
    draw: Callable[[random.Random], LabelledPage]


@dataclass(frozen=True)
class Plan:
    sources: Sequence[Source]
    held_out: Mapping[str, Sequence[Case]]
    steps: int  # one page each
    start: str | None = None  # the checkpoint to go on from; None starts from the bare backbone
    rate: float = 7e-4
    seed: int = 0
    config: ModelConfig | None = None  # by default, that of `start`
    # Learn only the levels above the words, from this many pages. The backbone, which is most of a step's
    # cost, then reads each of them once.
    pool: int | None = None


class _Example(NamedTuple):
    source: str
    labelled: LabelledPage
    read: tuple[PageInput, Level] | None  # none for a page without words


def starting_network(start: str | None, config: ModelConfig | None, seed: int) -> GraphLayoutLM:
    torch.manual_seed(seed)
    if start is None:
        return GraphLayoutLM(config or ModelConfig())
    return load_network(start) if config is None else adapt_network(start, config)


class Trainer:
    def __init__(self, plan: Plan, output: Path, state_file: Path, device: str | None = None) -> None:
        self._plan, self._output, self._state_file = plan, output, state_file
        network = starting_network(plan.start, plan.config, plan.seed)
        self._network = network.to(choose_device(device))
        if has_fast_bfloat16(network.device):
            network.backbone.lower_precision()
        self._parameters = network.trained_parameters()
        matrices = [value for value in self._parameters.values() if value.dim() > 1]
        vectors = [value for value in self._parameters.values() if value.dim() <= 1]
        groups = [{"params": matrices, "weight_decay": 0.05}, {"params": vectors, "weight_decay": 0.0}]
        self._optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)
        self._step, self._best = 0, -1.0
        self._pool: dict[int, _Example] = {}

    def run(self) -> float:
        """Train to the plan's end, from the saved state if there is one. Returns the best score."""
        if self._state_file.exists():
            self._resume()
        checks = {round(share * self._plan.steps) for share in _CHECKS}
        recent: dict[str, list[float]] = defaultdict(list)
        started = time.monotonic()
        while self._step < self._plan.steps:
            source, loss = self._learn_page()
            recent[source].append(loss)
            if self._step in checks:
                self._check()
            if self._step % _SAVE_EVERY == 0 or self._step == self._plan.steps:
                self._save_state()
                losses = ", ".join(f"{name} {fmean(values):.2f}" for name, values in sorted(recent.items()))
                elapsed = time.monotonic() - started
                logger.info(
                    "page %d of %d after %.0f s; loss: %s", self._step, self._plan.steps, elapsed, losses
                )
                recent.clear()
        return self._best

    def _learn_page(self) -> tuple[str, float]:
        # Seeding each step by its number makes a resumed run equal an unbroken one.
        rng = random.Random(f"{self._plan.seed}/{self._step}")
        torch.manual_seed(rng.getrandbits(32))
        if self._plan.pool:
            source, labelled, read = self._pooled(rng.randrange(self._plan.pool))
        else:
            source, labelled, read = self._draw(rng, self._network.train())
        loss = torch.zeros(())
        if read:
            loss = torch.stack(list(page_losses(self._network.train(), labelled, *read).values())).sum()
            torch.autograd.backward(loss)
        self._step += 1
        if self._step % _PAGES_PER_UPDATE == 0:
            self._update()
        return source, float(loss.detach())

    def _draw(self, rng: random.Random, network: GraphLayoutLM) -> _Example:
        source = rng.choices(self._plan.sources, [source.weight for source in self._plan.sources])[0]
        labelled = source.draw(rng)
        if not labelled.page.lines:
            return _Example(source.name, labelled, None)
        inputs = network.prepare(graph_for(labelled, network.config))
        return _Example(
            source.name, labelled, (inputs, network.read_words(inputs, network.encode([inputs])[0]))
        )

    @torch.no_grad()
    def _pooled(self, index: int) -> _Example:
        if index not in self._pool:
            self._pool[index] = self._draw(
                random.Random(f"{self._plan.seed}/pool/{index}"), self._network.eval()
            )
        return self._pool[index]

    def _update(self) -> None:
        left = 1 - (self._step - _PAGES_PER_UPDATE) / self._plan.steps
        warm_up = min(_WARM_UP_PAGES, self._plan.steps / 10)
        for group in self._optimizer.param_groups:
            group["lr"] = self._plan.rate * min(self._step / warm_up, left / _DECAY_SHARE, 1)
        torch.nn.utils.clip_grad_norm_(self._parameters.values(), 2.0, foreach=True)
        self._optimizer.step()
        self._optimizer.zero_grad()

    def _check(self) -> None:
        predictor = Predictor(StructureReader(self._network.eval()))
        reports = {name: evaluate(predictor, cases) for name, cases in self._plan.held_out.items()}
        scores = []
        for name, report in reports.items():
            figures = report.figures()
            logger.info("held out, %s: %s", name, figures)
            scores.append(fmean([figures[key] for key in _DECIDING if key in figures] or [0]))
        score = fmean(scores or [0])
        if score >= self._best:
            self._best = score
            calibration = fit_calibration([one for report in reports.values() for one in report.outcomes])
            self._network.config = self._network.config.model_copy(update={"calibration": calibration})
            save_network(self._network, self._output)

    def _save_state(self) -> None:
        state = {
            "run": self._identity(),
            "step": self._step,
            "best": self._best,
            "weights": {name: value.detach() for name, value in self._parameters.items()},
            "optimizer": self._optimizer.state_dict(),
        }
        self._state_file.parent.mkdir(parents=True, exist_ok=True)
        partial = self._state_file.with_suffix(".partial")
        torch.save(state, partial)
        partial.replace(self._state_file)

    def _resume(self) -> None:
        state = torch.load(self._state_file, map_location=self._network.device, weights_only=True)
        if state["run"] != self._identity():
            raise SetupError(
                f"{self._state_file} belongs to a run with other data, seed or starting model. "
                "Delete it, or choose another output folder."
            )
        self._network.load_state_dict(state["weights"], strict=False)
        self._optimizer.load_state_dict(state["optimizer"])
        self._step, self._best = state["step"], state["best"]
        logger.info("resuming at page %d", self._step)

    def _identity(self) -> list[object]:
        plan = self._plan
        shape = [plan.config.model_dump_json()] if plan.config else []
        return [plan.seed, plan.start, [source.name for source in plan.sources], *shape]
