"""Find how one document writes its numbers, dates and money."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from formtree.values.amounts import Amount, parse_amount
from formtree.values.buyer import Placed, placed_lines
from formtree.values.currencies import currencies_named, local_signs
from formtree.values.date_search import search_dates
from formtree.values.dates import PrintedDate
from formtree.values.locales import DateOrder, locale_facts
from formtree.values.numerals import decimals, read_numeral
from formtree.values.origin import Origin, find_origin

T = TypeVar("T")

# One misread value must not unsettle a whole document: this share of the evidence decides.
_CLEAR_SHARE = 0.75
_NUMERAL = re.compile(r"(?<![\w.,'/:-])-?(\d[\d.,']{0,24}\d)(?![\d/:]|[.,-]\d)")


@dataclass(frozen=True, slots=True)
class Conventions:
    """How a document writes its values. Each part is None or empty where nothing settles it."""

    decimal_mark: str | None = None
    shows_decimal_mark: bool = False  # in its own numbers
    date_order: DateOrder | None = None
    date_order_by_separator: Mapping[str, DateOrder] = field(default_factory=dict)
    # Where to look for the meaning of a shared sign such as "$", the best evidence first.
    likely_currencies: tuple[frozenset[str], ...] = ()
    currency: str | None = None  # the only one that the document names
    origin: Origin = field(default_factory=Origin)
    locale_currency: str | None = None
    locales: tuple[str, ...] = ()  # those that may have written it, for their names of months
    local_signs: Mapping[str, str] = field(default_factory=dict)  # the codes of their own currency signs

    def currency_among(self, candidates: frozenset[str]) -> str | None:
        """Return the one currency that a sign with these candidate codes means here, if that is settled."""
        return _currency_among(candidates, self.likely_currencies)


def find_conventions(texts: Iterable[str | Placed], locale: str | None = None) -> Conventions:
    """Return the conventions of the document that has these lines, given in reading order.

    Each convention is settled by the document's own values, else by its language and its issuer's country,
    else by `locale`. Lines that come with their `page` and `box` show best which address is the buyer's.
    """
    given = locale_facts(locale) if locale else None
    lines = placed_lines(texts)
    distinct = list(dict.fromkeys(line.text for line in lines))
    dates = [match.date for text in distinct for match in search_dates(text) if not match.is_doubtful]
    origin = find_origin(lines, _year(dates))
    writers = [*origin.likely_writers(), *filter(None, [given])]
    usual_mark = _decimal_mark_by_origin(origin, distinct)
    marks = _decimal_mark_votes(distinct)
    if usual_mark and _clear_winner(marks) not in (None, usual_mark):
        # One misread "$590,50" must not turn a page of "$48,000" into dollars with three decimals.
        thousands = _marks_if_thousands(map(parse_amount, distinct)).count(usual_mark)
        marks[usual_mark] += thousands if thousands > marks.total() else 0
    shown_mark = _clear_winner(marks)

    usual_order = _date_order_by_origin(origin, shown_mark) or (given.date_order if given else None)
    votes = _date_order_votes(dates, usual_order)
    orders: Counter[DateOrder] = sum(votes.values(), Counter())
    # Values that disagree with each other show that the origin is no guide either.
    order = (_clear_winner(orders) or (given.date_order if given else None)) if orders else usual_order
    mark = shown_mark if marks else usual_mark
    if mark is None and given:
        mark = given.decimal_mark
    if mark is None and not marks and origin.language == "en" and not origin.countries and not origin.signs:
        mark = "."

    likely = (*origin.likely_currencies(), frozenset(filter(None, [given.currency if given else None])))
    return Conventions(
        decimal_mark=mark,
        shows_decimal_mark=shown_mark is not None,
        date_order=order,
        date_order_by_separator={key: won for key in votes if (won := _clear_winner(votes[key]))},
        likely_currencies=likely,
        currency=_only(_currency_among(codes, likely) for codes in origin.signs),
        origin=origin,
        locale_currency=given.currency if given else None,
        locales=tuple(dict.fromkeys(writer.name for writer in writers)),
        local_signs=local_signs(origin.likely_writers() or writers),
    )


def _year(dates: Sequence[PrintedDate]) -> int | None:
    """Return the year that the document's dates most often have."""
    years = Counter(next(iter(date.readings.values())).year for date in dates)
    return years.most_common(1)[0][0] if years else None


