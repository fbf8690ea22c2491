"""Updates references when a page's entities get new indices. A reference to a removed entity is dropped."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from formtree.structure import PageEntity, PageStructure, PageTable


def renumber_entity(entity: PageEntity, new_index: Mapping[int, int]) -> PageEntity:
    first, second = _follow(entity.parent, new_index), _follow(entity.second_parent, new_index)
    if first is None:
        first, second = second, None
    return replace(entity, parent=first, second_parent=second)


def renumber_table(table: PageTable, new_index: Mapping[int, int]) -> PageTable:
    columns = tuple(replace(column, heading=_follow(column.heading, new_index)) for column in table.columns)
    rows = (replace(row, cells=tuple(_follow(cell, new_index) for cell in row.cells)) for row in table.rows)
    filled = tuple(row for row in rows if any(cell is not None for cell in row.cells))
    return replace(table, columns=columns, rows=filled)


def _follow(index: int | None, new_index: Mapping[int, int]) -> int | None:
    return None if index is None else new_index.get(index)


def with_entities(entities: Mapping[int, PageEntity], tables: Iterable[PageTable]) -> PageStructure:
    """Return a structure of these entities, numbered in their order. What refers to others is emptied."""
    numbers = {index: number for number, index in enumerate(entities)}
    relinked = (
        replace(one, parent=_follow(one.parent, numbers), second_parent=_follow(one.second_parent, numbers))
        for one in entities.values()
    )
    renumbered = (renumber_table(table, numbers) for table in tables)
    with_rows = sorted((table for table in renumbered if table.rows), key=lambda table: min(table.entities))
    return PageStructure(tuple(relinked), tuple(with_rows))
