"""Proposes the cells of a ledger, a long table of dated amounts, from the way that its print is aligned.

The model finds such a table and its headings, but runs the close rows and columns of its body together.
"""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import pairwise, product
from typing import NamedTuple

from formtree.geometry import Box, enclose
from formtree.layout.page import PrintedPage
from formtree.layout.vocabulary import mentions_total
from formtree.page import Page, join_words
from formtree.structure import PageStructure, PageTable, TableSource
from formtree.tables.grids import Grid, GridCell
from formtree.tables.placement import Placement
from formtree.values.date_search import SHORT_DATE, search_dates
from formtree.values.numerals import decimals
from formtree.values.text import wording
from formtree.values.wordings import whole_words

_WRAPPED_GAP = 1.0  # in lines; text that is further from a row is no part of it
_CLEARLY_WIDER = 0.15  # in lines
_INDENT = 0.01  # of the page's width
_MARK = re.compile(r"[^\W\d]{1,3}\.?")  # after an amount, such as CR


class _Holds(Enum):
    """What a ledger's column holds."""

    DATES = auto()
    MONEY = auto()
    TEXT = auto()


class LedgerColumn(NamedTuple):
    holds: _Holds
    heading: Box
    name: str  # the heading's text
    left: float  # where its texts start


class _Line(NamedTuple):
    """A printed row."""

    box: Box
    cells: dict[int, list[int]]  # words by column
    states_sum: bool  # such as "Balance carried forward"

    def gap_to(self, lower: "_Line") -> float:
        """Return the space between the two, in line heights."""
        return (lower.box.y0 - self.box.y1) / max(min(self.box.height, lower.box.height), 1e-6)


def propose_ledgers(
    printed: PrintedPage, model: Placement, columns: Sequence[LedgerColumn]
) -> tuple[list[Grid], Sequence[LedgerColumn]]:
    """Return a grid for each ledger, and the columns of the last. `columns` are those of the page before."""
    grids = []
    for table in model.structure.tables:
        headings = [model.words_of(column.heading) for column in table.columns if column.heading is not None]
        if len(headings) > 1:
            columns = _columns(printed, model, table)
        else:
            headings = []
        if not columns:
            continue
        cells = (cell for row in table.rows for cell in row.cells)
        numbers = [printed.row_of_word[word] for cell in cells for word in model.words_of(cell)]
        taken = {word for words in headings for word in words}
        rows = range(min(numbers), max(numbers) + 1)
        lines = [_line(printed, row, columns) for row in rows if taken.isdisjoint(printed.rows[row].words)]
        if lines:
            grids.append(_grid(table, headings, list(_rows(lines, columns)), columns))
    return grids, columns if model.structure.tables else ()


def may_continue_ledger(page: Page, structure: PageStructure, columns: Sequence[LedgerColumn]) -> bool:
    """Return whether the first table has the ledger's headings, or none and rows that start with dates."""
    if not structure.tables or not columns:
        return False

    def text_of(entity: int) -> str:
        return join_words(page.words[word] for word in structure.entities[entity].words)

    table = structure.tables[0]
    if names := [text_of(each.heading) for each in table.columns if each.heading is not None]:
        return names == [each.name for each in columns]
    firsts = (text_of(row.cells[0]) for row in table.rows if row.cells[0] is not None)
    return 2 * sum(map(_is_dated, firsts)) > len(table.rows)


