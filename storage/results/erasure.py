"""Removes files' results, and then the traces that a plain delete leaves on the disk."""

import datetime
import logging
from collections.abc import Collection

from sqlalchemy.exc import DBAPIError

from formtree.errors import SetupError
from storage.results.removal import expire_some, prune_some
from storage.sources.spool import discard_copies
from storage.tables.core import metadata
from storage.tables.transactions import Database, cause_of

log = logging.getLogger("formtree")

_CHECKPOINT_TRIES = 6  # each waits five seconds for the readers


def apply_retention(database: Database, days: float | None) -> int:
    """Remove what is older than the retention period, if one is set. Return how many files that was."""
    if days is None:
        return 0
    age, digests, files, superseded = datetime.timedelta(days=days), set[str](), 0, 0
    while count := database.write(expire_some, age, digests):
        files += count
    while count := database.write(prune_some, age, reviewed_too=True):
        superseded += count
    if files or superseded:
        log.info("The retention period has removed %s files' results.", f"{files:,}")
        try:
            erase_traces(database, digests)
        except SetupError as error:  # it must not end a run
            log.warning("%s", error)
    return files


def erase_traces(database: Database, digests: Collection[str]) -> None:
    """Remove this machine's copies of these contents, and deleted rows from the database's files."""
    discard_copies(digests)
    remedy = "The rows are deleted, but their text may still be in the files of"
    try:
        with database.engine.connect() as connection:
            if connection.dialect.name != "sqlite":
                connection = connection.execution_options(isolation_level="AUTOCOMMIT")
                connection.exec_driver_sql(f"VACUUM {', '.join(metadata.tables)}")
                return
            connection.exec_driver_sql("PRAGMA query_only = OFF")
            connection.exec_driver_sql("VACUUM")
            checkpoint = "PRAGMA wal_checkpoint(TRUNCATE)"
            if all(connection.exec_driver_sql(checkpoint).scalar() for _ in range(_CHECKPOINT_TRIES)):
                raise SetupError(
                    f"{remedy} {database.name}, which a query holds open. "
                    "End it, and run `formtree prune --older-than 9999`."
                )
    except DBAPIError as error:
        raise SetupError(
            f"{remedy} {database.name}: {cause_of(error)}. Run `formtree prune --older-than 9999` later."
        ) from error
