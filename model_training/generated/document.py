"""From a seed to a document."""

from collections.abc import Callable
from dataclasses import dataclass, field

from model_training.data.labelled import LabelledPage
from model_training.generated.author import Author
from model_training.generated.canvas import DrawnPage
from model_training.generated.families import (
    composed,
    forms,
    held_out,
    invoices,
    receipts,
    reports,
    statements,
)
from model_training.generated.pdf import draw_pdf
from model_training.generated.seeded_random import SeededRandom
from model_training.generated.truth import label_page
from model_training.generated.vocabulary import LANGUAGES


@dataclass(frozen=True)
class _Family:
    compose: Callable[[Author], list[DrawnPage]]
    weight: float  # its share of the documents; one with no share must be asked for by name
    type_sizes: tuple[float, float] = (7.5, 10.5)
    blank_form: bool = False  # printed first and filled in later
    is_held_out: bool = False


_FAMILIES = {
    family.compose.__name__: family
    for family in (
        _Family(invoices.invoice, 19),
        _Family(invoices.letter_invoice, 12),
        _Family(invoices.web_invoice, 6, (8, 11.5)),
        _Family(invoices.folio, 4),
        _Family(invoices.electronic_invoice, 4),
        _Family(invoices.order_form, 3, blank_form=True),
        _Family(statements.bill, 5, (7, 9.5)),
        _Family(statements.statement, 3),
        _Family(statements.pay_stub, 5, (7, 9.5)),
        _Family(receipts.receipt, 11),
        _Family(forms.application, 11, blank_form=True),
        _Family(forms.tax_return, 5, (7, 9), blank_form=True),
        _Family(forms.tax_slip, 6, (7, 9), blank_form=True),
        _Family(forms.certificate, 3, (7, 8.5), blank_form=True),
        _Family(forms.typewritten, 6, (8.5, 11)),
        _Family(forms.record, 4, (8.5, 11.5)),
        _Family(composed.composed, 30),
        _Family(reports.report, 0, (8, 11)),
        _Family(held_out.margin_dossier, 0, (8.5, 10), is_held_out=True),
        _Family(held_out.two_column_claim, 0, (8, 9), is_held_out=True),
        _Family(held_out.landscape_job_card, 0, (8.5, 10), is_held_out=True),
    )
}
TRAINING_FAMILIES = tuple(name for name, family in _FAMILIES.items() if not family.is_held_out)
HELD_OUT_FAMILIES = tuple(name for name, family in _FAMILIES.items() if family.is_held_out)


@dataclass(frozen=True)
class GeneratedDocument:
    family: str
    language: str
    pages: tuple[LabelledPage, ...]
    _sheets: tuple[DrawnPage, ...] = field(repr=False, compare=False)

    def pdf(self) -> bytes:
        """The pages with each word where its box says. Check boxes are drawn, and are not text."""
        return draw_pdf(self._sheets, self.language)


def generate(seed: int, family: str | None = None, language: str | None = None) -> GeneratedDocument:
    """The same arguments give the same document. With no family, it is of a training family."""
    rng = SeededRandom(seed)
    # Both are drawn even when given, so that naming what the seed would choose changes nothing.
    drawn_family = rng.weighted({name: _FAMILIES[name].weight for name in TRAINING_FAMILIES})
    drawn_language = rng.weighted(LANGUAGES)
    family, language = family or drawn_family, language or drawn_language
    if family not in _FAMILIES:
        raise ValueError(f"unknown family {family!r}: choose from {', '.join(_FAMILIES)}")
    if language not in LANGUAGES:
        raise ValueError(f"unknown language {language!r}: choose from {', '.join(LANGUAGES)}")
    chosen = _FAMILIES[family]
    drawn_pages = chosen.compose(Author(rng, language, rng.uniform(*chosen.type_sizes), chosen.blank_form))
    line_gap = rng.uniform(0.85, 1.6)
    pages = tuple(
        label_page(f"{family}-{language}-{seed}-{number}", number, drawn_page, line_gap)
        for number, drawn_page in enumerate(drawn_pages, 1)
    )
    return GeneratedDocument(family, language, pages, tuple(drawn_pages))
