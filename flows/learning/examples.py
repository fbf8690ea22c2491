"""Loads approved documents as labelled pages, and splits them into training and held-out ones."""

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
    """The training and the held-out documents. It is no dataclass, because Prefect would inspect it."""

    def __init__(self, examples: Sequence[Example], already_learned: Collection[str] = ()) -> None:
        """Hold out whole documents, and only those that the starting model has not learned from."""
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
    """Return the approved documents as examples.

    The corrected page is the truth and the stored page is the input, so the files themselves are not needed.
    """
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
    """Return the sha256 of each document that the checkpoint, or one before it, was tuned on."""
    path = checkpoint / _LEARNED_FILE
    return set(json.loads(path.read_bytes())) if path.exists() else set()


def write_learned(checkpoint: Path, digests: Collection[str]) -> None:
    (checkpoint / _LEARNED_FILE).write_text(json.dumps(sorted(digests), indent=0) + "\n")
