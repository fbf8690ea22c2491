"""Queries for `sql`, `status` and run summaries.

They read only the public relations, so a read-only role can run them. The module is quick to import.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError

from formtree.errors import SetupError
from storage.tables.transactions import Database, begin_reading, cause_of

_LISTED = 20
Rows = Sequence[dict[str, Any]]


@dataclass(frozen=True, slots=True)
class Status:
    done: int
    review: int
    failed: int
    queued: int
    pages: int
    failures: Rows  # the latest
    runs: Rows  # the latest


@contextmanager
def run_query(database: Database, query: str) -> Iterator[sa.CursorResult[Any]]:
    """Run a user's query, as written, in a read-only transaction."""
    try:
        with database.engine.connect() as connection:
            begin_reading(connection)
            if connection.dialect.name == "postgresql":
                connection.exec_driver_sql("SET LOCAL TIME ZONE 'UTC'")
                _refuse_several_statements(connection, query)
            yield connection.exec_driver_sql(query, execution_options={"no_parameters": True})
    except DBAPIError as error:
        raise _failure(cause_of(error)) from error


def _refuse_several_statements(connection: sa.Connection, query: str) -> None:
    """Let the server parse the query as one statement, so that it cannot end the transaction and then write.

    The statement has no name, because PgBouncer cannot keep a named one.
    """
    driver: Any = connection.connection.driver_connection
    parsed = driver.pgconn.prepare(b"", query.encode(errors="replace"))
    if cause := parsed.error_field(ord("M")):
        raise _failure(cause.decode(errors="replace"))


def _failure(cause: str) -> SetupError:
    return SetupError(
        f"The query failed: {cause}. `formtree sql --help` lists the relations, which are read-only."
    )


def read_status(connection: sa.Connection) -> Status:
    totals = _rows(
        connection,
        "SELECT status, COUNT(*) AS files, COALESCE(SUM(page_count), 0) AS pages "
        "FROM documents GROUP BY status",
    )
    files = {row["status"]: row["files"] for row in totals}
    return Status(
        done=files.get("done", 0),
        review=files.get("review", 0),
        failed=files.get("failed", 0),
        queued=connection.execute(sa.text("SELECT COUNT(*) FROM queue")).scalar_one(),
        pages=sum(row["pages"] for row in totals),
        failures=latest_failures(connection),
        runs=_rows(
            connection,
            "SELECT run_id, command, status, started_at, done, review, failed, skipped, pages, error "
            "FROM runs ORDER BY run_id DESC LIMIT 5",
        ),
    )


def latest_failures(connection: sa.Connection, run_id: int | None = None) -> Rows:
    """Return the latest failures, also those of files that keep the rows of an earlier run."""
    of_run = "" if run_id is None else "AND COALESCE(attempt_run_id, run_id) = :run_id"
    return _rows(
        connection,
        "SELECT uri, COALESCE(attempt_error, error) AS error FROM documents "
        f"WHERE (extraction_id IS NULL OR attempted_at IS NOT NULL) {of_run} "
        f"ORDER BY COALESCE(attempted_at, extracted_at) DESC, uri LIMIT {_LISTED}",
        run_id=run_id,
    )


def count_findings(connection: sa.Connection, run_id: int) -> Rows:
    """Count a run's findings by rule. The messages are left out, because they may quote a document."""
    return _rows(
        connection,
        "SELECT f.rule, f.severity, COUNT(*) AS findings, COUNT(DISTINCT f.uri) AS documents "
        "FROM documents d JOIN findings f ON f.uri = d.uri WHERE d.run_id = :run_id "
        "GROUP BY f.rule, f.severity ORDER BY f.severity, f.rule",
        run_id=run_id,
    )


def describe_file(connection: sa.Connection, uri: str) -> dict[str, Any] | None:
    rows = _rows(connection, "SELECT * FROM documents WHERE uri = :uri", uri=uri)
    return rows[0] if rows else None


def _rows(connection: sa.Connection, query: str, **parameters: Any) -> Rows:
    return [dict(row) for row in connection.execute(sa.text(query), parameters).mappings()]
