"""Decides which types a part is of, where several may recognise it."""

from collections.abc import Iterator, Sequence
from functools import cache

from formtree.columns.candidates.finder import CandidateFinder
from formtree.columns.ranking.scorer import Scorer
from formtree.columns.recognition import is_of_type, stated_kind
from formtree.columns.resolver import ColumnResolver
from formtree.columns.sources.part import PartSources
from formtree.columns.tables import read_rows
from formtree.company import NO_COMPANY, Company
from formtree.document_types.definition import DocumentType
from formtree.document_types.loading import SHIPPED_NAMES
from formtree.kinds.classifier import Kind


def matching_resolvers(
    part: PartSources,
    types: Sequence[DocumentType],
    company: Company = NO_COMPANY,
    scorer: Scorer | None = None,
) -> Iterator[ColumnResolver]:
    """Yield a resolver for the type that a reviewer has chosen, or else for each that recognises the part.

    The XML of an e-invoice settles the part's kind. A form's copy is no invoice or receipt.
    """
    is_copy = any(map(part.is_copy_of, types))
    layout, stated = part.layout, stated_kind(part.e_invoice) if part.e_invoice else None

    @cache
    def resolver(document_type: DocumentType) -> ColumnResolver:
        return ColumnResolver(CandidateFinder(layout, document_type, company), scorer)

    @cache
    def fits(document_type: DocumentType) -> bool:
        def has_value(name: str) -> bool:
            if name in document_type.tables:
                return any(row.table == name for row in read_rows(resolver(document_type).finder))
            return bool(resolver(document_type).choice(name).leaders)

        if part.is_claimed_for(document_type):
            return True
        if document_type.template or (is_copy and document_type.name in SHIPPED_NAMES):
            return False
        if document_type.name == "invoices" and stated not in (None, Kind.OTHER):
            return True
        return bool(layout.phrases) and is_of_type(layout, document_type, has_value, stated)

    def outranks(rival: DocumentType, document_type: DocumentType) -> bool:
        own, theirs = document_type.recognise, rival.recognise
        is_first = rival.name in own.except_types or document_type.name in theirs.instead_of
        is_second = document_type.name in theirs.except_types or rival.name in own.instead_of
        return (is_first and fits(rival)) or (is_second and part.is_claimed_for(rival))

    if part.chosen_type:
        types = [each for each in types if part.is_claimed_for(each)]
    for document_type in types if layout.phrases or stated else ():
        rivals = (each for each in types if each is not document_type)
        # A form's type fits only its claimed copies. There may be hundreds, and each has as many rivals.
        if part.is_claimed_for(document_type) or (
            not document_type.template
            and not any(outranks(each, document_type) for each in rivals)
            and fits(document_type)
        ):
            yield resolver(document_type)