def _columns(printed: PrintedPage, model: Placement, table: PageTable) -> list[LedgerColumn]:
    """Return a column for each heading, if the table starts with dates and has text and money."""
    words = printed.page.words
    columns: list[LedgerColumn] = []
    money = [figure for figure in printed.figures if decimals(figure.value) == 2]
    for at, column in enumerate(table.columns):
        if column.heading is None:
            continue
        heading = enclose(words[word].box for word in model.words_of(column.heading))
        cells = [own for row in table.rows if (own := model.words_of(row.cells[at]))]
        below = [each for each in money if each.box.y0 > heading.y0 and each.box.overlap_x(heading) > 0]
        is_dated = 2 * sum(_is_dated(printed.text_of(cell)) for cell in cells) > len(cells)
        # "15.04" is a date before the text, and money after it.
        if 2 * len(below) >= len(cells) and not (is_dated and all(c.holds is _Holds.DATES for c in columns)):
            holds = _Holds.MONEY
        else:
            holds = _Holds.DATES if is_dated else _Holds.TEXT
        starts = sorted(words[cell[0]].box.x0 for cell in cells)
        name = printed.text_of(model.words_of(column.heading))
        columns.append(LedgerColumn(holds, heading, name, min([heading.x0, *starts[len(starts) // 4 :]])))
    is_ledger = {column.holds for column in columns} == set(_Holds) and columns[0].holds is _Holds.DATES
    return columns if is_ledger else []


def _is_dated(text: str) -> bool:
    if short := SHORT_DATE.fullmatch(text):
        text = f"{text.rstrip('.')}{short[1] or ' '}2000"
    return any(2 * (date.end - date.start) > len(text) for date in search_dates(text))


def _line(printed: PrintedPage, number: int, columns: Sequence[LedgerColumn]) -> _Line:
    """Divide a printed row into cells. Money goes to the nearest heading, and text to where it starts."""
    row, words = printed.rows[number], printed.page.words
    column_of: dict[int, int] = {}
    for figure in (each for each in reversed(printed.figures) if each.row == number):
        at = min(range(len(columns)), key=lambda at: _distance(figure.box, columns[at].heading))
        if columns[at].holds is _Holds.MONEY and decimals(figure.value) == 2 and at not in column_of.values():
            after = row.words[row.words.index(figure.words[-1]) + 1 :][:1]
            marks = [word for word in after if word not in column_of and _MARK.fullmatch(words[word].text)]
            column_of |= dict.fromkeys((*figure.words, *marks), at)
    texts = [at for at, column in enumerate(columns) if column.holds is not _Holds.MONEY]
    cells: dict[int, list[int]] = {}
    for word in row.words:
        started = [at for at in texts if columns[at].left <= words[word].box.x0 + _INDENT]
        cells.setdefault(column_of.get(word, started[-1] if started else texts[0]), []).append(word)
    text = wording(row.text)
    return _Line(row.box, cells, bool(whole_words("items.balance").search(text)) or mentions_total(text))


def _distance(box: Box, heading: Box) -> tuple[float, float]:
    """Return the gap between the two, and then how far they are from aligned on the left, centre or right."""
    edges = abs(heading.x0 - box.x0), abs(heading.center_x - box.center_x), abs(heading.x1 - box.x1)
    return max(-heading.overlap_x(box), 0), min(edges)


def _rows(lines: list[_Line], columns: Sequence[LedgerColumn]) -> Iterator[list[_Line]]:
    """Group the printed lines into the ledger's rows. A second date or amount starts a new row."""
    money = {at for at, column in enumerate(columns) if column.holds is _Holds.MONEY}
    together = {pair for line in lines for pair in product(money.intersection(line.cells), repeat=2)}
    cores: list[list[int]] = []  # the lines of each row that hold dates or amounts
    taken: set[int] = set()
    for number, line in enumerate(lines):
        if not (own := {at for at in line.cells if columns[at].holds is not _Holds.TEXT}):
            continue
        between = pairwise(lines[cores[-1][-1] : number + 1]) if cores else ()
        # After its amount, a row has no date to come, and no sum.
        goes_on = cores and not (own & taken or (taken & money and (own - money or line.states_sum)))
        # Debits and credits never share a line, so one with a text of its own is another transaction.
        is_other_way = len(own) < len(line.cells) and any(
            pair not in together for pair in product(taken & money, own & money)
        )
        if (
            goes_on
            and not is_other_way
            and all(upper.gap_to(lower) <= _WRAPPED_GAP for upper, lower in between)
        ):
            cores[-1].append(number)
            taken |= own
        else:
            cores.append([number])
            taken = own
    ends_in_amount = 2 * sum(len(core) > 1 for core in cores) > sum(
        lower[0] - upper[-1] > 1 for upper, lower in pairwise(cores)
    )
    edges = [-1, *(number for core in cores for number in (core[0], core[-1])), len(lines)]
    cuts = (_cuts(lines, *pair, ends_in_amount) for pair in zip(edges[::2], edges[1::2], strict=True))
    yield from (lines[start:end] for start, end in pairwise(sorted({0, *(at for own in cuts for at in own)})))


def _cuts(lines: list[_Line], upper: int, lower: int, ends_in_amount: bool) -> list[int]:
    """Return the lines at which new rows start, between the figures in line `upper` and in line `lower`."""
    gaps = [
        lines[at].gap_to(lines[at + 1]) if at >= 0 and at + 1 < len(lines) else float("inf")
        for at in range(upper, lower)
    ]
    if wide := [upper + 1 + at for at, gap in enumerate(gaps) if gap > _WRAPPED_GAP]:
        return wide
    if max(gaps) - min(gaps) > _CLEARLY_WIDER:
        return [upper + 1 + gaps.index(max(gaps))]
    return [upper + 1 if ends_in_amount else lower]


def _grid(
    table: PageTable,
    headings: Sequence[tuple[int, ...]],
    rows: Sequence[Sequence[_Line]],
    columns: Sequence[LedgerColumn],
) -> Grid:
    """Return the grid. Its confidence is the share of its rows that have both text and money."""
    body, whole = [], 0
    for number, lines in enumerate(rows, 1):
        filled = sorted({at for line in lines for at in line.cells})
        whole += {_Holds.TEXT, _Holds.MONEY} <= {columns[at].holds for at in filled}
        words = ((at, tuple(word for line in lines for word in line.cells.get(at, ()))) for at in filled)
        body.append([GridCell(range(number, number + 1), range(at, at + 1), own) for at, own in words])
    top = [GridCell(range(1), range(at, at + 1), words) for at, words in enumerate(headings)]
    return Grid(TableSource.LEDGER, whole / len(rows), table.kind, top, body)
