"""Finished tables: each row's description and figures."""

import re
from collections.abc import Sequence
from decimal import Decimal

from formtree.assembly.columns import ItemColumns, find_item_columns
from formtree.assembly.draft import DraftRow, DraftTable
from formtree.assembly.row_kinds import settle_kinds
from formtree.document import Cell, Row, Table, Value
from formtree.structure import TableKind
from formtree.values import Conventions, read_value
from formtree.values.hints import Hint

_TIMES = re.compile(r"(?P<quantity>\d[\d.,]{0,9}(?: ?[^\W\d]{1,5}\.?)??) ?[xX×@*] ?(?P<price>\D{0,4}\d.*)")
_COUNT_FIRST = re.compile(r"(\d{1,3}) ?[xX×] +[^\W\d]")


def finish_table(table_no: int, table: DraftTable, conventions: Conventions) -> Table:
    columns = find_item_columns(table)
    names = tuple(heading.text if heading else None for heading in table.headings)
    rows = [_row(number, row, columns, names, conventions) for number, row in enumerate(table.rows, 1)]
    if table.kind is TableKind.ITEMS:
        rows = settle_kinds(rows, table.rows, columns)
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
        cells=tuple(
            Cell(column + 1, cell.entity_id, names[column], cell.text) for column, cell in row.cells.items()
        ),
        confidence=row.confidence,
        description=description or None,
        quantity=quantity,
        unit_price=price.number,
        amount=amount.number,
        currency=amount.currency or price.currency or (conventions.currency if has_money else None),
    )
