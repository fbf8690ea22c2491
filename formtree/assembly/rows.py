"""Finished tables: each row's description and figures, and a kind that counts no amount twice."""

import re
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from formtree.assembly.columns import ItemColumns, find_item_columns
from formtree.assembly.draft import DraftRow, DraftTable
from formtree.document import Cell, Row, Table, Value
from formtree.structure import RowKind, TableKind
from formtree.totals import is_only_total, mentions_total
from formtree.values import Conventions, read_value
from formtree.values.hints import Hint

_TIMES = re.compile(r"(?P<quantity>\d[\d.,]{0,9}(?: ?[^\W\d]{1,5}\.?)??) ?[xX×@*] ?(?P<price>\D{0,4}\d.*)")
_COUNT_FIRST = re.compile(r"(\d{1,3}) ?[xX×] +[^\W\d]")
_INDENT = 0.008  # of the page's width


def finish_table(table_no: int, table: DraftTable, conventions: Conventions) -> Table:
    columns = find_item_columns(table)
    names = tuple(heading.text if heading else None for heading in table.headings)
    rows = [_row(number, row, columns, names, conventions) for number, row in enumerate(table.rows, 1)]
    if table.kind is TableKind.ITEMS:
        indents = [_indent(row, columns) for row in table.rows]
        rows = _mark_breakdowns(_mark_subtotals(rows), indents)
    title = table.title
    page = min(node.page for node in table.nodes)
    return Table(table_no, page, table.kind, title.text if title else None, names, tuple(rows))


def _row(
    row_no: int, row: DraftRow, columns: ItemColumns, names: Sequence[str | None], conventions: Conventions
) -> Row:
    def figure(column: int | None, hint: Hint) -> Value:
        if column is None or column not in row.cells:
            return Value()
        cell = row.cells[column]
        value = read_value(cell.text, conventions, names[column] or "", hint)
        if value.number is not None:
            cell.value = value
        return value

    description = " ".join(row.cells[column].text for column in columns.description if column in row.cells)
    quantity = figure(columns.quantity, Hint.QUANTITY).number
    price, amount = figure(columns.unit_price, Hint.AMOUNT), figure(columns.amount, Hint.AMOUNT)
    for column in (columns.quantity, columns.unit_price):
        # Receipts print "2 x 3.50" in one cell.
        if column is not None and column in row.cells and (times := _TIMES.fullmatch(row.cells[column].text)):
            if quantity is None:
                quantity = read_value(times["quantity"], conventions, hint=Hint.QUANTITY).number
            if price.number is None:
                price = read_value(times["price"], conventions, hint=Hint.AMOUNT)
    if quantity is None and (count := _COUNT_FIRST.match(description)):
        quantity = Decimal(count[1])
    has_money = amount.number is not None or price.number is not None
    return Row(
        row_no=row_no,
        page=row.page,
        kind=row.kind,
        cells=tuple(Cell(column + 1, cell.entity_id, names[column]) for column, cell in row.cells.items()),
        confidence=row.confidence,
        description=description or None,
        quantity=quantity,
        unit_price=price.number,
        amount=amount.number,
        currency=amount.currency or price.currency or (conventions.currency if has_money else None),
    )


def _mark_subtotals(rows: Sequence[Row]) -> list[Row]:
    """A row that says it is a total is no item. One that only may be must also add up."""
    marked = []
    total = group = Decimal(0)
    items = 0
    for row in rows:
        if row.kind is RowKind.ITEM and row.unit_price is None:
            text = row.description or ""
            adds_up = bool(row.amount) and row.amount in (total, group)
            is_bare = len(row.cells) == 1 and items >= 2
            if is_only_total(text) or (adds_up and (mentions_total(text) or is_bare)):
                row = replace(row, kind=RowKind.SUBTOTAL)
        if row.kind is RowKind.DETAIL and not items and row.amount is not None:
            row = replace(row, kind=RowKind.ITEM)  # there is no item above for it to be part of
        if row.kind is RowKind.ITEM:
            items += 1
            total += row.amount or 0
            group += row.amount or 0
        elif row.kind is RowKind.SUBTOTAL:
            group = Decimal(0)
        marked.append(row)
    return marked


def _indent(row: DraftRow, columns: ItemColumns) -> float | None:
    return next((row.cells[column].box.x0 for column in columns.description if column in row.cells), None)


def _mark_breakdowns(rows: Sequence[Row], indents: Sequence[float | None]) -> list[Row]:
    """Indented rows that add up to the item above them are its parts."""
    marked = list(rows)
    start = 0
    while start < len(rows):
        item, left = rows[start], indents[start]
        end = start + 1
        if item.kind is RowKind.ITEM and item.amount and left is not None:
            while end < len(rows) and (indents[end] or 0) > left + _INDENT and rows[end].page == item.page:
                end += 1
            parts = [at for at in range(start + 1, end) if rows[at].kind is RowKind.ITEM and rows[at].amount]
            if len(parts) >= 2 and sum(rows[at].amount or 0 for at in parts) == item.amount:
                for at in parts:
                    marked[at] = replace(rows[at], kind=RowKind.DETAIL)
        start = end
    return marked
