"""A column's values in the order of their probability, and which of them is chosen."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from formtree.columns.candidate import Candidate
from formtree.columns.ranking.scorer import WORDING
from formtree.columns.text import names
from formtree.document_types.definition import ColumnType

# The best value is chosen if it is this likely, and this many times as likely as the next.
_LEAST_PROBABILITY = 0.2
_CLEAR_LEAD, _CLEAR_LEAD_OF_WORDING = 1.5, 2
_LEAST_NAME, _MERGED_NAMES = 0.002, 3
# What decides between names that cover about the same probability.
_LETTER_COST, _OWN_SHARE, _LEGAL_FORM_GAIN = 0.004, 0.05, 0.05

CORRECTED = "a reviewer's link"
DECLARED = "the type's keys"
CLASSIFIED = "the kind model"
LEARNED = "what was learned from answers"


@dataclass(frozen=True, slots=True)
class RankedValue:
    """A value that a column could take, with the best of the candidates that give it."""

    candidate: Candidate
    probability: float


@dataclass(frozen=True, slots=True)
class Choice:
    ranking: tuple[RankedValue, ...] = ()  # the most likely first
    ranked_by: str = DECLARED  # a ranker's name, or one of the constants above
    not_printed: float = 1
    sum_state: str | None = None

    @property
    def leaders(self) -> list[RankedValue]:
        """The values in the lead: one if it is clear, several that conflict, or none that is likely."""
        if not self.ranking:
            return []
        best, is_by_wording = self.ranking[0].probability, self.ranked_by == WORDING
        if self.ranked_by in (WORDING, ColumnType.MONEY) and self.not_printed > max(best, 0.5):
            return []
        lead = _CLEAR_LEAD_OF_WORDING if is_by_wording else _CLEAR_LEAD
        close = [each for each in self.ranking if each.probability * lead > best]
        if self.ranked_by == LEARNED:
            return [self.ranking[0]] if best > self.not_printed else []
        if self.ranked_by == ColumnType.NAME:
            close = close[:1]  # a shop and its operator do not contradict each other
        return close if sum(each.probability for each in close) >= _LEAST_PROBABILITY else []

    @property
    def chosen(self) -> RankedValue | None:
        leaders = self.leaders
        return leaders[0] if len(leaders) == 1 and leaders[0].candidate.value is not None else None


def ranking_of(
    candidates: Sequence[Candidate], scores: Sequence[float], not_printed: float = 0
) -> tuple[list[RankedValue], float]:
    """Return the different values, the likeliest first, and the probability that none of them is right.

    Scores are logs of odds. A value has the probability of all its candidates together.
    """
    whole = math.exp(not_printed) + sum(map(math.exp, scores))
    by_meaning = defaultdict(list)
    for candidate, score in zip(candidates, scores, strict=True):
        by_meaning[candidate.meaning].append(RankedValue(candidate, math.exp(score) / whole))
    merged = (
        replace(
            max(same, key=lambda each: each.probability), probability=sum(each.probability for each in same)
        )
        for same in by_meaning.values()
    )
    return sorted(merged, key=lambda each: -each.probability), math.exp(not_printed) / whole


def evenly(candidates: Sequence[Candidate], ranked_by: str) -> Choice:
    """Return a choice in which every different value is as likely as the others."""
    distinct = list({each.meaning: each for each in reversed(candidates)}.values())[::-1]
    return Choice(
        tuple(RankedValue(each, 1 / len(distinct)) for each in distinct), ranked_by, float(not distinct)
    )


def with_sign_of(total: Choice, term: Choice) -> Choice:
    """Return the term's choice with the total's sign, if its best amount can be read with either sign."""

    def is_negative(ranked: RankedValue) -> bool:
        return isinstance(ranked.candidate.value, Decimal) and ranked.candidate.value < 0

    if (
        not total.chosen
        or not term.ranking
        or is_negative(best := term.ranking[0]) == is_negative(total.chosen)
    ):
        return term
    twin = next((each for each in term.ranking[1:] if each.candidate.cents == best.candidate.cents), None)
    if twin is None:
        return term
    others = (each for each in term.ranking[1:] if each is not twin)
    return replace(term, ranking=(replace(twin, probability=twin.probability + best.probability), *others))


def merged_names(ranking: Sequence[RankedValue]) -> list[RankedValue]:
    """Merge the versions of a name, such as "Acme" and "Acme Ltd", and add up their probabilities.

    The longer name is kept only if its further words bring some probability. So a slogan is not joined to a
    name.
    """
    left = [each for each in ranking if each.probability > _LEAST_NAME]
    merged: list[RankedValue] = []

    def covered(name: RankedValue) -> list[RankedValue]:
        return [each for each in left if names.covers(str(name.candidate.value), str(each.candidate.value))]

    def worth(name: RankedValue) -> float:
        text = str(name.candidate.value)
        gain = sum(each.probability for each in covered(name)) + _OWN_SHARE * name.probability
        return gain + _LEGAL_FORM_GAIN * names.has_legal_form(text) - _LETTER_COST * len(names.core_of(text))

    while left and len(merged) < _MERGED_NAMES:
        best = max(left, key=worth)
        same = covered(best)
        merged.append(replace(best, probability=sum(each.probability for each in same)))
        left = [each for each in left if each not in same]
    rest = [*left, *(each for each in ranking if each.probability <= _LEAST_NAME)]
    return sorted([*merged, *rest], key=lambda each: -each.probability)
