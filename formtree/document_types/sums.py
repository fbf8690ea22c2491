"""Arithmetic as evidence: of several amounts called "Total", the one that net + tax gives is meant."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import NamedTuple

from formtree.checks.arithmetic import CENT
from formtree.document_types.candidates import Candidate, FoundBy, Level, distinct, leaders
from formtree.document_types.shapes import Reading

# Only a smaller addend shows that a "Total" is not yet the whole. A larger one could be anything.
_LARGEST_SHARE = Decimal("0.3")
_MOST_ADDENDS = 40
_SLIPS = (Decimal(0), CENT, -CENT)  # of rounding


class Sum(NamedTuple):
    """The candidates of three columns: total = base + addend."""

    total: Sequence[Candidate]
    base: Sequence[Candidate]
    addend: Sequence[Candidate]


def settle_sum(columns: Sum, printed: Mapping[Decimal, Reading], apart: set[Decimal]) -> Sum:
    """Put first what adds up. `printed` has every amount by size; those `apart` are not part of the total."""
    addends = _addends(columns.addend)
    total = _settle_total(columns, addends, printed, apart)
    if total is None:
        return columns
    size = _size(total)
    bases = sorted(columns.base, key=lambda each: each.standing)
    pairs = ((base, added) for base in bases for added in addends if _agree(_size(base) + _size(added), size))
    base, added = next(pairs, (None, None))
    if added is None:
        stated = (each for each in addends if each.level is not Level.UNPROVEN)
        added = next((each for each in stated if size - _size(each) in printed), None)
        if added and not any(each.standing[:2] == (Level.ASKED, 0) for each in bases):
            base = Candidate(printed[size - _size(added)], Level.SETTLED, FoundBy.SUM)
    if added is None:
        return columns._replace(total=[_proven(total) if total.level is Level.UNPROVEN else total])
    return Sum([_proven(total)], [_proven(base)] if base else columns.base, [_proven(added)])


def _settle_total(
    columns: Sum, addends: Sequence[Candidate], printed: Mapping[Decimal, Reading], apart: set[Decimal]
) -> Candidate | None:
    sizes = {_size(each) for each in addends}
    stated = {_size(each) for each in addends if each.level is not Level.UNPROVEN}
    totals = [each for each in columns.total if _size(each) or each.value == 0]
    # The total of a tax summary, or the nothing that is left to pay, is not the total.
    totals = [each for each in totals if _size(each) and _size(each) not in stated] or totals

    def adds_up(size: Decimal) -> bool:
        return any(size - added + slip in printed for added in sizes if 2 * added < size for slip in _SLIPS)

    def labelled(size: Decimal) -> Candidate:
        same = (each for each in sorted(totals, key=lambda each: each.standing) if _size(each) == size)
        return next(same, None) or Candidate(printed[size], Level.SETTLED, FoundBy.SUM)

    def with_addend(base: Candidate) -> Candidate | None:
        size = _size(base)
        sums = (size + added + slip for added in sizes if added <= size * _LARGEST_SHARE for slip in _SLIPS)
        whole = max((each for each in sums if each in printed and each > size), default=None)
        return labelled(whole) if whole else None

    best = distinct([(not adds_up(_size(each)) and with_addend(each)) or each for each in leaders(totals)])
    if not any(each.level <= Level.ASKED or adds_up(_size(each)) for each in best):
        proven = [each for each in totals if adds_up(_size(each)) and _size(each) not in apart]
        from_bases = filter(None, map(with_addend, leaders(columns.base)))
        bases = {_size(each) for each in columns.base}
        proven = [each for each in proven if any(_size(each) - added in bases for added in sizes)]
        found = max([*from_bases, *proven], key=_size, default=None)
        steps = {abs(_size(each) - _size(found)) for each in best} if found else set()
        if found and not any(step in printed for step in steps - apart):  # such as shipping
            return found
    if len(best) > 1:
        best = _without_parts(best, printed, apart)
    if len(best) > 1:
        borrowed = {_size(each) for each in totals if each.level is Level.BORROWED}
        agreed = [each for each in best if adds_up(_size(each))] or [
            each for each in best if _size(each) in borrowed
        ]
        return max(agreed, key=_size, default=None) or _after_deduction(best, printed, apart)
    return best[0] if best else None


def _without_parts(
    totals: list[Candidate], printed: Mapping[Decimal, Reading], apart: set[Decimal]
) -> list[Candidate]:
    """A total that leads to a larger one further down is a subtotal."""
    largest = max(totals, key=_size)
    others = [each for each in totals if each is not largest]
    if _agree(sum(map(_size, others), Decimal(0)), _size(largest)):
        return [largest]
    steps = {_size(largest) - _size(each): each for each in others if _place(each) < _place(largest)}
    if any(step in printed and step not in apart for step in steps):
        return [largest]
    return others if apart & steps.keys() else totals


def _after_deduction(
    totals: list[Candidate], printed: Mapping[Decimal, Reading], apart: set[Decimal]
) -> Candidate | None:
    """A discount lowers the total; a deposit lowers only what is left to pay."""
    if len(totals) != 2:
        return None
    first, last = sorted(totals, key=_place)
    step = _size(first) - _size(last)
    return first if step in apart else last if step in printed else None


def _addends(candidates: Sequence[Candidate]) -> list[Candidate]:
    """Each on its own, and the sum of those that stand together, as the taxes at two rates do."""
    found = sorted((each for each in candidates if _size(each)), key=lambda each: each.standing)
    groups: dict[object, list[Candidate]] = {}
    for each in found:
        column = each.asked_at if each.level is Level.UNPROVEN else None
        groups.setdefault((each.level, each.rank, each.span.phrase.page, column), []).append(each)
    stated = [each for each in found if each.level is not Level.UNPROVEN]
    sums = [
        _summed(members)
        for group in (*groups.values(), stated)
        for members in (distinct(group), group)
        if len(members) > 1
    ]
    return distinct([*found[:_MOST_ADDENDS], *sums[:_MOST_ADDENDS]])


def _summed(group: Sequence[Candidate]) -> Candidate:
    value = sum((each.value for each in group if isinstance(each.value, Decimal)), Decimal(0))
    return Candidate(group[0].reading._replace(value=value), max(each.level for each in group), FoundBy.SUM)


def _proven(candidate: Candidate) -> Candidate:
    return replace(candidate, level=Level.SETTLED)


def _size(candidate: Candidate) -> Decimal:
    return abs(candidate.value) if isinstance(candidate.value, Decimal) else Decimal(0)


def sizes_of(candidates: Iterable[Candidate]) -> set[Decimal]:
    return {size for each in candidates if (size := _size(each))}


def _agree(first: Decimal, second: Decimal) -> bool:
    return abs(first - second) <= CENT


def _place(candidate: Candidate) -> tuple[int, float]:
    return candidate.span.phrase.page, candidate.span.box.y0
