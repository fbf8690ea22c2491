"""Read the value of a text that is one number, one date or one check box."""

import datetime
import re
from decimal import Decimal

from formtree.document import Value
from formtree.page import CHECKED, UNCHECKED
from formtree.values.amounts import Amount, parse_amount
from formtree.values.conventions import Conventions
from formtree.values.currencies import WHOLE_CURRENCIES, currencies_named, with_codes
from formtree.values.dates import PrintedDate, parse_date
from formtree.values.hints import Hint, hint_from
from formtree.values.locales import DateOrder
from formtree.values.numerals import decimals
from formtree.values.text import normalize

# What is left of a question's colon, of dot leaders, and of the line or box that the answer is in.
_STRAY = re.compile(r"^(?:[:;=_| ]|\.{2,}|\. )+")
_NOTHING = Value()
_OPPOSITES = (
    Conventions(decimal_mark=".", date_order=DateOrder.MONTH_FIRST),
    Conventions(decimal_mark=",", date_order=DateOrder.DAY_FIRST),
)


def read_value(text: str, conventions: Conventions, question: str = "", hint: Hint | None = None) -> Value:
    """Return what a text means in its document. Parts that the document does not settle are None.

    The question's wording suggests what kind of value to expect, and `hint` overrides it. With
    `hint=Hint.AMOUNT` the caller asks for money, so "3%" and "30 days" have no value.
    """
    boxes = [character for character in text if character in (CHECKED, UNCHECKED)]
    if boxes:
        return Value(checked=boxes[0] == CHECKED) if len(boxes) == 1 else _NOTHING
    text = _STRAY.sub("", normalize(text)).rstrip(" _|;:")
    if not re.search(r"\d", text):
        return _NOTHING
    wants_money = hint is Hint.AMOUNT
    hint = hint or hint_from(question)
    if date := parse_date(text, hint, conventions.locales):
        return Value(date=settle_date(date, conventions))
    amount = parse_amount(with_codes(text, conventions.local_signs), hint)
    if amount is None or (wants_money and amount.is_measure):
        return _NOTHING
    signs = [amount.currencies]
    if (
        not amount.currencies
        and hint in (Hint.NONE, Hint.AMOUNT)
        and "%" not in text
        and not amount.is_measure
    ):
        signs = currencies_named(normalize(question))
    currency = conventions.currency_among(signs[0]) if len(set(signs)) == 1 else None
    return Value(number=settle_number(amount, conventions, currency, hint), currency=currency)


def is_ambiguous(text: str, question: str = "") -> bool:
    """Return whether the text's number or date depends on who wrote it."""
    first, second = (read_value(text, conventions, question) for conventions in _OPPOSITES)
    return first != second


def settle_date(date: PrintedDate, conventions: Conventions) -> datetime.date | None:
    """Return the reading of a date that the conventions call for, or None if they leave it open."""
    order = conventions.date_order_by_separator.get(date.separator or "") or conventions.date_order
    if conventions.date_order is DateOrder.YEAR_FIRST and DateOrder.YEAR_FIRST in date.readings:
        order = DateOrder.YEAR_FIRST
    if order in date.readings:
        return date.readings[order]
    # A short year stands last unless the document's origin says otherwise, or it cannot be a day.
    year_last = {day for order, day in date.readings.items() if order is not DateOrder.YEAR_FIRST}
    candidates = year_last or set(date.readings.values())
    return candidates.pop() if len(candidates) == 1 else None


def settle_number(
    amount: Amount, conventions: Conventions, currency: str | None, hint: Hint
) -> Decimal | None:
    """Return the reading of a number that the conventions call for, or None if they leave it open."""
    if not amount.is_ambiguous:
        return next(iter(amount.readings.values()))
    if (currency or (conventions.currency if hint is Hint.AMOUNT else None)) in WHOLE_CURRENCIES:
        return min(amount.readings.values(), key=decimals)
    number = amount.readings.get(conventions.decimal_mark or "")
    if number and amount.currencies and decimals(number) == 3 and number % 1 == 0:
        # "50,000 €" in French: the language says fifty, the three zeros say thousands.
        return number if conventions.shows_decimal_mark else None
    return number
