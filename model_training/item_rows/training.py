"""Fit the tagger's trees."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

import lightgbm
import numpy as np
from numpy.typing import NDArray

from formtree.boosted_trees import BoostedTrees
from formtree.tables.tagger.amount_features import Features
from formtree.tables.tagger.trees import Tagger
from model_training.item_rows.documents import ItemisedBill
from model_training.item_rows.examples import damaged_copies, examples_of, misleading_copies
from model_training.item_rows.sources import REAL_SETS, WEIGHTS, training_bills

_PARAMETERS = {
    "objective": "binary",
    "learning_rate": 0.07,
    "num_leaves": 15,
    "min_data_in_leaf": 15,
    "feature_fraction": 0.3,
    "lambda_l2": 3.0,
    "max_bin": 63,
    "num_threads": 1,
    "deterministic": True,
    "force_col_wise": True,
    "verbose": -1,
}
_DAMAGE = {**dict.fromkeys(REAL_SETS, damaged_copies), "generated": misleading_copies}
_ROUNDS = {"amounts": 200, "sums": 70, "names": 120}
# What can only make a figure more likely to be an item's amount, and what only less.
_RISING = ("is_predicted_amount", "in_amount_column", "in_item_table")
_FALLING = (
    *("says_total", "says_tax", "says_payment", "total_rows_above", "closing_rows_above", "sums_above"),
    *("captions_0_above", "captions_1_above", "captions_2_above"),
)


@dataclass(frozen=True, slots=True)
class Samples:
    """The features and labels for one set of trees, with the bill that each sample comes from."""

    names: list[str]
    features: NDArray[np.float32]
    labels: NDArray[np.bool_]
    bills: NDArray[np.int64]


class TaggerTraining:
    """The samples of some bills, computed once, from which taggers are fitted."""

    def __init__(self, bills: Sequence[ItemisedBill]) -> None:
        self.bills = bills
        examples = [examples_of(bill, _DAMAGE.get(bill.source)) for bill in bills]
        figures = [each.figures for each in examples]
        self._samples = {
            "amounts": _samples(figures, [each.is_item for each in examples]),
            "sums": _samples(figures, [each.is_sum for each in examples]),
            "names": _samples([each.rows for each in examples], [each.is_name for each in examples]),
        }

    @classmethod
    def from_folder(cls, data: Path, cache: Path) -> "TaggerTraining":
        """Return the training of the bundled tagger. `cache` keeps the layout model's predictions."""
        return cls(training_bills(data, cache))

    def train(self, without: Collection[str] = ()) -> Tagger:
        """Return a tagger fitted on the bills of all issuers but those in `without`."""
        weights = [0 if bill.issuer in without else WEIGHTS.get(bill.source, 1) for bill in self.bills]
        trees = {}
        for name, samples in self._samples.items():
            weight = np.asarray(weights)[samples.bills]
            used = weight > 0
            data = lightgbm.Dataset(
                samples.features[used], samples.labels[used], weight=weight[used], feature_name=samples.names
            )
            directions = [(each in _RISING) - (each in _FALLING) for each in samples.names]
            monotone = {"monotone_constraints": directions} if name == "amounts" else {}
            trees[name] = BoostedTrees(
                lightgbm.train(_PARAMETERS | monotone, data, _ROUNDS[name]).model_to_string()
            )
        return Tagger(**trees)


def _samples(features: Sequence[Sequence[Features]], labels: Sequence[Sequence[bool]]) -> Samples:
    rows = [row for bill in features for row in bill]
    if not rows:
        raise ValueError("none of the known items was found on the pages, so there is nothing to learn from")
    return Samples(
        names=list(rows[0]),
        features=np.array([list(row.values()) for row in rows], dtype=np.float32),
        labels=np.array([label for bill in labels for label in bill]),
        bills=np.repeat(np.arange(len(labels)), list(map(len, labels))),
    )
