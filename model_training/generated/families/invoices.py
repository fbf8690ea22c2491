"""Invoices as accounting programs, web shops, hotels and subscription services print them."""

from dataclasses import replace

from model_training.generated.author import Author, Field
from model_training.generated.canvas import (
    CENTER,
    LEFT,
    RIGHT,
    Block,
    DrawnPage,
    header,
    other,
    text_block,
)
from model_training.generated.flow import Flow, Part, beside, stack
from model_training.generated.parts import blanks, checks, settlement, text
from model_training.generated.parts.billing import (
    across,
    add_closing,
    add_payment_slip,
    add_sale,
    any_title,
    details,
    invoice_fields,
    open_flow,
    parties,
)
from model_training.generated.parts.ledgers import money_fields
from model_training.generated.parts.pairs import callout, pair_list, pair_strip
from model_training.generated.parts.parties import mixed_party
from model_training.generated.parts.sales import Sale
from model_training.generated.parts.sections import Sections, pair_columns
from model_training.generated.parts.totals import tax_summary, totals_list

_TRADES = {"goods": 5, "services": 4, "software": 1, "repair": 1.2, "medical": 0.4, "food": 0.4}


def invoice(author: Author) -> list[DrawnPage]:
    """Letterhead and title across the top, then the parties, a strip of terms and the items."""
    rng, flow = author.rng, open_flow(author)
    width, fields = flow.width, invoice_fields(author, 0, 4)
    place = rng.pick("top", "top", "beside", "beside", "strip")
    split = rng.uniform(0.5, 0.62)

    def corner(align: float) -> Part:
        def draw(room: float) -> Block:
            block = any_title(author, room, align)
            return block.append(details(author, fields, room, align), 8) if place == "top" else block

        return draw

    arrangement = rng.weighted({"left": 6, "right": 2.5, "center": 1.5})
    if arrangement == "left":
        parts: list[Part] = [
            lambda room: text.letterhead(author, room),
            corner(rng.pick(RIGHT, RIGHT, LEFT)),
        ]
        flow.add(beside(parts, [width * split, width * (1 - split)], 20))
    elif arrangement == "right":
        parts = [corner(LEFT), lambda room: text.letterhead(author, room, rng.pick(RIGHT, RIGHT, LEFT))]
        flow.add(beside(parts, [width / 2] * 2, 30))
    else:
        flow.add(text.letterhead(author, width, CENTER))
        flow.add(any_title(author, width, rng.pick(LEFT, CENTER)))
        place = rng.pick("beside", "strip")
    row: list[Part | None] = [
        *parties(author, rng.pick(["buyer"], ["buyer", "ship_to"], ["seller", "buyer"]))
    ]
    if place == "beside":
        row.insert(rng.pick(0, 2, 2, 2), lambda room: details(author, fields, room, rng.pick(LEFT, RIGHT)))
    row += [None] * (len(row) == 1)
    flow.add(beside(row, [width / len(row)] * len(row), rng.uniform(14, 40)), gap=rng.uniform(12, 45))
    if place == "strip":
        flow.add(across(author, fields, width))
    elif rng.chance(0.35):
        flow.add(pair_strip(author, author.fields("order", 3, 6), width))
    sale = Sale(author, rng.weighted(_TRADES))
    add_sale(flow, author, sale)
    add_closing(flow, author)
    if rng.chance(0.08):
        add_payment_slip(flow, author, sale.owed)
    return flow.drawn_pages()