def _decimal_mark_votes(texts: Sequence[str]) -> Counter[str]:
    """Count the numbers that fit one decimal mark only. "1.5" may number a clause, so it needs a unit."""
    strong: Counter[str] = Counter()
    weak: Counter[str] = Counter()
    for text in texts:
        numerals = [numeral for numeral in _NUMERAL.findall(text) if not numeral.isdecimal()]
        stands_alone = bool(numerals) and parse_amount(text) is not None
        is_figure = stands_alone or bool(numerals and currencies_named(text))
        for numeral in numerals:
            readings = read_numeral(numeral)
            if len(readings) != 1 or re.match(r"0\d", numeral):
                continue
            ((mark, number),) = readings.items()
            signs = [len(re.findall("[.,']", numeral)) > 1, decimals(number) == 2, is_figure]
            if sum(signs) >= 2:
                strong[mark] += 1
            elif decimals(number) > 3 and currencies_named(text):
                continue  # "$5,0001" is $5,000 with a footnote's mark
            elif stands_alone and (mark == "," or text != numeral or numeral.startswith("0")):
                weak[mark] += 1
        if re.search(r"\d,-(?!\d)", text):
            strong[","] += 1
    return strong or weak


def _decimal_mark_by_origin(origin: Origin, texts: Sequence[str]) -> str | None:
    writers = origin.likely_writers()
    if not origin.has_local_language and not origin.countries:
        if set(origin.signs) == {frozenset({"EUR"})}:
            # Ireland writes €1,234 and its neighbours 1.234 €. Both mean thousands: a euro has 100 cents.
            amounts = filter(None, map(parse_amount, texts))
            marks = _marks_if_thousands(amount for amount in amounts if amount.currencies)
            if marks or origin.language == "en":
                return _only(marks)
        if not writers and any(codes & {"USD", "JPY"} for codes in origin.signs):
            return "."
    return _only(writer.decimal_mark for writer in writers)


def _marks_if_thousands(amounts: Iterable[Amount | None]) -> list[str]:
    """Return, for each amount such as "1,234", the decimal mark under which it is a whole number."""
    return [
        mark
        for amount in amounts
        if amount and amount.is_ambiguous
        for mark, number in amount.readings.items()
        if decimals(number) == 0
    ]


def _date_order_by_origin(origin: Origin, shown_mark: str | None) -> DateOrder | None:
    if writers := origin.likely_writers():
        return _only(writer.date_order for writer in writers)
    # No country writes both a decimal comma and the month first.
    return DateOrder.DAY_FIRST if shown_mark == "," else None


def _date_order_votes(dates: Sequence[PrintedDate], usual: DateOrder | None) -> dict[str, Counter[DateOrder]]:
    """Count the dates that fit one order only, by separator: a German invoice may quote an American date.

    A date that the document also prints in a way that leaves no doubt shows its order too.
    """
    certain = {day for date in dates if len(days := set(date.readings.values())) == 1 for day in days}
    votes: dict[str, Counter[DateOrder]] = defaultdict(Counter)
    for date in dates:
        if not date.separator:
            continue
        orders = {order for order, day in date.readings.items() if day in certain} or set(date.readings)
        if len(orders) > 1 and usual is not DateOrder.YEAR_FIRST:
            orders.discard(DateOrder.YEAR_FIRST)
        if len(orders) == 1:
            votes[date.separator][orders.pop()] += 1
    return votes


def _currency_among(candidates: frozenset[str], likely: Iterable[frozenset[str]]) -> str | None:
    if len(candidates) <= 1:
        return _only(candidates)
    return _only(next((shared for codes in likely if (shared := codes & candidates)), ()))


def _clear_winner(votes: Counter[T]) -> T | None:
    if not votes:
        return None
    winner, count = votes.most_common(1)[0]
    return winner if count >= _CLEAR_SHARE * votes.total() else None


def _only(values: Iterable[T]) -> T | None:
    distinct = set(values)
    return distinct.pop() if len(distinct) == 1 else None
