"""Applies the document types to what is stored, without OCR or the model."""

import logging
from collections.abc import Sequence
from dataclasses import replace

from flows.pipeline.chain import Chain
from formtree.corrections import approve
from formtree.document import Document, Record
from formtree.document_types.definition import DocumentType, types_key
from formtree.document_types.loading import shipped_types
from storage.database import Database
from storage.results.retyping import Stale, count_stale, load_stale, store_retyped
from storage.results.types import load_types

log = logging.getLogger("formtree")


def apply_types(database: Database, chain: Chain) -> int:
    """Redo the records that were read with other types, a batch per commit. Return how many files changed."""
    changed = 0
    types = database.read(load_types)
    if waiting := database.read(count_stale, types_key(types)):
        log.info("Applying the document types to %s stored extractions.", f"{waiting:,}")
    while waiting and (batch := database.read(load_stale, types_key(types))):
        checked = chain.check([_retype(stale, types, chain) for stale in batch], types, stored=True)
        # No rule sends an approved file back to review.
        redone = [
            approve(each) if stale.is_approved else each for stale, each in zip(batch, checked, strict=True)
        ]
        changed += database.write(store_retyped, batch, redone)
        types = database.read(load_types)  # someone may have changed them meanwhile
    return changed


def _retype(stale: Stale, types: Sequence[DocumentType], chain: Chain) -> Document:
    stored = stale.document
    if stale.pages:
        rebuilt = chain.rebuild(stale.pages, types, stored.locale, stale.corrections)
        if [page.part_no for page in rebuilt.pages] != [page.part_no for page in stored.pages]:
            return chain.check([rebuilt], types)[0]
    document = chain.read_records(stored, types)
    return _with_approved_bills(document, stored.records, types) if stale.is_approved else document


def _with_approved_bills(
    document: Document, approved: Sequence[Record], types: Sequence[DocumentType]
) -> Document:
    """Keep the approved rows of the shipped types, because a new release must not change approved values."""
    shipped = {each.name for each in types if each.key in (one.key for one in shipped_types())}
    found = {(record.part_no, record.type_name): record for record in document.records}
    bills = [record for record in approved if record.type_name in shipped]
    parts = {record.part_no for record in bills}
    records = [
        each for each in document.records if each.type_name not in shipped or each.part_no not in parts
    ]
    for bill in bills:
        new = found.get((bill.part_no, bill.type_name), bill)
        columns = next(each.columns for each in types if each.name == bill.type_name)
        values = tuple(value for value in bill.values if value.column in columns)
        records.append(
            replace(bill, values=values, lines=bill.lines or new.lines, taxes=bill.taxes or new.taxes)
        )
    return replace(document, records=tuple(sorted(records, key=lambda each: (each.part_no, each.type_name))))
