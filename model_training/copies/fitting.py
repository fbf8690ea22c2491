"""Fits the weights of each kind of evidence, and the curve of the gate."""

from collections.abc import Sequence
from math import prod

import numpy as np

from formtree.columns.ranking.scorer import CurvePoint
from model_training.copies.outcomes import ReadCopy
from model_training.curves import error_curve
from model_training.logistic import fit_near
from workers.templates.confidence import CONSTANT, EvidenceKind, Weights, chance_of

# Clean scans seldom show a stamp, a blot or a value that runs over. So the fit starts from these, and leaves
# them only as far as the copies say.
STARTING_WEIGHTS: Weights = {
    EvidenceKind.LINE: {
        CONSTANT: 1,
        "least character": -0.7,
        "readings that differ": -2,
        "page differs": -1.5,
        "out of shape": -1,
        "on print": -4,
        "look-alike with no shape": -6,
        "is not the first": -1.5,
    },
    EvidenceKind.BLANK: {
        CONSTANT: 7,
        "unread ink": -3,
        "ink nearby": -2,
        "page has more words": -5,
        "runs over": -2,
        "scattered": -5,
        "speck in a large blank": -7,
        "another's ink in it": -5,
        "runs into another blank": -3,
    },
    EvidenceKind.BOX: {CONSTANT: 2, "margin": 3, "page differs": -2, "beside": -2, "blacked out": -7},
    EvidenceKind.PAGE: {
        CONSTANT: 5,
        "words outside": -2.5,
        "ink outside": -0.8,
        "print not found": -25,
        "print struck out": -6,
        "stamped": -1,
        "l reads as 1": -4,
    },
    EvidenceKind.WORDS: {CONSTANT: 5, "filled": -4, "least character": -0.5},
    EvidenceKind.BOX_IN_WORDS: {CONSTANT: 4, "not seen": -2},
}
_PENALTY = 1


def fit_weights(copies: Sequence[ReadCopy]) -> Weights:
    weights = {}
    for kind, start in STARTING_WEIGHTS.items():
        known = [
            ({CONSTANT: 1, **evidence.features}, held)
            for copy in copies
            for evidence, held in copy.outcomes
            if evidence.kind == kind and held is not None
        ]
        names = sorted({*start, *(name for features, _ in known for name in features)})
        inputs = np.array([[features.get(name, 0) for name in names] for features, _ in known], float)
        fitted = fit_near(
            np.array([start.get(name, 0.0) for name in names]), _PENALTY, inputs, [held for _, held in known]
        )
        weights[kind] = dict(zip(names, fitted.round(3).tolist(), strict=True))
    return weights


def fit_curve(copies: Sequence[ReadCopy]) -> list[CurvePoint]:
    """Return what each threshold gives, with each form judged by weights that were fitted on the others."""
    judged = []
    for form in sorted({copy.form for copy in copies}):
        weights = fit_weights([copy for copy in copies if copy.form != form])
        own = (copy for copy in copies if copy.form == form)
        judged += [
            (prod(chance_of(each, weights) for each, _ in copy.outcomes), copy.is_right) for copy in own
        ]
    return error_curve(judged)
