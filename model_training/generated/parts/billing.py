"""What bills of every kind share: their numbers and parties, the sale, and the closing."""

from collections.abc import Sequence
from decimal import Decimal

from model_training.generated.author import Author, Field
from model_training.generated.canvas import (
    CENTER,
    LEFT,
    RIGHT,
    Block,
    Entity,
    other,
    text_block,
)
from model_training.generated.flow import Flow, Part, beside
from model_training.generated.parts import blanks, checks, settlement, text
from model_training.generated.parts.ledgers import money_fields
from model_training.generated.parts.pairs import pair_list, pair_run, pair_strip
from model_training.generated.parts.sales import Sale
from model_training.generated.parts.sections import pair_columns
from model_training.generated.parts.tables import Table
from model_training.generated.parts.totals import tax_summary, totals_in_grid, totals_list


def item_count(author: Author) -> int:
    rng = author.rng
    return rng.weighted({1: 2, 2: 2, rng.randint(3, 5): 4, rng.randint(6, 12): 2, rng.randint(14, 45): 0.9})


def invoice_fields(author: Author, low: int, high: int, topic: str = "order") -> list[Field]:
    """The number and the date, then others."""
    values = author.values
    fields = [
        Field(author.caption("invoice_number"), values.document_number),
        Field(author.caption("invoice_date"), values.day(0)),
    ]
    fields = author.rng.shuffled(fields) if author.rng.chance(0.4) else fields
    if author.rng.chance(0.6):
        fields.append(Field(author.caption("due_date"), values.day(values.days_to_pay)))
    return fields + author.fields(topic, low, high)


def any_title(author: Author, width: float, align: float = LEFT) -> Block:
    draw = text.numbered_title if author.rng.chance(0.4) else text.title
    return draw(author, "title_invoice", width, align)


def details(author: Author, fields: Sequence[Field], width: float, align: float = LEFT) -> Block:
    """A document's numbers and dates, in a corner."""
    rng = author.rng
    if rng.chance(0.2):
        return pair_strip(author, fields, width, columns=rng.pick(1, 2, 2), align=rng.pick(LEFT, align))
    if rng.chance(0.1):
        return text.panel(author, lambda room: pair_list(author, fields, room, ruling="none"), width)
    return pair_list(author, fields, width, align=align)


def across(author: Author, fields: Sequence[Field], width: float, parent: Entity | None = None) -> Block:
    """Pairs over the whole width."""
    if author.rng.chance(0.5):
        return pair_strip(author, fields, width, parent)
    if author.rng.chance(0.5):
        return pair_columns(author, fields, width, parent)
    return pair_run(author, fields, width, parent)


def parties(author: Author, names: Sequence[str]) -> list[Part]:
    look = text.party_look(author.rng)

    def part(name: str) -> Part:
        align = RIGHT if look == "bare" and name != names[0] and author.rng.chance(0.3) else LEFT
        return lambda width: text.party(author, name, width, look, align=align)

    return [part(name) for name in names]


def add_sale(flow: Flow, author: Author, sale: Sale, parent: Entity | None = None) -> None:
    """The item table and its totals, with whatever stands beside those."""
    rng, width, count = author.rng, flow.width, item_count(author)
    groups = rng.randint(2, 3) if count > 2 and rng.chance(0.25) else 0
    table = sale.table(width, count, parent, headed=rng.chance(0.97), groups=groups)
    if rng.chance(0.14):
        strip = table.strip(author.filled("order", 3, 6), rng.pick(LEFT, CENTER))
        flow.add(strip)
        flow.add(table, gap=rng.pick(0, rng.uniform(3, 16), rng.uniform(3, 16)))
    else:
        flow.add(table)
    style = text.HeadingStyle.draw(rng, rng.pick(0, 1))
    if rng.chance(0.14):
        if rng.chance(0.4):
            settlement.add_small_tables(flow, author, sale, style, table.look)
        settlement.add_long_totals(flow, author, sale, style)
        return
    _add_totals(flow, author, sale, table, parent)
    if rng.chance(0.12):
        settlement.add_small_tables(flow, author, sale, style, table.look)


