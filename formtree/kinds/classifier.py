"""Tell whether a part is an invoice, a credit note, a receipt or something else."""

import gzip
from enum import StrEnum
from functools import cache
from pathlib import Path

from formtree.boosted_trees import BoostedTrees
from formtree.kinds.features import kind_features
from formtree.layout.part import Layout

MODEL_FILE = Path(__file__).with_name("kind_model.txt.gz")


class Kind(StrEnum):
    INVOICE = "invoice"
    CREDIT_NOTE = "credit_note"
    RECEIPT = "receipt"
    OTHER = "other"


def classify(layout: Layout) -> dict[Kind, float]:
    """Return the probability of each kind, from the part's first three pages with text.

    A part with no text is `other`.
    """
    if not layout.phrases:
        return {kind: float(kind is Kind.OTHER) for kind in Kind}
    trees, features = _model(), kind_features(layout)
    [probabilities] = trees.predict([[features[name] for name in trees.features]])
    return dict(zip(Kind, map(float, probabilities), strict=True))


@cache
def _model() -> BoostedTrees:
    return BoostedTrees(gzip.decompress(MODEL_FILE.read_bytes()).decode())
