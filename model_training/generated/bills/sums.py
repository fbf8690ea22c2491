"""A bill's sums, and the lines and tables that print its tax."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from formtree.structure import TableKind
from model_training.generated.author import Field
from model_training.generated.bills.author import BillAuthor
from model_training.generated.canvas import RIGHT, Block
from model_training.generated.parts.tables import Column, Row, Table
from model_training.generated.parts.totals import Item, share_of
from model_training.generated.values import cents

ZERO = cents(0)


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


def discount_field(author: BillAuthor, sums: Sums, rate: float) -> Field:
    key = author.caption("discount") + author.rng.pick("", f" {author.values.percent(rate)}")
    return author.money_field(key, sums.discount * author.rng.pick(-1, -1, 1), "discount")


def tax_fields(author: BillAuthor, sums: Sums, included: bool = False) -> list[Field]:
    """Return a line for each tax, and record their sum."""
    rng, values = author.rng, author.values
    author.record("tax", sums.tax)
    if author.adds_sales_tax and not included and rng.chance(0.7):
        if rng.chance(0.65):
            return [author.money_field(author.caption("tax"), sums.tax)]
        first = share_of(sums.tax, rng.pick(33.4, 50, 80))
        parts = zip(author.say("tax_parts").split("/"), (first, sums.tax - first), strict=True)
        fields = [author.money_field(name, amount) for name, amount in parts]
    else:
        name = f"{author.say('included')} " * (included and rng.chance(0.7)) + author.caption("tax")
        forms = ["{0} {1}", "{0} {1}", "{1} {0}", "{0} ({1})", "{0} {1} {2} {3}", "{0} {1} ({3})"]
        form, word = rng.choice(forms + ["{0}"] * 2 * (len(sums.rates) == 1)), author.say("of")
        fields = [
            author.money_field(form.format(name, values.percent(rate), word, values.money(net, False)), tax)
            for rate, net, tax in sums.rates
        ]
    if len(fields) > 1 and rng.chance(0.3):
        fields.append(author.money_field(author.caption("tax_total"), sums.tax))
    return fields


def tax_table(author: BillAuthor, sums: Sums, width: float, look: str = "") -> Block:
    """Return a table of net, tax and gross by rate, and record the net and the tax."""
    rng, values = author.rng, author.values
    names = rng.pick(
        ("net", "tax_amount", "gross"),
        ("net", "tax_amount", "gross"),
        ("tax_amount", "net", "gross"),
        ("gross", "net", "tax_amount"),
        ("gross", "tax_amount", "net"),
        ("net", "tax_amount"),
        ("tax_amount", "net"),
    )
    form, decimals = rng.pick("{1}", "{1}", "{0} {1}", "{0}={1}", "{0}: {1}"), rng.chance(0.4)

    def row(label: str, net: Decimal, tax: Decimal) -> Row:
        amounts = {"net": net, "tax_amount": tax, "gross": net + tax}
        return Row([label, *(values.money(amounts[name], False) for name in names)])

    rates = list(sums.rates)
    unused = [rate for rate in values.region.tax_rates if rate not in {used.rate for used in rates}]
    if unused and rng.chance(0.12):
        rates.append(RateSum(unused[0], ZERO, ZERO))
    rows = [
        row(form.format(code, f"{values.number(rate)}%" if decimals else values.percent(rate)), net, tax)
        for code, (rate, net, tax) in zip("ABC", rates, strict=False)
    ]
    has_sum = rng.chance(0.5 if len(rates) > 1 else 0.15)
    if has_sum:
        rows.append(row(author.say("till_total"), sums.net, sums.tax))
    author.record("tax", sums.tax)
    if has_sum or len(sums.rates) == 1:
        author.record("net", sums.net)
    elif author.answers.get("net") is None:
        author.leave_open("net")
    columns = [Column(author.caption("column_tax_rate"))]
    columns += [Column(author.caption(f"column_{name}"), align=RIGHT) for name in names]
    return Table(author, TableKind.OTHER, columns, rows, width, look=look).take()
