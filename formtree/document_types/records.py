"""A document's records: one for each of its parts and each type that recognises that part."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from functools import cache

from formtree.company import NO_COMPANY, Company
from formtree.document import Document, NamedValue, Record
from formtree.document_types.candidates import Candidate
from formtree.document_types.choice import ColumnResolver
from formtree.document_types.definition import ColumnType, DocumentType, types_key
from formtree.document_types.layout import Layout
from formtree.document_types.names import core_of
from formtree.document_types.recognition import is_of_type
from formtree.document_types.wordings import key_of
from formtree.findings import Finding, Severity

_RULES = ("column_conflict", "column_unsettled", "column_required", "column_failure")
_QUOTED_RIVALS = 4


def read_records(
    document: Document, types: Sequence[DocumentType], company: Company = NO_COMPANY
) -> Document:
    """Return the document with its records, and with findings for the columns that stayed NULL.

    Records and such findings that it already has are replaced.
    """
    records, findings = [], []
    try:
        for part_no, layout in _layouts(document):
            for described, resolver in recognised(layout, types):
                records.append(_read(resolver, described, part_no))
                findings += _gaps(resolver, described, layout.phrases[0].page)
    except Exception as error:  # it must not cost the file its other rows, and its message may quote it
        message = f"Reading its named columns ended in an unexpected {type(error).__name__}."
        records, findings = [], [Finding("column_failure", Severity.ERROR, message)]
    return replace(
        document,
        records=tuple(sorted(records, key=lambda record: (record.part_no, record.type_name))),
        findings=(*(each for each in document.findings if each.rule not in _RULES), *findings),
        types_key=types_key(types),
    )


def _gaps(resolver: ColumnResolver, described: DocumentType, first_page: int) -> Iterator[Finding]:
    for name, column in described.columns.items():
        found, subject = resolver.leaders(name), f"{described.name}.{name}"
        severity = column.severity if column.required else Severity.WARNING
        if not found:
            if column.required:
                yield Finding(
                    "column_required", severity, f"{subject} is required, but was not found.", first_page
                )
            continue
        place = found[0].span.phrase.page, found[0].span.entity.entity_id
        if len(found) > 1:
            message = f"{subject} is NULL, because the document gives several values: {_quoted(found)}."
            yield Finding("column_conflict", severity, message, *place)
        elif found[0].value is None:
            message = f"{subject} is NULL, because {_quoted(found)} can be read in two ways."
            yield Finding("column_unsettled", severity, f"{message} --locale can say which is meant.", *place)


def _quoted(candidates: Sequence[Candidate]) -> str:
    texts = [f'"{each.value if isinstance(each.value, str) else each.span.text}"' for each in candidates]
    return ", ".join([*texts[:_QUOTED_RIVALS], *["..."] * (len(texts) > _QUOTED_RIVALS)])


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


def _read(resolver: ColumnResolver, described: DocumentType, part_no: int) -> Record:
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
    return Record(described.name, part_no, values, _identity(described, values))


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
