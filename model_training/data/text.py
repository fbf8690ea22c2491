"""Compares texts regardless of case, spacing and punctuation."""

import unicodedata


def fold(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).casefold()))
