"""One spelling for the many ways that print and OCR write the same characters."""

import re
import unicodedata

_PLAIN = str.maketrans({**dict.fromkeys("−‐‑‒–—―", "-"), **dict.fromkeys("’‘ʼ´`", "'")})
# A raised digit is a footnote's mark; NFKC would make it one more digit of the number.
_FOOTNOTE = re.compile(r"(?<![mM])[¹²³⁰⁴-⁹]+\)?")
_FRACTION = re.compile("(?=[¼-¾⅐-⅞])")
_ACCENT = re.compile("[\u0300-\u036f]")


def normalize(text: str) -> str:
    """Plain digits, dashes and spaces."""
    if not text.isascii():
        text = _FRACTION.sub(" ", _FOOTNOTE.sub("", text.translate(_PLAIN)))
        text = unicodedata.normalize("NFKC", text)
    return " ".join(text.split())


def fold(text: str) -> str:
    """Lower case without accents, which OCR often loses."""
    if text.isascii():
        return text.lower()
    return unicodedata.normalize("NFC", _ACCENT.sub("", unicodedata.normalize("NFKD", text.casefold())))


def wording(text: str) -> str:
    """The folded words alone, without digits and punctuation."""
    return " ".join(re.findall(r"[^\W\d_]+", fold(text)))


def any_of(words: str) -> str:
    """A pattern for any of these space-separated patterns, the longest first."""
    return f"(?:{'|'.join(sorted(words.split(), key=len, reverse=True))})"
