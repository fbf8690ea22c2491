"""Reads the payment that a Swiss QR bill or an EPC code (GiroCode) asks for."""

import re
from decimal import Decimal

from stdnum import iban

from formtree.document import Payment

_AMOUNT = re.compile(r"\d{1,12}(\.\d{0,2})?", re.ASCII)
_MOST_LINES = 34


def read_payment(text: str) -> Payment | None:
    """Return None for any other code, and for one whose account has wrong check digits."""
    lines = [line.strip() for line in re.split(r"\r\n|\r|\n", text.lstrip("\ufeff"))] + [""] * _MOST_LINES
    if lines[0] == "SPC":
        account, amount, currency, reference = lines[3], lines[18], lines[19], lines[28] or lines[29]
    elif lines[0] == "BCD" and lines[3] in ("SCT", "INST"):
        account, amount, currency, reference = lines[6], lines[7][3:], lines[7][:3], lines[9] or lines[10]
    else:
        return None
    if not iban.is_valid(account, check_country=False):
        return None
    # An amount of zero stands for one that the payer fills in.
    number = Decimal(amount) if _AMOUNT.fullmatch(amount) else None
    known_currency = currency if re.fullmatch("[A-Z]{3}", currency) else None
    return Payment(iban.compact(account), number or None, known_currency, reference or None)
