"""Values of each column type, found inside a longer text by their shape."""

import datetime
import re
from collections.abc import Callable, Iterator
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from formtree.document_types.definition import ColumnType
from formtree.document_types.layout import Span
from formtree.values import Conventions, read_value
from formtree.values.amounts import parse_amount
from formtree.values.currencies import SIGN, codes_for
from formtree.values.dates import parse_date
from formtree.values.hints import Hint
from formtree.values.identifiers import is_iban

Typed = str | Decimal | datetime.date | bool

_WORD = r"[^\W\d_]{3,10}\.?"
_YEAR = r"(?:(?:19|20)\d\d|'?\d\d(?![\d:]|[.,]\d))"
_DATE = re.compile(
    r"(?<![\d/])(?<!\d[.-])(?:(?:19|20)\d\d ?([-./]) ?\d\d? ?\1 ?\d\d?"
    rf"|\d\d? ?([-./]) ?\d\d? ?\2 ?{_YEAR}"
    rf"|\d\d?(?:st|nd|rd|th|er|o|°)?[-./ ]{{0,3}}(?:de |of )?{_WORD}[-/, ]{{0,3}}(?:del? )?{_YEAR}"
    r"|\d{4} ?年 ?\d\d? ?月 ?\d\d? ?日?"
    rf"|(?:19|20)\d\d[-/ ]{_WORD}[-/ ]\d\d?)(?![/-]\d)(?!\d(?!\d?:))"
    rf"|(?<![^\W\d_]){_WORD}[-/ ]?\d\d?(?:st|nd|rd|th)?[-/,. ]{{1,3}}{_YEAR}(?!\d)",
    re.IGNORECASE,
)
_BARE_DATE = re.compile(r"\W*(\d{8}|\d\d? \d\d? \d{4}|\d{4} \d\d \d\d)\b")
_NO_AMOUNT = re.compile(r"\d[\d.,]* ?%|\b\d\d?:\d\d(?::\d\d)?")
_NUMERAL = re.compile(
    r"(?<![\d.,/])(?<![\w][-])(?:\d{1,3}(?: \d{3})+(?:[.,]\d\d?)?(?![\d.,]\d)|\d[\d.,']*[.,] \d\d(?![\d.,])"
    r"|\d(?:[\d.,']*\d)?|(?<![\w.])\.\d\d)(?![\d/]|-\d)"
    r"|(?<=[^\W\d]\.)\d(?:[\d.,']*\d)?(?![\d/]|-\d)|(?<=\.\.)\d(?:[\d.,']*\d)?(?![\d/]|-\d)"
)
_MONEY_SIGN = r"(?:[A-Za-z]{0,3}[$€£¥₹₩₽₺₪₱]|[A-Za-zł]{2,5}\.?|[円元])"
_BEFORE = [
    re.compile(rf"{before}$")
    for before in (
        rf"\(?-?(?<![A-Za-z]){_MONEY_SIGN} ?\(?-? ?",
        r"\(?-?[$€£¥₹] ?\(?-? ?",
        r"\(|(?<![\w-])-",
        "",
    )
]
_AFTER = [
    re.compile(after)
    for after in (rf"(?:[.,]-+|/-)?\)? ?{_MONEY_SIGN}(?![A-Za-z])\)?", r"\)|[.,]-+|/-|-(?![\w-])| ?CR\b", "")
]
_IDENTIFIER = re.compile(
    r"(?:(?!(?:N[OR]|ID)\b)[A-Z]{1,4}(?: ?- ?| ))?(?=[\w./-]*\d)[^\W_](?:[\w./-]*[^\W_])?"
    r"(?: ?[-/] (?=\w*\d)\w(?:[\w/-]*\w)?(?![.,]\d))*"
)
_DIGIT_GROUPS = re.compile(r"(?: \d{2,6})+(?=$|,? \D)")
_IBAN = re.compile(r"(?=([A-Z]{2} ?[\dO]{2}(?:[ .-]?[A-Z\d]){11,30}))")
_VAT_NUMBER = re.compile(
    r"(?<![A-Z\d])(?:ATU ?\d{8}|BE ?[01]\d{3}[ .]?\d{3}[ .]?\d{3}|(?:DE|PT|EL|EE|GB|EU)(?: ?\d){9}"
    r"|(?:DK|FI|LU|HU|SI|MT)(?: ?\d){8}|ES ?[A-Z\d]-?\d{7}[A-Z\d]|FR ?[A-Z\d]{2}(?: ?\d){9}|IT ?\d{11}"
    r"|IE ?\d[A-Z\d]\d{5}[A-Z]{1,2}|NL ?\d{4}[ .]?\d\d[ .]?\d{3}[ .]?B[ .]?\d\d|(?:PL|SK) ?\d{10}|SE ?\d{12}"
    r"|CZ ?\d{8,10}|CHE[- ]?\d{3}[. ]?\d{3}[. ]?\d{3}|\d\d\.\d{3}\.\d{3}/\d{4}-\d\d)(?![A-Z\d]| \d{2,4} \d\d)"
)
_TAX_NUMBER = re.compile(r"(?:[A-Z]{1,4}[ -]?)?\d(?:[ ./-]?\d|[./-]?[A-Z](?![a-z])){6,19}")
_CODE = re.compile(r"(?<![\w./-])(?=[\w./-]*\d)[^\W_](?:[\w./-]*[^\W_])?")
_YES = frozenset({"yes", "y", "x", "true", "ja", "oui", "si", "sí", "sì", "sim", "☒"})
_NO = frozenset({"no", "n", "false", "nein", "non", "não", "nao", "nee", "☐"})


