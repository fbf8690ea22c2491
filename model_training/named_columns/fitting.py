"""Fits a ranker's trees from answers alone. It is enough that one right candidate scores well."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

import lightgbm
import numpy as np
from numpy.typing import NDArray

from formtree.columns.features.context import OF_MODEL
from formtree.columns.ranking.scorer import WORDING, Ranker
from formtree.columns.roles import ADDRESSEE
from model_training.named_columns.examples import Group

Floats = NDArray[np.float64]

_SETTINGS = {
    "learning_rate": 0.1,
    "num_leaves": 15,
    "min_data_in_leaf": 10,
    "min_sum_hessian_in_leaf": 0.3,
    "feature_fraction": 0.25,
    "lambda_l2": 3,
    "max_delta_step": 2,
    "max_bin": 31,
    "extra_trees": True,
    "num_threads": 1,
    "deterministic": True,
    "force_col_wise": True,
    "num_iterations": 300,
    "verbose": -1,
}
_SETTINGS_OF_RANKER: dict[str, dict[str, Any]] = {
    WORDING: {"feature_fraction": 0.6, "num_leaves": 7},
    "name": {"num_leaves": 8, "learning_rate": 0.07, "num_iterations": 700},
    "money": {"extra_trees": False},  # it has three times the examples of any other
}
_FEWEST_GROUPS = 4  # that must have a feature
# Real answers seldom say "not printed". So each group also counts, by this share, without its right ones.
# Names need less of that, because one real name in twenty is too misread to be among the candidates.
_WITHOUT_ANSWER, _WITHOUT_NAME = 0.15, 0.03
# In this share of the groups the model's features are hidden, so that a weak model does little harm.
_WITHOUT_MODEL = 0.25
# Of the wrong candidates that no wording is near, about this many stand for all.
_EASY_ROWS = 16
_RISING = (
    "link confidence",
    "wording opens caption",
    "wording is specific",
    "plain answer",
    "answer",
    "likeness before",
    "likeness above",
    "anywhere plain answer",
    "anywhere likeness before",
    "support",
    "like a domain",
    "looks like a name",
    "ocr confidence",
    "exact repeats",
    "lines with name",
    "share of largest type",
)
_FALLING = (
    "extra words",
    "rival's link",
    "link to another caption",
    "wording is misread",
    "words after value",
    "heads items",
    "value has own caption",
    "bare number",
    "doubtful reading",
    "ranks behind",
    "anywhere ranks behind",
    "is a place",
    "part of an address",
    "names above",
    "digits for letters",
    "in brackets",
)
_OF_SENDER = ("like a domain", "exact repeats", "lines with name", "share of largest type", "names above")


def fit_ranker(groups: Sequence[Group]) -> Ranker:
    """Return trees under which each group's right candidates, or else "not printed", are likely."""
    groups = [each for each in groups if len(each.rows)]
    counts = Counter(name for each in groups for name in each.features)
    features = sorted(name for name, count in counts.items() if count >= min(_FEWEST_GROUPS, len(groups)))
    rows, group_of_row, is_right, stands_for = _sampled(groups, features)
    plain = [name.removeprefix(OF_MODEL) for name in features]
    free = _OF_SENDER if groups[0].ranker == ADDRESSEE else ()
    directions = [(name not in free) * ((name in _RISING) - (name in _FALLING)) for name in plain]
    weights = np.array([each.weight for each in groups])
    without = _WITHOUT_NAME if groups[0].ranker == "name" else _WITHOUT_ANSWER
    settings: dict[str, Any] = _SETTINGS | {
        "objective": _objective(group_of_row, is_right, stands_for, weights, without),
        "monotone_constraints": directions,
    }
    settings |= _SETTINGS_OF_RANKER.get(groups[0].ranker, {})
    booster = lightgbm.train(settings, lightgbm.Dataset(rows, np.zeros(len(rows))))
    return Ranker(booster.model_to_string(), features, sorted({each.role for each in groups if each.role}))


def _sampled(
    groups: Sequence[Group], features: Sequence[str]
) -> tuple[NDArray[np.float32], NDArray[np.int64], NDArray[np.bool_], Floats]:
    """Return the rows to learn from, and each one's group, whether it is right and how many it stands for."""
    random = np.random.default_rng(0)
    columns = {name: index for index, name in enumerate(features)}
    of_model = [index for name, index in columns.items() if name.startswith(OF_MODEL)]
    blocks, numbers, rights, shares = [], [], [], []
    for number, group in enumerate(groups):
        is_hard = group.is_right | (group.ranker in (WORDING, "name", ADDRESSEE))
        for name in (
            "near a wording",
            "asked as another column",
            "likeness before",
            "whole of sum at a rate",
        ):
            if name in group.features:
                is_hard |= group.rows[:, group.features.index(name)] > 0
        share = np.where(is_hard, 1, min(1, _EASY_ROWS / max((~is_hard).sum(), 1)))
        kept = random.random(len(share)) < share
        block = np.zeros((kept.sum(), len(features) + 1), dtype=np.float32)
        block[:, [columns.get(name, -1) for name in group.features]] = group.rows[kept]
        if random.random() < _WITHOUT_MODEL:
            block[:, of_model] = 0
        blocks.append(block[:, :-1])
        numbers.append(np.full(len(block), number))
        rights.append(group.is_right[kept])
        shares.append(1 / share[kept])
    return np.concatenate(blocks), np.concatenate(numbers), np.concatenate(rights), np.concatenate(shares)


def _objective(
    group: NDArray[np.int64], is_right: NDArray[np.bool_], stands_for: Floats, weights: Floats, without: float
) -> Callable[[Floats, object], tuple[Floats, Floats]]:
    """Return the derivatives of a softmax over each group and "not printed", whose score is 0."""

    def group_sums(values: Floats) -> Floats:
        return np.asarray(np.bincount(group, values, len(weights))[group], dtype=np.float64)

    def derivatives(scores: Floats, _: object) -> tuple[Floats, Floats]:
        odds = np.exp(np.clip(scores, -30, 30)) * stands_for
        right, wrong = group_sums(odds * is_right), group_sums(odds * ~is_right)
        likely = odds / (1 + right + wrong)
        wanted = odds * is_right / np.maximum(right, 1e-300)
        likely_without = odds * ~is_right / (1 + wrong)
        gradient = likely - wanted + without * likely_without
        hessian = likely * (1 - likely) + without * likely_without * (1 - likely_without)
        return gradient * weights[group], np.maximum(hessian, 1e-6) * weights[group]

    return derivatives
