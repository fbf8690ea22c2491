"""Deletes stored results, for `formtree forget` and `formtree prune`."""

import datetime
from collections.abc import Collection

import sqlalchemy as sa

from storage.queue.jobs import within
from storage.results.publishing import ChangeKind
from storage.sources.files import Scope
from storage.tables.core import changes, content_pages, contents, extractions, jobs, publications, sources
from storage.tables.transactions import now

# Each call removes at most this many, so that other writers are not blocked. Call until it returns 0.
_STEP = 500


def forget_some(connection: sa.Connection, scope: Scope) -> int:
    """Remove files with their history, and their contents unless another file has them."""
    (queued,) = within(jobs.c.uri, [scope])
    (stored,) = within(sources.c.uri, [scope])
    connection.execute(jobs.delete().where(queued))
    files = connection.execute(sa.select(sources.c.source_id, sources.c.uri).where(stored).limit(_STEP)).all()
    if not files:
        return 0
    source_ids = [file.source_id for file in files]
    history = sa.select(publications.c.extraction_id).where(publications.c.source_id.in_(source_ids))
    extraction_ids = set(connection.scalars(history))
    connection.execute(sources.delete().where(sources.c.source_id.in_(source_ids)))
    delete_unused(connection, extraction_ids)
    removal = {"kind": ChangeKind.REMOVAL, "at": now(connection)}
    connection.execute(changes.insert(), [removal | {"uri": file.uri} for file in files])
    return len(files)


def prune_some(connection: sa.Connection, age: datetime.timedelta) -> int:
    """Remove extractions that were superseded at least `age` ago, except those that hold a person's work."""
    is_old = publications.c.superseded_at <= now(connection) - age
    old = sa.select(publications).join_from(publications, extractions).join(contents)
    rows = connection.execute(old.where(is_old, ~_holds_review()).limit(_STEP)).all()
    pruned = publications.c.publication_id.in_([row.publication_id for row in rows])
    connection.execute(publications.delete().where(pruned))
    delete_unused(connection, {row.extraction_id for row in rows})
    return len(rows)


def _holds_review() -> sa.ColumnElement[bool]:
    """Return the condition that a publication is a file's last one of a reviewed content.

    Keeping it preserves the corrections and the approval in case those bytes come back, and lets `forget`
    find them.
    """
    later, its_extraction = publications.alias(), extractions.alias()
    has_later = sa.exists().where(
        later.c.source_id == publications.c.source_id,
        later.c.publication_id > publications.c.publication_id,
        its_extraction.c.extraction_id == later.c.extraction_id,
        its_extraction.c.sha256 == extractions.c.sha256,
    )
    return (contents.c.revision > 0) & ~has_later


def delete_unused(connection: sa.Connection, extraction_ids: Collection[int]) -> None:
    is_published = sa.exists().where(publications.c.extraction_id == extractions.c.extraction_id)
    unused = extractions.delete().where(extractions.c.extraction_id.in_(extraction_ids), ~is_published)
    digests = set(connection.scalars(unused.returning(extractions.c.sha256)))

    has_extraction = sa.exists().where(extractions.c.sha256 == contents.c.sha256)
    connection.execute(contents.delete().where(contents.c.sha256.in_(digests), ~has_extraction))
    is_read = sa.exists().where(
        extractions.c.sha256 == content_pages.c.sha256, extractions.c.reader == content_pages.c.reader
    )
    connection.execute(content_pages.delete().where(content_pages.c.sha256.in_(digests), ~is_read))
