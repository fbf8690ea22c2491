"""The learned scorer: boosted trees that rank candidates, and the weights that make probabilities of it."""

import gzip
import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from functools import cache, cached_property
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from formtree.boosted_trees import BoostedTrees, Output
from formtree.columns.candidate import Features

# The ranker that knows a column by its wordings alone. The others are named for a type of value.
WORDING = "wording"
# No model is surer than this. A confidence of 1 is kept for what a reviewer has said.
_USUAL_OCR_DOUBT = 0.01  # one less the confidence of a clean word
ALMOST_SURE = 1 - 1e-4
BUNDLED = Path(str(files(__package__) / "scorer.json.gz"))


def as_matrix(rows: Sequence[Features], names: Sequence[str]) -> NDArray[np.float32]:
    """Return a row for each set of features and a column for each name."""
    columns = {name: index for index, name in enumerate(names)}
    matrix = np.zeros((len(rows), len(names) + 1), dtype=np.float32)  # the last takes unknown features
    for row, features in zip(matrix, rows, strict=True):
        row[[columns.get(name, -1) for name in features]] = list(features.values())
    return matrix[:, :-1]


@dataclass(frozen=True)
class Ranker:
    """Scores a candidate as the log of its odds against "not printed"."""

    trees: str  # in LightGBM's text format
    features: Sequence[str]
    roles: Sequence[str] = ()  # the columns that it has learned

    @cached_property
    def _loaded(self) -> BoostedTrees:
        return BoostedTrees(self.trees)

    def scores(self, rows: Sequence[Features]) -> list[float]:
        if not rows:
            return []
        scores = self._loaded.predict(as_matrix(rows, self.features), Output.SCORE)
        return [float(each) for each in scores.ravel()]

    def contributions(self, features: Features) -> Features:
        """Return what each feature adds to this candidate's score."""
        shares = self._loaded.predict(as_matrix([features], self.features), Output.CONTRIBUTIONS)
        return dict(zip(self.features, map(float, shares[0]), strict=False))


class CurvePoint(NamedTuple):
    """What a threshold gives on records of issuers that were kept out of training."""

    least_confidence: float
    automation: float  # the share of records at or above it
    error_rate: float  # the share of those that are estimated to hold a wrong value
    seen_error_rate: float | None = None  # the share that did


def point_for(curve: Sequence[CurvePoint], accepted_error_rate: float) -> CurvePoint | None:
    """Return the point of the curve that passes the most records within this error rate."""
    good = [each for each in curve if each.error_rate <= accepted_error_rate]
    return max(good, key=lambda each: each.automation, default=None)


@dataclass(frozen=True)
class Scorer:
    rankers: Mapping[str, Ranker]
    sum_weights: Features = field(default_factory=dict)  # of the ways in which a sum holds or fails
    value_weights: Features = field(default_factory=lambda: {"log odds": 1})
    calibrated_roles: Sequence[str] = ()  # the columns whose known answers have set `value_weights`
    record_weights: Features = field(default_factory=lambda: {"log odds": 1})
    # How often a plain answer to a wording is right. A value that `find` or `lookup` selects gets it too.
    plain_confidence: float = 0.5
    curve: Sequence[CurvePoint] = ()
    known_issuer_curve: Sequence[CurvePoint] = ()
    line_curve: Sequence[CurvePoint] = ()
    # The weights of the further logistic models, by what each judges, such as "lines" or "same issuer".
    judges: Mapping[str, Features] = field(default_factory=dict)

    def judge(self, subject: str, features: Features) -> float:
        """Return the probability that one of `judges` gives, or 1 if the scorer was trained without it."""
        return min(logistic(features, self.judges[subject]), ALMOST_SURE) if subject in self.judges else 1

    def save(self, path: Path) -> None:
        path.write_bytes(gzip.compress(json.dumps(asdict(self)).encode(), mtime=0))

    @classmethod
    def load(cls, path: Path) -> "Scorer":
        keys = json.loads(gzip.decompress(path.read_bytes()))
        keys["rankers"] = {name: Ranker(**each) for name, each in keys["rankers"].items()}
        for name in (each for each in keys if each.endswith("curve")):
            keys[name] = [CurvePoint(*each) for each in keys[name]]
        return cls(**keys)


@cache
def bundled_scorer() -> Scorer:
    return Scorer.load(BUNDLED)


def ocr_doubt(doubt: float) -> float:
    """Return the feature for one less OCR's confidence."""
    return math.log1p(doubt / _USUAL_OCR_DOUBT)


def log_odds(probability: float) -> float:
    probability = min(max(probability, 1 - ALMOST_SURE), ALMOST_SURE)
    return math.log(probability / (1 - probability))


def logistic(features: Features, weights: Features) -> float:
    """Return the probability that a logistic regression with these weights gives."""
    return 1 / (1 + math.exp(-sum(weights.get(name, 0) * value for name, value in features.items())))
