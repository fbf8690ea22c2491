"""Hides the values of masked columns wherever a document repeats them."""

import re
from collections.abc import Callable, Sequence
from dataclasses import fields, is_dataclass, replace
from typing import Any

from formtree.document import Document, Entity, Value
from formtree.document_types.definition import DocumentType

MASK = "•"
_SHORTEST = 3  # letters and digits; a shorter value would hide them in every other text
_NAMES = {"type_name", "column", "table", "rule", "found_by", "identity", "types_key", "locale"}


def has_masks(types: Sequence[DocumentType]) -> bool:
    return any(column.mask is not None for each in types for column in each.columns.values())


def is_masked(document: Document) -> bool:
    return any(MASK in each.text for record in document.records for each in record.values)


def mask_document(document: Document, types: Sequence[DocumentType]) -> Document:
    """Return the document with each masked value hidden in every text, however it is spaced or punctuated.

    So is whatever matches a masked column's `pattern`, even if the column was not found.
    """
    if not has_masks(types):
        return document
    by_name, kept = {each.name: each for each in types}, {}
    for record in document.records:
        for name, column in by_name[record.type_name].columns.items():
            if column.mask is None:
                continue
            if column.pattern:
                kept[rf"(?<!\w)(?:{column.pattern})(?!\w)"] = column.mask
            named = record.get(name)
            for text in (named.text, str(named.value)) if named and MASK not in named.text else ():
                letters = [re.escape(each) for each in text if each.isalnum()]
                edge = "" if len(letters) >= _SHORTEST else r"\b"
                kept[rf"(?i){edge}" + r"[\W_]{0,3}".join(letters) + edge] = column.mask
    if not kept:
        return document
    patterns = [(re.compile(pattern), count) for pattern, count in kept.items()]

    def hide(text: str) -> str:
        for pattern, count in patterns:
            text = pattern.sub(lambda match, count=count: masked_text(match[0], count), text)  # type: ignore[misc]
        return text

    masked: Document = _with_texts(document, hide)
    return masked


def masked_text(text: str, kept: int) -> str:
    letters = sum(map(str.isalnum, text))
    return re.sub(r"[^\W_]", MASK, text, count=letters - min(kept, letters // 2))


def _with_texts(value: Any, hide: Callable[[str], str]) -> Any:
    if type(value) is str:
        return hide(value)
    if type(value) is tuple:
        return tuple(_with_texts(each, hide) for each in value)
    if not is_dataclass(value) or isinstance(value, type):
        return value
    names = (each.name for each in fields(value) if each.name not in _NAMES)
    changed = replace(value, **{name: _with_texts(getattr(value, name), hide) for name in names})
    if isinstance(value, Entity) and isinstance(changed, Entity) and changed.text != value.text:
        return replace(changed, value=Value())  # its digits may have been read as a number
    return changed