def letter_invoice(author: Author) -> list[DrawnPage]:
    """A business letter: the address in the envelope's window, references beside it, a greeting."""
    rng, flow = author.rng, open_flow(author)
    width = flow.width
    flow.add(text.letterhead(author, width, rng.pick(LEFT, RIGHT, RIGHT, CENTER)))
    fields, in_corner = invoice_fields(author, 1, 4) + author.fields("contact", 0, 2), rng.chance(0.65)
    window: list[Part | None] = [
        lambda room: text.party(author, "buyer", room, "uncaptioned"),
        (lambda room: details(author, fields, room, rng.pick(LEFT, RIGHT))) if in_corner else None,
    ]
    flow.add(
        beside(window[:: rng.pick(1, 1, -1)], [width / 2] * 2, rng.uniform(30, 80)),
        gap=rng.uniform(15, 50),
    )
    if rng.chance(0.2):
        dateline = f"{author.values.of('city')}, {author.values.day(0)}"
        flow.add(text_block(other(), dateline, author.style.body, width, RIGHT))
    flow.add(any_title(author, width), gap=rng.uniform(15, 45))
    if not in_corner:
        flow.add(across(author, fields, width))
    if rng.chance(0.25):
        flow.add(pair_list(author, author.fields("order", 1, 2), width, layout="inline"))
    if rng.chance(0.6):
        flow.add(text.prose(author, "greeting", width, 1))
        flow.add(text.prose(author, "opening", width, rng.randint(1, 2)), gap=6)
    add_sale(flow, author, Sale(author, rng.weighted(_TRADES)))
    add_closing(flow, author)
    if rng.chance(0.4):
        regards = f"{author.say('regards')}\n{author.values.of('name')}"
        flow.add_if_room(text_block(other(), regards, author.style.body, width))
    return flow.drawn_pages()


def web_invoice(author: Author) -> list[DrawnPage]:
    """A web shop's or a subscription's: airy, few rules, the amount due in large type."""
    rng, flow = author.rng, open_flow(author)
    width, sale = flow.width, Sale(author, rng.pick("software", "software", "goods"), most_columns=5)
    name_font = author.style.body.scaled(2).bolded()
    parts: list[Part] = [
        lambda room: any_title(author, room),
        lambda room: text_block(other(), author.values.issuer, name_font, room, RIGHT),
    ]
    flow.add(beside(parts, [width / 2] * 2, 20))
    fields = invoice_fields(author, 0, 3) + author.fields("payment", 0, 2)
    if rng.chance(0.5):
        flow.add(pair_list(author, fields, width * 0.55, ruling=rng.pick("none", "none", "leader")))
    else:
        flow.add(pair_strip(author, fields, width, columns=rng.randint(3, 4), look="bare", align=LEFT))
    row = parties(author, ["seller", "buyer", "ship_to"][: rng.randint(2, 3)])
    if rng.chance(0.5):
        row[0] = lambda room: text.party(author, "seller", room, "uncaptioned")
    flow.add(beside(row, [width / len(row)] * len(row), 20), gap=rng.uniform(15, 35))
    section = header() if rng.chance(0.35) else None
    table = sale.table(width, rng.randint(1, 5), section)
    totals = sale.totals()
    if rng.chance(0.5):
        [due] = money_fields(author, due=sale.owed)
        align = rng.pick(LEFT, RIGHT)
        if rng.chance(0.5):
            flow.add(callout(author, due, width, align))
        else:
            flow.add(pair_list(author, [due], width, layout="inline", scale=1.5, align=align))
    if section:
        flow.add(
            text.heading(
                author, section, author.caption("heading_items"), width, text.HeadingStyle.draw(rng, 0)
            )
        )
    flow.add(table)
    if rng.chance(0.25):
        totals += settlement.payments(author, sale.owed)
    flow.add(totals_list(author, totals, width * 0.45, section), x=width * 0.55)
    add_closing(flow, author)
    return flow.drawn_pages()


def folio(author: Author) -> list[DrawnPage]:
    """A hotel's, a garage's or a clinic's bill: many particulars, then dated charges."""
    rng, flow = author.rng, open_flow(author)
    width = flow.width
    trade, topic = rng.pick(
        ("hotel", "travel"),
        ("hotel", "travel"),
        ("repair", "vehicle"),
        ("medical", "medical"),
        ("goods", "shipping"),
    )
    flow.add(text.letterhead(author, width, rng.pick(CENTER, CENTER, LEFT, RIGHT)))
    fields, look = invoice_fields(author, 3, 8, topic), rng.pick("uncaptioned", text.party_look(rng))
    if rng.chance(0.6):
        parts: list[Part] = [
            lambda room: text.party(author, "buyer", room, look),
            lambda room: pair_list(author, fields, room),
        ]
        flow.add(beside(parts, [width / 2] * 2, 30))
        flow.add(any_title(author, width, rng.pick(LEFT, CENTER)))
    else:
        flow.add(any_title(author, width, rng.pick(LEFT, CENTER)))
        flow.add(text.party(author, "buyer", width / 2, look))
        boxes = replace(blanks.BoxStyle.draw(author, numbered=0), comb_share=0)
        flow.add(
            pair_columns(author, fields, width)
            if rng.chance(0.6)
            else blanks.box_grid(author, fields, width, boxes)
        )
    add_sale(flow, author, Sale(author, trade))
    add_closing(flow, author)
    return flow.drawn_pages()