class Reading(NamedTuple):
    span: Span
    value: Typed | None  # None where the document does not settle it, as in 03/04/2021
    currency: str | None = None
    is_bare: bool = False  # a whole number without a currency, which may be a count


def readings(kind: ColumnType, span: Span, conventions: Conventions) -> list[Reading]:
    """Every value of this type in the text, from left to right."""
    return list(_FINDERS[kind](span, conventions))


def answers(kind: ColumnType, span: Span, conventions: Conventions) -> list[Reading]:
    """As `readings`, for a text that answers a question, and so need not show its type as plainly."""
    if kind is ColumnType.IDENTIFIER:
        match = _IDENTIFIER.search(span.text)
        if match is None:
            return []
        groups = _DIGIT_GROUPS.match(without_dates_and_rates(span.text), match.end())  # "4711 0815 22"
        code = span.within(match.start(), (groups or match).end())
        return [Reading(code, code.text)]
    found = readings(kind, span, conventions)
    if kind is ColumnType.TAX_ID and not found and (match := _TAX_NUMBER.search(span.text)):
        return [Reading(span.within(*match.span()), match[0])]
    if kind is ColumnType.DATE and not found and (match := _BARE_DATE.match(span.text)):
        date = span.within(*match.span(1))
        return [_date(date, conventions)] if parse_date(date.text, Hint.DATE) else []
    return found


def could_be_identifier(span: Span, is_asked_plainly: bool) -> bool:
    """A date, an amount or a phone number is none, though a plain question vouches for one that looks so."""
    dates = [Span(span.phrase, *place) for place in date_places(span.phrase.text)]
    if any(span.overlaps(date) and (" " in date.text or not is_asked_plainly) for date in dates):
        return False
    if re.fullmatch(r"\d\d?[./]\d\d?[./]\d{4}|[\d,.]*\d[.,]\d\d", span.text) and not re.match(
        r"20\d\d\.", span.text
    ):
        return False
    is_figure = re.search(r"[$€£+] ?$", span.phrase.text[: span.start]) or re.match(
        r" ?[%€]|:\d", span.rest.text
    )
    return not is_figure and (is_asked_plainly or not re.fullmatch(r"\d{3}[.-]\d{3}[.-]\d{4}", span.text))


@lru_cache(maxsize=4096)
def date_places(text: str) -> tuple[tuple[int, int], ...]:
    places, position = [], 0
    if sum(map(str.isdigit, text)) >= 3:
        while match := _DATE.search(text, position):
            is_date = parse_date(match[0], Hint.DATE) is not None
            places += [match.span()] * is_date
            position = match.end() if is_date else match.start() + 1
    return tuple(places)


def without_dates_and_rates(text: str) -> str:
    """The same length, so that places in it are places in the text."""
    for start, end in date_places(text):
        text = text[:start] + "\t" * (end - start) + text[end:]
    return _NO_AMOUNT.sub(lambda match: "\t" * len(match[0]), text)


def _date(span: Span, conventions: Conventions) -> Reading:
    return Reading(span, read_value(span.text, conventions, hint=Hint.DATE).date)


def _dates(span: Span, conventions: Conventions) -> Iterator[Reading]:
    for place in date_places(span.text):
        yield _date(span.within(*place), conventions)


