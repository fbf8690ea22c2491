"""Applying the document types to what is stored, without OCR or the model."""

import logging
from functools import cache
from typing import TYPE_CHECKING

from formtree.document_types.definition import types_key
from formtree.thresholds import Thresholds
from storage.database import Database
from storage.results.retyping import count_stale, load_stale, store_retyped
from storage.results.types import load_types

if TYPE_CHECKING:
    from flows.validation import Validator

log = logging.getLogger("formtree")


def apply_types(database: Database) -> int:
    """Redo the records that come from other types, a batch to a commit. Returns how many files changed."""

    @cache
    def validator() -> "Validator":
        from flows.validation import Validator  # slow to import, and most runs find nothing to redo

        return Validator(Thresholds())

    changed = 0
    types = database.read(load_types)
    if waiting := database.read(count_stale, types_key(types)):
        log.info("Applying the document types to %s stored extractions.", f"{waiting:,}")
    while waiting and (stale := database.read(load_stale, types_key(types))):
        redone = validator().retype(list(stale.values()), types)
        changed += database.write(store_retyped, stale, dict(zip(stale, redone, strict=True)))
        types = database.read(load_types)  # someone may have changed them meanwhile
    return changed
