"""Reads a table's cell as the type of its column."""

import datetime
from dataclasses import replace
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

from formtree.columns.tables.headings import Heading
from formtree.columns.text.readings import Typed, answers, conventions_at, readings
from formtree.columns.text.signs import sign_after, signed
from formtree.document_types.definition import ColumnType, TableColumn
from formtree.layout.part import Layout, Span
from formtree.values.conventions import Conventions
from formtree.values.date_order import gather_date_evidence
from formtree.values.date_search import SHORT_DATE
from formtree.values.dates import parse_date
from formtree.values.hints import Hint
from formtree.values.interpretations import find_dates
from formtree.values.votes import only

_LEAP_YEAR = 2000


class TypedCell(NamedTuple):
    span: Span
    value: Typed | None  # None if it can be read in two ways
    has_sign: bool = False  # its heading or a mark says whether it is negative


class CellReader:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout

    def read(self, span: Span, column: TableColumn, heading: Heading) -> TypedCell | None:
        """Return the cell's value, or None if it holds nothing of the column's type."""
        conventions = self._layout.conventions
        if column.type.is_numeric:
            if not (found := readings(ColumnType.NUMBER, span, conventions)):
                return None
            last = found[-1]
            sign = sign_after(last.span, column, self._layout) or heading.sign
            value = signed(last.value, sign) if isinstance(last.value, Decimal) else None
            return TypedCell(last.span, value, bool(sign) or (value or 0) < 0)
        kind = ColumnType.TEXT if column.type is ColumnType.IDENTIFIER else column.type
        found = (readings if kind is ColumnType.DATE else answers)(kind, span, conventions)
        if found:
            return TypedCell(found[0].span, found[0].value)
        short = SHORT_DATE.match(span.text) if kind is ColumnType.DATE else None
        return self._with_year(span.within(*short.span()), short[1]) if short else None

    def _with_year(self, span: Span, separator: str | None) -> TypedCell | None:
        """Read a day and a month as the date that is nearest to the part's full dates."""
        conventions, anchors = conventions_at(span, self._conventions), self._usual_dates
        years = {day.year + step for day in anchors for step in (-1, 0, 1)} or {_LEAP_YEAR}
        texts = (f"{span.text.rstrip('.')}{separator or ' '}{year}" for year in years)
        printed = [date for each in texts if (date := parse_date(each, Hint.DATE, conventions.locales))]
        dates = sorted(day for each in printed if (day := conventions.date_evidence.settle(each)))
        nearest = (min(dates, key=lambda date: abs(date - near)) for near in anchors if dates)
        return TypedCell(span, only(nearest)) if printed else None

    @cached_property
    def _conventions(self) -> Conventions:
        """The part's conventions. If nothing else shows the order of its dates, those without a year may."""
        conventions = self._layout.conventions
        if conventions.date_order or conventions.date_evidence.dates_by_separator:
            return conventions
        shorts = (SHORT_DATE.fullmatch(phrase.whole.text) for phrase in self._layout.phrases)
        # With a point, it could as well be an amount.
        texts = {f"{each[0]}{each[1]}{_LEAP_YEAR}" for each in shorts if each and each[1] in ("/", "-")}
        dates = [date for each in texts if (date := parse_date(each, Hint.DATE))]
        return replace(conventions, date_evidence=gather_date_evidence(dates, (), None, None))

    @cached_property
    def _usual_dates(self) -> set[datetime.date]:
        """The middle one of the part's full dates. If none is settled, it is all that they could mean."""
        wholes = [phrase.whole for phrase in self._layout.phrases]
        found = (each.value for span in wholes for each in readings(ColumnType.DATE, span, self._conventions))
        if dates := sorted(each for each in found if isinstance(each, datetime.date)):
            return {dates[len(dates) // 2]}
        return {each.value for span in wholes for each in find_dates(span.text, self._conventions)}
