"""Inserts many rows with one statement for each table."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from operator import itemgetter
from typing import Any

import sqlalchemy as sa

Values = dict[str, Any]


class BulkInsert:
    """Collects rows until `flush`. All rows of a table must name the same columns."""

    def __init__(self, connection: sa.Connection) -> None:
        self.connection = connection
        self._rows: dict[sa.Table, list[Values]] = defaultdict(list)

    def add(self, table: sa.Table, rows: Iterable[Values], **shared: Any) -> None:
        """Add the rows, each with the `shared` columns."""
        self._rows[table] += [row | shared for row in rows]

    def flush(self) -> None:
        """Insert the rows, those that others refer to first."""
        waiting, self._rows = self._rows, defaultdict(list)
        for table in sa.schema.sort_tables(waiting):
            if waiting[table]:
                _insert(self.connection, table, waiting[table])


def _insert(connection: sa.Connection, table: sa.Table, rows: Sequence[Values]) -> None:
    """Convert the values a column at a time, which takes a fraction of SQLAlchemy's time for each row."""
    dialect, columns = connection.dialect, []
    for name in rows[0]:
        values = map(itemgetter(name), rows)
        convert = table.c[name].type.dialect_impl(dialect).bind_processor(dialect)
        columns.append(map(convert, values) if convert else values)
    converted, quote = list(zip(*columns, strict=True)), dialect.identifier_preparer.quote
    target = f"{quote(table.name)} ({', '.join(map(quote, rows[0]))})"
    if dialect.name == "sqlite":
        connection.exec_driver_sql(
            f"INSERT INTO {target} VALUES ({', '.join('?' * len(columns))})", converted
        )
    else:
        _copy(connection, f"COPY {target} FROM STDIN", converted)


def _copy(connection: sa.Connection, statement: str, rows: Iterable[tuple[Any, ...]]) -> None:
    """Send the rows through psycopg itself, and raise its errors as SQLAlchemy would."""
    driver: Any = connection.connection.driver_connection
    failure = connection.dialect.loaded_dbapi.Error
    try:
        with driver.cursor() as cursor, cursor.copy(statement) as copy:
            for row in rows:
                copy.write_row(row)
    except failure as error:
        raise sa.exc.DBAPIError.instance(statement, None, error, failure) from error
