"""From a seed to a document. `generate` and `generate_bill` draw their bills with the same code."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial

from model_training.data.labelled import LabelledPage
from model_training.generated.answers import Answer
from model_training.generated.author import Author
from model_training.generated.bills import lookalikes
from model_training.generated.bills.designs import DESIGNS
from model_training.generated.bills.sheet import sheet
from model_training.generated.bills.till import till_receipt
from model_training.generated.canvas import DrawnPage
from model_training.generated.families import (
    composed,
    dense_form,
    forms,
    held_out,
    reports,
    statements,
    work_sheet,
)
from model_training.generated.pdf import draw_pdf
from model_training.generated.seeded_random import SeededRandom
from model_training.generated.truth import label_page
from model_training.generated.vocabulary import BILL_LANGUAGES, LANGUAGES


@dataclass(frozen=True)
class _Family:
    compose: Callable[[Author], list[DrawnPage]]
    weight: float = 0  # its share of the documents; one with no share must be asked for by name
    type_sizes: tuple[float, float] = (7.5, 10.5)
    blank_form: bool = False  # printed first and filled in later
    is_held_out: bool = False
    kind: str = "other"  # of a family of `generate_bill`


# A bill's family names its design here, and its role in `_BILL_FAMILIES`. The other of the two is drawn.
_FAMILIES = {
    "invoice": _Family(partial(sheet, design=DESIGNS["invoice"]), 19),
    "letter_invoice": _Family(partial(sheet, design=DESIGNS["letter_invoice"]), 12),
    "web_invoice": _Family(partial(sheet, design=DESIGNS["web_invoice"]), 6, (8, 11.5)),
    "folio": _Family(partial(sheet, design=DESIGNS["folio"]), 4),
    "electronic_invoice": _Family(partial(sheet, design=DESIGNS["electronic_invoice"]), 4),
    "order_form": _Family(partial(sheet, role="order", design=DESIGNS["order_form"]), 3, blank_form=True),
    "bill": _Family(partial(sheet, role="invoice", design=DESIGNS["bill"]), 5, (7, 9.5)),
    "statement": _Family(statements.statement, 3),
    "pay_stub": _Family(statements.pay_stub, 5, (7, 9.5)),
    "receipt": _Family(partial(till_receipt, role="till"), 11),
    "application": _Family(forms.application, 11, blank_form=True),
    "tax_return": _Family(forms.tax_return, 5, (7, 9), blank_form=True),
    "tax_slip": _Family(forms.tax_slip, 6, (7, 9), blank_form=True),
    "certificate": _Family(forms.certificate, 3, (7, 8.5), blank_form=True),
    "typewritten": _Family(forms.typewritten, 6, (8.5, 11)),
    "record": _Family(forms.record, 4, (8.5, 11.5)),
    "composed": _Family(composed.composed, 30),
    "dense_form": _Family(dense_form.dense_form, 0, (7, 9.5), blank_form=True),
    "work_sheet": _Family(work_sheet.work_sheet, 0, (8, 10.5)),
    "report": _Family(reports.report, 0, (8, 11)),
    "margin_dossier": _Family(held_out.margin_dossier, 0, (8.5, 10), is_held_out=True),
    "two_column_claim": _Family(held_out.two_column_claim, 0, (8, 9), is_held_out=True),
    "landscape_job_card": _Family(held_out.landscape_job_card, 0, (8.5, 10), is_held_out=True),
}
_BILL_FAMILIES = {
    "invoice": _Family(partial(sheet, role="invoice"), 50, kind="invoice"),
    "credit_note": _Family(partial(sheet, role="credit_note"), 8, kind="credit_note"),
    "sheet_receipt": _Family(partial(sheet, role="receipt"), 3, kind="receipt"),
    "till_receipt": _Family(partial(till_receipt, role="till"), 31, kind="receipt"),
    "ticket": _Family(partial(till_receipt, role="ticket"), 4, kind="receipt"),
    "fuel_slip": _Family(partial(till_receipt, role="fuel"), 2, kind="receipt"),
    "card_slip": _Family(partial(till_receipt, role="card_slip"), 2, kind="receipt"),
    "quote": _Family(partial(sheet, role="quote")),
    "order": _Family(partial(sheet, role="order")),
    "delivery_note": _Family(lookalikes.delivery_note),
    "reminder": _Family(lookalikes.reminder),
    "letter": _Family(lookalikes.letter),
    "terms_page": _Family(lookalikes.terms_page),
}
TRAINING_FAMILIES = tuple(name for name, family in _FAMILIES.items() if not family.is_held_out)
HELD_OUT_FAMILIES = tuple(name for name, family in _FAMILIES.items() if family.is_held_out)
BILL_FAMILIES = tuple(name for name, family in _BILL_FAMILIES.items() if family.weight)
LOOKALIKE_FAMILIES = tuple(name for name, family in _BILL_FAMILIES.items() if not family.weight)


@dataclass(frozen=True)
class GeneratedDocument:
    family: str
    language: str
    pages: tuple[LabelledPage, ...]
    _sheets: tuple[DrawnPage, ...] = field(repr=False, compare=False)

    def pdf(self) -> bytes:
        """Return the pages with each word where its box says. Check boxes are drawn, and are not text."""
        return draw_pdf(self._sheets, self.language)


@dataclass(frozen=True)
class GeneratedBill:
    family: str
    kind: str  # invoice, credit_note, receipt or other
    locale: str
    pages: tuple[LabelledPage, ...]
    # By column. None means that the column is not printed, and an ambiguous column is left out.
    answers: Mapping[str, Answer]
    items: tuple[tuple[str, float], ...]  # descriptions and amounts; empty where they are ambiguous


def generate(seed: int, family: str | None = None, language: str | None = None) -> GeneratedDocument:
    """Return the document of this seed. With no family, one of `TRAINING_FAMILIES` is drawn."""
    return _draw(seed, family, language, is_bill=False)[0]


def generate_bill(seed: int, family: str | None = None, language: str | None = None) -> GeneratedBill:
    """Return the bill of this seed, with the value of each named column.

    With no family, one of `BILL_FAMILIES` is drawn. One of `LOOKALIKE_FAMILIES` has no answers.
    """
    document, author = _draw(seed, family, language, is_bill=True)
    kind, region, answers = _BILL_FAMILIES[document.family].kind, author.values.region, author.answers
    if kind == "other":
        return GeneratedBill(document.family, kind, region.locale, document.pages, {}, ())
    mark = re.compile(rf"(?<![^\W\d])({re.escape(region.symbol)}|{region.currency})(?![^\W\d])")
    if any(mark.search(line.text) for labelled in document.pages for line in labelled.page.lines):
        answers.record("currency", region.currency)
    else:
        answers.leave_open("currency")  # the address may still imply it
    items = tuple((name, float(amount)) for name, amount in answers.items)
    return GeneratedBill(document.family, kind, region.locale, document.pages, answers.by_column, items)


def _draw(
    seed: int, family: str | None, language: str | None, is_bill: bool
) -> tuple[GeneratedDocument, Author]:
    families, languages = (_BILL_FAMILIES, BILL_LANGUAGES) if is_bill else (_FAMILIES, LANGUAGES)
    rng = SeededRandom(f"bill {seed}" if is_bill else seed)
    family = _choose(rng, "family", family, {name: each.weight for name, each in families.items()})
    language, chosen = _choose(rng, "language", language, languages), families[family]
    author = Author(rng, language, rng.uniform(*chosen.type_sizes), chosen.blank_form, is_answerable=is_bill)
    drawn_pages = tuple(chosen.compose(author))
    name, line_gap = f"{'bill-' * is_bill}{family}-{language}-{seed}", rng.uniform(0.85, 1.6)
    pages = tuple(
        label_page(f"{name}-{number}", number, page, line_gap) for number, page in enumerate(drawn_pages, 1)
    )
    return GeneratedDocument(family, language, pages, drawn_pages), author


def _choose(rng: SeededRandom, what: str, given: str | None, weights: Mapping[str, float]) -> str:
    # It is drawn even when given, so that naming what the seed would choose changes nothing.
    drawn = rng.weighted(weights)
    if given and given not in weights:
        raise ValueError(f"unknown {what} {given!r}: choose from {', '.join(weights)}")
    return given or drawn
