"""How one document writes its numbers, dates and money: by its own evidence, else by the locale."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from formtree.values.amounts import parse_amount
from formtree.values.currencies import countries_by_currency, currencies_named
from formtree.values.dates import parse_date
from formtree.values.locales import DateOrder, LocaleFacts, country_facts, currency_of, locale_facts
from formtree.values.numerals import decimals, read_numeral
from formtree.values.origin import find_countries, find_language
from formtree.values.text import normalize

T = TypeVar("T")

# One misread value must not unsettle a whole document: this share of the evidence decides.
_CLEAR_SHARE = 0.75
_NUMERAL = re.compile(r"(?<![\w.,'/:-])-?(\d[\d.,']{0,24}\d)(?![\d/:]|[.,-]\d)")
_NUMERIC_DATE = re.compile(r"(?<![\w./-])\d\d? ?([-./]) ?\d\d? ?\1 ?(?:\d{4}|\d\d)(?![\w/]|[.-]\d)")
_LANGUAGE_CURRENCIES = {"ja": "JPY", "zh": "CNY"}
# Spoken where the other countries that share the currency would mislead.
_HOME_COUNTRIES = {"USD": "US", "GBP": "GB", "AUD": "AU", "NZD": "NZ", "CHF": "CH", "EUR": "DE"}


@dataclass(frozen=True, slots=True)
class Conventions:
    """Each part is None or empty where nothing settles it."""

    decimal_mark: str | None = None
    date_order: DateOrder | None = None
    date_order_by_separator: Mapping[str, DateOrder] = field(default_factory=dict)
    # Where to look for the meaning of a shared sign such as "$", the best evidence first.
    likely_currencies: tuple[frozenset[str], ...] = ()
    currency: str | None = None  # the only one that the document names

    def currency_among(self, candidates: frozenset[str]) -> str | None:
        return _currency_among(candidates, self.likely_currencies)


def find_conventions(texts: Iterable[str], locale: str | None = None) -> Conventions:
    given = locale_facts(locale) if locale else None
    distinct = [normalize(text) for text in dict.fromkeys(texts)]
    language, countries = find_language(distinct), find_countries(distinct)
    signs = {codes for text in distinct for codes in currencies_named(text)}
    named = frozenset(code for codes in signs if len(codes) == 1 for code in codes)
    likely = (
        named,
        frozenset(filter(None, map(currency_of, countries))),
        frozenset(filter(None, [_LANGUAGE_CURRENCIES.get(language or "")])),
        frozenset(filter(None, [given and given.currency])),
    )
    writers = _likely_writers(language, countries, named)

    marks = _decimal_mark_votes(distinct)
    mark = _clear_winner(marks) if marks else _mark_by_origin(distinct, writers, language, countries, signs)
    if mark is None and given:
        mark = given.decimal_mark
    if mark is None and not marks and language == "en" and not countries and not signs:
        mark = "."

    votes = _date_order_votes(distinct)
    orders: Counter[DateOrder] = sum(votes.values(), Counter())
    order = _clear_winner(orders) if orders else _only(writer.date_order for writer in writers)
    if order is None and not orders and not countries and language == "es":
        order = DateOrder.DAY_FIRST
    return Conventions(
        decimal_mark=mark,
        date_order=order or (given.date_order if given else None),
        date_order_by_separator={key: won for key in votes if (won := _clear_winner(votes[key]))},
        likely_currencies=likely,
        currency=_only(_currency_among(codes, likely) for codes in signs),
    )


def _likely_writers(
    language: str | None, countries: set[str], currencies: frozenset[str]
) -> list[LocaleFacts]:
    """The locales that may have written the document. They settle what they all agree on."""
    has_own_language = language not in (None, "en")
    if not countries:
        # Dollars and euros are billed all over the world, so the language says more than they do.
        telling = currencies - {"USD", "EUR"} if has_own_language else currencies
        countries = {_HOME_COUNTRIES.get(code) or countries_by_currency()[code][0] for code in telling}
    writers = [facts for country in countries if (facts := country_facts(country, language))]
    if language and has_own_language and (len(countries) != 1 or "US" in countries):
        if language == "es" and "EUR" not in currencies:
            return writers or [locale_facts("es_ES"), locale_facts("es_MX")]
        return [locale_facts(language)] if "CH" not in countries else [*writers, locale_facts(language)]
    return writers


def _decimal_mark_votes(texts: Sequence[str]) -> Counter[str]:
    """Amounts with cents or thousands decide. "1.5" may number a clause, so it counts only without them."""
    strong: Counter[str] = Counter()
    weak: Counter[str] = Counter()
    for text in texts:
        for match in _NUMERAL.finditer(text):
            readings = read_numeral(match[1])
            if len(readings) != 1 or re.match(r"0\d", match[1]):
                continue
            ((mark, number),) = readings.items()
            stands_alone = parse_amount(text) is not None
            if len(re.findall("[.,']", match[1])) > 1 and (stands_alone or decimals(number) == 2):
                strong[mark] += 1
            elif decimals(number) == 2 and (stands_alone or currencies_named(text[:200])):
                strong[mark] += 1
            elif stands_alone and (mark == "," or text != match[1] or match[1].startswith("0")):
                weak[mark] += 1
        if re.search(r"\d,-(?!\d)", text):
            strong[","] += 1
    return strong or weak


def _mark_by_origin(
    texts: Sequence[str],
    writers: Sequence[LocaleFacts],
    language: str | None,
    countries: set[str],
    signs: set[frozenset[str]],
) -> str | None:
    if language not in (None, "en") or countries:
        return _only(writer.decimal_mark for writer in writers)
    if signs == {frozenset({"EUR"})}:
        # Ireland writes €1,234 and its neighbours 1.234 €. Both mean thousands: a euro has 100 cents.
        amounts = [found for found in map(parse_amount, texts) if found and found.currencies]
        whole = [
            max(found.readings, key=lambda mark: abs(found.readings[mark]))
            for found in amounts
            if found.is_ambiguous
        ]
        if whole or language == "en":
            return _only(whole)
    if not writers and any("USD" in codes or "JPY" in codes for codes in signs):
        return "."
    return _only(writer.decimal_mark for writer in writers)


def _date_order_votes(texts: Sequence[str]) -> dict[str, Counter[DateOrder]]:
    votes: dict[str, Counter[DateOrder]] = defaultdict(Counter)
    for text in texts:
        for match in _NUMERIC_DATE.finditer(text):
            date = parse_date(match[0])
            if date is None or not date.separator:
                continue
            orders = set(date.readings)
            if len(orders) > 1:
                orders.discard(DateOrder.YEAR_FIRST)
            if len(orders) == 1:
                votes[date.separator][orders.pop()] += 1
    return votes


def _currency_among(candidates: frozenset[str], likely: Iterable[frozenset[str]]) -> str | None:
    if len(candidates) <= 1:
        return _only(candidates)
    return _only(next((shared for codes in likely if (shared := codes & candidates)), ()))


def _clear_winner(votes: Counter[T]) -> T | None:
    winner, count = votes.most_common(1)[0]
    return winner if count >= _CLEAR_SHARE * votes.total() else None


def _only(values: Iterable[T]) -> T | None:
    distinct = set(values)
    return distinct.pop() if len(distinct) == 1 else None
