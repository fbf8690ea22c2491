"""Item tables: which entities belong to one, and in which row and column."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.optimize import linear_sum_assignment
from scipy.spatial.distance import squareform

from formtree.structure import ColumnRole, PageColumn, PageRow, PageTable, RowKind, TableKind
from model_serving.decoding import Floats, to_array
from model_serving.heads import CELL, HEADING, OUTSIDE, EntityScores

_HEADING_ROW = -1


@dataclass(frozen=True)
class Tables:
    tables: list[PageTable]
    # Entities that fell into one cell: pieces of a wrapped text. Only the first of each is in its table.
    shared_cells: list[list[int]]


def decode_tables(scores: EntityScores, boxes: Floats) -> Tables:
    return _TableDecoder(scores, boxes).decode()


def _cluster(members: Sequence[int], together: Floats) -> list[list[int]]:
    """Groups whose members, on average, more likely belong together than not."""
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
        self._shared_cells: list[list[int]] = []

    def decode(self) -> Tables:
        members = np.flatnonzero(self._parts[:, OUTSIDE] < 0.5).tolist()
        groups = sorted(_cluster(members, self._same_table), key=lambda group: self._boxes[group, 1].min())
        tables = [table for group in groups if (table := self._table(group))]
        return Tables(tables, self._shared_cells)

    def _table(self, members: list[int]) -> PageTable | None:
        cells = [entity for entity in members if self._parts[entity, CELL] >= self._parts[entity, HEADING]]
        rows = sorted(_cluster(cells, self._same_row), key=lambda row: self._centre(row)[1])
        columns = sorted(_cluster(members, self._same_column), key=lambda column: self._centre(column)[0])
        if len(cells) < 2 or len(columns) < 2:
            return None

        row_of = {entity: index for index, row in enumerate(rows) for entity in row}
        grid: dict[tuple[int, int], list[int]] = defaultdict(list)
        for index, column in enumerate(columns):
            for entity in sorted(column, key=lambda entity: self._boxes[entity, 1]):
                grid[row_of.get(entity, _HEADING_ROW), index].append(entity)
        self._shared_cells += [entities for entities in grid.values() if len(entities) > 1]
        first = {place: entities[0] for place, entities in grid.items()}

        kind = list(TableKind)[self._table_kinds[members].mean(0).argmax()]
        return PageTable(
            kind,
            tuple(
                PageColumn(first.get((_HEADING_ROW, index)), role)
                for index, role in enumerate(self._column_roles(columns))
            ),
            tuple(
                self._row(row, tuple(first.get((index, column)) for column in range(len(columns))))
                for index, row in enumerate(rows)
            ),
        )

    def _row(self, members: list[int], cells: tuple[int | None, ...]) -> PageRow:
        kinds = self._row_kinds[members].mean(0)
        together = np.maximum(self._same_row[np.ix_(members, members)], np.eye(len(members))).mean()
        confidence = float(kinds.max() * together * self._parts[members, CELL].mean())
        return PageRow(cells, list(RowKind)[kinds.argmax()], confidence)

    def _column_roles(self, columns: list[list[int]]) -> list[ColumnRole]:
        """Each named role goes to one column at most: the one whose entities vote for it most."""
        roles = list(ColumnRole)
        other = roles.index(ColumnRole.OTHER)
        votes = np.array([self._roles[column].sum(0) for column in columns])
        gains = np.maximum(votes - votes[:, [other]], 0) * (votes > 0.2 * votes.sum(1, keepdims=True))
        pairs = zip(*linear_sum_assignment(gains, maximize=True), strict=True)
        chosen = {column: role for column, role in pairs if gains[column, role] > 0}
        return [roles[chosen.get(column, other)] for column in range(len(columns))]

    def _centre(self, entities: list[int]) -> Floats:
        centre: Floats = np.median(self._boxes[entities, :2] + self._boxes[entities, 2:], axis=0) / 2
        return centre
