"""Stores the pages that were read from a content, and finds its reusable extractions."""

import zlib
from collections.abc import Iterable
from dataclasses import dataclass

import sqlalchemy as sa
from pydantic import TypeAdapter

from formtree.page import Page
from storage.results.outcomes import Pipeline
from storage.tables.core import content_pages, contents, extractions

_PAGE = TypeAdapter(Page)


@dataclass(frozen=True, slots=True)
class StoredContent:
    page_count: int
    pages: dict[int, Page]  # by number; a page that could not be read is missing


def find_extraction(
    connection: sa.Connection, sha256: str, pipeline: Pipeline, made_by_run: int | None = None
) -> int | None:
    """Return the id of the latest extraction of these bytes that can be reused, or None.

    It must include the latest corrections, and be either approved or a complete result of the same pipeline.
    """
    is_alike = (extractions.c.pipeline == pipeline.key) & extractions.c.complete
    if made_by_run is not None:
        is_alike &= extractions.c.run_id == made_by_run
    query = sa.select(sa.func.max(extractions.c.extraction_id)).join_from(extractions, contents)
    query = query.where(
        extractions.c.sha256 == sha256,
        extractions.c.revision == contents.c.revision,
        is_alike | extractions.c.approved_at.is_not(None),
    )
    extraction_id: int | None = connection.scalar(query)
    return extraction_id


def content_revision(connection: sa.Connection, sha256: str) -> int:
    return connection.scalar(sa.select(contents.c.revision).where(contents.c.sha256 == sha256)) or 0


def has_no_pages(connection: sa.Connection, sha256: str) -> bool:
    """Return whether the content is stored, and only holds other files, as an archive does."""
    return bool(connection.scalar(sa.select(contents.c.page_count == 0).where(contents.c.sha256 == sha256)))


def load_content(connection: sa.Connection, sha256: str, reader: str) -> StoredContent | None:
    page_count = connection.scalar(sa.select(contents.c.page_count).where(contents.c.sha256 == sha256))
    if page_count is None:
        return None
    rows = connection.execute(sa.select(content_pages).where(_read_by(sha256, reader)))
    return StoredContent(page_count, {r.page: _PAGE.validate_json(zlib.decompress(r.data)) for r in rows})


def save_content(
    connection: sa.Connection, sha256: str, page_count: int, reader: str, pages: Iterable[Page]
) -> None:
    rows = [
        {
            "sha256": sha256,
            "reader": reader,
            "page": page.number,
            "data": zlib.compress(_PAGE.dump_json(page), 3),
        }
        for page in pages
    ]
    if connection.execute(
        contents.update().where(contents.c.sha256 == sha256).values(page_count=page_count)
    ).rowcount:
        replaced = content_pages.c.page.in_([row["page"] for row in rows])
        connection.execute(content_pages.delete().where(_read_by(sha256, reader), replaced))
    else:
        connection.execute(contents.insert(), {"sha256": sha256, "page_count": page_count})
    if rows:
        connection.execute(content_pages.insert(), rows)


def _read_by(sha256: str, reader: str) -> sa.ColumnElement[bool]:
    return (content_pages.c.sha256 == sha256) & (content_pages.c.reader == reader)
