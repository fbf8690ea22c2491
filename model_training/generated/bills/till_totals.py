"""What a till prints after the items: the total, the tax, the payment, a tip and the card slip."""

from collections.abc import Sequence
from decimal import Decimal

from model_training.generated.author import Author, Field
from model_training.generated.bills.roll import Roll
from model_training.generated.bills.sums import (
    ZERO,
    Item,
    Sums,
    add_up,
    discount_field,
    share_of,
    tax_fields,
    tax_table,
)
from model_training.generated.values import cents


def print_totals(author: Author, roll: Roll, items: Sequence[Item], is_brief: bool) -> None:
    rng, values = author.rng, author.values
    region = values.region
    included = is_brief or not rng.chance(0.92 if values.adds_sales_tax else region.added_tax_share)
    discount_rate = rng.pick(5, 10, 20) if not is_brief and rng.chance(0.12) else 0
    lines = cents(sum(item.net for item in items))
    service = (
        share_of(lines, rng.pick(5, 10, 12.5)) if not is_brief and rng.chance(region.service_share) else ZERO
    )
    sums = add_up(items, discount_rate, service, included)

    roll.separate()
    fields = []
    if sums.discount or service or rng.chance(0.15 if included and not is_brief else 0.75 * (not included)):
        caption = author.caption("till_subtotal" if included or rng.chance(0.85) else "subtotal")
        fields.append(author.money_field(caption, lines, "" if included else "net"))
        if included or sums.discount:
            author.answers.leave_open("net")
    fields += [discount_field(author, sums, discount_rate)] if sums.discount else []
    fields += [author.money_field(author.caption("service_charge"), service)] if service else []
    roll.print_amounts(fields + ([] if included else tax_fields(author, sums)))

    is_rounded = not is_brief and rng.chance(region.rounding_share)
    due = _print_rounding(author, roll, sums.total) if is_rounded else sums.total
    is_final = (is_rounded or service) and rng.chance(0.4)
    key = author.caption("till_final" if is_final else "till_total") + rng.pick(
        "", "", "", f" {region.currency}"
    )
    total = author.money_field(key, due, "total", rng.chance(0.35))
    author.answers.leave_open("amount_due")
    if is_brief and rng.chance(0.4):
        roll.print(values.money(due), rng.pick(1, 1.5, 2))
    else:
        roll.print_amounts([total], rng.pick(1, 1, 1.15, 1.6))
    tax_comes_first = rng.chance(0.3)
    if included and tax_comes_first:
        _print_included_tax(author, roll, sums)
    by_card = not (is_brief and rng.chance(0.5)) and _print_payment(author, roll, due)
    if included and not tax_comes_first and rng.chance(0.5 if is_brief else 0.9):
        _print_included_tax(author, roll, sums)
    elif not included and rng.chance(0.15 if values.adds_sales_tax else 0.6):
        roll.separate()
        roll.add(tax_table(author, sums, roll.width, look="bare"))
    if not is_brief:
        _print_extras(author, roll, sums, len(items))
    if by_card and rng.chance(0.5):
        roll.separate()
        print_card_slip(author, roll, due)
    elif rng.chance(0.25):
        roll.separate()
        roll.print_pairs(author.filled("card", 1, 6))


def _print_rounding(author: Author, roll: Roll, total: Decimal) -> Decimal:
    """Print the total and its rounding to the smallest coin, and return what is to be paid."""
    coin = Decimal(author.rng.pick("0.05", "0.05", "0.10"))
    rounded = (total / coin).quantize(Decimal(1)) * coin
    lines = [("till_total", total)] * author.rng.chance(0.6) + [("rounding", rounded - total)]
    roll.print_amounts([author.money_field(author.caption(phrase), amount) for phrase, amount in lines])
    return rounded


def _print_included_tax(author: Author, roll: Roll, sums: Sums) -> None:
    rng = author.rng
    roll.separate()
    if rng.chance(0.55):
        roll.add(tax_table(author, sums, roll.width, look="bare"))
        return
    fields = tax_fields(author, sums, included=True)
    if rng.chance(0.6):
        net = author.money_field(author.caption(rng.pick("column_net", "net_sum")), sums.net, "net")
        fields.insert(rng.pick(0, 0, len(fields)), net)
    else:
        author.answers.leave_open_if_absent("net")  # a line of tax may print its base
    if rng.chance(0.2):
        fields.append(author.money_field(author.caption("column_gross"), sums.total))
    roll.print_amounts(fields)


def _print_payment(author: Author, roll: Roll, total: Decimal) -> bool:
    """Print how the total was paid, and return whether it was by card."""
    rng = author.rng
    way = rng.weighted({"card": 5, "cash": 3.5, "split": 0.4, "tip": 0.8, "": 1.2})
    lines: list[tuple[str, Decimal]] = []
    if way == "cash":
        note = rng.pick(5, 10, 20, 50)
        given = rng.pick(total, cents((total // note + 1) * note), cents((total // note + 1) * note))
        lines = [("cash", given)]
        lines += [("change", (given - total) * rng.pick(1, 1, -1))] * (given > total or rng.chance(0.4))
    elif way == "split":
        lines = [("cash", share_of(total, 40)), ("card", total - share_of(total, 40))]
    elif way == "tip":
        tip = share_of(total, rng.pick(10, 15, 18, 20))
        lines = [("tip", tip), ("card", total + tip)][:: rng.pick(1, -1)]
    elif way == "card":
        lines = [("card", total * rng.pick(1, 1, 1, 1, -1))] + [("change", ZERO)] * rng.chance(0.2)
    roll.print_amounts([author.money_field(author.caption(phrase), amount) for phrase, amount in lines])
    return way in ("card", "tip")


def _print_extras(author: Author, roll: Roll, sums: Sums, count: int) -> None:
    rng, values = author.rng, author.values
    if rng.chance(0.2):
        roll.print_amounts([author.text_field("item_count", str(count))])
    if rng.chance(0.12):
        roll.print_amounts([author.money_field(author.caption("saved"), values.amount(-0.3, 1.4))])
        if not sums.discount:
            author.answers.leave_open("discount")
    if author.values.adds_sales_tax and rng.chance(0.25):
        roll.separate()
        roll.print(author.say("tip_guide"))
        with_total = rng.chance(0.4)
        for rate in rng.pick((15, 18, 20), (18, 20, 22), (18, 20, 25)):
            tip = share_of(sums.lines, rate)
            ending = f" {author.say('till_total')} {values.money(sums.total + tip)}" * with_total
            roll.print(f"{rate}% {values.money(tip)}{ending}")


def print_card_slip(author: Author, roll: Roll, amount: Decimal) -> None:
    rng, values = author.rng, author.values
    roll.print(author.say("card_slip").upper())
    codes = [
        ("Terminal", "########"), ("TID", "########"), ("MID", "#########"), ("Trace", "######"),
        ("Auth", "?#??##"), ("Ref", "############"), ("AID", "A000000004####"), ("TVR", "000000####"),
    ]  # fmt: skip
    fields = [Field(key, rng.fill(pattern)) for key, pattern in rng.some(codes, rng.randint(2, 6))]
    roll.print_pairs([author.text_field("card", values.of("card")), *fields])
    if author.answers.get("invoice_date") or rng.chance(0.5):
        roll.print(f"{author.day(0, 'invoice_date')} {values.of('time')}")
    figure = values.money(amount, False)
    text = rng.pick(f"{values.region.currency} {figure}", f"{figure} {values.region.currency}", figure)
    roll.print_amounts([author.text_field("card_amount", text)], rng.pick(1, 1, 1.4))
    roll.print(author.say("approved"))
