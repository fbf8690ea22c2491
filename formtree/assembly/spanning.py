"""Puts a cell that spans several rows of a ruled table into each of them."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import median

from formtree.assembly.draft import DraftPage, DraftRow, DraftTable
from formtree.geometry import Box
from formtree.structure import ColumnRole

# These are summed, so they must stay in one row.
_SUMMED = (ColumnRole.QUANTITY, ColumnRole.AMOUNT)


def spread_spanning_cells(draft_page: DraftPage) -> None:
    level = [rule for rule in draft_page.page.rules if rule.width > rule.height]
    for table in draft_page.tables:
        for column, role in enumerate(table.roles):
            if level and role not in _SUMMED and not all(column in row.cells for row in table.rows):
                _spread(table, column, level)


def _spread(table: DraftTable, column: int, rules: Sequence[Box]) -> None:
    own = [row.cells[column].box for row in table.rows if column in row.cells]
    if not own:
        return
    x = median(box.center_x for box in own)
    ys = sorted(rule.center_y for rule in rules if rule.x0 < x < rule.x1)
    # The cell is level with one of its rows, or lies between two, so only the other cells place a row.
    placed = [
        (median(others), row)
        for row in table.rows
        if (others := [cell.box.center_y for at, cell in row.cells.items() if at != column])
    ]
    for top, bottom in pairwise(ys):
        rows = [(y, row) for y, row in placed if top < y < bottom]
        cells = [row.cells[column] for _, row in rows if column in row.cells]
        if len(rows) < 2 or len(cells) != 1 or sum(top < box.center_y < bottom for box in own) != 1:
            continue
        if all(_is_ruled_beside(upper, lower, column, rules) for upper, lower in pairwise(rows)):
            for _, row in rows:
                row.cells = dict(sorted((row.cells | {column: cells[0]}).items()))


def _is_ruled_beside(
    upper: tuple[float, DraftRow], lower: tuple[float, DraftRow], column: int, rules: Sequence[Box]
) -> bool:
    """Return whether a rule divides two rows of one kind, up to the column. A rule over a sum is shorter."""
    (top, first), (bottom, second) = upper, lower
    others = first.cells | second.cells
    nearest = others[min(others.keys() - {column}, key=lambda at: (abs(at - column), -at))].box
    return first.kind is second.kind and any(
        top < rule.center_y < bottom and rule.x0 < nearest.center_x < rule.x1 for rule in rules
    )