def _amounts(span: Span, conventions: Conventions) -> Iterator[Reading]:
    for start, end, is_bare in _amount_places(without_dates_and_rates(span.text)):
        value = read_value(span.text[start:end], conventions, hint=Hint.AMOUNT)
        yield Reading(span.within(start, end), value.number, value.currency, is_bare)


def _numbers(span: Span, conventions: Conventions) -> Iterator[Reading]:
    for start, end, _ in _amount_places(span.text.replace("%", "\t")):
        if not any(first <= start < last for first, last in date_places(span.text)):
            value = read_value(span.text[start:end], conventions, hint=Hint.QUANTITY)
            yield Reading(span.within(start, end), value.number, value.currency)


@lru_cache(maxsize=4096)
def _amount_places(text: str) -> tuple[tuple[int, int, bool], ...]:
    """Each numeral with as much of the sign and currency around it as reads as one amount."""
    places, free = [], 0
    for numeral in _NUMERAL.finditer(text):
        window = max(free, numeral.start() - 10)
        befores = (pattern.search(text, window, numeral.start()) for pattern in _BEFORE)
        starts = [found.start() for found in befores if found and _is_adornment(found[0])]
        afters = (pattern.match(text, numeral.end()) for pattern in _AFTER)
        ends = [found.end() for found in afters if found and _is_adornment(found[0])]
        if starts and SIGN.search(text, starts[0], numeral.start()):  # the next sign is the next amount's
            ends = [end for end in ends if not re.match(r" ?-?\d", text[end : end + 3])] or ends
        spans = ((start, end) for start in starts for end in ends)
        for start, end in spans:
            if amount := parse_amount(text[start:end], Hint.AMOUNT):
                is_bare = not amount.currencies and not re.search(r"[.,] ?[\d-]", text[start:end])
                places.append((start, end, is_bare))
                free = end
                break
    return tuple(places)


def _is_adornment(text: str) -> bool:
    letters = text.strip(" ().,/-")
    return letters in ("", "CR") or bool(codes_for(letters))


def _identifiers(span: Span, _: Conventions) -> Iterator[Reading]:
    for match in _CODE.finditer(without_dates_and_rates(span.text)):
        yield Reading(span.within(*match.span()), match[0])


def _ibans(span: Span, _: Conventions) -> Iterator[Reading]:
    """The check digits tell where it ends, and whether an O was meant to be a zero."""
    for match in _IBAN.finditer(span.text):
        ends = [found.end() for found in re.finditer(r"[A-Z\d]+", match[1])]
        for end in ends:
            printed = re.sub(r"[ .-]", "", match[1][:end])
            tries = (printed, printed[:2] + printed[2:].replace("O", "0"))
            valid = [each for each in tries if len(each) >= 15 and each[2:4].isdecimal() and is_iban(each)]
            if valid and sum(map(str.isdigit, printed)) >= 10:
                yield Reading(span.within(match.start(), match.start() + end), valid[0])
                break


def _vat_numbers(span: Span, _: Conventions) -> Iterator[Reading]:
    for match in _VAT_NUMBER.finditer(span.text):
        has_country = match[0][0].isalpha()
        yield Reading(span.within(*match.span()), re.sub(r"[ .-]", "", match[0]) if has_country else match[0])


def _currencies(span: Span, conventions: Conventions) -> Iterator[Reading]:
    for match in SIGN.finditer(span.text):
        if code := conventions.currency_among(codes_for(match[0])):
            yield Reading(span.within(*match.span()), code)


def _texts(span: Span, _: Conventions) -> Iterator[Reading]:
    if match := re.search(r"[^\s:;=_|.*-].*?(?=[\s:;_|,]*$)", span.text):
        yield Reading(span.within(*match.span()), match[0])


def _booleans(span: Span, _: Conventions) -> Iterator[Reading]:
    word = span.text.strip(" :.?[]()").casefold()
    if word in _YES or word in _NO:
        yield Reading(span, word in _YES)


_FINDERS: dict[ColumnType, Callable[[Span, Conventions], Iterator[Reading]]] = {
    ColumnType.TEXT: _texts,
    ColumnType.NAME: _texts,
    ColumnType.IDENTIFIER: _identifiers,
    ColumnType.NUMBER: _numbers,
    ColumnType.MONEY: _amounts,
    ColumnType.DATE: _dates,
    ColumnType.BOOLEAN: _booleans,
    ColumnType.CURRENCY: _currencies,
    ColumnType.IBAN: _ibans,
    ColumnType.TAX_ID: _vat_numbers,
}
