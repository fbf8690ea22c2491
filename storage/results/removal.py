"""The only two ways in which rows are deleted: a file is forgotten, or old extractions are pruned."""

import datetime
from collections.abc import Collection

import sqlalchemy as sa

from storage.queue.jobs import within
from storage.results.publishing import ChangeKind
from storage.sources.files import Scope
from storage.tables.core import changes, content_pages, contents, extractions, jobs, publications, sources
from storage.tables.transactions import now

# Each call removes at most so many, to let other writers have their turn. Call until it returns 0.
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
    """Remove extractions that were superseded at least `age` ago."""
    old = sa.select(publications).where(publications.c.superseded_at <= now(connection) - age).limit(_STEP)
    rows = connection.execute(old).all()
    pruned = publications.c.publication_id.in_([row.publication_id for row in rows])
    connection.execute(publications.delete().where(pruned))
    delete_unused(connection, {row.extraction_id for row in rows})
    return len(rows)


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