def electronic_invoice(author: Author) -> list[DrawnPage]:
    """A viewer's rendering of a structured invoice: every fact is a pair in a section."""
    rng, flow = author.rng, Flow(author)
    width, style = flow.width, text.HeadingStyle.draw(rng, 0)
    layout, ruling = (
        rng.pick("tabbed", "tabbed", "meeting", "inline"),
        rng.pick("none", "none", "rows", "grid", "frame"),
    )

    def section(name: str, fields: list[Field]) -> Part:
        return lambda room: text.titled(
            author,
            name,
            room,
            style,
            lambda parent: pair_list(author, fields, room, parent, layout=layout, ruling=ruling),
        )

    def addressed(name: str) -> Part:
        return lambda room: text.titled(
            author, name, room, style, lambda parent: mixed_party(author, room, parent)
        )

    flow.add(any_title(author, width))
    mixed = rng.chance(0.4)
    sides = [
        addressed(name)
        if mixed
        else section(name, author.fields("business", 2, 5) + author.fields("contact", 0, 2))
        for name in ("seller", "buyer")
    ]
    rows = [
        section("heading_order", invoice_fields(author, 1, 4))(width),
        beside(sides, [width / 2] * 2, 16) if rng.chance(0.6) else stack((side(width) for side in sides), 10),
    ]
    flow.extend(rng.shuffled(rows))
    items, sale = header(), Sale(author, rng.weighted(_TRADES))
    flow.add(text.heading(author, items, author.caption("heading_items"), width, style))
    table = sale.table(width, rng.randint(1, 6), items)
    flow.add(table)
    if rng.chance(0.5):
        settlement.add_small_tables(flow, author, sale, style, table.look)
    elif rng.chance(0.6):
        flow.add(
            text.titled(
                author,
                "heading_tax_summary",
                width,
                style,
                lambda parent: tax_summary(author, sale.items, width, parent).take(),
            )
        )
    if rng.chance(0.6):
        settlement.add_long_totals(flow, author, sale, style)
    else:
        flow.add(
            text.titled(
                author,
                "heading_summary",
                width,
                style,
                lambda parent: totals_list(author, sale.totals(), width, parent),
            )
        )
    flow.add_if_room(
        section("heading_bank", author.fields("bank", 2, 4) + author.fields("payment", 0, 2))(width)
    )
    return flow.drawn_pages()


def order_form(author: Author) -> list[DrawnPage]:
    """A printed order, claim or invoice pad, filled in."""
    rng, flow = author.rng, Flow(author)
    width = flow.width
    sections = Sections(author, {"boxes": 3, "blanks": 3, "ruled_list": 1}, {"choice": 1})
    parts: list[Part] = [
        lambda room: text.letterhead(author, room),
        lambda room: text.title(author, "title_order", room, RIGHT),
    ]
    flow.add(beside(parts, [width / 2] * 2, 20))
    flow.add(sections.fields("order", width, None, 5))
    if rng.chance(0.5):
        style = text.HeadingStyle.draw(rng, 0)

        def side(name: str) -> Part:
            return lambda room: text.titled(
                author, name, room, style, lambda parent: sections.fields("business", room, parent, 5)
            )

        flow.add(beside([side("buyer"), side("ship_to")], [width / 2] * 2, 16))
    else:
        flow.extend(sections.section(rng.pick("person", "business", "shipping"), width))
    add_sale(flow, author, Sale(author, rng.weighted(_TRADES), most_columns=6))
    flow.add_if_room(checks.choice_group(author, width))
    flow.add_if_room(blanks.signatures(author, width))
    return flow.drawn_pages()
