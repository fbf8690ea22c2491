"""Connections and transactions, alike on SQLite and PostgreSQL."""

import datetime
import functools
import json
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

import sqlalchemy as sa
from sqlalchemy.exc import ArgumentError, DBAPIError, InterfaceError, OperationalError

from formtree.errors import SetupError, TransientError
from storage import schema
from storage.columns import UtcTime
from storage.retries import retrying

P = ParamSpec("P")
T = TypeVar("T")

_WRITE_LOCK = int.from_bytes(b"formtree")
_POSTGRESQL_DEFAULTS = {"connect_timeout": "10", "keepalives_idle": "30", "application_name": "formtree"}
_SQLITE_WAIT_SECONDS = 5  # short, as Ctrl-C is not heard meanwhile


class Database:
    """Work is a function of a connection, so that a whole transaction can be tried again."""

    def __init__(self, engine: sa.Engine, retry_seconds: float) -> None:
        self.engine = engine
        self.retry_seconds = retry_seconds

    @property
    def name(self) -> str:
        """Without any password."""
        url = self.engine.url
        if url.drivername == "sqlite":
            return str(url.database)
        return f"postgresql://{url.host or ''}{f':{url.port}' if url.port else ''}/{url.database or ''}"

    def read(self, work: Callable[Concatenate[sa.Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """`work` sees one snapshot, and cannot write."""
        return self._transact(begin_reading, lambda connection: work(connection, *args, **kwargs))

    def write(self, work: Callable[Concatenate[sa.Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Writers take turns. So claims cannot race, and `changes.seq` is in commit order."""
        return self._transact(_begin_writing, lambda connection: work(connection, *args, **kwargs))

    def write_out_of_turn(self, work: Callable[[sa.Connection], T]) -> T:
        """For renewing a lease, which must not wait behind a long publication where it need not."""
        return self._transact(_begin_out_of_turn, work)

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
                if isinstance(error, sa.exc.DataError):  # the fault of one document
                    raise
                raise SetupError(f"{problem} Check --db, its permissions and its free space.") from error

        try:
            return retrying(self.retry_seconds)(attempt)
        except TransientError as error:
            raise SetupError(f"{error} Check --db, and that the server is up.") from error


@contextmanager
def open_database(location: str, *, create: bool = True, retry_seconds: float = 60) -> Iterator[Database]:
    """`location` is a file's path or a `postgresql://` URL. Pending migrations are applied."""
    engine = _create_engine(_parse_location(location), create)
    try:
        # A wrong address or password is told at once. SQLite may only have to wait its turn.
        database = Database(engine, retry_seconds if engine.name == "sqlite" else 0)
        revision = database.read(schema.stored_revision)
        database.retry_seconds = retry_seconds
        if revision is None and not create:
            raise SetupError(f"{database.name} holds no results yet. Run `formtree extract`, or check --db.")
        if revision != schema.REVISION:
            database.write(schema.upgrade)
        yield database
    finally:
        engine.dispose()


def now(connection: sa.Connection) -> datetime.datetime:
    """The database's clock, which all machines share."""
    if connection.dialect.name == "sqlite":
        return datetime.datetime.now(datetime.UTC)
    return connection.execute(sa.select(sa.func.clock_timestamp(type_=UtcTime))).scalar_one()


def cause_of(error: DBAPIError) -> str:
    """The driver's first line. Those after it may quote a document's text."""
    return str(error.orig).strip().partition("\n")[0].rstrip(".")


def begin_reading(connection: sa.Connection) -> None:
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("PRAGMA query_only = ON")
        connection.exec_driver_sql("BEGIN")
    else:
        connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")


def _begin_out_of_turn(connection: sa.Connection) -> None:
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("PRAGMA query_only = OFF")
        connection.exec_driver_sql("PRAGMA journal_mode = WAL")  # readers never wait for the writer
        connection.exec_driver_sql("BEGIN IMMEDIATE")


def _begin_writing(connection: sa.Connection) -> None:
    _begin_out_of_turn(connection)
    if connection.dialect.name != "sqlite":
        # The time-out takes the turn away from a machine that vanished in the middle of it.
        connection.exec_driver_sql(
            "SELECT set_config('idle_in_transaction_session_timeout', '2min', true), "
            f"pg_advisory_xact_lock({_WRITE_LOCK})"
        )


def _is_transient(error: DBAPIError) -> bool:
    if isinstance(error.orig, sqlite3.Error):
        return getattr(error.orig, "sqlite_errorname", "").startswith(("SQLITE_BUSY", "SQLITE_LOCKED"))
    return error.connection_invalidated or isinstance(error, OperationalError | InterfaceError)


def _parse_location(location: str) -> sa.URL:
    if "://" not in location:
        return sa.URL.create("sqlite", database=str(Path(location).expanduser().absolute()))
    try:
        url = sa.make_url(location)
    except (ArgumentError, ValueError):
        raise SetupError(
            "--db is not a valid URL. Write postgresql://USER:PASSWORD@HOST:PORT/NAME."
        ) from None
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg", query={**_POSTGRESQL_DEFAULTS, **url.query})
    if url.get_backend_name() == "sqlite" and url.database:
        return _parse_location(url.database)
    raise SetupError(f"{url.drivername}:// is not supported. Give --db a file's path or a postgresql:// URL.")


def _create_engine(url: sa.URL, create: bool) -> sa.Engine:
    options: dict[str, Any] = {
        "hide_parameters": True,
        "json_serializer": functools.partial(json.dumps, ensure_ascii=False),
        "max_overflow": -1,
    }
    if url.drivername != "sqlite":
        return sa.create_engine(url, pool_pre_ping=True, **options)

    path = Path(str(url.database))
    if not create and not path.exists():
        raise SetupError(f"There is no database at {path}. Run `formtree extract`, or check --db.")
    if not path.parent.is_dir():
        raise SetupError(f"There is no folder {path.parent} for the database. Create it, or check --db.")
    # The driver's own transactions would leave out schema changes and reads, so we begin them.
    arguments = {"timeout": _SQLITE_WAIT_SECONDS, "isolation_level": None}
    engine = sa.create_engine(url, connect_args=arguments, **options)
    sa.event.listen(engine, "connect", lambda connection, _: connection.execute("PRAGMA foreign_keys = ON"))
    return engine
