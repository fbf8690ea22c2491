"""Writes and reads a run's row, which holds its counts and the lease on its claimed jobs."""

import datetime
import socket
from collections.abc import Mapping
from dataclasses import dataclass, fields
from enum import StrEnum

import sqlalchemy as sa

from storage.tables.core import jobs, runs
from storage.tables.transactions import now


class RunStatus(StrEnum):
    RUNNING = "running"
    FINISHED = "finished"
    STOPPED = "stopped"  # by Ctrl-C or SIGTERM
    FAILED = "failed"  # an error ended it
    CRASHED = "crashed"  # its lease ran out


@dataclass(frozen=True, slots=True)
class Counts:
    done: int = 0
    review: int = 0
    failed: int = 0
    unchanged: int = 0
    ignored: int = 0
    pages: int = 0


_COUNTS = [field.name for field in fields(Counts)]


def begin_run(
    connection: sa.Connection,
    command: str,
    sources: str,
    model_version: str,
    lease_seconds: float,
    alone: bool = False,
) -> int | None:
    """Insert the run's row, and return its id.

    With `alone`, return None instead if a run with the same command and sources is still alive.
    """
    _shorten_leases(connection)
    if alone and _is_running(connection, command, sources):
        return None
    time = now(connection)
    values = dict.fromkeys(_COUNTS, 0) | {
        "command": command,
        "sources": sources,
        "host": socket.gethostname(),
        "model_version": model_version,
        "status": RunStatus.RUNNING,
        "started_at": time,
        "lease_seconds": lease_seconds,
        "lease_until": time + datetime.timedelta(seconds=lease_seconds),
    }
    run_id: int = connection.execute(runs.insert().values(values).returning(runs.c.run_id)).scalar_one()
    return run_id


def _is_running(connection: sa.Connection, command: str, sources: str) -> bool:
    alive = (runs.c.status == RunStatus.RUNNING) & (runs.c.lease_until >= now(connection))
    same = (runs.c.command == command) & (runs.c.sources == sources)
    return connection.scalar(sa.select(runs.c.run_id).where(alive, same).limit(1)) is not None


def renew_lease(connection: sa.Connection, run_id: int, lease_seconds: float) -> None:
    """Extend the run's lease.

    A slow run that was marked as crashed becomes a running one again, but does not get its old claims back.
    """
    connection.execute(
        runs.update()
        .where(runs.c.run_id == run_id, runs.c.finished_at.is_(None))
        .values(
            status=RunStatus.RUNNING, lease_until=now(connection) + datetime.timedelta(seconds=lease_seconds)
        )
    )


def _shorten_leases(connection: sa.Connection) -> None:
    """Cut each lease back to its length. After the clock is set back, a dead run's would last far longer."""
    time = now(connection)
    alive = sa.select(runs).where(runs.c.status == RunStatus.RUNNING, runs.c.lease_seconds.is_not(None))
    for run in connection.execute(alive).all():
        latest = time + datetime.timedelta(seconds=run.lease_seconds)
        if run.lease_until > latest + datetime.timedelta(seconds=1):
            connection.execute(runs.update().where(runs.c.run_id == run.run_id).values(lease_until=latest))


def release_crashed_runs(connection: sa.Connection, own_run_id: int) -> None:
    _shorten_leases(connection)
    expired = (runs.c.status == RunStatus.RUNNING) & (runs.c.lease_until < now(connection))
    crash = runs.update().where(expired, runs.c.run_id != own_run_id).values(status=RunStatus.CRASHED)
    connection.execute(crash)
    alive = sa.select(runs.c.run_id).where(runs.c.status == RunStatus.RUNNING)
    # A comparison, unlike IS NOT NULL, makes both databases use the index.
    orphaned = (jobs.c.claimed_by > 0) & (jobs.c.claimed_by != own_run_id) & jobs.c.claimed_by.not_in(alive)
    connection.execute(jobs.update().where(orphaned).values(claimed_by=None))


def end_run(connection: sa.Connection, run_id: int, status: RunStatus, error: str | None) -> None:
    release_crashed_runs(connection, run_id)
    connection.execute(jobs.update().where(jobs.c.claimed_by == run_id).values(claimed_by=None))
    ending = {"status": status, "error": error, "finished_at": now(connection)}
    connection.execute(runs.update().where(runs.c.run_id == run_id).values(ending))


def add_counts(connection: sa.Connection, run_id: int, counts: Mapping[str, int]) -> None:
    if sums := {name: runs.c[name] + count for name, count in counts.items() if count}:
        connection.execute(runs.update().where(runs.c.run_id == run_id).values(sums))


def read_counts(connection: sa.Connection, run_id: int) -> Counts:
    query = sa.select(*(runs.c[name] for name in _COUNTS)).where(runs.c.run_id == run_id)
    return Counts(*connection.execute(query).one())
