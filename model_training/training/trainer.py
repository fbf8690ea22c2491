"""The training loop. It is seeded and resumable, and keeps the checkpoint that is best on held-out pages."""

import logging
import random
import time
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

import torch

from formtree.errors import SetupError
from model_serving.checkpoints.weights import adapt_network, load_network, new_network, save_network
from model_serving.decoding.structure_reader import StructureReader
from model_serving.network.backbone.hub import config_for
from model_serving.network.config import ModelConfig
from model_serving.network.device import choose_device, has_fast_bfloat16
from model_serving.network.graph_layout_lm import GraphLayoutLM
from model_serving.network.inputs import PageInput
from model_serving.predictor import Predictor
from model_training.data.graphs import graph_for
from model_training.data.labelled import LabelledPage
from model_training.evaluation.calibration import fit_calibration
from model_training.evaluation.scoring import evaluate_model
from model_training.training.losses import page_losses
from model_training.training.plan import Plan, checkpoint_key, read_checkpoint

logger = logging.getLogger(__name__)

_SAVE_EVERY = 200
_PAGES_PER_UPDATE = 2
_WARM_UP_PAGES = 200
# The rate falls to zero over this last share of the run. Before it, a run can be lengthened freely.
_DECAY_SHARE = 0.5
_DECIDING = ("near_f1", "path_f1", "item_row_f1", "category_f1")
_CHECKS = (0.5, 0.85, 1.0)


class _Example(NamedTuple):
    source: str
    labelled: LabelledPage
    read: tuple[PageInput, torch.Tensor] | None  # with the backbone's vectors; none for a page without words


def starting_network(start: str | None, config: ModelConfig | None, seed: int) -> GraphLayoutLM:
    torch.manual_seed(seed)
    if start is None:
        return new_network(config or config_for("layoutlm"))
    return load_network(start) if config is None else adapt_network(start, config)


class Trainer:
    def __init__(self, plan: Plan, output: Path, state_file: Path, device: str | None = None) -> None:
        self._plan, self._output, self._state_file = plan, output, state_file
        self._plan_key, self._start_key = plan.key(), plan.start_key()
        network = starting_network(plan.start, plan.config, plan.seed)
        self._network = network.to(choose_device(device))
        if has_fast_bfloat16(network.device):
            network.trainable_backbone.lower_precision()
        self._parameters = network.trained_parameters()
        matrices = [value for value in self._parameters.values() if value.dim() > 1]
        vectors = [value for value in self._parameters.values() if value.dim() <= 1]
        groups = [{"params": matrices, "weight_decay": 0.05}, {"params": vectors, "weight_decay": 0.0}]
        self._optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)
        self._step, self._best = 0, -1.0
        self._best_files: dict[str, bytes] = {}
        self._pool: dict[int, _Example] = {}

    def run(self) -> float:
        """Train to the plan's end, from the saved state if there is one, and return the best score."""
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
            if self._step % _SAVE_EVERY == 0 or self._step in checks:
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
            words = self._network.train().read_words(*read)
            loss = torch.stack(list(page_losses(self._network, labelled, read[0], words).values())).sum()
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
        return _Example(source.name, labelled, (inputs, network.encode([inputs])[0]))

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
        reports = {name: evaluate_model(predictor, cases) for name, cases in self._plan.held_out.items()}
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
            self._best_files = read_checkpoint(str(self._output.resolve()))

    def _save_state(self) -> None:
        state = {
            "run": self._plan_key,
            "start": self._start_key,
            "steps": self._plan.steps,
            "step": self._step,
            "best": self._best,
            "best_files": self._best_files,
            "weights": {name: value.detach() for name, value in self._parameters.items()},
            # A check may fall between two updates.
            "gradients": {name: one.grad for name, one in self._parameters.items() if one.grad is not None},
            "optimizer": self._optimizer.state_dict(),
        }
        self._state_file.parent.mkdir(parents=True, exist_ok=True)
        partial = self._state_file.with_suffix(".partial")
        torch.save(state, partial)
        partial.replace(self._state_file)

    def _resume(self) -> None:
        state = torch.load(self._state_file, map_location=self._network.device, weights_only=True)
        if difference := self._difference_from(state):
            raise SetupError(
                f"{self._state_file} belongs to a run with {difference}. "
                "Delete it to train anew, or choose another output folder."
            )
        self._network.load_state_dict(state["weights"], strict=False)
        for name, gradient in state["gradients"].items():
            self._parameters[name].grad = gradient
        self._optimizer.load_state_dict(state["optimizer"])
        self._step, self._best, self._start_key = state["step"], state["best"], state["start"]
        # Another command may have written to the output folder since.
        self._best_files = state["best_files"]
        self._output.mkdir(parents=True, exist_ok=True)
        for name, content in self._best_files.items():
            partial = self._output / f"{name}.partial"
            partial.write_bytes(content)
            partial.replace(self._output / name)
        logger.info("resuming at page %d", self._step)

    def _difference_from(self, state: Mapping[str, Any]) -> str | None:
        """Say how the run that saved `state` differs from this one. None means that it can be resumed."""
        # A run whose output is its starting checkpoint overwrites that checkpoint as it goes.
        if state["run"] != self._plan_key or self._start_key not in (
            state["start"],
            checkpoint_key(state["best_files"]),
        ):
            return "other data, seed or starting model"
        if state["steps"] != self._plan.steps and state["step"] >= self._plan.steps:
            return f"more steps: it has already made {state['step']}"
        return None
