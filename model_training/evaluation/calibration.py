"""Fits field confidence to how often fields are right, and checks the fit."""

from collections.abc import Sequence
from statistics import fmean

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from model_serving.decoding import Floats
from model_serving.network.config import Calibration
from model_training.evaluation.scoring import Outcome

# Holds the fit near its starting point when there are few fields to learn from.
_REGULARISATION = 2.0


def fit_calibration(outcomes: Sequence[Outcome]) -> Calibration:
    prior = Calibration()
    start = np.array([*prior.weights, prior.bias])
    known = [(outcome.evidence, outcome.is_right) for outcome in outcomes if outcome.evidence]
    inputs = np.array([[*evidence.logits(), 1.0] for evidence, _ in known]).reshape(-1, len(start))
    right = np.array([is_right for _, is_right in known], dtype=float)

    def cost(weights: Floats) -> tuple[float, Floats]:
        logits = inputs @ weights
        loss = (np.logaddexp(0, logits) - right * logits).sum() + _REGULARISATION * (
            (weights - start) ** 2
        ).sum()
        return loss, inputs.T @ (expit(logits) - right) + 2 * _REGULARISATION * (weights - start)

    bounds = [(0, None)] * len(prior.weights) + [(None, None)]
    link, labels, grouping, reading, bias = minimize(cost, start, jac=True, bounds=bounds).x.round(4).tolist()
    return Calibration(weights=(link, labels, grouping, reading), bias=bias)


def precision_by_share(outcomes: Sequence[Outcome]) -> list[dict[str, float]]:
    """Return the precision of the fields when only the most confident are kept, for several shares."""
    ranked = sorted(outcomes, key=lambda outcome: -outcome.confidence)
    return [
        {
            "kept": share,
            "least_confidence": round(kept[-1].confidence, 3),
            "mean_confidence": round(fmean(outcome.confidence for outcome in kept), 3),
            "precision": round(fmean(outcome.is_right for outcome in kept), 3),
        }
        for share in (1.0, 0.9, 0.75, 0.5, 0.25)
        if (kept := ranked[: round(share * len(ranked))])
    ]
