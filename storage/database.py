"""Opens an SQLite or PostgreSQL database, and brings it to the current schema."""

import functools
import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy.exc import ArgumentError

from formtree.errors import SetupError
from storage.migrations import schema
from storage.tables.transactions import Database, begin_reading, cause_of, now

__all__ = ["Database", "begin_reading", "cause_of", "now", "open_database"]

_POSTGRESQL_DEFAULTS = {"connect_timeout": "10", "keepalives_idle": "30", "application_name": "formtree"}
_SQLITE_WAIT_SECONDS = 5  # short, because Ctrl-C has no effect while SQLite waits


@contextmanager
def open_database(location: str, *, create: bool = True, retry_seconds: float = 60) -> Iterator[Database]:
    """Open the database at a file's path or a `postgresql://` URL, and apply pending migrations."""
    engine = _create_engine(_parse_location(location), create)
    try:
        # A wrong address or password must fail at once. SQLite retries, because it may only be locked.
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
    # The driver's own transactions would not cover schema changes and reads, so we send BEGIN ourselves.
    arguments = {"timeout": _SQLITE_WAIT_SECONDS, "isolation_level": None}
    engine = sa.create_engine(url, connect_args=arguments, **options)
    sa.event.listen(engine, "connect", lambda connection, _: connection.execute("PRAGMA foreign_keys = ON"))
    return engine
