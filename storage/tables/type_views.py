"""Creates and drops the SQL view of each document type."""

from collections.abc import Iterable

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError

from formtree.document_types.definition import ColumnType, DocumentType
from formtree.errors import SetupError

# The file that was stored first holds the original. Files with the same bytes share their extraction.
_DUPLICATE_OF = """(
    SELECT first.uri FROM ft_source first WHERE first.source_id = (
        SELECT MIN(other.source_id) FROM ft_source other
        WHERE other.source_id < s.source_id AND other.extraction_id IN (
            SELECT twin.extraction_id FROM ft_record twin WHERE twin.identity = r.identity
            UNION SELECT r.extraction_id)))"""


def create_type_view(connection: sa.Connection, described: DocumentType) -> None:
    """Create or replace the type's view.

    Existing columns keep their order, so that PostgreSQL can replace the view and keep what depends on it.
    """
    present = _columns_of(connection, described.name)
    columns = _expressions(described, connection.dialect.name)
    order = dict.fromkeys([*(name for name in present if name in columns), *columns])
    selected = ", ".join(f'{columns[name]} AS "{name}"' for name in order)
    # Validation allows only a-z, 0-9 and _ in these names. The quotes are for those that SQL reserves.
    view = (
        f'VIEW "{described.name}" AS SELECT {selected} FROM ft_source s '
        f"JOIN ft_record r ON r.extraction_id = s.extraction_id WHERE r.type_name = '{described.name}'"
    )
    if connection.dialect.name == "postgresql":
        try:
            with connection.begin_nested():
                connection.exec_driver_sql(f"CREATE OR REPLACE {view}")
        except sa.exc.ProgrammingError:  # a column was removed, or has another type
            pass
        else:
            return
    drop_type_view(connection, described.name)
    connection.exec_driver_sql(f"CREATE {view}")


def drop_type_view(connection: sa.Connection, name: str) -> None:
    try:
        connection.exec_driver_sql(f'DROP VIEW IF EXISTS "{name}"')
    except DBAPIError as error:
        if getattr(error.orig, "sqlstate", None) != "2BP01":
            raise
        raise SetupError(
            f"Other views depend on {name}, so it can only gain columns. Drop those views first."
        ) from None


def refuse_taken_names(connection: sa.Connection, names: Iterable[str]) -> None:
    inspector = sa.inspect(connection)
    present = {name.lower() for name in (*inspector.get_table_names(), *inspector.get_view_names())}
    if taken := sorted(present.intersection(names)):
        raise SetupError(
            f"The database already has a table or view named {taken[0]}, "
            "so a document type cannot have that name."
        )


def _columns_of(connection: sa.Connection, name: str) -> list[str]:
    inspector = sa.inspect(connection)
    if name not in inspector.get_view_names():
        return []
    return [column["name"] for column in inspector.get_columns(name)]


def _expressions(described: DocumentType, dialect: str) -> dict[str, str]:
    expressions = {"uri": "s.uri", "part_no": "r.part_no"}
    for name, column in described.columns.items():
        value = {ColumnType.DATE: "v.value_date", ColumnType.BOOLEAN: "v.value_checked"}.get(column.type)
        expression = (
            f"(SELECT {'v.value_number' if column.type.is_numeric else value or 'v.value_text'} "
            "FROM ft_named_value v WHERE v.extraction_id = r.extraction_id "
            f"AND v.type_name = r.type_name AND v.part_no = r.part_no AND v.column_name = '{name}')"
        )
        is_text_of_digits = column.type.is_numeric and dialect == "sqlite"
        expressions[name] = f"CAST({expression} AS REAL)" if is_text_of_digits else expression
    return expressions | {"duplicate_of": _DUPLICATE_OF}
