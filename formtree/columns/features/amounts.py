"""Every amount of a part, and sums of its taxes and of their bases, with features of the arithmetic.

A size is an amount in cents, without its sign.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import accumulate, combinations

import numpy as np

from formtree.columns.candidate import Candidate, Features, FoundBy
from formtree.columns.features.context import OF_MODEL, Context
from formtree.columns.text.readings import SpanReading
from formtree.structure import RowKind, TableKind

_RATE = re.compile(r"(?<![\d.,])(\d\d?(?:[.,]\d{1,4})?) ?%|% ?(\d\d?)(?![\d.,])")
_USUAL_RATES = (5, 5.5, 6, 7, 8, 9, 10, 12, 13, 15, 16, 18, 19, 20, 21, 22, 23, 24, 25, 27)
_LARGEST_RATE = 0.3
_MOST_SIZES = 250
_MOST_TERMS, _TERMS_TRIED, _ROWS_OF_SUM = 4, 8, 8
_LARGEST_CENTS = 10**14
_SMALLEST_COIN, _LARGEST_ROUNDING = 5, 100  # in cents, where cash is rounded
_STEPS = ("change", "tip", "discount", "charge", "rounding", "tax", "earlier")


def amount_candidates(context: Context, readings: Sequence[SpanReading]) -> list[Candidate]:
    """Return a candidate for each amount, and for each sum of amounts that look like taxes or their bases."""
    printed = [Candidate(each, features=dict(context.features(each.span))) for each in readings]
    shows_cents = context.layout.conventions.shows_decimal_mark
    counted = [
        each
        for each in printed
        if 0 < each.cents < _LARGEST_CENTS and each.reading.support >= 0.5
        if not (each.reading.is_bare and shows_cents)
    ]
    sizes = list(dict.fromkeys(each.cents for each in reversed(counted)))[:_MOST_SIZES]
    rates = _printed_rates(context)
    relations = _relations(sizes, rates)
    sums = [*_sums(context, counted, relations, "tax"), *_sums(context, counted, relations, "net")]
    with_sums = _relations([*dict.fromkeys([*sizes, *(each.cents for each in sums)])], [])
    counts, runs, steps = (
        Counter(each.cents for each in counted),
        _run_sums(context, counted),
        _steps(counted),
    )
    items, known, is_untaxed = _item_sum(context), set(sizes), not context.speaks_of_tax
    largest = max((each.cents for each in counted if not each.reading.is_bare), default=max(sizes, default=1))
    commonest = max(counts, key=lambda size: (counts[size], size), default=1)
    for candidate in (*printed, *sums):
        size, reading = candidate.cents, candidate.reading
        candidate.features.update(relations.get(size, {}))
        candidate.features.update({f"with sums: {name}": 1 for name in with_sums.get(size, {})})
        for cue, amounts in steps.items():
            candidate.features[f"an amount less {cue}"] = any(size + step in known for step in amounts)
            candidate.features[f"an amount plus {cue}"] = any(size - step in known for step in amounts)
        roundings = [step for step in steps.get("rounding", ()) if step < _LARGEST_ROUNDING]
        neighbours = {size + sign * step for step in roundings for sign in (1, -1)} & known
        candidate.features.update(
            {
                "before rounding": bool(size % _SMALLEST_COIN)
                and any(not each % _SMALLEST_COIN for each in neighbours),
                "after rounding": not size % _SMALLEST_COIN
                and any(each % _SMALLEST_COIN for each in neighbours),
                "no tax is named": is_untaxed,
                "zero": not size,
                "negative": isinstance(reading.value, Decimal) and reading.value < 0,
                "unsettled": reading.value is None,
                "bare": reading.is_bare and shows_cents,
                "two decimals": bool(re.search(r"[.,] ?\d\d(?!\d)", reading.span.text)),
                "has currency": reading.currency is not None,
                "support": reading.support,
                "is a rate": size / 100 in rates,
                "whole tens": size % 1000 == 0,
                "times printed": counts[size],
                "larger amounts": sum(other > size for other in sizes),
                "share of largest": size / largest,
                "share of commonest": size / commonest,
                "sums the rows above": runs.get(size, 0),
                f"{OF_MODEL}sums the items": size == items,
                f"{OF_MODEL}items plus an amount": items is not None and items > 0 and size - items in known,
            }
        )
    return [*printed, *sums]


def _printed_rates(context: Context) -> list[float]:
    found = (
        match[1] or match[2]
        for row in range(len(context.layout.rows))
        for match in _RATE.finditer(context.layout.row_text(row))
    )
    rates = dict.fromkeys(float(each.replace(",", ".")) for each in found)
    return [rate for rate in rates if 0 < rate <= 100 * _LARGEST_RATE][: len(_USUAL_RATES)]


def _relations(sizes: Sequence[int], rates: Sequence[float]) -> dict[int, Features]:
    """Return, for each size, its roles in the sums and rates that hold among the sizes, as features."""
    found: dict[int, Features] = defaultdict(dict)
    if not sizes:
        return found
    values = np.array(sizes, dtype=np.int64)
    large, small = values[:, None], values[None, :]
    adds_up = np.isin(large + small, values) & (large >= small)
    is_share = small <= large * _LARGEST_RATE
    at_rate = np.zeros_like(adds_up)
    for rate in {*rates, *_USUAL_RATES}:
        at_rate |= abs(large * rate / 100 - small) <= 1
    for name, holds in (
        ("sum", adds_up),
        ("sum with a share", adds_up & is_share),
        ("sum at a rate", adds_up & at_rate),
    ):
        for first, second in zip(*np.nonzero(holds), strict=True):
            found[sizes[first]][f"base of {name}"] = 1
            found[sizes[second]][f"addend of {name}"] = 1
            found[sizes[first] + sizes[second]][f"whole of {name}"] = 1
    for rate in rates:
        for name, share in (("net", rate / 100), ("gross", rate / (100 + rate))):
            for first, second in zip(*np.nonzero(abs(large * share - small) <= 1), strict=True):
                found[sizes[first]][f"{name} at a printed rate"] = 1
                found[sizes[second]]["tax at a printed rate"] = 1
    return found


def _sums(
    context: Context, counted: Sequence[Candidate], relations: dict[int, Features], cue: str
) -> Iterator[Candidate]:
    """Yield sums of nearby amounts that look like taxes, or like net amounts. `cue` is "tax" or "net"."""
    part = "addend" if cue == "tax" else "base"

    def signs(candidate: Candidate) -> int:
        """Count the hints that the amount is of this kind: its caption, and a rate that fits it."""
        named = (f"before: {cue}", f"heading: {cue}", f"after: {cue}")
        rated = (f"{cue} at a printed rate", f"{part} of sum at a rate")
        is_other = "before: tip" in candidate.features or "before: charge" in candidate.features
        if is_other and f"before: {cue}" not in candidate.features:
            return 0  # a surcharge has a rate too
        own = relations.get(candidate.cents, {})
        return any(name in candidate.features for name in named) + any(name in own for name in rated)

    pool = sorted(filter(signs, reversed(counted)), key=signs, reverse=True)[:_TERMS_TRIED]
    pool.sort(key=lambda each: context.layout.row_number(each.span))
    for count in range(2, _MOST_TERMS + 1):
        for terms in combinations(pool, count):
            rows = [context.layout.row_number(each.span) for each in terms]
            is_stacked = all(each.span.box.overlap_x(terms[0].span.box) > 0 for each in terms)
            if rows[-1] - rows[0] > _ROWS_OF_SUM or not (
                is_stacked or (count == 2 and rows[1] - rows[0] <= 1)
            ):
                continue
            value = sum((each.value for each in terms if isinstance(each.value, Decimal)), Decimal(0))
            features = terms[0].features | {
                f"sum of {cue}": count,
                "terms are stacked": is_stacked,
                "rows between terms": rows[-1] - rows[0] - count + 1,
                "signs of weakest term": min(map(signs, terms)),
                "equal terms": count - len({each.cents for each in terms}),
                "smallest term's share": min(each.cents for each in terms)
                / max(each.cents for each in terms),
            }
            for term in terms:
                term.features[f"term of {cue}"] = max(
                    term.features.get(f"term of {cue}", 0), min(map(signs, terms))
                )
            yield Candidate(terms[0].reading._replace(value=value), FoundBy.SUM, features, terms=terms)


def _run_sums(context: Context, counted: Sequence[Candidate]) -> dict[int, int]:
    """Map each amount that is the sum of the rows directly above it to the number of those rows, up to 4."""
    last_in_row = {context.layout.row_number(each.span): each for each in counted}
    column = [last_in_row[row] for row in sorted(last_in_row)]
    signed = [round(each.value * 100) if isinstance(each.value, Decimal) else 0 for each in column]
    starts: dict[int, int] = {}
    found: dict[int, int] = {}
    for index, (running, value) in enumerate(zip(accumulate(signed, initial=0), signed, strict=False)):
        if running - value in starts:
            found[abs(value)] = max(found.get(abs(value), 0), min(index - starts[running - value], 4))
        starts.setdefault(running, index)
    return found


def _steps(counted: Sequence[Candidate]) -> dict[str, set[int]]:
    """Return, by cue, the amounts that may lead from one total to another, such as a tip or a discount."""
    steps = {cue: {each.cents for each in counted if f"before: {cue}" in each.features} for cue in _STEPS}
    return {cue: amounts for cue, amounts in steps.items() if amounts}


def _item_sum(context: Context) -> int | None:
    rows = [row for table in context.layout.tables if table.kind is TableKind.ITEMS for row in table.rows]
    amounts = [row.amount for row in rows if row.kind is RowKind.ITEM and row.amount is not None]
    return round(abs(sum(amounts, Decimal(0))) * 100) if amounts else None
