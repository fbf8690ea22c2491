"""A `Document`'s records, and what is needed to derive them again, to rows and back."""

import datetime
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any

import sqlalchemy as sa

from formtree.document import Document, NamedValue, Record, TextLine
from formtree.geometry import Box
from storage.tables.document_types import lines, named_values, records, typings

_VALUE_COLUMNS = {
    str: "value_text",
    Decimal: "value_number",
    datetime.date: "value_date",
    bool: "value_checked",
}


def insert_typing(connection: sa.Connection, extraction_id: int, document: Document) -> None:
    _insert(
        connection, typings, extraction_id, [{"types_key": document.types_key, "locale": document.locale}]
    )
    rows = (
        {"entity_id": entity.entity_id, "line_no": number, "text": line.text, **line.box._asdict()}
        for entity in document.entities
        for number, line in enumerate(entity.lines, 1)
    )
    _insert(connection, lines, extraction_id, rows)
    _insert_records(connection, extraction_id, document.records)


def replace_records(connection: sa.Connection, extraction_id: int, new: Sequence[Record]) -> None:
    for table in (records, named_values):
        connection.execute(table.delete().where(table.c.extraction_id == extraction_id))
    _insert_records(connection, extraction_id, new)


def with_typing(connection: sa.Connection, extraction_id: int, document: Document) -> Document:
    def select(table: sa.Table, *order: str) -> Sequence[Any]:
        query = sa.select(table).where(table.c.extraction_id == extraction_id).order_by(*order)
        return connection.execute(query).all()

    printed = defaultdict(list)
    for line in select(lines, "entity_id", "line_no"):
        printed[line.entity_id].append(TextLine(line.text, _box(line)))
    values = defaultdict(list)
    for stored in select(named_values, "position"):
        values[stored.type_name, stored.part_no].append(_named_value(stored))
    found = [
        Record(
            stored.type_name, stored.part_no, tuple(values[stored.type_name, stored.part_no]), stored.identity
        )
        for stored in select(records)
    ]
    (typing,) = select(typings)
    return replace(
        document,
        entities=tuple(replace(each, lines=tuple(printed[each.entity_id])) for each in document.entities),
        locale=typing.locale,
        records=tuple(sorted(found, key=lambda record: (record.part_no, record.type_name))),
        types_key=typing.types_key,
    )


def _insert_records(connection: sa.Connection, extraction_id: int, new: Sequence[Record]) -> None:
    def key(record: Record) -> dict[str, Any]:
        return {"type_name": record.type_name, "part_no": record.part_no}

    _insert(connection, records, extraction_id, (key(each) | {"identity": each.identity} for each in new))
    rows = (
        key(record) | _value_columns(value) | {"position": position}
        for record in new
        for position, value in enumerate(record.values, 1)
    )
    _insert(connection, named_values, extraction_id, rows)


def _insert(
    connection: sa.Connection, table: sa.Table, extraction_id: int, rows: Iterable[dict[str, Any]]
) -> None:
    if values := [row | {"extraction_id": extraction_id} for row in rows]:
        connection.execute(table.insert(), values)


def _value_columns(named: NamedValue) -> dict[str, Any]:
    return {
        "column_name": named.column,
        "text": named.text,
        **dict.fromkeys(_VALUE_COLUMNS.values()),
        _VALUE_COLUMNS[type(named.value)]: named.value,
        "page": named.page,
        "entity_id": named.entity_id,
        **named.box._asdict(),
        "confidence": named.confidence,
        "found_by": named.found_by,
    }


def _named_value(stored: Any) -> NamedValue:
    value = next(each for name in _VALUE_COLUMNS.values() if (each := getattr(stored, name)) is not None)
    return NamedValue(
        stored.column_name,
        value,
        stored.text,
        stored.page,
        _box(stored),
        stored.entity_id,
        stored.confidence,
        stored.found_by,
    )


def _box(stored: Any) -> Box:
    return Box(stored.x0, stored.y0, stored.x1, stored.y1)
