"""Approved documents as labelled pages, and which of them are kept back to judge the result."""

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

import sqlalchemy as sa

from formtree.corrections import apply_corrections
from formtree.errors import SetupError
from model_training.data.labelled import LabelledPage
from model_training.evaluation.scoring import Case
from storage.review.reviews import approved_sources, load_review

_HELD_OUT_SHARE = 0.25
_FEWEST_ON_EACH_SIDE, _MOST_HELD_OUT = 2, 100
_LEARNED_FILE = "learned_from.json"


@dataclass(frozen=True)
class Example:
    sha256: str
    cases: Sequence[Case]


class Split:
    """Not a dataclass, which Prefect would walk through, word by word."""

    def __init__(self, examples: Sequence[Example], already_learned: Collection[str] = ()) -> None:
        """Whole documents are held out, and none that the starting model has learned from."""
        fewest = _FEWEST_ON_EACH_SIDE
        if len(examples) < 2 * fewest:
            raise SetupError(
                f"Training needs at least {2 * fewest} approved documents with text, and there are "
                f"{len(examples)}. Approve more with `formtree review`."
            )
        unseen = sorted(example.sha256 for example in examples if example.sha256 not in already_learned)
        if len(unseen) < fewest:
            raise SetupError(
                "The starting model has learned from nearly all approved documents, which leaves none to "
                "compare on. Approve more, or start from another model."
            )
        held = set(unseen[: min(max(round(_HELD_OUT_SHARE * len(examples)), fewest), _MOST_HELD_OUT)])
        self.held_out = [example for example in examples if example.sha256 in held]
        self.training = [example for example in examples if example.sha256 not in held]


def cases_of(examples: Sequence[Example]) -> list[Case]:
    return [case for example in examples for case in example.cases]


def load_examples(connection: sa.Connection) -> list[Example]:
    """The truth is the corrected page, and the input is the page as it was read: no file is needed."""
    examples = []
    for review in filter(None, (load_review(connection, source) for source in approved_sources(connection))):
        corrected = apply_corrections(review.prediction, review.history.corrections).pages
        cases = [
            Case(LabelledPage(f"{review.sha256}-{page.number}", page, structure), read)
            for (page, structure), (read, _) in zip(corrected, review.prediction, strict=True)
            if page.lines and read.lines
        ]
        if cases:
            examples.append(Example(review.sha256, cases))
    return examples


def read_learned(checkpoint: Path) -> set[str]:
    """The sha256 of each document that a checkpoint, or one that it started from, was tuned on."""
    path = checkpoint / _LEARNED_FILE
    return set(json.loads(path.read_bytes())) if path.exists() else set()


def write_learned(checkpoint: Path, digests: Collection[str]) -> None:
    (checkpoint / _LEARNED_FILE).write_text(json.dumps(sorted(digests), indent=0) + "\n")
