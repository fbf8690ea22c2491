"""Bring the many ways in which print and OCR write a character to one spelling."""

import re
import unicodedata
from functools import lru_cache

_PLAIN = str.maketrans({**dict.fromkeys("−‐‑‒–—―", "-"), **dict.fromkeys("’‘ʼ´`", "'")})
# A raised digit is a footnote's mark; NFKC would make it one more digit of the number.
_FOOTNOTE = re.compile(r"(?<![mM])[¹²³⁰⁴-⁹]+\)?")
_FRACTION = re.compile("(?=[¼-¾⅐-⅞])")
# Unicode does not count a stroke or a missing dot as an accent, but OCR loses them just the same.
_STROKES = str.maketrans("łøđıŁØĐ", "lodiLOD")
_ACCENT = re.compile("[\u0300-\u036f]")


def normalize(text: str) -> str:
    """Return the text with plain digits, dashes and spaces."""
    if not text.isascii():
        text = _FRACTION.sub(" ", _FOOTNOTE.sub("", text.translate(_PLAIN)))
        text = unicodedata.normalize("NFKC", text)
    return " ".join(text.split())


def fold(text: str) -> str:
    """Return the text in lower case and without accents, which OCR often loses."""
    if text.isascii():
        return text.lower()
    plain = _ACCENT.sub("", unicodedata.normalize("NFKD", text.casefold())).translate(_STROKES)
    return unicodedata.normalize("NFC", plain)


def wording(text: str) -> str:
    """Return the folded words alone, without digits and punctuation."""
    return " ".join(re.findall(r"[^\W\d_]+", fold(text)))


def any_of(words: str) -> str:
    """Return a pattern for any of these space-separated patterns, the longest first."""
    return f"(?:{'|'.join(sorted(words.split(), key=len, reverse=True))})"


def fold_in_place(text: str, keep_case: bool = False) -> str:
    """Return the text normalized and folded character by character, so that its positions stay valid."""
    if not text.isascii():
        text = "".join(map(_plain_character, text))
    return text if keep_case else text.lower().translate(_STROKES)


@lru_cache(maxsize=4096)
def _plain_character(character: str) -> str:
    plain = _ACCENT.sub("", unicodedata.normalize("NFKD", normalize(character))) or " "
    plain = unicodedata.normalize("NFC", plain)
    return plain if len(plain) == 1 else character
