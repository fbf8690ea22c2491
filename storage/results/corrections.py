"""Stores and loads corrections.

They belong to a content, so they apply to every file with those bytes, whichever model reads it.
"""

import datetime
from dataclasses import dataclass

import sqlalchemy as sa
from pydantic import TypeAdapter

from formtree.corrections import Correction
from formtree.geometry import enclose
from storage.results.contents import content_revision
from storage.tables.review import corrections
from storage.tables.transactions import now

_CORRECTION = TypeAdapter(Correction)


@dataclass(frozen=True, slots=True)
class StoredCorrection:
    correction_id: int
    correction: Correction
    corrected_by: str
    corrected_at: datetime.datetime


@dataclass(frozen=True, slots=True)
class History:
    revision: int = 0  # goes up with every correction, undo and approval
    entries: tuple[StoredCorrection, ...] = ()  # the corrections that are not undone, oldest first

    @property
    def corrections(self) -> list[Correction]:
        return [entry.correction for entry in self.entries]


def load_history(connection: sa.Connection, sha256: str) -> History:
    if not (revision := content_revision(connection, sha256)):
        return History()
    in_force = sa.select(corrections).where(corrections.c.sha256 == sha256, corrections.c.undone_at.is_(None))
    entries = (
        StoredCorrection(
            row.correction_id, _CORRECTION.validate_json(row.data), row.corrected_by, row.corrected_at
        )
        for row in connection.execute(in_force.order_by(corrections.c.correction_id))
    )
    return History(revision, tuple(entries))


def add_correction(connection: sa.Connection, sha256: str, correction: Correction, reviewer: str) -> None:
    values = {
        "sha256": sha256,
        "data": _CORRECTION.dump_json(correction).decode(),
        "page": correction.target.page,
        **enclose(correction.target.boxes)._asdict(),
        "kind": correction.kind,
        "text": correction.target.text,
        "old_value": correction.old_value,
        "new_value": correction.new_value,
        "corrected_by": reviewer,
        "corrected_at": now(connection),
    }
    connection.execute(corrections.insert(), values)


def undo_correction(connection: sa.Connection, correction_id: int, reviewer: str) -> None:
    undone = corrections.update().where(corrections.c.correction_id == correction_id)
    connection.execute(undone.values(undone_by=reviewer, undone_at=now(connection)))
