"""Reads the changes that a webhook has not yet accepted, and keeps its place among them."""

from typing import Any

import sqlalchemy as sa

from storage.reports.exports import latest_seq
from storage.results.changes import ChangeKind
from storage.results.document_rows import load_document
from storage.tables.core import changes, deliveries, extractions, sources

_AT_ONCE = 50
_EVENTS = {
    ChangeKind.PUBLICATION: "stored",
    ChangeKind.CORRECTION: "corrected",
    ChangeKind.REMOVAL: "removed",
}


def register_receiver(connection: sa.Connection, receiver: str) -> None:
    """A new receiver starts after the latest change."""
    if connection.scalar(sa.select(deliveries.c.seq).where(deliveries.c.receiver == receiver)) is None:
        connection.execute(deliveries.insert(), {"receiver": receiver, "seq": latest_seq(connection)})


def undelivered(connection: sa.Connection, receiver: str) -> list[dict[str, Any]]:
    """Return the next events. Each has its file's status and named values as they are now."""
    place = sa.select(deliveries.c.seq).where(deliveries.c.receiver == receiver).scalar_subquery()
    query = sa.select(changes, extractions.c.approved_by).outerjoin_from(
        changes, sources, sources.c.uri == changes.c.uri
    )
    query = query.outerjoin(extractions).where(changes.c.seq > place).order_by(changes.c.seq).limit(_AT_ONCE)
    events = []
    for row in connection.execute(query).all():
        document = load_document(connection, row.uri)
        records = [
            {
                "type": each.type_name,
                "part_no": each.part_no,
                "values": {v.column: v.value for v in each.values},
            }
            for each in (document.records if document else ())
        ]
        events.append(
            {
                "event": f"document.{'approved' if row.action == 'approve' else _EVENTS[row.kind]}",
                "seq": row.seq,
                "at": row.at,
                "uri": row.uri,
                "status": document and document.status,
                "approved_by": row.approved_by,
                "records": records,
            }
        )
    return events


def mark_delivered(connection: sa.Connection, receiver: str, seq: int) -> None:
    behind = (deliveries.c.receiver == receiver) & (deliveries.c.seq < seq)
    connection.execute(deliveries.update().where(behind).values(seq=seq))
