"""Transactions that behave alike on SQLite and PostgreSQL."""

import datetime
import sqlite3
from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError, InterfaceError, OperationalError

from formtree.errors import SetupError, TransientError
from formtree.retries import retrying
from storage.tables.columns import UtcTime

P = ParamSpec("P")
T = TypeVar("T")

_WRITE_LOCK = int.from_bytes(b"formtree")


class Database:
    """Runs transactions. Each is a function of a connection, so that it can be retried as a whole."""

    def __init__(self, engine: sa.Engine, retry_seconds: float) -> None:
        self.engine = engine
        self.retry_seconds = retry_seconds

    @property
    def name(self) -> str:
        """The database's path or URL for messages, without the password."""
        url = self.engine.url
        if url.drivername == "sqlite":
            return str(url.database)
        return f"postgresql://{url.host or ''}{f':{url.port}' if url.port else ''}/{url.database or ''}"

    def read(self, work: Callable[Concatenate[sa.Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run `work` in a read-only transaction that sees one snapshot."""
        return self._transact(begin_reading, lambda connection: work(connection, *args, **kwargs))

    def write(self, work: Callable[Concatenate[sa.Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run `work` in a transaction that holds the write lock.

        There is one writer at a time, so claims cannot race and `changes.seq` is in commit order.
        """
        return self._transact(_begin_writing, lambda connection: work(connection, *args, **kwargs))

    def write_out_of_turn(self, work: Callable[[sa.Connection], T]) -> T:
        """Run `work` without PostgreSQL's write lock, so a long publication cannot delay a lease."""
        return self._transact(_begin_without_lock, work)

    def _transact(self, begin: Callable[[sa.Connection], None], work: Callable[[sa.Connection], T]) -> T:
        def attempt() -> T:
            try:
                with self.engine.begin() as connection:
                    begin(connection)
                    return work(connection)
            except DBAPIError as error:
                problem = f"The database {self.name} cannot be used: {cause_of(error)}."
                if _is_transient(error):
                    raise TransientError(problem) from error
                if isinstance(error, sa.exc.DataError):  # caused by one document's values
                    raise
                raise SetupError(f"{problem} Check --db, its permissions and its free space.") from error

        try:
            return retrying(self.retry_seconds)(attempt)
        except TransientError as error:
            raise SetupError(f"{error} Check --db, and that the server is up.") from error


def now(connection: sa.Connection) -> datetime.datetime:
    """Return the time by the database's clock, which all machines share."""
    if connection.dialect.name == "sqlite":
        return datetime.datetime.now(datetime.UTC)
    return connection.execute(sa.select(sa.func.clock_timestamp(type_=UtcTime))).scalar_one()


def cause_of(error: DBAPIError) -> str:
    """Return the first line of the driver's message. Later lines may quote a document's text."""
    return str(error.orig).strip().partition("\n")[0].rstrip(".")


def begin_reading(connection: sa.Connection) -> None:
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("PRAGMA query_only = ON")
        connection.exec_driver_sql("BEGIN")
    else:
        connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")


def _begin_without_lock(connection: sa.Connection) -> None:
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("PRAGMA query_only = OFF")
        connection.exec_driver_sql("PRAGMA journal_mode = WAL")  # readers never wait for the writer
        connection.exec_driver_sql("BEGIN IMMEDIATE")


def _begin_writing(connection: sa.Connection) -> None:
    _begin_without_lock(connection)
    if connection.dialect.name != "sqlite":
        # The time-out releases the lock if its holder disappears in the middle of a transaction.
        connection.exec_driver_sql(
            "SELECT set_config('idle_in_transaction_session_timeout', '2min', true), "
            f"pg_advisory_xact_lock({_WRITE_LOCK})"
        )


def _is_transient(error: DBAPIError) -> bool:
    if isinstance(error.orig, sqlite3.Error):
        return getattr(error.orig, "sqlite_errorname", "").startswith(("SQLITE_BUSY", "SQLITE_LOCKED"))
    return error.connection_invalidated or isinstance(error, OperationalError | InterfaceError)
