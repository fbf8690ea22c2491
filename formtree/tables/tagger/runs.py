"""Which of a page's figures add up or multiply out to another."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import permutations
from typing import NamedTuple

from formtree.layout.page import Figure
from formtree.layout.sums import multiplies

# The most rows between the last amount of a run and its printed sum: taxes and a tip may come first.
_MAX_ROWS_TO_SUM = 6
_MAX_FACTORS = 6


@dataclass(frozen=True, slots=True)
class Run:
    """Consecutive amounts whose sum is printed below them. All are positions in the list of amounts."""

    first: int
    last: int
    total: int


class Reduction(NamedTuple):
    """An item's amount, and under it how that came about. All are positions in the list of amounts."""

    reduced_price: int
    list_price: int
    saving: int


def find_reductions(amounts: Sequence[Decimal]) -> list[Reduction]:
    """Return each three amounts in a row of which the first is the second less the third."""
    triples = zip(amounts, amounts[1:], amounts[2:], strict=False)
    return [
        Reduction(at, at + 1, at + 2)
        for at, (paid, listed, saving) in enumerate(triples)
        if paid > 0 and saving and paid == listed - abs(saving)
    ]


def find_runs(amounts: Sequence[Decimal]) -> list[Run]:
    """Return the runs of two or more amounts that add up to one of the next few."""
    starts: dict[Decimal, list[int]] = defaultdict(list)  # by the sum of all before them
    runs, running = [], Decimal(0)
    filled: list[int] = []
    for last, amount in enumerate(amounts):
        if not amount:
            continue
        starts[running].append(last)
        running += amount
        filled.append(last)
        for total in range(last + 1, min(last + 1 + _MAX_ROWS_TO_SUM, len(amounts))):
            if amounts[total]:
                firsts = starts.get(running - amounts[total], [])[-2:]
                runs += [Run(first, last, total) for first in firsts if first < last]
    return runs


def find_factors(amount: Figure, others: Sequence[Figure]) -> tuple[Figure, Figure] | None:
    """Return the quantity and the unit price among `others` that multiply out to the amount."""
    pairs = [
        (quantity, price)
        for quantity, price in permutations(others[-_MAX_FACTORS:], 2)
        if amount.value
        and not quantity.has_currency
        and multiplies(quantity.value, price.value, amount.value)
    ]

    def plausibility(pair: tuple[Figure, Figure]) -> tuple[bool, bool, bool]:
        quantity, price = pair
        is_in_order = (quantity.row, quantity.box.x0) < (price.row, price.box.x0)
        return (
            price.has_currency,
            quantity.value % 1 == 0 and "." not in quantity.text and "," not in quantity.text,
            is_in_order,
        )

    return max(pairs, key=plausibility, default=None)
