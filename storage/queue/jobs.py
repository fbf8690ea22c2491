"""The queue of files to extract. A run claims a job, and keeps it for as long as its lease lasts."""

import datetime
from bisect import bisect
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from storage.queue.runs import add_counts, release_crashed_runs
from storage.sources.files import INSIDE, Scope, SourceFile
from storage.tables.columns import UtcTime
from storage.tables.core import extractions, jobs, sources
from storage.tables.transactions import now

_SCOPES_PER_QUERY = 100  # SQLite limits the depth of an expression
_LAST_CHARACTER = "\U0010ffff"
_REST = datetime.timedelta(seconds=55)  # before `watch` tries a failed file again


class Reason(StrEnum):
    CHANGED = "changed"  # the file is new or has changed
    FORCE = "force"  # nothing stored is reused
    OUTDATED = "outdated"  # the stored pages are enough, even if the file is gone
    RETRY = "retry"


@dataclass(frozen=True, slots=True)
class Job:
    file: SourceFile  # as the listing described it
    reason: Reason
    queued_at: datetime.datetime
    stored_sha256: str | None


def within(uri: sa.ColumnElement[str], scopes: Sequence[Scope]) -> Iterator[sa.ColumnElement[bool]]:
    """Yield conditions that together cover the scopes. Run one query for each."""
    for start in range(0, len(scopes), _SCOPES_PER_QUERY):
        yield sa.or_(
            *(
                _starts_with(uri, scope.uri)
                if scope.is_prefix
                else (uri == scope.uri) | is_inside(uri, scope.uri)
                for scope in scopes[start : start + _SCOPES_PER_QUERY]
            )
        )


def is_inside(uri: sa.ColumnElement[str], outer: str) -> sa.ColumnElement[bool]:
    return _starts_with(uri, outer + INSIDE)


def _starts_with(uri: sa.ColumnElement[str], prefix: str) -> sa.ColumnElement[bool]:
    """Return the condition as a range, which an index can serve."""
    stem = prefix.rstrip(_LAST_CHARACTER)
    if not stem:
        return uri >= prefix
    after = "\ue000" if stem[-1] == "\ud7ff" else chr(ord(stem[-1]) + 1)  # surrogates are no characters
    return (uri >= prefix) & (uri < stem[:-1] + after)


def unknown_versions(connection: sa.Connection, files: Sequence[SourceFile]) -> list[SourceFile]:
    """Return the files that are new, or have changed since they were stored."""
    return _missing_from(connection, sources.c.version, files)


def unforgotten_versions(connection: sa.Connection, files: Sequence[SourceFile]) -> list[SourceFile]:
    """Return the files that were not forgotten, or have changed since."""
    return _missing_from(connection, sources.c.forgotten_version, files)


def unseen_versions(connection: sa.Connection, files: Sequence[SourceFile]) -> list[SourceFile]:
    """Return the files whose current version is neither stored nor queued."""
    return _missing_from(connection, jobs.c.version, unknown_versions(connection, files))


def due_versions(connection: sa.Connection, files: Sequence[SourceFile]) -> list[SourceFile]:
    """Return the unseen versions that have not just failed."""
    unseen, time = unseen_versions(connection, files), now(connection)
    recent = sa.select(sources.c.uri, sources.c.attempt_version).where(
        sources.c.uri.in_([file.uri for file in unseen]), sources.c.attempted_at.between(time - _REST, time)
    )
    resting = dict(connection.execute(recent).all()) if unseen else {}
    return [file for file in unseen if resting.get(file.uri) != file.version]


def _missing_from(
    connection: sa.Connection, version: sa.Column[str], files: Sequence[SourceFile]
) -> list[SourceFile]:
    uri = version.table.c.uri
    query = sa.select(uri, version).where(uri.in_([file.uri for file in files]))
    versions = dict(connection.execute(query).all())
    return [file for file in files if versions.get(file.uri) != file.version]


def enqueue(connection: sa.Connection, files: Sequence[SourceFile], reason: Reason = Reason.CHANGED) -> None:
    if not files:
        return
    insert = sqlite.insert(jobs) if connection.dialect.name == "sqlite" else postgresql.insert(jobs)
    upsert = insert.on_conflict_do_update(
        index_elements=[jobs.c.uri],
        set_={name: insert.excluded[name] for name in ("version", "size", "modified_at", "reason")},
        where=None if reason is Reason.FORCE else jobs.c.version != insert.excluded.version,
    )
    shared = {"reason": reason, "queued_at": now(connection)}
    connection.execute(upsert, [file._asdict() | shared for file in files])


def enqueue_failures(connection: sa.Connection, scopes: Sequence[Scope]) -> int:
    """Queue the files that failed or lost a page, and return how many were queued."""
    incomplete = sa.select(extractions.c.extraction_id).where(~extractions.c.complete)
    failed = sources.c.extraction_id.is_(None) | sources.c.extraction_id.in_(incomplete)
    failed |= sources.c.attempt_error.is_not(None)
    return _enqueue_stored(connection, scopes, failed, Reason.RETRY)


def enqueue_forgotten(connection: sa.Connection, uris: Sequence[str]) -> int:
    """Let these forgotten files be stored again, and queue them. Return how many were queued."""
    count = 0
    for uri in uris:
        lifted = sources.update().where(sources.c.uri == uri, sources.c.forgotten_version.is_not(None))
        described = (sources.c[name] for name in SourceFile._fields)
        for row in connection.execute(lifted.values(forgotten_version=None).returning(*described)).all():
            enqueue(connection, [SourceFile(*row)], Reason.RETRY)
            count += 1
    return count