def _add_totals(flow: Flow, author: Author, sale: Sale, table: Table, parent: Entity | None) -> None:
    rng, width, totals = author.rng, flow.width, sale.totals()
    if rng.chance(0.15):
        totals += settlement.payments(author, sale.owed)
    if rng.chance(0.35):
        flow.add(totals_in_grid(author, totals, table, parent), gap=0)
    else:
        asides: list[Part | None] = [
            *[None] * 5,
            lambda room: text.remark(author, room, parent),
            lambda room: tax_summary(author, sale.items, room, parent).take(),
            lambda room: pair_list(author, author.fields("bank", 2, 4), room, parent),
            lambda room: text.prose(author, "thanks", room, 1),
        ]
        share = rng.pick(rng.uniform(0.33, 0.5), rng.uniform(0.33, 0.5), rng.uniform(0.33, 0.5), 1)
        if share == 1:
            flow.add(totals_list(author, totals, width, parent), gap=rng.uniform(3, 14))
        else:
            parts = [rng.choice(asides), lambda room: totals_list(author, totals, room, parent)]
            flow.add(beside(parts, [width * (1 - share), width * share], 24), gap=rng.uniform(3, 18))
    if rng.chance(0.15):
        flow.add_if_room(tax_summary(author, sale.items, width * rng.uniform(0.45, 1), parent).take())


def add_closing(flow: Flow, author: Author) -> None:
    rng, width = author.rng, flow.width
    style = text.HeadingStyle.draw(rng, rng.pick(0, 1))

    def payment(section: Entity | None) -> Block:
        fields = author.fields("bank", 2, 4) + author.fields("payment", 0, 2)
        if rng.chance(0.5):
            return pair_list(author, fields, width * rng.uniform(0.5, 0.8), section)
        return across(author, fields, width, section)

    closings: list[tuple[float, Part]] = [
        (0.25, lambda room: text.sentence_with_value(author, room)),
        (0.3, lambda room: text.titled(author, "heading_bank", room, style, payment)),
        (0.2, lambda _: payment(None)),
        (0.25, lambda room: text.remark(author, room)),
        (0.4, lambda room: text.prose(author, "terms_prose", room, rng.randint(1, 3), rng.uniform(0.8, 1))),
        (
            0.1,
            lambda room: text.titled(
                author, "heading_terms", room, style, lambda _: text.prose(author, "terms_prose", room, 3)
            ),
        ),
        (0.05, lambda room: checks.choice_group(author, room)),
        (0.35, lambda room: text.prose(author, "thanks", room, 1, align=rng.pick(LEFT, CENTER))),
        (0.1, lambda room: blanks.signatures(author, room)),
    ]
    for chance, part in closings:
        if rng.chance(chance):
            flow.add_if_room(part(width))


def add_payment_slip(flow: Flow, author: Author, owed: Decimal) -> None:
    """The part to tear off and send back."""
    width, slip = flow.width, Block()
    slip.rule(0, width, 0, "dashed")
    slip.add(text_block(other(), author.say("tear_off"), author.style.body.scaled(0.8), width, CENTER), 0, 4)
    fields = [
        *invoice_fields(author, 0, 1),
        *money_fields(author, due=owed),
        Field(author.caption("enclosed"), ""),
    ]
    parts = [*parties(author, ["seller"]), lambda room: details(author, fields, room)]
    flow.add_if_room(slip.append(beside(author.rng.shuffled(parts), [width / 2] * 2, 30), 8), at_foot=True)


def open_flow(author: Author, landscape: bool = False) -> Flow:
    flow = Flow(author, landscape, text.footer(author))
    if author.rng.chance(0.6):
        fields = invoice_fields(author, 0, 0)
        flow.running_head = lambda width: pair_run(author, fields, width)
    return flow
