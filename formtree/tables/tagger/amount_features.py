"""The tagger's features of each figure: its form, place, wording, arithmetic and cell in a table."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import accumulate
from math import nan
from statistics import median

from formtree.layout.page import Figure, PrintedPage
from formtree.layout.vocabulary import CAPTIONS, CLOSING, caption_scores
from formtree.page import TextSource
from formtree.structure import ColumnRole, Label, RowKind, TableKind
from formtree.tables.tagger.predicted import Predicted
from formtree.tables.tagger.runs import find_factors, find_reductions, find_runs
from formtree.values.numerals import decimals

Features = dict[str, float]

_SAME_COLUMN = 0.04  # of the width of the page's text


def count_letters(text: str) -> int:
    """Return the number of letters in a text."""
    return sum(map(str.isalpha, text))


class AmountFeatures:
    """The features of one page's figures. What they share is computed once."""

    def __init__(self, printed: PrintedPage, predicted: Predicted) -> None:
        self._printed, self._predicted = printed, predicted
        figures, rows = printed.figures, printed.rows
        self._by_row = printed.figures_by_row()
        self._left = min(row.box.x0 for row in rows)
        self._width = max(max(row.box.x1 for row in rows) - self._left, 1e-6)
        self._type_size = median(row.type_size for row in rows)
        self._captions = [caption_scores(row.text) for row in rows]
        self._captions_above = [
            [
                0,
                *accumulate(
                    scores[at] > 0 and bool(found)
                    for scores, found in zip(self._captions, self._by_row, strict=True)
                ),
            ]
            for at in range(len(CAPTIONS))
        ]
        self._has_cents = sum(decimals(figure.value) == 2 for figure in figures) >= 2
        self._is_money = [self._looks_like_money(figure) for figure in figures]
        money = [figure for figure, is_money in zip(figures, self._is_money, strict=True) if is_money]
        self._rows_by_value: dict[Decimal, list[int]] = defaultdict(list)
        for figure in money:
            self._rows_by_value[abs(figure.value)].append(figure.row)
        # The last amount of each row: what a reader would add up.
        last = {figure.row: figure for figure in money}
        self._last, self._last_rows = list(last.values()), list(last)
        self._edges = sorted(figure.box.x1 for figure in money)
        self._total_rows = [row for row in last if self._captions[row][0]]
        self._closing_rows = [row for row in last if any(self._captions[row][at] for at in CLOSING)]
        self._totals = {abs(last[row].value) for row in self._total_rows}
        self._largest = max(self._totals or {abs(figure.value) for figure in money}, default=Decimal(0))
        self._sums = self._sum_features()
        self._items = {item.figure: item for item in predicted.items}
        self._item_rows = sorted(figures[index].row for index in self._items if index is not None)
        self._item_sums: dict[int, Decimal] = defaultdict(Decimal)
        for item in predicted.items:
            self._item_sums[item.table] += item.amount or 0
        self._item_counts = Counter(item.table for item in predicted.items)

    def of(self, index: int) -> Features:
        """Return the features of one of `PrintedPage.figures`."""
        figure = self._printed.figures[index]
        features = dict(self._form(figure), is_money=self._is_money[index])
        for group in (self._place(index), self._wording(figure), self._arithmetic(index), self._cell(index)):
            features.update(group)
        return features

    def _looks_like_money(self, figure: Figure) -> bool:
        if "%" in figure.text:
            return False
        if self._has_cents:
            return decimals(figure.value) == 2 or (figure.has_currency and len(figure.digits) == 1)
        return figure.has_currency or 10 <= abs(figure.value) < 10**8

    def _form(self, figure: Figure) -> Iterator[tuple[str, float]]:
        page = self._printed.page
        yield "decimals", decimals(figure.value)
        yield "sign", float(figure.value.compare(0))
        yield "has_currency", figure.has_currency
        yield "is_percentage", "%" in figure.text
        yield "letters_in_figure", count_letters(figure.text)
        yield "page_has_cents", self._has_cents
        yield "type_size", self._printed.rows[figure.row].type_size / self._type_size
        yield "is_scanned", page.text_source is not TextSource.TEXT_LAYER
        yield "page_width", self._width * page.width / (self._type_size * page.height or 1)

    def _place(self, index: int) -> Iterator[tuple[str, float]]:
        printed = self._printed
        figure = printed.figures[index]
        row = printed.rows[figure.row]
        start, end = row.words.index(figure.words[0]), row.words.index(figure.words[-1]) + 1
        before, after = printed.text_of(row.words[:start]), printed.text_of(row.words[end:])
        money = [other for other in self._by_row[figure.row] if self._is_money[other]]
        yield "right_edge", (figure.box.x1 - self._left) / self._width
        yield "row_left_edge", (row.box.x0 - self._left) / self._width
        yield "money_left", sum(other < index for other in money)
        yield "money_right", sum(other > index for other in money)
        yield "figures_right", self._by_row[figure.row][-1] - index
        yield "letters_left", count_letters(before)
        yield "letters_right", count_letters(after)
        yield "digits_left", sum(map(str.isdigit, before))
        yield "starts_with_count", bool(re.match(r"\d{1,2}(?: ?[xX×]| )", before))
        yield "has_colon", ":" in before
        yield "row_has_percent", "%" in row.text
        yield "follows_times", bool(re.search(r"(?:\b[xXàa]|[×@*])$", before))
        yield "precedes_unit", bool(re.match(r"[/xX×%]|\w+/", after))
        slack = _SAME_COLUMN * self._width
        aligned = bisect_right(self._edges, figure.box.x1 + slack) - bisect_left(
            self._edges, figure.box.x1 - slack
        )
        yield "share_aligned", aligned / max(len(self._last), 1)
        above, below = bisect_left(self._last_rows, figure.row), bisect_right(self._last_rows, figure.row)
        yield "amounts_above", min(above, 6)
        yield "amounts_below", min(len(self._last) - below, 10)
        for side, at in (("above", above - 1), ("below", below)):
            other = self._last[at] if 0 <= at < len(self._last) else None
            box = printed.rows[other.row].box if other else None
            yield f"{side}_distance", abs(box.center_y - row.box.center_y) / self._type_size if box else nan
            yield f"{side}_shift", (other.box.x1 - figure.box.x1) / self._width if other else nan
            yield f"{side}_indent", (row.box.x0 - box.x0) / self._width if box else nan
            yield f"{side}_ratio", float(other.value / figure.value) if other and figure.value else nan
            for kind in CLOSING:
                yield f"{side}_caption_{kind}", self._captions[other.row][kind] if other else nan

    def _wording(self, figure: Figure) -> Iterator[tuple[str, float]]:
        row = figure.row
        for at, name in enumerate(CAPTIONS):
            yield f"says_{name}", self._captions[row][at]
        for at in CLOSING:
            counts = self._captions_above[at]
            yield f"captions_{at}_above", min(counts[row], 3)
            yield f"captions_{at}_below", min(counts[-1] - counts[row + 1], 3)
        has_own_row = row > 0 and bisect_left(self._last_rows, row - 1) == bisect_left(self._last_rows, row)
        yield "letters_in_row_above", count_letters(self._printed.rows[row - 1].text) if has_own_row else nan
        yield "row_above_closes", max(self._captions[row - 1][at] for at in CLOSING) if has_own_row else nan
        yield (
            "heading_above",
            max((scores[-1] for scores in self._captions[max(row - 3, 0) : row]), default=0),
        )
        for name, rows in (("total", self._total_rows), ("closing", self._closing_rows)):
            above, below = bisect_left(rows, row), bisect_right(rows, row)
            yield f"{name}_rows_above", min(above, 3)
            yield f"rows_to_{name}", min(rows[below] - row, 12) if below < len(rows) else nan

    def _sum_features(self) -> dict[int, Features]:
        """Return, by printed row, how its last amount takes part in the runs that add up."""
        sums: list[Features] = [defaultdict(float) for _ in self._last]
        runs = find_runs([figure.value for figure in self._last])
        # A page of equal amounts has very many runs. The longest say the most.
        for run in sorted(runs, key=lambda run: run.first - run.last)[:50]:
            length, total = min(run.last - run.first + 1, 5), self._last[run.total]
            is_captioned = self._captions[total.row][0] > 0
            is_first = run.first == 0 or not any(
                self._last_rows[at] in self._closing_rows[:1] for at in range(run.last + 1)
            )
            sums[run.total]["sum_of_run"] = max(sums[run.total]["sum_of_run"], length)
            for member in sums[run.first : run.last + 1]:
                member["in_run"] = max(member["in_run"], length)
                member["in_run_to_total"] = max(member["in_run_to_total"], length * is_captioned)
                member["in_first_run"] = max(member["in_first_run"], length * is_first)
        for reduction in find_reductions([figure.value for figure in self._last]):
            for name, at in reduction._asdict().items():
                sums[at][f"is_{name}"] = 1
        seen = 0.0
        for features in sums:
            features["sums_above"] = min(seen, 3)
            seen += features["sum_of_run"] > 0
        return dict(zip(self._last_rows, sums, strict=True))

    def _arithmetic(self, index: int) -> Iterator[tuple[str, float]]:
        figures = self._printed.figures
        figure = figures[index]
        rows = self._rows_by_value.get(abs(figure.value), [])
        yield "same_above", min(bisect_left(rows, figure.row), 3)
        yield "same_below", min(len(rows) - bisect_right(rows, figure.row), 3)
        yield "equals_total", abs(figure.value) in self._totals
        yield "share_of_total", float(abs(figure.value) / self._largest) if self._largest else nan
        at = bisect_left(self._last_rows, figure.row)
        is_last = figure.row in self._sums and self._last[at].value == figure.value
        for name in (
            "in_run",
            "in_run_to_total",
            "in_first_run",
            "sum_of_run",
            "sums_above",
            "is_reduced_price",
            "is_list_price",
            "is_saving",
        ):
            yield name, self._sums[figure.row][name] if is_last else nan
        beside = [figures[other] for other in self._by_row[figure.row] if other != index]
        yield "is_product", self._is_money[index] and _is_product(figure, beside)
        following = self._last[at + (figure.row in self._sums) :][:1]
        is_factor = (
            _is_product(other, [figure, quantity])
            for other in following
            for quantity in beside[:3]
            if self._is_money[index] and other.row - figure.row <= 3
        )
        yield "is_factor_of_next", any(is_factor)

    def _cell(self, index: int) -> Iterator[tuple[str, float]]:
        predicted, figure = self._predicted, self._printed.figures[index]
        structure, word = predicted.structure, figure.digits[0]
        entity = structure.entities[predicted.entity_of[word]]
        parent = None if entity.parent is None else structure.entities[entity.parent]
        place = predicted.places.get(word)
        table = structure.tables[place.table] if place else None
        row = table.rows[place.row] if table and place and place.row is not None else None
        heading = predicted.words_of(table.columns[place.column].heading) if table and place else ()
        yield "is_predicted_amount", index in self._items
        yield "predicted_items", min(len(predicted.items), 5)
        yield "is_field", entity.label is Label.ANSWER and parent is not None and place is None
        yield "in_item_table", table.kind is TableKind.ITEMS if table else nan
        yield "table_headings", sum(column.heading is not None for column in table.columns) if table else nan
        yield "row_kind", list(RowKind).index(row.kind) if row else nan
        yield "row_confidence", row.confidence if row else nan
        yield "in_amount_column", place.role is ColumnRole.AMOUNT if place else nan
        yield "in_price_column", place.role is ColumnRole.UNIT_PRICE if place else nan
        yield "heading_says_tax", caption_scores(self._printed.text_of(heading))[1] if heading else nan
        yield (
            "table_number",
            sorted(self._item_counts).index(place.table)
            if place and place.table in self._item_counts
            else nan,
        )
        table_sum = self._item_sums.get(place.table) if place else None
        yield (
            "table_adds_up",
            self._is_printed_sum(table_sum, self._item_counts[place.table]) if place and table_sum else nan,
        )
        whole = sum(self._item_sums.values(), Decimal(0))
        yield "page_adds_up", self._is_printed_sum(whole, len(predicted.items))
        yield "equals_predicted_sum", figure.value == whole
        above = bisect_left(self._item_rows, figure.row)
        yield "predicted_above", min(above, 3)
        yield "predicted_below", min(len(self._item_rows) - bisect_right(self._item_rows, figure.row), 3)

    def _is_printed_sum(self, total: Decimal, count: int) -> bool:
        return bool(total) and len(set(self._rows_by_value.get(abs(total), []))) > (count == 1)


def _is_product(amount: Figure, others: Sequence[Figure]) -> bool:
    return find_factors(amount, others) is not None
