"""What follows the items and looks like more of them: long totals, payments and small tables of amounts."""

from collections.abc import Sequence
from decimal import Decimal

from formtree.structure import TableKind
from model_training.generated.author import Author, Field
from model_training.generated.canvas import LEFT, RIGHT, Block, Entity
from model_training.generated.flow import Flow, beside
from model_training.generated.parts import text
from model_training.generated.parts.pairs import pair_list
from model_training.generated.parts.sales import Sale
from model_training.generated.parts.tables import Column, Row, Table
from model_training.generated.parts.totals import by_tax_rate, share_of
from model_training.generated.values import cents

# A table's rows, each from the name of a column's heading to its cell.
Records = list[dict[str, str]]
_TEXT_COLUMNS = ("reason", "date", "reference", "tax_code")


def payments(author: Author, owed: Decimal) -> list[Field]:
    """Dated payments and refunds, and often what is left to pay."""
    rng, values, signed = author.rng, author.values, author.rng.chance(0.6)
    count, sign, wording = rng.pick(1, 1, 2, 3, 4), rng.pick(1, 1, -1), author.say("paid_on")
    lines = []
    for index in range(count):
        refund = index > 0 and rng.chance(0.25)
        amount = -values.amount(0.3, 1.5) if refund else share_of(owed, 100 / (count - index))
        key = (author.say("refunded_on") if refund else wording).format(values.day(3 * index))
        lines.append((key, amount * sign))
        owed -= amount
    lines += [(author.caption("due"), owed)] * rng.chance(0.7)
    return [Field(key, values.money(amount, signed)) for key, amount in lines]


def _long_totals(author: Author, sale: Sale) -> list[Field]:
    """Every step from the lines to the amount payable, even those that are zero."""
    rng, values, taxes = author.rng, author.values, by_tax_rate(sale.items)
    total = cents(sum(net for _, net, _ in taxes))
    lines = [(author.caption("line_sum"), total)]
    for name, sign in rng.shuffled([("allowance_sum", -1), ("charge_sum", 1)]):
        amount = rng.pick(cents(0), share_of(total, rng.randint(1, 8)))
        lines.append((author.caption(name), amount * rng.pick(1, sign)))
        total += sign * amount
    lines.append((author.caption("net_sum"), total))
    lines += [(f"{author.caption('tax')} {values.percent(rate)}", tax) for rate, _, tax in taxes]
    tax_sum = cents(sum(tax for _, _, tax in taxes))
    if rng.chance(0.5):
        lines.append((f"{author.caption('column_tax_amount')} {values.region.currency}", tax_sum))
    total += tax_sum
    lines.append((author.caption("total"), total))
    if rng.chance(0.7):
        prepaid = rng.pick(cents(0), share_of(total, 30))
        lines.append((author.caption("prepaid"), prepaid * rng.pick(1, -1)))
        total -= prepaid
    if rng.chance(0.5):
        rounding = rng.pick(cents(0), round(total, 1) - total)
        lines.append((author.caption("rounding"), rounding))
        total += rounding
    sale.owed, signed = total, rng.chance(0.4)
    lines.append((author.caption("due"), total))
    return [Field(key, values.money(amount, signed)) for key, amount in lines]


def add_long_totals(flow: Flow, author: Author, sale: Sale, style: text.HeadingStyle) -> None:
    rng, width, fields = author.rng, flow.width, _long_totals(author, sale)
    layout, ruling = (
        rng.pick("spread", "spread", "right"),
        rng.pick("none", "none", "rows", "grid", "frame"),
    )
    share = rng.pick(1, 1, rng.uniform(0.45, 0.65))
    halved = share == 1 and rng.chance(0.3)

    def listed(lines: Sequence[Field], room: float, parent: Entity | None) -> Block:
        stressed = rng.chance(0.6)
        return pair_list(author, lines, room, parent, layout=layout, ruling=ruling, stress_last=stressed)

    def body(parent: Entity | None) -> Block:
        if not halved:
            return listed(fields, width * share, parent)
        cut = len(fields) // 2
        return beside(
            [
                lambda room: listed(fields[:cut], room, parent),
                lambda room: listed(fields[cut:], room, parent),
            ],
            [width / 2] * 2,
            rng.uniform(12, 50),
        )

    if rng.chance(0.2):
        flow.break_page()
    titled = rng.chance(0.6)
    block = text.titled(author, "heading_summary", width * share, style, body) if titled else body(None)
    flow.add(block, x=width * (1 - share) * rng.pick(1, 1, 1, 0))


def _records(author: Author, sale: Sale, subject: str) -> Records:
    rng, values, signed = author.rng, author.values, author.rng.chance(0.3)
    taxes = by_tax_rate(sale.items)
    if subject == "tax_summary":
        last = rng.pick("tax_amount", "amount")
        return [
            {
                "reason": author.say("tax_category"),
                "tax_code": "S",
                "net": values.money(net, signed),
                "tax_rate": values.percent(rate),
                last: values.money(tax, signed),
            }
            for rate, net, tax in taxes
        ]
    net, count = cents(sum(net for _, net, _ in taxes)), rng.randint(1, 4)
    if subject == "adjustments":
        return [
            {
                "reason": reason,
                "tax_rate": values.percent(taxes[0][0]),
                "net": values.money(net, signed),
                "discount": values.percent(rate),
                "amount": values.money(share_of(net, rate), signed),
            }
            for reason, rate in zip(author.several("adjustment", count), (2, 5, 1.5, 3), strict=False)
        ]
    wording, gross = author.say("instalment"), net + sum(tax for _, _, tax in taxes)
    names = rng.pick(("reason", "date", "reference", "amount"), ("date", "reason", "reference", "amount"))
    records = []
    for number in range(1, count + 1):
        cells = {
            "reason": wording.format(number) if subject == "schedule" else author.say("tender"),
            "date": values.day(30 * number if subject == "schedule" else number),
            "reference": values.of("code"),
            "amount": values.money(share_of(gross, 100 / count), signed),
        }
        records.append({name: cells[name] for name in names})
    return records


def _small_table(author: Author, records: Records, width: float, parent: Entity | None, look: str) -> Block:
    rng = author.rng
    first, *middle, last = records[0]
    middle = [name for name in middle if rng.chance(0.8)]
    names, empty = [first, *middle, last], [name for name in middle if rng.chance(0.25)]
    columns = [
        Column(
            author.caption(f"column_{name}"),
            align=LEFT if name in _TEXT_COLUMNS else RIGHT,
            wraps=name == "reason",
        )
        for name in names
    ]
    rows = [Row(["" if name in empty else record[name] for name in names]) for record in records]
    return Table(author, TableKind.OTHER, columns, rows, width, parent, look=look).take()


def add_small_tables(flow: Flow, author: Author, sale: Sale, style: text.HeadingStyle, look: str) -> None:
    """A stack of tables of amounts, each under its caption."""
    rng = author.rng
    width = flow.width * rng.pick(1, 1, rng.uniform(0.55, 0.8))

    def captioned(subject: str) -> Block:
        records = _records(author, sale, subject)
        return text.titled(
            author,
            f"heading_{subject}",
            width,
            style,
            lambda parent: _small_table(author, records, width, parent, look),
        )

    for subject in rng.some(("adjustments", "tax_summary", "schedule", "payments"), rng.pick(1, 2, 2, 3)):
        flow.add(captioned(subject))
