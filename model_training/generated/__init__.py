"""Seeded forms, invoices, statements and receipts with their whole true structure."""

from model_training.generated.document import (
    HELD_OUT_FAMILIES,
    TRAINING_FAMILIES,
    GeneratedDocument,
    generate,
)
from model_training.generated.vocabulary import LANGUAGES

__all__ = ["HELD_OUT_FAMILIES", "LANGUAGES", "TRAINING_FAMILIES", "GeneratedDocument", "generate"]
