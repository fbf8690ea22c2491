"""What the model made of an extraction's pages. Corrections are replayed on it."""

import zlib
from collections.abc import Sequence

import sqlalchemy as sa
from pydantic import TypeAdapter

from formtree.page import Page
from formtree.structure import PageStructure
from storage.results.contents import load_content
from storage.tables.core import extractions
from storage.tables.review import predictions

# A page with words is stored with its content. One without may stand in for a lost page, so it is kept here.
_STORED = TypeAdapter(list[tuple[Page | None, PageStructure]])


def save_prediction(
    connection: sa.Connection, extraction_id: int, pages: Sequence[tuple[Page, PageStructure]]
) -> None:
    stored = [(None if page.lines else page, structure) for page, structure in pages]
    data = zlib.compress(_STORED.dump_json(stored, exclude_defaults=True), 3)
    connection.execute(predictions.insert(), {"extraction_id": extraction_id, "data": data})


def load_prediction(connection: sa.Connection, extraction_id: int) -> list[tuple[Page, PageStructure]]:
    """Empty if there is none, or if its pages have since been read again with another result."""
    query = sa.select(predictions.c.data, extractions.c.sha256, extractions.c.reader).join_from(
        predictions, extractions
    )
    row = connection.execute(query.where(predictions.c.extraction_id == extraction_id)).one_or_none()
    content = load_content(connection, row.sha256, row.reader) if row else None
    if row is None or content is None:
        return []
    pages = []
    for number, (own_page, structure) in enumerate(_STORED.validate_json(zlib.decompress(row.data)), 1):
        page = own_page or content.pages.get(number)
        if page is None or len(page.words) != sum(len(entity.words) for entity in structure.entities):
            return []
        pages.append((page, structure))
    return pages
