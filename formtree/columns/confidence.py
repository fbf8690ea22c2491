"""How likely a chosen value is to be right, and all the values of a record together."""

import math
from collections.abc import Callable, Mapping, Sequence

from formtree.columns.candidate import Features, FoundBy
from formtree.columns.learned.ranking import learned_confidence
from formtree.columns.ranking.choice import CLASSIFIED, CORRECTED, DECLARED, LEARNED
from formtree.columns.ranking.joint import HOLDS
from formtree.columns.ranking.scorer import ALMOST_SURE, WORDING, Scorer, log_odds, logistic, ocr_doubt
from formtree.columns.resolver import ColumnResolver
from formtree.columns.roles import role_of
from formtree.document import NamedValue, UnsureColumn
from formtree.document_types.definition import ColumnType, Find

RIGHTLY_EMPTY = "rightly empty"
_EXPECTED = ("merchant", "receipt_date")
_SURELY_NOT_PRINTED = 0.99
_SAME_DOMAIN = 90  # of 100


def value_confidence(resolver: ColumnResolver, name: str) -> float:
    """Return the calibrated probability that the column's chosen value is right."""
    choice = resolver.choice(name)
    if choice.ranked_by in (CORRECTED, DECLARED):
        return 1 if choice.ranked_by == CORRECTED else resolver.scorer.plain_confidence
    if choice.ranked_by == LEARNED and resolver.document_type.learned:
        return learned_confidence(choice, resolver.document_type.learned.columns[name])
    if not is_calibrated(resolver, name):
        return min(choice.ranking[0].probability, ALMOST_SURE)
    confidence = logistic(value_features(resolver, name), resolver.scorer.value_weights)
    if choice.ranked_by == ColumnType.NAME:  # a shop and its operator may both be right
        return confidence
    # Real bills seldom print two rival values, so the fit cannot know how little that leaves to the first.
    leading = [each.probability for each in choice.ranking[:2]]
    return min(confidence, leading[0] / sum(leading))


def is_calibrated(resolver: ColumnResolver, name: str) -> bool:
    """Return whether known answers on real pages have set the confidence of the column's choice."""
    ranked_by, role = resolver.choice(name).ranked_by, role_of(resolver.document_type, name)
    return (
        ranked_by != WORDING
        and ranked_by in resolver.scorer.rankers
        and role.name in resolver.scorer.calibrated_roles
    )


def value_features(resolver: ColumnResolver, name: str) -> Features:
    choice = resolver.choice(name)
    best, ranker = choice.ranking[0], choice.ranked_by
    odds, features = log_odds(best.probability), best.candidate.features
    is_repeated = max(features.get("times printed", 0), features.get("exact repeats", 0) + 1) > 1
    is_proven = is_repeated or choice.sum_state == HOLDS
    # Real answers never say "not printed", so they cannot show how often an optional value is made up.
    column = resolver.document_type.columns[name]
    absent = choice.not_printed if column.required or column.find is Find.LETTERHEAD else 0
    ocr = features.get("ocr confidence", best.candidate.span.ocr_confidence)
    doubt = 0 if is_proven or ranker == ColumnType.CURRENCY else ocr_doubt(1 - ocr)
    return {
        "log odds": odds,
        ranker: 1,
        f"{ranker}: log odds": odds,
        "log odds if printed": log_odds(best.probability / max(1 - absent, 1e-6)),
        "doubt of OCR": doubt,
        "printed again": is_repeated,
        HOLDS: choice.sum_state == HOLDS,
        "on an invoice": not features.get("on a receipt"),
        "like a domain": features.get("part of a domain", 0) >= _SAME_DOMAIN,
    }


def counted_values(resolver: ColumnResolver, values: Sequence[NamedValue]) -> list[NamedValue]:
    """Return the values that a record's confidence covers.

    That leaves out what the type's keys select, and the optional shipped columns whose confidence no real
    answers have tested, such as the buyer.
    """

    def counts(name: str) -> bool:
        document_type, ranked_by = resolver.document_type, resolver.choice(name).ranked_by
        is_own = document_type.columns[name].required or not role_of(document_type, name).is_shipped
        return (
            ranked_by in (CLASSIFIED, CORRECTED, LEARNED)
            or is_calibrated(resolver, name)
            or (document_type.is_bill and name == "iban")
            or (is_own and ranked_by != DECLARED)
        )

    vouched = (FoundBy.REVIEWER, FoundBy.LEARNED)
    return [each for each in values if each.found_by in vouched or counts(each.column)]


def expected_columns(resolver: ColumnResolver, values: Sequence[NamedValue]) -> dict[str, Features]:
    """Return a receipt's merchant and date if they are empty, with the signs that it prints none."""
    document_type, filled = resolver.document_type, {each.column for each in values}
    return {
        name: {
            "constant": 1,
            "log odds": log_odds(min(resolver.choice(name).not_printed, _SURELY_NOT_PRINTED)),
            "scanned": resolver.layout.is_scanned,
        }
        for name, column in document_type.columns.items()
        if document_type.is_bill and name in _EXPECTED and name not in filled and not column.required
    }


def joint_confidence(confidences: Sequence[float], scorer: Scorer) -> float:
    """Return the probability that values of these confidences are all right. Their errors go together."""
    if confidences and min(confidences) == 1:
        return 1
    return logistic(joint_features(confidences), scorer.record_weights)


def unsure_columns(
    confidences: Mapping[str, float], joint: Callable[[Sequence[float]], float]
) -> tuple[UnsureColumn, ...]:
    """Return the columns below 1, the least sure first. `joint` gives the confidence of their record."""
    names = sorted((name for name, each in confidences.items() if each < 1), key=confidences.__getitem__)
    left = [*map(confidences.__getitem__, names), 1]
    return tuple(UnsureColumn(name, joint(left[settled:])) for settled, name in enumerate(names, 1))


def joint_features(confidences: Sequence[float]) -> Features:
    return {"constant": 1, "log odds": log_odds(math.prod(confidences))}
