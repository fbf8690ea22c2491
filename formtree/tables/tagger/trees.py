"""Proposes a page's items with three small sets of boosted trees."""

import gzip
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from formtree.boosted_trees import BoostedTrees
from formtree.layout.page import Figure, PrintedPage
from formtree.tables.tagger.amount_features import AmountFeatures, Features
from formtree.tables.tagger.name_features import name_features
from formtree.tables.tagger.predicted import Predicted

BUNDLED_TAGGER = Path(__file__).with_name("tagger.json.gz")
# Training marks only one row of a name that takes several. So a row this likely also joins the description.
_MAYBE_NAME = 0.15


@dataclass(frozen=True, slots=True)
class Item:
    """A billed line as the tagger finds it."""

    amount: Figure
    name_row: int  # the index in `PrintedPage.rows` of the likeliest row for its name
    rows: range  # the printed rows of its name and its amount, and those between
    confidence: float


class Proposal(NamedTuple):
    """Two probabilities for each of `PrintedPage.figures`."""

    is_item: Sequence[float]  # that it is an item's amount
    is_sum: Sequence[float]  # that it is the items' sum


@dataclass(frozen=True, slots=True)
class Tagger:
    """The trees that say which figures are items' amounts, which are their sum, and where names stand."""

    amounts: BoostedTrees
    sums: BoostedTrees
    names: BoostedTrees

    @classmethod
    def load(cls, path: Path) -> "Tagger":
        """Read a file that `save` wrote."""
        texts = json.loads(gzip.decompress(path.read_bytes()))
        return cls(**{name: BoostedTrees(text) for name, text in texts.items()})

    def save(self, path: Path) -> None:
        """Write the trees to one file. They hold feature names and thresholds, and no text of any page."""
        texts = {name: getattr(self, name).text for name in ("amounts", "sums", "names")}
        path.write_bytes(gzip.compress(json.dumps(texts).encode(), mtime=0))

    def propose(self, printed: PrintedPage, predicted: Predicted) -> Proposal:
        """Return the probabilities for a page that has at least one figure."""
        page_features = AmountFeatures(printed, predicted)
        features = [page_features.of(index) for index in range(len(printed.figures))]
        return Proposal(_predict(self.amounts, features), _predict(self.sums, features))

    def name_items(
        self, printed: PrintedPage, predicted: Predicted, amounts: Mapping[int, float]
    ) -> list[Item]:
        """Find each amount's name, and return the items. `amounts` maps figures' indices to confidences."""
        candidates = name_features(printed, predicted, [printed.figures[index] for index in amounts])
        is_name = iter(_predict(self.names, [row for rows in candidates for row in rows.values()]))
        items: list[Item] = []
        for index, rows in zip(amounts, candidates, strict=True):
            scores = {row: next(is_name) for row in rows}
            figure, taken = printed.figures[index], items[-1].rows[-1] if items else -1
            free = [row for row in rows if row > taken]
            name_row = max(free, key=lambda row: (rows[row]["letters"] > 0, scores[row]))
            if not figure.value and not rows[name_row]["letters"]:
                continue  # a zero with no name is an empty row of a printed grid
            above = (row for row in free if row < figure.row and not rows[row]["has_price"])
            own = [figure.row, name_row, *(row for row in above if scores[row] >= _MAYBE_NAME)]
            items.append(Item(figure, name_row, range(min(own), max(own) + 1), amounts[index]))
        return items


@cache
def bundled_tagger() -> Tagger:
    """Return the tagger that comes with formtree."""
    return Tagger.load(BUNDLED_TAGGER)


def _predict(trees: BoostedTrees, features: Sequence[Features]) -> list[float]:
    if not features:
        return []
    matrix = np.array([[row[name] for name in trees.features] for row in features], dtype=np.float32)
    return [float(score) for score in trees.predict(matrix).ravel()]
