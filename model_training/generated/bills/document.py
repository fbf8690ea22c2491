"""From a seed to a bill with its answers."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from model_training.data.labelled import LabelledPage
from model_training.generated.bills import lookalikes
from model_training.generated.bills.author import BILL_LANGUAGES, Answer, BillAuthor
from model_training.generated.bills.sheet import sheet
from model_training.generated.bills.till import till_receipt
from model_training.generated.canvas import DrawnPage
from model_training.generated.seeded_random import SeededRandom
from model_training.generated.truth import label_page


@dataclass(frozen=True)
class _Family:
    compose: Callable[[BillAuthor], list[DrawnPage]]
    kind: str
    weight: float = 0  # its share of the bills; none for a document that is not a bill


_FAMILIES = {
    "invoice": _Family(partial(sheet, role="invoice"), "invoice", 50),
    "credit_note": _Family(partial(sheet, role="credit_note"), "credit_note", 8),
    "sheet_receipt": _Family(partial(sheet, role="receipt"), "receipt", 3),
    "till_receipt": _Family(partial(till_receipt, role="till"), "receipt", 31),
    "ticket": _Family(partial(till_receipt, role="ticket"), "receipt", 4),
    "fuel_slip": _Family(partial(till_receipt, role="fuel"), "receipt", 2),
    "card_slip": _Family(partial(till_receipt, role="card_slip"), "receipt", 2),
    "quote": _Family(partial(sheet, role="quote"), "other"),
    "order": _Family(partial(sheet, role="order"), "other"),
    "delivery_note": _Family(lookalikes.delivery_note, "other"),
    "reminder": _Family(lookalikes.reminder, "other"),
    "letter": _Family(lookalikes.letter, "other"),
    "terms_page": _Family(lookalikes.terms_page, "other"),
}
BILL_FAMILIES = tuple(name for name, family in _FAMILIES.items() if family.weight)
LOOKALIKE_FAMILIES = tuple(name for name, family in _FAMILIES.items() if not family.weight)


@dataclass(frozen=True)
class GeneratedBill:
    family: str
    kind: str  # invoice, credit_note, receipt or other
    locale: str
    pages: tuple[LabelledPage, ...]
    # By column. None means that the column is not printed, and an ambiguous column is left out.
    answers: Mapping[str, Answer]
    items: tuple[tuple[str, float], ...]  # descriptions and amounts; empty where they are ambiguous


def generate_bill(seed: int, family: str | None = None, language: str | None = None) -> GeneratedBill:
    """Return the bill of this seed, with the value of each named column.

    With no family, one of `BILL_FAMILIES` is drawn. One of `LOOKALIKE_FAMILIES` has no answers.
    """
    rng = SeededRandom(f"bill {seed}")
    drawn_family = rng.weighted({name: _FAMILIES[name].weight for name in BILL_FAMILIES})
    drawn_language = rng.weighted(BILL_LANGUAGES)
    family, language = family or drawn_family, language or drawn_language
    if family not in _FAMILIES:
        raise ValueError(f"unknown family {family!r}: choose from {', '.join(_FAMILIES)}")
    if language not in BILL_LANGUAGES:
        raise ValueError(f"unknown language {language!r}: choose from {', '.join(BILL_LANGUAGES)}")
    author, chosen, line_gap = BillAuthor(rng, language), _FAMILIES[family], rng.uniform(0.85, 1.6)
    pages = tuple(
        label_page(f"bill-{family}-{language}-{seed}-{number}", number, drawn_page, line_gap)
        for number, drawn_page in enumerate(chosen.compose(author), 1)
    )
    locale = author.values.region.locale
    if chosen.kind == "other":
        return GeneratedBill(family, chosen.kind, locale, pages, {}, ())
    _record_currency(author, pages)
    items = tuple((name, float(amount)) for name, amount in author.items)
    return GeneratedBill(family, chosen.kind, locale, pages, author.answers, items)


def _record_currency(author: BillAuthor, pages: tuple[LabelledPage, ...]) -> None:
    region = author.values.region
    mark = re.compile(rf"(?<![^\W\d])({re.escape(region.symbol)}|{region.currency})(?![^\W\d])")
    if any(mark.search(line.text) for labelled in pages for line in labelled.page.lines):
        author.record("currency", region.currency)
    else:
        author.leave_open("currency")  # the address may still imply it
