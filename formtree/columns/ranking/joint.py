"""Choosing a total, its base and its addend together, so that amounts which add up support each other."""

import math
from collections.abc import Iterator, Sequence, Set
from itertools import product

from formtree.columns.candidate import Features
from formtree.layout.sums import adds_up

# A column's leading values in cents, None for "not printed", each with its probability.
Options = Sequence[tuple[int | None, float]]
HOLDS = "adds up"
_SLACK = 2  # in cents; the weights of the states were learned with it
_LARGEST_RATE = 0.3
_SMALLEST_COIN = 5


def sum_state(total: int | None, base: int | None, addend: int | None, printed: Set[int]) -> str:
    """Name how total, base and addend relate, such as "adds up". `printed` has the part's other amounts."""
    if total is None:
        return "no total"
    if addend is None:
        if base is None:
            return "only a total"
        return (
            "total equals base"
            if total == base
            else "base below total"
            if base < total
            else "base above total"
        )
    if base is None:
        if addend > total * _LARGEST_RATE:
            return "addend too large"
        return "base printed but not chosen" if addend and total - addend in printed else "no base"
    gap = total - base - addend
    if adds_up([base, addend], total, _SLACK):
        return HOLDS if addend <= base * _LARGEST_RATE else "adds up with a large addend"
    if total == base:
        return "does not add up" if base + addend in printed else "addend included in base"
    if abs(gap) in printed and abs(gap) not in (total, base, addend):
        return "a printed amount is added" if gap > 0 else "a printed amount is taken off"
    is_rounded = total % _SMALLEST_COIN == 0 and gap > _SMALLEST_COIN
    if is_rounded and any(
        gap + step in printed and abs(step) in printed for step in range(-_SMALLEST_COIN, _SMALLEST_COIN)
    ):
        return "a printed amount is added"  # such as a service charge, before the cash was rounded
    return "does not add up"


def combinations(
    options: Sequence[Options], printed: Set[int]
) -> Iterator[tuple[tuple[int, ...], float, str]]:
    """Yield each way to pick one option of the total, the base and the addend, its probability and state."""
    for picks in product(*(range(len(each)) for each in options)):
        (total, first), (base, second), (addend, third) = (
            each[pick] for each, pick in zip(options, picks, strict=True)
        )
        yield picks, first * second * third, sum_state(total, base, addend, printed)


def joint_probabilities(
    options: Sequence[Options], printed: Set[int], weights: Features
) -> list[list[float]]:
    """Return each option's probability, given the learned weight of each state of the sum."""
    found = [[0.0] * len(each) for each in options]
    for picks, probability, state in combinations(options, printed):
        for own, pick in zip(found, picks, strict=True):
            own[pick] += probability * math.exp(weights.get(state, 0))
    whole = sum(found[0]) or 1
    return [[each / whole for each in own] for own in found]
