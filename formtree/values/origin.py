"""Where a document comes from: its language, its currencies, the countries of its addresses."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from formtree.languages import languages
from formtree.values.currencies import countries_by_currency, currencies_named
from formtree.values.locales import LocaleFacts, country_facts, currency_of, is_spoken_in, locale_facts
from formtree.values.text import fold

_LANGUAGE_OF_WORD = {
    fold(word): known.code for known in languages() for word in known.lists.get("detection.common_words", ())
}
_MIN_WORDS = {known.code: known.min_common_words for known in languages()}
_SCRIPTS = {known.code: known.script for known in languages() if known.script}

_US_STATES = (
    "A[KLRZ]|C[AOT]|D[CE]|FL|GA|HI|I[ADLN]|K[SY]|LA|M[ADEINOST]|N[CDEHJMVY]|O[HKR]|P[AR]|RI|S[CD]|T[NX]|UT|"
    "V[AT]|W[AIVY]"
)
_COUNTRY_MARKS = {
    "US": rf"(?<=[A-Za-z]{{3}})(?:,? (?!ID)|, ?)(?:{_US_STATES})[.,]? ?\d{{5}}(?:-\d{{4}})?(?![\d-])"
    r"(?! (?!United)[A-Z][a-z]+$)"  # "Mill AG, DE 10115 Berlin" is not in Delaware
    r"|\bU\.?S\.?A\b|\bUnited States\b|\bInternal Revenue Service\b",
    "CA": r"\b[ABCEGHJ-NPRSTVXY]\d[A-Z] \d[A-Z]\d\b|\bCanada\b",
    "GB": r"\b[A-Z]{1,2}\d[A-Z\d]? \d[ABD-HJLNP-UW-Z]{2}$|\bUnited Kingdom\b",
    "AU": r"\b(?:NSW|VIC|QLD|TAS|ACT|WA|SA|NT),? \d{4}$|\bABN:? \d\d ?\d{3}|\bAustralia\b",
    "NZ": r"\bNew Zealand\b",
    "IE": r"\bIreland\b",
    "IN": r"\bGSTIN\b|\bIndia$",
    "SG": r"\bSingapore \d{6}\b",
    "DE": r"\bDE ?\d{9}\b|\bD-\d{5} [A-Z]|\b(?:Deutschland|Germany)\b",
    "AT": r"\bATU ?\d{8}\b|\b(?:Österreich|Austria)\b",
    "CH": r"\bCHE-\d{3}\.|\bCH-\d{4} [A-Z]|\b(?:Schweiz|Suisse|Svizzera|Switzerland)\b",
    "FR": r"\bSIRE[TN]\b|\bFrance$",
    "NL": r"\bNL ?\d{9}B\d\d\b|\b(?:Nederland|Netherlands)\b",
    "BE": r"\bBE ?0\d{9}\b|\b(?:België|Belgique|Belgium)\b",
    "ES": r"\b(?:España|Spain)\b",
    "IT": r"\bIT ?\d{11}\b|\b(?:Italia|Italy)\b",
    "PT": r"\bPortugal\b",
    "BR": r"\bCNPJ\b|\bBra[sz]il$",
    "MX": r"\bRFC:? [A-Z]{3,4}\d{6}|(?<!New )\bM[eé]xico\b",
}
# "Made in Germany" is no address.
_COUNTRY = re.compile(
    "(?<![Ii]n )(?:" + "|".join(f"(?P<{code}>{marks})" for code, marks in _COUNTRY_MARKS.items()) + ")"
)
# Receipts often leave the ZIP code out. Alone, "Smith, MD" or "Berlin, DE" would prove nothing.
_CITY_AND_STATE = re.compile(rf"[A-Za-z]{{3}}, ?(?:{_US_STATES})\.?$")
_NORTH_AMERICAN_PHONE = re.compile(r"(?<!\d)[2-9]\d\d(?:\) ?|[-.])\d{3}[-.]\d{4}(?!\d)")
_IBAN = re.compile(r"\b([A-Z]{2})\d\d(?: ?[A-Z\d]{4}){3,7}(?: ?[A-Z\d]{1,3})?\b")
_DIALLING_CODES = {
    "31": "NL", "32": "BE", "33": "FR", "34": "ES", "39": "IT", "41": "CH", "43": "AT", "44": "GB",
    "49": "DE", "52": "MX", "55": "BR", "61": "AU", "64": "NZ", "81": "JP", "86": "CN", "91": "IN",
}  # fmt: skip
_PHONE = re.compile(r"\+ ?(\d\d)(?:[ ()/-]{0,2}\d){8,}")


_LANGUAGE_CURRENCIES = {"ja": "JPY", "zh": "CNY"}
# For currencies that several countries share, the one that stands for them all.
_HOME_COUNTRIES = {"USD": "US", "GBP": "GB", "AUD": "AU", "NZD": "NZ", "CHF": "CH", "EUR": "DE"}


@dataclass(frozen=True, slots=True)
class Origin:
    language: str | None = None
    countries: frozenset[str] = frozenset()
    signs: frozenset[frozenset[str]] = frozenset()  # the candidate codes of each currency sign

    @property
    def has_local_language(self) -> bool:
        """English is written all over the world, so it places no document."""
        return self.language not in (None, "en")

    @property
    def currencies(self) -> frozenset[str]:
        """Those whose sign leaves no doubt."""
        return frozenset(code for codes in self.signs if len(codes) == 1 for code in codes)

    def likely_currencies(self) -> tuple[frozenset[str], ...]:
        """The best evidence first."""
        by_country = frozenset(filter(None, map(currency_of, self.countries)))
        by_language = frozenset(filter(None, [_LANGUAGE_CURRENCIES.get(self.language or "")]))
        return self.currencies, by_country, by_language

    def likely_writers(self) -> list[LocaleFacts]:
        """The locales that may have written the document. They settle what they all agree on."""
        # Dollars and euros are billed abroad too, so a language says more than they do.
        telling = self.currencies - {"USD", "EUR"} if self.has_local_language else self.currencies
        countries = self.countries or {
            _HOME_COUNTRIES.get(code) or countries_by_currency()[code][0] for code in telling
        }
        if self.language and self.has_local_language:
            countries = {country for country in countries if is_spoken_in(self.language, country)}
            if not countries and self.language == "es" and "EUR" not in self.currencies:
                countries = {"ES", "MX"}
            elif not countries:
                return [locale_facts(self.language)]
        return [facts for country in countries if (facts := country_facts(country, self.language))]


def find_origin(texts: Sequence[str]) -> Origin:
    signs = frozenset(codes for text in texts for codes in currencies_named(text))
    return Origin(find_language(texts), frozenset(_find_countries(texts)), signs)


def find_language(texts: Sequence[str]) -> str | None:
    """The language that clearly leads, if any does."""
    text = " ".join(texts)
    if not text.isascii():
        for language, script in _SCRIPTS.items():
            if len(script.findall(text)) >= max(2, len(text) // 100):
                return language
    words = set(re.findall(r"[a-z]{2,}", fold(text)))
    counts = Counter(_LANGUAGE_OF_WORD[word] for word in words if word in _LANGUAGE_OF_WORD)
    (language, count), (_, rival) = [*counts.most_common(2), ("", 0), ("", 0)][:2]
    return language if count >= max(_MIN_WORDS.get(language, 2), 2 * rival) else None


def _find_countries(texts: Sequence[str]) -> set[str]:
    countries: set[str] = set()
    for text in texts:
        countries.update(str(match.lastgroup) for match in _COUNTRY.finditer(text))
        countries.update(match[1] for match in _IBAN.finditer(text) if is_iban(match[0]))
        countries.update(_DIALLING_CODES[code] for code in _PHONE.findall(text) if code in _DIALLING_CODES)
    if not countries and all(
        any(map(mark.search, texts)) for mark in (_CITY_AND_STATE, _NORTH_AMERICAN_PHONE)
    ):
        return {"US"}
    return countries


def is_iban(text: str) -> bool:
    compact = text.replace(" ", "")
    return int("".join(str(int(character, 36)) for character in compact[4:] + compact[:4])) % 97 == 1