def enqueue_outdated(connection: sa.Connection, scopes: Sequence[Scope], pipeline: str) -> int:
    outdated = sa.select(extractions.c.extraction_id).where(
        extractions.c.pipeline != pipeline, extractions.c.approved_at.is_(None)
    )
    return _enqueue_stored(connection, scopes, sources.c.extraction_id.in_(outdated), Reason.OUTDATED)


def _enqueue_stored(
    connection: sa.Connection, scopes: Sequence[Scope], wanted: sa.ColumnElement[bool], reason: Reason
) -> int:
    columns = [sources.c[name] for name in SourceFile._fields]
    query = sa.select(*columns, sa.literal(reason.value), sa.literal(now(connection), UtcTime)).where(
        wanted, sources.c.removed_at.is_(None), ~sa.exists().where(jobs.c.uri == sources.c.uri)
    )
    insert = jobs.insert().execution_options(preserve_rowcount=True)
    names = [*SourceFile._fields, "reason", "queued_at"]
    return sum(
        connection.execute(insert.from_select(names, query.where(in_scope))).rowcount
        for in_scope in within(sources.c.uri, scopes)
    )


def has_prediction(prediction_key: str) -> sa.ColumnElement[bool]:
    """Return the condition that an extraction holds the model's output for every page, made with that key."""
    return (extractions.c.prediction_key == prediction_key) & extractions.c.complete


def claim(
    connection: sa.Connection,
    run_id: int,
    scopes: Sequence[Scope],
    count: int,
    holding: Collection[str] = (),
    prediction_key: str | None = None,
) -> list[Job]:
    """Claim up to `count` jobs that no live run holds. `holding` lists the uris that this run already has.

    With `prediction_key`, claim only outdated files whose stored model output has that key.
    """
    release_crashed_runs(connection, run_id)
    # Release claims that this run does not know of: they were committed, but the connection broke before the
    # reply.
    forgotten = (jobs.c.claimed_by == run_id) & jobs.c.uri.not_in(holding)
    connection.execute(jobs.update().where(forgotten).values(claimed_by=None))

    free = (
        sa.select(jobs, sources.c.version.label("stored_version"), sources.c.sha256)
        .outerjoin(sources, sources.c.uri == jobs.c.uri)
        .where(jobs.c.claimed_by.is_(None), jobs.c.uri.not_in(holding))
    )
    if prediction_key is not None:
        free = free.join(extractions, extractions.c.extraction_id == sources.c.extraction_id)
        free = free.where(jobs.c.reason == Reason.OUTDATED, has_prediction(prediction_key))
    claimed: list[Job] = []
    while rows := _first_in_scopes(connection, free, scopes, count - len(claimed)):
        taken = jobs.c.uri.in_([row.uri for row in rows])
        connection.execute(jobs.update().where(taken).values(claimed_by=run_id))
        # Another run may have published a file after we checked it and before we queued it.
        stale = [r.uri for r in rows if r.reason == Reason.CHANGED and r.version == r.stored_version]
        if stale:
            connection.execute(jobs.delete().where(jobs.c.uri.in_(stale)))
            add_counts(connection, run_id, {"unchanged": len(stale)})
        claimed += [
            Job(SourceFile(r.uri, r.version, r.size, r.modified_at), Reason(r.reason), r.queued_at, r.sha256)
            for r in rows
            if r.uri not in stale
        ]
    return claimed


def _first_in_scopes(
    connection: sa.Connection, query: sa.Select[Any], scopes: Sequence[Scope], count: int
) -> list[sa.Row[Any]]:
    """Return up to `count` of the query's jobs that lie in the scopes, and none only if there is none.

    It follows the index, and skips from a job outside the scopes to the next scope. A condition for each
    scope would make a run of many single files take quadratic time.
    """
    files = {scope.uri for scope in scopes if not scope.is_prefix}
    prefixes = tuple(scope.uri if scope.is_prefix else scope.uri + INSIDE for scope in scopes)
    starts = sorted({*files, *prefixes})
    at = 0
    while count > 0 and at < len(starts):
        following = query.where(jobs.c.uri >= starts[at]).order_by(jobs.c.uri).limit(count)
        rows = connection.execute(following).all()
        if inside := [row for row in rows if row.uri in files or row.uri.startswith(prefixes)]:
            return inside
        at = bisect(starts, rows[-1].uri) if rows else len(starts)
    return []


def count_jobs(connection: sa.Connection, scopes: Sequence[Scope]) -> int:
    query = sa.select(sa.func.count()).select_from(jobs)
    return sum(connection.scalar(query.where(in_scope)) or 0 for in_scope in within(jobs.c.uri, scopes))


def describe_queue(connection: sa.Connection) -> tuple[int, float]:
    """Return how many files are queued, and for how many seconds the oldest has waited."""
    count, oldest = connection.execute(sa.select(sa.func.count(), sa.func.min(jobs.c.queued_at))).one()
    return count, max((now(connection) - oldest).total_seconds(), 0) if oldest else 0


def has_jobs(connection: sa.Connection, scopes: Sequence[Scope]) -> bool:
    """Return whether any job is queued in the scopes, claimed or not."""
    query = sa.select(jobs.c.uri).limit(1)
    return any(connection.scalar(query.where(in_scope)) for in_scope in within(jobs.c.uri, scopes))


def unfinished(connection: sa.Connection, uris: Collection[str]) -> set[str]:
    """Return the uris that are queued, or whose last failure was transient."""
    queued = sa.select(jobs.c.uri).where(jobs.c.uri.in_(uris))
    is_pending = (sources.c.version == "") | (sources.c.attempt_version != sources.c.version)
    postponed = sa.select(sources.c.uri).where(sources.c.uri.in_(uris), is_pending)
    return set(connection.scalars(queued.union(postponed)))
