"""The documents that the bundled scorer learns from, as examples of the shipped types."""

import json
from collections.abc import Iterator
from pathlib import Path

from formtree.assembly import assemble_parts
from formtree.columns.roles import INVOICE_NAMES
from formtree.document_types.loading import shipped_types
from formtree.layout.part import layouts_of
from formtree.layout.wordings import key_of
from formtree.tables.decision import decide_tables
from formtree.tables.tagger.trees import Tagger
from model_training.data.page_cache import PageCache
from model_training.named_columns.absent_values import cut_off
from model_training.named_columns.answered import AnsweredDocument
from model_training.named_columns.caption_examples import caption_examples
from model_training.named_columns.cord_examples import cord_examples
from model_training.named_columns.examples import Example
from model_training.named_columns.generated_examples import generated_examples

_GENERATED, _CORD, _FORMS = 1600, 120, 200
# Against 1 for a real document.
_GENERATED_WEIGHT, _CORD_WEIGHT = 0.2, 0.25
_CUT_OFF_EVERY = 2
_ISSUER_LETTERS = 5  # a chain's shops begin alike


def real_documents(data: Path, cache: Path) -> list[AnsweredDocument]:
    """Return the training receipts and the bills, as our OCR and the default model read them."""
    read, documents = PageCache(cache).pages, []
    for folder in (data / "receipts" / "train", data / "bills"):
        for name, known in json.loads((folder / "expected.json").read_text("utf-8")).items():
            issuer = known.get("layout") or key_of(known["invoice"].get("vendor", name))[:_ISSUER_LETTERS]
            pages, items = tuple(read(folder / "files" / name)), tuple(map(tuple, known.get("items") or ()))
            names = tuple(known.get("vendor_names", ()))
            documents.append(
                AnsweredDocument(name, issuer, known["kind"], pages, known["invoice"], items, "", names)
            )
    return documents


def further_examples(data: Path) -> Iterator[Example]:
    """Yield generated bills, CORD's receipts and generated forms."""
    for number, document in enumerate(generated_examples(_GENERATED)):
        for example in as_examples(document, _GENERATED_WEIGHT):
            yield example
            if number % _CUT_OFF_EVERY == 0:
                yield from cut_off(example)
    for document in cord_examples(data / "cord-r", _CORD):
        yield from as_examples(document, _CORD_WEIGHT)
    yield from caption_examples(_FORMS)


def as_examples(
    document: AnsweredDocument, weight: float = 1, tagger: Tagger | None = None
) -> Iterator[Example]:
    """Yield the document as one part of the shipped type for its kind, unless it has no text."""
    invoices, receipts = shipped_types()
    document_type, locale = receipts if document.kind == "receipt" else invoices, document.locale or None
    roles = {name: INVOICE_NAMES.get(name, name) for name in document_type.columns}
    answers = {name: document.answers[role] for name, role in roles.items() if role in document.answers}
    assembled = assemble_parts(decide_tables(document.pages, locale, tagger=tagger), {}, locale)
    for _, layout in layouts_of(assembled):
        yield Example(
            *(document.name, document.issuer, layout, document_type, answers),
            *(weight, assembled, document.items, document.other_names),
        )
