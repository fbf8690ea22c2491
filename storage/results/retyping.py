"""Replacing the records of stored extractions when the document types have changed."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace

import sqlalchemy as sa

from formtree.document import Document
from formtree.findings import Finding, Severity
from storage.results.document_rows import load_extraction
from storage.results.publishing import ChangeKind
from storage.results.record_rows import replace_records
from storage.tables.core import changes, extractions, findings, sources
from storage.tables.document_types import typings
from storage.tables.transactions import now

_BATCH_FILES, _BATCH_PAGES = 200, 500


def count_stale(connection: sa.Connection, types_key: str) -> int:
    return connection.execute(sa.select(sa.func.count()).where(_is_stale(types_key))).scalar_one()


def load_stale(connection: sa.Connection, types_key: str) -> dict[int, Document]:
    """A batch, by extraction. Superseded ones count too, as the same bytes can make one current again."""
    stale = sa.select(typings.c.extraction_id).where(_is_stale(types_key)).limit(_BATCH_FILES)
    documents, pages = {}, 0
    for extraction_id in connection.scalars(stale).all():
        documents[extraction_id] = load_extraction(connection, extraction_id)
        pages += len(documents[extraction_id].pages)
        if pages >= _BATCH_PAGES:
            break
    return documents


def store_retyped(connection: sa.Connection, old: Mapping[int, Document], new: Mapping[int, Document]) -> int:
    """Returns how many files' rows have changed. Each of them gets a row in `changes`."""
    changed = []
    for extraction_id, document in new.items():
        before = old[extraction_id]
        as_loaded = (typings.c.extraction_id == extraction_id) & (typings.c.types_key == before.types_key)
        if not connection.execute(
            typings.update().where(as_loaded).values(types_key=document.types_key)
        ).rowcount:
            continue  # removed, or redone by another run
        found = _with_approval(connection, extraction_id, document.findings)
        if document.records != before.records or set(found) != set(before.findings):
            replace_records(connection, extraction_id, document.records)
            _replace_findings(connection, extraction_id, found)
            changed.append(extraction_id)
    uris = sa.select(sources.c.uri).where(sources.c.extraction_id.in_(changed)).order_by(sources.c.source_id)
    time = now(connection)
    rows = [{"uri": uri, "kind": ChangeKind.PUBLICATION, "at": time} for uri in connection.scalars(uris)]
    if rows:
        connection.execute(changes.insert(), rows)
    return len(rows)


def _is_stale(types_key: str) -> sa.ColumnElement[bool]:
    """Two ranges, as an index cannot serve `!=`."""
    return (typings.c.types_key < types_key) | (typings.c.types_key > types_key)


def _with_approval(
    connection: sa.Connection, extraction_id: int, found: Sequence[Finding]
) -> Sequence[Finding]:
    """A person has vouched for an approved file, so no rule sends it back to review."""
    approval = sa.select(extractions.c.approved_at).where(extractions.c.extraction_id == extraction_id)
    if connection.scalar(approval) is None:
        return found
    return [replace(finding, severity=Severity.WARNING) for finding in found]


def _replace_findings(connection: sa.Connection, extraction_id: int, found: Sequence[Finding]) -> None:
    connection.execute(findings.delete().where(findings.c.extraction_id == extraction_id))
    key = {"extraction_id": extraction_id}
    if rows := [key | {"finding_no": number} | asdict(each) for number, each in enumerate(found, 1)]:
        connection.execute(findings.insert(), rows)
    status = "review" if any(each.severity is Severity.ERROR for each in found) else "done"
    connection.execute(
        extractions.update().where(extractions.c.extraction_id == extraction_id).values(status=status)
    )
