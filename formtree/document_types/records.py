"""A document's records: one for each of its parts and each type that recognises that part."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cache

from formtree.document import Document, NamedValue, Record
from formtree.document_types.candidates import Candidate
from formtree.document_types.choice import ColumnResolver
from formtree.document_types.definition import ColumnType, DocumentType, types_key
from formtree.document_types.layout import Layout
from formtree.document_types.names import core_of
from formtree.document_types.recognition import is_of_type
from formtree.document_types.wordings import key_of


@dataclass(frozen=True, slots=True)
class ReadPart:
    """A record, and what the rules need to know of how it came about."""

    type: DocumentType
    record: Record
    first_page: int
    candidates: dict[str, list[Candidate]]  # those that lead, by column


def read_parts(document: Document, types: Sequence[DocumentType]) -> list[ReadPart]:
    return [
        _read(resolver, described, part_no, layout)
        for part_no, layout in _layouts(document)
        for described, resolver in recognised(layout, types)
    ]


def with_records(document: Document, parts: Sequence[ReadPart], types: Sequence[DocumentType]) -> Document:
    records = sorted((part.record for part in parts), key=lambda record: (record.part_no, record.type_name))
    return replace(document, records=tuple(records), types_key=types_key(types))


def recognised(
    layout: Layout, types: Sequence[DocumentType]
) -> Iterator[tuple[DocumentType, ColumnResolver]]:
    @cache
    def resolver(described: DocumentType) -> ColumnResolver:
        return ColumnResolver(layout, described)

    @cache
    def fits(described: DocumentType) -> bool:
        return is_of_type(layout, described, lambda name: bool(resolver(described).leaders(name)))

    for described in types if layout.phrases else ():
        rivals = (
            each for each in types if each.name in described.recognise.except_types and each is not described
        )
        if not any(map(fits, rivals)) and fits(described):
            yield described, resolver(described)


def _layouts(document: Document) -> Iterator[tuple[int, Layout]]:
    part_of = {page.number: page.part_no for page in document.pages}
    entities, fields, tables = defaultdict(list), defaultdict(list), defaultdict(list)
    part_of_entity = {entity.entity_id: part_of.get(entity.page, 1) for entity in document.entities}
    for entity in document.entities:
        entities[part_of_entity[entity.entity_id]].append(entity)
    for field in document.fields:
        fields[part_of_entity.get(field.answer_id)].append(field)
    for table in document.tables:
        tables[part_of.get(table.page)].append(table)
    for part_no in entities:
        yield part_no, Layout(entities[part_no], fields[part_no], tables[part_no], document.locale)


def _read(resolver: ColumnResolver, described: DocumentType, part_no: int, layout: Layout) -> ReadPart:
    candidates = {name: resolver.leaders(name) for name in described.columns}
    values = tuple(
        NamedValue(
            column=name,
            value=found[0].value,
            text=found[0].span.text,
            page=found[0].span.phrase.page,
            box=found[0].span.box,
            entity_id=found[0].span.entity.entity_id,
            confidence=found[0].confidence,
            found_by=str(found[0].found_by),
        )
        for name, found in candidates.items()
        if len(found) == 1 and found[0].value is not None
    )
    record = Record(described.name, part_no, values, _identity(described, values))
    return ReadPart(described, record, layout.phrases[0].page, candidates)


def _identity(described: DocumentType, values: Sequence[NamedValue]) -> str | None:
    """Equal for a PDF and a scan of it, though OCR spells a name or a number a little differently."""
    by_column = {each.column: each.value for each in values}
    if not described.identity or not set(described.identity) <= by_column.keys():
        return None
    parts = [described.name]
    for name in described.identity:
        value = by_column[name]
        if isinstance(value, str):
            parts.append(core_of(value) if described.columns[name].type is ColumnType.NAME else key_of(value))
        else:
            parts.append(str(value.normalize() if isinstance(value, Decimal) else value))
    return hashlib.sha256("\n".join(parts).encode(errors="replace")).hexdigest()[:32]
