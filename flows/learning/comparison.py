"""Compares a tuned checkpoint with the model that it started from."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from flows.learning.examples import Split, cases_of
from model_serving.predictor import Predictor
from model_training.evaluation.generated_pages import SELECTION_SEEDS
from model_training.evaluation.metrics import Tally
from model_training.evaluation.scoring import Case, evaluate
from model_training.generated import generate

_GENERAL_PAGES = 20
_LARGEST_GENERAL_LOSS = 0.03


@dataclass(frozen=True)
class Score:
    field_errors: int  # on the held-out documents: fields that are missed, and fields that are wrong
    row_errors: int  # likewise, of item rows
    general_f1: float  # of fields on generated pages of many kinds, from gold words


@dataclass(frozen=True)
class Verdict:
    checkpoint: Path
    trained_on: int  # documents
    held_out: int
    current: Score
    tuned: Score

    @property
    def objection(self) -> str | None:
        current, tuned = self.current, self.tuned
        if tuned.field_errors + tuned.row_errors >= current.field_errors + current.row_errors:
            return "it makes no fewer errors"
        if current.general_f1 - tuned.general_f1 > _LARGEST_GENERAL_LOSS:
            return "it reads other kinds of documents worse"
        return None

    @property
    def is_recommended(self) -> bool:
        return self.objection is None

    def __str__(self) -> str:
        current, tuned = self.current, self.tuned
        advice = (
            f"Not recommended: {self.objection}. Keep the current model."
            if self.objection
            else f"Recommended. Use it with: formtree extract SOURCE --model {self.checkpoint} --outdated"
        )
        return (
            f"Trained on {self.trained_on} approved documents, and compared on {self.held_out} others.\n"
            f"Field errors: {current.field_errors} before, {tuned.field_errors} after.\n"
            f"Item row errors: {current.row_errors} before, {tuned.row_errors} after.\n"
            f"Field F1 on generated pages: {current.general_f1:.3f} before, {tuned.general_f1:.3f} after.\n"
            f"{advice}"
        )


def compare(split: Split, start: str, checkpoint: Path, device: str | None = None) -> Verdict:
    held_out = cases_of(split.held_out)
    general = [Case(generate(seed).pages[0]) for seed in SELECTION_SEEDS[:_GENERAL_PAGES]]
    current, tuned = (
        _score(Predictor.load(model, device), held_out, general) for model in (start, str(checkpoint))
    )
    return Verdict(checkpoint, len(split.training), len(split.held_out), current, tuned)


def errors(tally: Tally) -> int:
    return tally.gold + tally.found - 2 * tally.right


def _score(predictor: Predictor, held_out: Sequence[Case], general: Sequence[Case]) -> Score:
    tallies = evaluate(predictor, held_out).tallies
    return Score(
        errors(tallies["near"]), errors(tallies["item_row"]), evaluate(predictor, general).tallies["near"].f1
    )
