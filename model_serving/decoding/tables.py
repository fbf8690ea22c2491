"""Decodes tables: which entities belong to one, and in which row and column."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.optimize import linear_sum_assignment
from scipy.spatial.distance import squareform

from formtree.structure import ColumnRole, PageColumn, PageRow, PageTable, RowKind, TableKind
from model_serving.decoding import Floats, to_array
from model_serving.network.heads import CELL, HEADING, OUTSIDE, EntityScores

# In type heights: the widest gap between two pieces of one cell.
_WIDEST_GAP_IN_CELL = 3.0
# Between a wrapped text's lines, and between two words of one heading.
_LINE_GAP, _WORD_GAP = 1.5, 0.7
_DETAIL = list(RowKind).index(RowKind.DETAIL)
_ROLES = list(ColumnRole)
_OTHER_ROLE = _ROLES.index(ColumnRole.OTHER)
_FIGURES = {ColumnRole.QUANTITY, ColumnRole.UNIT_PRICE, ColumnRole.AMOUNT}

_Column = tuple[list[int], list[int]]  # the pieces of its heading, and its cells


@dataclass(frozen=True)
class Tables:
    tables: list[PageTable]
    # Entities that fell into one cell: pieces of a wrapped text. Only the first of each is in its table.
    shared_cells: list[list[int]]


def decode_tables(scores: EntityScores, boxes: Floats) -> Tables:
    return _TableDecoder(scores, boxes).decode()


def _cluster(members: Sequence[int], together: Floats) -> list[list[int]]:
    """Return groups whose members, on average, are more likely to belong together than not."""
    if len(members) < 2:
        return [[member] for member in members]
    distances = squareform(1 - together[np.ix_(members, members)], checks=False)
    groups = defaultdict(list)
    for member, group in zip(members, fcluster(linkage(distances, "average"), 0.5, "distance"), strict=True):
        groups[group].append(member)
    return list(groups.values())


class _TableDecoder:
    def __init__(self, scores: EntityScores, boxes: Floats) -> None:
        self._boxes = boxes
        self._parts = to_array(scores.table_parts.softmax(1))
        self._roles = to_array(scores.column_roles.softmax(1))
        self._row_kinds = to_array(scores.row_kinds.softmax(1))
        self._table_kinds = to_array(scores.table_kinds.softmax(1))
        self._same_table = to_array(scores.same_table.sigmoid())
        self._same_row = to_array(scores.same_row.sigmoid())
        self._same_column = to_array(scores.same_column.sigmoid())
        self._parents = to_array(scores.parents.softmax(1))
        self._shared_cells: list[list[int]] = []

    def decode(self) -> Tables:
        members = np.flatnonzero(self._parts[:, OUTSIDE] < 0.5).tolist()
        groups = sorted(_cluster(members, self._same_table), key=lambda group: self._boxes[group, 1].min())
        tables = [table for group in groups if (table := self._table(group))]
        return Tables(tables, self._shared_cells)

    def _table(self, members: list[int]) -> PageTable | None:
        cells = [entity for entity in members if self._parts[entity, CELL] >= self._parts[entity, HEADING]]
        columns = _cluster(cells, self._same_column)
        if len(columns) < 2:
            return None
        headed = self._with_headings(columns, sorted(set(members) - set(cells)))
        headed.sort(key=lambda column: self._centre(column[0] + column[1])[0])
        kind = list(TableKind)[self._table_kinds[members].mean(0).argmax()]
        roles = self._column_roles(headed, kind)

        column_of = {cell: index for index, (_, column) in enumerate(headed) for cell in column}
        is_priced = kind is TableKind.ITEMS and ColumnRole.AMOUNT in roles
        table_rows = []
        for row in self._with_wrapped_lines(self._rows(cells, column_of), column_of):
            pieces = [[cell for cell in row if column_of[cell] == index] for index in range(len(headed))]
            is_remark = is_priced and not any(roles[column_of[cell]] in _FIGURES for cell in row)
            table_rows.append(self._row(row, tuple(map(self._one_cell, pieces)), is_remark))
        headings = [self._one_cell(pieces) for pieces, _ in headed]
        return PageTable(kind, tuple(map(PageColumn, headings, roles)), tuple(table_rows))

    def _with_headings(self, columns: list[list[int]], headings: list[int]) -> list[_Column]:
        """Give each column its best heading. A heading left over in their row starts an empty column."""
        suits = np.array(
            [(self._same_column[cells] + self._parents[cells])[:, headings].mean(0) for cells in columns]
        )
        pairs = zip(*linear_sum_assignment(suits, maximize=True), strict=True)
        chosen = {column: headings[index] for column, index in pairs if suits[column, index] > 0.1}
        headed: list[_Column] = [
            ([chosen[i]] if i in chosen else [], cells) for i, cells in enumerate(columns)
        ]
        for spare in (heading for heading in headings if heading not in chosen.values()):
            stacked = [
                pieces for pieces, _ in headed if pieces and self._gaps([spare], pieces)[0] < _WORD_GAP
            ]
            if stacked and self._gaps([spare], stacked[0])[1] < 0.5:
                stacked[0].append(spare)
            elif not stacked and chosen and self._gaps([spare], list(chosen.values()))[1] < 0:
                headed.append(([spare], []))
        return headed

    def _rows(self, cells: list[int], column_of: dict[int, int]) -> list[list[int]]:
        """Group cells into rows. Neighbours with no column in common join if level or weakly linked."""
        rows: list[list[int]] = []
        for row in sorted(_cluster(cells, self._same_row), key=lambda row: self._centre(row)[1]):
            fits = rows and not {column_of[cell] for cell in row} & {column_of[cell] for cell in rows[-1]}
            if fits and (
                self._gaps(row, rows[-1])[1] < -0.5 or self._same_row[np.ix_(row, rows[-1])].mean() > 0.2
            ):
                rows[-1] += row
            else:
                rows.append(row)
        return rows

    def _with_wrapped_lines(self, rows: list[list[int]], column_of: dict[int, int]) -> list[list[int]]:
        """Join each row that is one text, and no detail row, to the nearest cell above or below it."""
        lone = [
            row
            for row in rows
            if len({column_of[cell] for cell in row}) == 1
            and _ROLES[self._roles[row].mean(0).argmax()] not in _FIGURES
            and self._row_kinds[row, _DETAIL].mean() < 0.5
        ]
        kept = [row for row in rows if row not in lone]
        for piece in lone:
            neighbours = [
                # A text more often continues downwards, so a cell below counts as farther away.
                (
                    self._gaps(piece, [cell])[1] + 0.5 * (self._boxes[cell, 1] > self._boxes[piece[0], 1]),
                    index,
                )
                for index, row in enumerate(kept)
                for cell in row
                if column_of[cell] == column_of[piece[0]]
            ]
            gap, index = min(neighbours, default=(np.inf, 0))
            if gap < _LINE_GAP:
                kept[index] += piece
            else:
                kept.append(piece)
        return sorted(kept, key=lambda row: self._centre(row)[1])

    def _one_cell(self, pieces: list[int]) -> int | None:
        """Return the first entity of a cell, and record those that follow it closely as its pieces."""
        if not pieces:
            return None
        first, *others = sorted(
            pieces, key=lambda entity: (round(self._boxes[entity, 1]), self._boxes[entity, 0])
        )
        joined = [first]
        for piece in others:
            if self._gaps([piece], joined).max() < _WIDEST_GAP_IN_CELL:
                joined.append(piece)
        if len(joined) > 1:
            self._shared_cells.append(joined)
        return first

    def _row(self, members: list[int], cells: tuple[int | None, ...], is_remark: bool) -> PageRow:
        chances = self._row_kinds[members].mean(0)
        together = np.maximum(self._same_row[np.ix_(members, members)], np.eye(len(members))).mean()
        confidence = float(chances.max() * together * self._parts[members, CELL].mean())
        # Among priced items, a row with no figure at all is a detail of an item.
        return PageRow(cells, RowKind.DETAIL if is_remark else list(RowKind)[chances.argmax()], confidence)

    def _column_roles(self, columns: list[_Column], kind: TableKind) -> list[ColumnRole]:
        """Give each role to at most one column: the one whose entities score highest for it."""
        votes = np.array([self._roles[headings + cells].sum(0) * bool(cells) for headings, cells in columns])
        gains = votes - votes[:, [_OTHER_ROLE]]
        if kind is TableKind.ITEMS:  # it has these two, even if no column clearly claims them
            for role in (ColumnRole.DESCRIPTION, ColumnRole.AMOUNT):
                gains[:, _ROLES.index(role)] += 3 * votes[:, _ROLES.index(role)]
        gains = gains.clip(min=0) * (votes > 0.1 * votes.sum(1, keepdims=True))
        pairs = zip(*linear_sum_assignment(gains, maximize=True), strict=True)
        chosen = {column: role for column, role in pairs if gains[column, role] > 0}
        return [_ROLES[chosen.get(column, _OTHER_ROLE)] for column in range(len(columns))]

    def _gaps(self, first: list[int], second: list[int]) -> Floats:
        """Return the x and y gaps between the bounds of two sets of entities; negative if they overlap."""
        one, other = self._boxes[first], self._boxes[second]
        starts = np.maximum(one[:, :2].min(0), other[:, :2].min(0))
        gaps: Floats = starts - np.minimum(one[:, 2:].max(0), other[:, 2:].max(0))
        return gaps

    def _centre(self, entities: list[int]) -> Floats:
        centre: Floats = np.median(self._boxes[entities, :2] + self._boxes[entities, 2:], axis=0) / 2
        return centre
