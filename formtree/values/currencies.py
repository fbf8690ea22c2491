"""Currency signs and codes, and the ISO 4217 codes that each can stand for."""

import re
from functools import cache

from babel.core import get_global

from formtree.values.wordings import any_word

_DOLLARS = "USD CAD AUD NZD SGD HKD TWD MXN ARS CLP COP UYU DOP JMD TTD BBD BSD BZD FJD NAD XCD"
# A sign with several codes is settled by the document or the locale.
_SIGNS = {
    "$": _DOLLARS,
    "¥": "JPY CNY",
    "kr": "SEK NOK DKK ISK",
    "rs": "INR PKR LKR NPR MUR",
    "fr": "CHF",
    "sfr": "CHF",
    "€": "EUR",
    "eur": "EUR",
    "euro": "EUR",
    "euros": "EUR",
    "£": "GBP",
    "gbp": "GBP",
    "usd": "USD",
    "chf": "CHF",
    "dollar": _DOLLARS,
    "dollars": _DOLLARS,
    "us$": "USD",
    "u$s": "USD",
    "$us": "USD",
    "c$": "CAD",
    "ca$": "CAD",
    "can$": "CAD",
    "a$": "AUD",
    "au$": "AUD",
    "nz$": "NZD",
    "s$": "SGD",
    "hk$": "HKD",
    "nt$": "TWD",
    "mx$": "MXN",
    "r$": "BRL",
    "円": "JPY",
    "jp¥": "JPY",
    "元": "CNY TWD",
    "cn¥": "CNY",
    "rmb": "CNY",
    "₹": "INR",
    "₩": "KRW",
    "원": "KRW",
    "₽": "RUB",
    "₺": "TRY",
    "₪": "ILS",
    "₫": "VND",
    "₱": "PHP",
    "₦": "NGN",
    "₴": "UAH",
    "฿": "THB",
    "zł": "PLN",
    "kč": "CZK",
    "rp": "IDR",
    "rm": "MYR",
}
# Codes that are also words, units or brands: "2 CUP" is no money.
WORD_LIKE_CODES = frozenset({"ALL", "AMD", "BAM", "BOB", "CUP", "GEL", "KGS", "MOP", "PEN", "SOS", "TOP"})
# Their amounts have no cents in practice, so three digits after a mark are thousands.
WHOLE_CURRENCIES = frozenset({"CLP", "IDR", "ISK", "JPY", "KRW", "PYG", "VND"})

_SYMBOLS = sorted((sign for sign in _SIGNS if not sign.isalpha() or sign in "円元원"), key=len, reverse=True)
_WORDS = sorted((sign for sign in _SIGNS if sign not in _SYMBOLS), key=len, reverse=True)
_LETTER = "[A-Za-zÀ-ž]"
_SYMBOL = "|".join(
    (f"(?<!{_LETTER})" if sign[0].isascii() and sign[0].isalpha() else "") + re.escape(sign)
    for sign in _SYMBOLS
)
# Also matches any three capitals: `codes_for` tells whether they are a currency.
SIGN = re.compile(rf"(?i:{_SYMBOL})|(?<!{_LETTER})(?:(?i:{'|'.join(_WORDS)})|[A-Z]{{3}})(?!{_LETTER})")
_BEFORE_CODE = re.compile(rf"(^|[(\[]|: |\b{any_word('amounts.before_currency')} )$")


@cache
def countries_by_currency() -> dict[str, tuple[str, ...]]:
    """Where each currency is legal tender. Archives also hold the largest that the euro replaced."""
    countries: dict[str, tuple[str, ...]] = {}
    for country, history in get_global("territory_currencies").items():
        for code, _, end, is_tender in history:
            if is_tender and (end is None or end[0] >= 2020 or code in ("DEM", "FRF", "ITL", "NLG")):
                countries[code] = (*countries.get(code, ()), country)
    return countries


def codes_for(sign: str) -> frozenset[str]:
    """Empty if this is no currency's sign."""
    if sign in countries_by_currency():
        return frozenset({sign})
    return frozenset(_SIGNS.get(sign.lower(), "").split())


def currencies_named(text: str) -> list[frozenset[str]]:
    """The candidates for each currency that a text names: "Total (EUR)", "pay $5 by May"."""
    named = []
    for match in SIGN.finditer(text):
        sign = match[0]
        codes = codes_for(sign)
        if codes and sign not in WORD_LIKE_CODES and _means_money(match):
            named.append(codes)
    return named


def _means_money(match: re.Match[str]) -> bool:
    """Letters could be something else ("CAD drawing", "Fr. 3 May") unless their setting is money's."""
    if match[0].lower() in _SYMBOLS or match[0] in ("EUR", "USD", "GBP", "CHF"):
        return True
    before = match.string[max(match.start() - 12, 0) : match.start()]
    after = match.string[match.end() : match.end() + 20]
    if re.search(r"\d[.,](\d{2,3}|-) ?\$? ?$", before) or re.match(
        r"\.? ?\$? ?[\d.,' ]*\d[.,]\d{2,3}(?![.\d])", after
    ):
        return True
    is_code = len(match[0]) >= 3
    return is_code and after[:1] in ("", ")", "]", ":", ".") and bool(_BEFORE_CODE.search(before))
