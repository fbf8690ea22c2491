"""Runs the stages after the model on one page, and converts the result for the metrics."""

from collections import Counter
from collections.abc import Callable, Sequence
from decimal import Decimal

from formtree.chain.document import Options, build_document
from formtree.document import Cell, Document, Row, Table
from formtree.page import Page
from formtree.structure import ColumnRole, PageColumn, PageEntity, PageRow, PageStructure, PageTable

# Where two columns hold the same numbers, the amount stands further right, so it is chosen first.
_FIGURES: dict[ColumnRole, Callable[[Row], Decimal | None]] = {
    ColumnRole.AMOUNT: lambda row: row.amount,
    ColumnRole.UNIT_PRICE: lambda row: row.unit_price,
    ColumnRole.QUANTITY: lambda row: row.quantity,
}


def stored_structure(page: Page, predicted: PageStructure, locale: str | None = None) -> PageStructure:
    """Return the entities, links and tables that `formtree extract` would store for a file of this page."""
    # Named columns are not scored here, and a single page has nothing that a type could split.
    built = build_document([(page, predicted)], Options(locale, types=()))
    lines = {entity.words: entity.lines for entity in built.pages[0][1].entities}
    document = built.document
    questions: dict[int, dict[int, float]] = {}
    for field in document.links:
        questions.setdefault(field.answer_id, {})[field.question_id] = field.confidence

    entities = []
    for entity in document.entities:
        confidences = questions.get(entity.entity_id, {})
        second_id = next((one for one in confidences if one != entity.parent_id), None)
        entities.append(
            PageEntity(
                entity.label,
                lines.get(entity.words, (entity.words,)),
                _index(entity.parent_id),
                _index(second_id),
                entity.confidence,
                confidences.get(entity.parent_id or 0, 1.0),
                confidences.get(second_id or 0, 1.0),
                entity.category,
            )
        )
    tables = (_table(document, table, questions) for table in document.tables)
    return PageStructure(tuple(entities), tuple(tables))


def _index(entity_id: int | None) -> int | None:
    return None if entity_id is None else entity_id - 1


def _table(document: Document, table: Table, questions: dict[int, dict[int, float]]) -> PageTable:
    roles = _roles(document, table)
    numbers = range(1, len(table.column_names) + 1)
    cells = [{cell.column_no: cell.entity_id for cell in row.cells} for row in table.rows]

    def heading(number: int, name: str | None) -> int | None:
        """Find the heading's entity by its text, which is all that a table stores of it."""
        above = (one for row in cells if number in row for one in questions.get(row[number], ()))
        others = (entity.entity_id for entity in document.entities)  # an empty column has no cell to ask
        return next(
            (one for ids in (above, others) for one in ids if document.entity(one).text == name), None
        )

    return PageTable(
        table.kind,
        tuple(
            PageColumn(_index(heading(number, name)), roles.get(number, ColumnRole.OTHER))
            for number, name in enumerate(table.column_names, 1)
        ),
        tuple(
            PageRow(tuple(_index(ids.get(number)) for number in numbers), row.kind, row.confidence)
            for row, ids in zip(table.rows, cells, strict=True)
        ),
    )


def _roles(document: Document, table: Table) -> dict[int, ColumnRole]:
    """Return the columns that the rows' stored descriptions and figures come from, by their numbers.

    A column gets no role if no row stores a value from it.
    """
    roles = {
        number: ColumnRole.DESCRIPTION
        for row in table.rows
        for number in _columns_joined_in(row.description or "", row.cells)
    }
    for role, figure in _FIGURES.items():
        votes = Counter(
            cell.column_no
            for row in table.rows
            for cell in row.cells
            if cell.column_no not in roles
            and figure(row) is not None
            and document.entity(cell.entity_id).value.number == figure(row)
        )
        if votes:
            roles[max(votes, key=lambda number: (votes[number], number))] = role
    return roles


def _columns_joined_in(text: str, cells: Sequence[Cell]) -> list[int]:
    """Return the columns of the cells whose texts, joined from left to right, are exactly `text`."""
    for at, cell in enumerate(cells):
        if text == cell.text:
            return [cell.column_no]
        if text.startswith(f"{cell.text} ") and (
            later := _columns_joined_in(text[len(cell.text) + 1 :], cells[at + 1 :])
        ):
            return [cell.column_no, *later]
    return []
