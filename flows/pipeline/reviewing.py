"""Applies a reviewer's steps. Each runs the chain on the corrected pages and stores the result."""

from collections.abc import Callable, Sequence

import sqlalchemy as sa

from flows.pipeline.chain import Chain
from formtree.corrections import (
    Correction,
    Edit,
    EditError,
    StructuredPage,
    apply_corrections,
    approve,
    describe_edit,
)
from formtree.document import Document
from storage.database import Database
from storage.results.corrections import add_correction, undo_correction
from storage.results.types import load_types
from storage.review.reviews import Review, publish_review


class ReviewService:
    """Corrects and approves documents.

    Each step takes the `Review` that the reviewer saw, and raises `StaleReview` if that is out of date.
    """

    def __init__(self, database: Database, chain: Chain) -> None:
        self._database = database
        self._chain = chain

    def correct(self, seen: Review, edit: Edit, reviewer: str) -> None:
        earlier = seen.history.corrections
        correction = describe_edit(edit, seen.document, apply_corrections(_pages(seen), earlier).pages)
        document = self._rebuild(seen, [*earlier, correction])
        self._publish(seen, document, lambda c: add_correction(c, seen.sha256, correction, reviewer))

    def undo(self, seen: Review, correction_id: int, reviewer: str) -> None:
        kept = [entry.correction for entry in seen.history.entries if entry.correction_id != correction_id]
        if len(kept) == len(seen.history.entries):
            raise EditError("The document has no such correction.")
        self._publish(seen, self._rebuild(seen, kept), lambda c: undo_correction(c, correction_id, reviewer))

    def approve(self, seen: Review, reviewer: str) -> None:
        self._database.write(publish_review, seen, approve(seen.document), reviewer)

    def reopen(self, seen: Review) -> None:
        self._database.write(publish_review, seen, self._rebuild(seen, seen.history.corrections), None)

    def _rebuild(self, seen: Review, corrections: Sequence[Correction]) -> Document:
        types = self._database.read(load_types)
        document = self._chain.rebuild(_pages(seen), types, seen.document.locale, corrections)
        return self._chain.check([document], types)[0]

    def _publish(self, seen: Review, document: Document, record: Callable[[sa.Connection], None]) -> None:
        def commit(connection: sa.Connection) -> None:
            publish_review(connection, seen, document, approved_by=None)
            record(connection)

        self._database.write(commit)


def _pages(seen: Review) -> Sequence[StructuredPage]:
    if not seen.prediction:
        raise EditError(
            "This file's stored pages are out of date. Run `formtree extract --force` on it first."
        )
    return seen.prediction
