"""A bill's items and their sums, and the lines and tables that print its tax."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from formtree.structure import TableKind
from model_training.generated.author import Author, Field
from model_training.generated.canvas import LEFT, RIGHT, Block, Entity
from model_training.generated.parts.tables import Column, Row, Table
from model_training.generated.values import cents

ZERO = cents(0)
_TAX_COLUMNS = {
    "tax_rate net tax_amount gross": 3,
    "tax_rate tax_amount net gross": 1.5,
    "tax_rate gross net tax_amount": 1,
    "tax_rate gross tax_amount net": 1,
    "tax_rate net tax_amount": 2,
    "tax_rate tax_amount net": 1.5,
    "net tax_rate tax_amount": 1,
    "net tax_rate tax_amount gross": 0.7,
    "tax_code tax_rate net tax_amount": 0.7,
    "tax_code net tax_rate tax_amount gross": 0.5,
    "reason tax_code net tax_rate tax_amount": 0.7,
}


def share_of(amount: Decimal, rate: float) -> Decimal:
    return cents(amount * Decimal(str(rate)) / 100)


@dataclass(frozen=True)
class Item:
    name: str
    quantity: Decimal
    price: Decimal
    tax_rate: float
    discount: float = 0

    @property
    def net(self) -> Decimal:
        gross = cents(self.quantity * self.price)
        return gross - share_of(gross, self.discount)

    @property
    def tax(self) -> Decimal:
        return share_of(self.net, self.tax_rate)


class RateSum(NamedTuple):
    rate: float
    net: Decimal
    tax: Decimal


@dataclass(frozen=True)
class Sums:
    lines: Decimal  # the sum of the items as printed
    discount: Decimal
    charge: Decimal  # for shipping or service
    rates: tuple[RateSum, ...]

    @property
    def net(self) -> Decimal:
        return cents(sum(rate.net for rate in self.rates))

    @property
    def tax(self) -> Decimal:
        return cents(sum(rate.tax for rate in self.rates))

    @property
    def total(self) -> Decimal:
        return self.net + self.tax


def add_up(items: Sequence[Item], discount_rate: float, charge: Decimal, includes_tax: bool) -> Sums:
    """Return the sums of the items. The charge is taxed at the highest rate."""
    rates, discount = [], ZERO
    percentages = sorted({item.tax_rate for item in items})
    for rate in percentages:
        amount = cents(sum(item.net for item in items if item.tax_rate == rate))
        discount += share_of(amount, discount_rate)
        amount += (charge if rate == percentages[-1] else ZERO) - share_of(amount, discount_rate)
        tax = share_of(amount, 100 * rate / (100 + rate) if includes_tax else rate)
        rates.append(RateSum(rate, amount - tax if includes_tax else amount, tax))
    return Sums(cents(sum(item.net for item in items)), discount, charge, tuple(rates))


def discount_field(author: Author, sums: Sums, rate: float) -> Field:
    key = author.caption("discount") + author.rng.pick("", f" {author.values.percent(rate)}")
    return author.money_field(key, sums.discount * author.rng.pick(-1, -1, 1), "discount")


def tax_fields(author: Author, sums: Sums, included: bool = False) -> list[Field]:
    """Return a line for each tax, and record their sum."""
    rng, values = author.rng, author.values
    author.answers.record("tax", sums.tax)
    if author.values.adds_sales_tax and not included and rng.chance(0.7):
        if rng.chance(0.65):
            return [author.money_field(author.caption("tax"), sums.tax)]
        first = share_of(sums.tax, rng.pick(33.4, 50, 80))
        parts = zip(author.say("tax_parts").split("/"), (first, sums.tax - first), strict=True)
        fields = [author.money_field(name, amount) for name, amount in parts]
    else:
        name = f"{author.say('included')} " * (included and rng.chance(0.7)) + author.caption("tax")
        forms = [
            "{0} {1}",
            "{0} {1}",
            "{1} {0}",
            "{0} ({1})",
            "{0} @ {1}",
            "{0} {1} {2} {3}",
            "{0} {1} ({3})",
        ]
        form, word = rng.choice(forms + ["{0}"] * 2 * (len(sums.rates) == 1)), author.say("of")
        fields = [
            author.money_field(form.format(name, values.percent(rate), word, values.money(net, False)), tax)
            for rate, net, tax in sums.rates
        ]
    if len(fields) > 1 and rng.chance(0.3):
        fields.append(author.money_field(author.caption("tax_total"), sums.tax))
    return fields


def tax_table(
    author: Author, sums: Sums, width: float, parent: Entity | None = None, look: str = ""
) -> Block:
    """Return a table of net, tax and gross by rate, and record the net and the tax."""
    rng, values, answers = author.rng, author.values, author.answers
    names = rng.weighted(_TAX_COLUMNS).split()
    form = rng.pick("{1}", "{1}", "{0} {1}", "{0}={1}", "{0}: {1}") if names[0] == "tax_rate" else "{1}"
    has_decimals = rng.chance(0.4)

    def row(texts: dict[str, str], net: Decimal, tax: Decimal) -> Row:
        amounts = {"net": net, "tax_amount": tax, "gross": net + tax}
        cells = {name: values.money(amount, False) for name, amount in amounts.items()} | texts
        return Row([cells.get(name, "") for name in names])

    rates, rows = list(sums.rates), []
    unused = [rate for rate in values.region.tax_rates if rate not in {used.rate for used in rates}]
    if unused and rng.chance(0.12):
        rates.append(RateSum(unused[0], ZERO, ZERO))
    for code, (rate, net, tax) in zip("ABC", rates, strict=False):
        label = form.format(code, f"{values.number(rate)}%" if has_decimals else values.percent(rate))
        rows.append(
            row({"reason": author.say("tax_category"), "tax_code": code, "tax_rate": label}, net, tax)
        )
    has_sum = names[0] != "net" and rng.chance(0.5 if len(rates) > 1 else 0.15 + 0.2 * (look == "bare"))
    if has_sum:
        rows.append(row({names[0]: author.say("till_total")}, sums.net, sums.tax))
    answers.record("tax", sums.tax)
    if answers.get("net") not in (None, float(sums.net)):  # the totals have printed another net
        answers.leave_open("net")
    elif has_sum or len(sums.rates) == 1:
        answers.record("net", sums.net)
    else:
        answers.leave_open_if_absent("net")
    columns = [
        Column(
            author.caption(f"column_{name}"),
            align=LEFT if name == names[0] else RIGHT,
            wraps=name == "reason",
        )
        for name in names
    ]
    return Table(author, TableKind.OTHER, columns, rows, width, parent, look=look).take()
