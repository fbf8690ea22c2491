"""Arithmetic on printed, and therefore rounded, numbers."""

from decimal import Decimal

from formtree.values.numerals import decimals

CENT = Decimal("0.01")


def last_digit(number: Decimal) -> Decimal:
    """The worth of a number's last printed digit: 0.01 for 12.50."""
    return Decimal(1).scaleb(-decimals(number))


def product_slack(quantity: Decimal, unit_price: Decimal, amount: Decimal) -> Decimal:
    """How far rounding can take the amount from the product. Whole factors are taken as exact."""
    slack = last_digit(amount) if decimals(amount) else Decimal("0.5")
    if decimals(unit_price) >= 2:
        slack += abs(quantity) * last_digit(unit_price) / 2
    if quantity % 1 and decimals(quantity) >= 2:
        slack += abs(unit_price) * last_digit(quantity) / 2
    return slack


def multiplies(quantity: Decimal, unit_price: Decimal, amount: Decimal) -> bool:
    """Signs are left aside: a credit prints its minus on any of the three."""
    return abs(abs(quantity * unit_price) - abs(amount)) <= product_slack(quantity, unit_price, amount)
