"""Reads the public relations for an export, with the same column types on SQLite and PostgreSQL."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from enum import Enum, auto
from typing import Any

import sqlalchemy as sa

from formtree.document_types.definition import ColumnType
from storage.results.types import load_types
from storage.tables.columns import Json, UtcTime
from storage.tables.core import changes, extractions, sources
from storage.tables.views import PART_RELATIONS, taken_by_user

_ROWS_AT_ONCE = 5000
_PART_KEY = ("uri", "part_no")
_ALWAYS = (
    *("documents", "pages", "form_tree", "fields", "unanswered", "item_tables", "item_rows", "item_cells"),
    *("findings", "corrections", "named_values", "changes"),
)
# SQLite declares no type for a view's column that is cast.
_CAST_TO_NUMBERS = {"value_number", "quantity", "unit_price", "amount", "tax_rate", "rate", "base"}


class Content(Enum):
    TEXT = auto()
    INTEGER = auto()
    FLOAT = auto()
    DECIMAL = auto()
    BOOLEAN = auto()
    DATE = auto()
    TIME = auto()
    JSON = auto()


_DECLARED: dict[type[Any], Content] = {
    sa.Integer: Content.INTEGER,
    sa.Float: Content.FLOAT,
    sa.Numeric: Content.DECIMAL,
    sa.Boolean: Content.BOOLEAN,
    sa.DateTime: Content.TIME,
    sa.Date: Content.DATE,
    sa.JSON: Content.JSON,
}
_READERS: dict[Content, Any] = {
    Content.BOOLEAN: sa.Boolean,
    Content.DATE: sa.Date,
    Content.TIME: UtcTime,
    Content.JSON: Json,
}


@dataclass(frozen=True, slots=True)
class Selection:
    since: int | None = None  # only files with a later `changes.seq`
    approved: bool = False

    def conditions(self, uri: sa.ColumnElement[Any]) -> Iterator[sa.ColumnElement[bool]]:
        if self.since is not None:
            yield uri.in_(sa.select(changes.c.uri).where(changes.c.seq > self.since))
        if self.approved:
            stored = sa.select(sources.c.uri).join_from(sources, extractions)
            yield uri.in_(stored.where(extractions.c.approved_at.is_not(None)).correlate(None))


@dataclass(frozen=True, slots=True)
class Relation:
    name: str
    columns: dict[str, Content]
    query: str | None = None  # if the database has no view of that name


def latest_seq(connection: sa.Connection) -> int:
    return connection.scalar(sa.select(sa.func.max(changes.c.seq))) or 0


def selected_files(connection: sa.Connection, selection: Selection) -> Iterator[sa.RowMapping]:
    """Yield each selected file that has a result: its `source_id`, its `uri` and its extraction's columns."""
    stored = sa.select(sources.c.source_id, sources.c.uri, extractions).join_from(sources, extractions)
    query = stored.where(*selection.conditions(sources.c.uri)).order_by(sources.c.uri)
    yield from connection.execute(query.execution_options(yield_per=_ROWS_AT_ONCE)).mappings()


def describe_relations(connection: sa.Connection) -> dict[str, Relation]:
    inspector, types = sa.inspect(connection), {each.name: each for each in load_types(connection)}
    taken = taken_by_user(connection)
    kinds = {name: {key: column.type for key, column in each.columns.items()} for name, each in types.items()}
    for each in types.values():
        for name, table in each.tables.items():
            kinds[f"{each.name}_{name}"] = {key: column.type for key, column in table.columns.items()}
    return {
        name: Relation(
            name, {c["name"]: _content(c, kinds.get(name, {})) for c in inspector.get_columns(name)}
        )
        for name in (*_ALWAYS, *(name for name in PART_RELATIONS if name not in taken), *kinds)
    }


def lines_with_headers(known: dict[str, Relation]) -> Iterator[Relation]:
    """Yield each relation of billed lines, with the columns of its invoice or receipt on every line."""
    for lines, header in (("invoice_lines", "invoices"), ("receipt_lines", "receipts")):
        if lines in known and header in known:
            own, above = known[lines].columns, known[header].columns
            named = {f"line_{name}" if name in above else name: name for name in own if name not in _PART_KEY}
            columns = above | {new: own[name] for new, name in named.items()}
            selected = [
                *(f'h."{name}"' for name in above),
                *(f'l.{name} AS "{new}"' for new, name in named.items()),
            ]
            query = f"SELECT {', '.join(selected)} FROM {header} h JOIN {lines} l USING (uri, part_no)"
            yield Relation(f"{header}_with_lines", columns, query)


def read_rows(
    connection: sa.Connection, relation: Relation, selection: Selection
) -> Iterator[list[list[Any]]]:
    """Yield the relation's selected rows in batches, so that memory does not grow with the export."""
    columns = (sa.column(name, _READERS.get(content)) for name, content in relation.columns.items())
    view = (
        sa.text(relation.query).columns(*columns).subquery()
        if relation.query
        else sa.table(relation.name, *columns)
    )
    if relation.name == "changes":  # not filtered, so that a loader can drop what is no longer approved
        query = sa.select(view).where(view.c.seq > (selection.since or 0)).order_by(view.c.seq)
    else:
        query = sa.select(view).where(*selection.conditions(view.c.uri))
    if relation.query:
        query = query.order_by(view.c.uri, view.c.part_no, view.c.line_no)
    decimals = [at for at, content in enumerate(relation.columns.values()) if content is Content.DECIMAL]
    for batch in connection.execute(query.execution_options(yield_per=_ROWS_AT_ONCE)).partitions(
        _ROWS_AT_ONCE
    ):
        rows = [list(row) for row in batch]
        for row in rows:
            for at in decimals:
                if isinstance(row[at], float):
                    row[at] = Decimal(f"{row[at]:.15g}")
        yield rows


def _content(column: Any, kinds: dict[str, ColumnType]) -> Content:
    name = column["name"]
    if kind := kinds.get(name):
        others = {ColumnType.DATE: Content.DATE, ColumnType.BOOLEAN: Content.BOOLEAN}
        return Content.DECIMAL if kind.is_numeric else others.get(kind, Content.TEXT)
    if name in _CAST_TO_NUMBERS:
        return Content.DECIMAL
    return next(
        (content for kind, content in _DECLARED.items() if isinstance(column["type"], kind)), Content.TEXT
    )
