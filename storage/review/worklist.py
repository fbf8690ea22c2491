"""Lists the documents that wait for review, those with the most errors first."""

from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from formtree.findings import Severity
from storage.tables.core import contents, extractions, findings, pages, sources

PAGE_SIZE = 50


@dataclass(frozen=True, slots=True)
class Queue:
    waiting: int  # both counts include only documents that match the search
    approved: int
    documents: list[dict[str, Any]]


def read_queue(connection: sa.Connection, approved: bool = False, search: str = "", offset: int = 0) -> Queue:
    """Return one page of the queue. A file matches if its uri or its text has every word of `search`."""
    matching = sa.select().select_from(sources.join(extractions)).where(*map(_mentions, search.split()))
    counted = matching.add_columns(sa.func.count(), sa.func.count(extractions.c.approved_at))
    total, approvals = connection.execute(counted).one()

    own = findings.c.extraction_id == extractions.c.extraction_id
    errors, warnings = (
        sa.select(sa.func.count()).where(own, findings.c.severity == severity).scalar_subquery().label(name)
        for name, severity in (("errors", Severity.ERROR), ("warnings", Severity.WARNING))
    )
    worst = sa.select(findings.c.message).where(own).order_by(findings.c.severity, findings.c.finding_no)
    page_count = sa.select(contents.c.page_count).where(contents.c.sha256 == extractions.c.sha256)
    listed = matching.add_columns(
        sources.c.source_id,
        sources.c.uri,
        extractions.c.approved_by,
        errors,
        warnings,
        worst.limit(1).scalar_subquery().label("reason"),
        page_count.scalar_subquery().label("page_count"),
    )
    if approved:
        listed = listed.where(extractions.c.approved_at.is_not(None)).order_by(
            extractions.c.approved_at.desc()
        )
    else:
        listed = listed.where(extractions.c.approved_at.is_(None)).order_by(errors.desc(), warnings.desc())
    rows = connection.execute(listed.order_by(sources.c.uri).limit(PAGE_SIZE).offset(offset)).mappings()
    return Queue(total - approvals, approvals, [dict(row) for row in rows])


def _mentions(word: str) -> sa.ColumnElement[bool]:
    # SQLite ignores the case of ASCII letters only.
    spellings = sorted({word, word.lower(), word.upper(), word.capitalize()})

    def holds(column: sa.ColumnElement[str]) -> sa.ColumnElement[bool]:
        return sa.or_(*(column.icontains(spelling, autoescape=True) for spelling in spellings))

    in_text = sa.exists().where(pages.c.extraction_id == extractions.c.extraction_id, holds(pages.c.text))
    return holds(sources.c.uri) | in_text
