"""Seeded forms, invoices, statements and receipts with their whole true structure."""

from model_training.generated.bills.author import BILL_LANGUAGES
from model_training.generated.bills.document import (
    BILL_FAMILIES,
    LOOKALIKE_FAMILIES,
    GeneratedBill,
    generate_bill,
)
from model_training.generated.document import (
    HELD_OUT_FAMILIES,
    TRAINING_FAMILIES,
    GeneratedDocument,
    generate,
)
from model_training.generated.vocabulary import LANGUAGES

__all__ = [
    "BILL_FAMILIES",
    "BILL_LANGUAGES",
    "HELD_OUT_FAMILIES",
    "LANGUAGES",
    "LOOKALIKE_FAMILIES",
    "TRAINING_FAMILIES",
    "GeneratedBill",
    "GeneratedDocument",
    "generate",
    "generate_bill",
]
