"""Chooses a page's item amounts together, preferring those whose sum is printed."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from math import log, log1p
from typing import NamedTuple

from formtree.layout.page import Figure
from formtree.structure import RowKind
from formtree.tables.tagger.predicted import Predicted
from formtree.tables.tagger.trees import Proposal

# A figure with a probability below DOUBT is never an item, and one above 1 - DOUBT always is, whatever the
# sum. So a table that has lost a line cannot be made to add up with some other figure.
DOUBT = 0.02
# How much more likely a choice is when it adds up to a figure that is surely the items' sum.
SUM_ODDS = 100.0
# A single item that equals the sum gets this share of the bonus, because totals are printed several times.
_ONE_ITEM = 0.1
_ODDS_OF_A_HEADED_ITEM = 8.0
_BEAM = 200


class ItemChoice(NamedTuple):
    confidences: Mapping[int, float]  # by the index of each chosen figure, at most one in a printed row
    adds_up: bool  # to a printed sum
    is_by_sum: bool  # without that sum, other figures would have been chosen


def choose_items(figures: Sequence[Figure], proposal: Proposal, tables: Predicted) -> ItemChoice:
    """Return the likeliest amounts of the page's items, going by the tagger and by the tables' rows.

    It is a beam search over the printed rows. A choice whose sum is printed gets a bonus.
    """
    is_item, is_sum = _weighed(figures, proposal.is_item, tables), proposal.is_sum
    by_row: dict[int, list[int]] = {}
    for index, figure in enumerate(figures):
        if is_item[index] >= DOUBT:
            by_row.setdefault(figure.row, []).append(index)
    # The best choice so far for each sum. A choice is a linked list, so that a long table takes linear time.
    beam: dict[Decimal, tuple[float, _Chain]] = {Decimal(0): (0.0, None)}
    for candidates in by_row.values():
        is_sure = max(is_item[index] for index in candidates) > 1 - DOUBT
        longer = {} if is_sure else dict(beam)
        for index in candidates:
            odds = log(is_item[index] / max(1 - is_item[index], 1e-6))
            for total, (score, chain) in beam.items():
                key = total + figures[index].value
                if key not in longer or longer[key][0] < score + odds:
                    longer[key] = score + odds, (index, chain)
        ranked = sorted(longer.items(), key=lambda entry: -entry[1][0])[:_BEAM]
        beam = {total: entry for total, entry in ranked if entry[0] >= ranked[0][1][0] - log1p(SUM_ODDS)}
    printed: dict[Decimal, list[int]] = {}
    for index, figure in enumerate(figures):
        if figure.value and is_sum[index] >= DOUBT:
            printed.setdefault(figure.value, []).append(index)

    def support(total: Decimal) -> float:
        """Return the probability that a printed figure of this value is the sum of the items."""
        if total not in printed:
            return 0.0
        rows = {figures[index].row for index in _unwind(beam[total][1])}
        # A sum stands under its terms or above them, but not among them.
        among = range(min(rows, default=0), max(rows, default=-1) + 1)
        best = max(
            (is_sum[index] for index in printed[total] if figures[index].row not in among), default=0.0
        )
        return best if len(rows) > 1 else _ONE_ITEM * best

    best = max(beam, key=lambda total: beam[total][0] + log1p(SUM_ODDS * support(total)))
    is_by_sum = best != max(beam, key=lambda total: beam[total][0])
    return ItemChoice(
        {index: is_item[index] for index in _unwind(beam[best][1])}, support(best) > 0, is_by_sum
    )


def _weighed(figures: Sequence[Figure], is_item: Sequence[float], tables: Predicted) -> list[float]:
    """Return each figure's probability to be an item's amount: the tagger's, adjusted by the model's rows.

    The model is trusted only in a table with headings. There, an item of the model gets higher odds. A
    subtotal of the model is no item, unless the tagger is surer than the model.
    """
    items, weighed = {item.figure for item in tables.items}, []
    for index, (figure, chance) in enumerate(zip(figures, is_item, strict=True)):
        place = tables.places.get(figure.digits[0])
        table = tables.structure.tables[place.table] if place else None
        if (
            place
            and table
            and place.row is not None
            and sum(c.heading is not None for c in table.columns) > 1
        ):
            row = table.rows[place.row]
            if index in items:
                raised = chance * _ODDS_OF_A_HEADED_ITEM**row.confidence
                chance = raised / (raised + 1 - chance)
            elif row.kind is RowKind.SUBTOTAL and row.confidence > max(chance, 0.5):
                chance = 0
        weighed.append(chance)
    return weighed


_Chain = tuple[int, "_Chain"] | None


def _unwind(chain: _Chain) -> tuple[int, ...]:
    indices = []
    while chain:
        index, chain = chain
        indices.append(index)
    return tuple(reversed(indices))
