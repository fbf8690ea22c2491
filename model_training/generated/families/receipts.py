"""Till receipts: a narrow strip, mostly without headings or rules."""

from decimal import Decimal

from model_training.generated.author import Author, Field
from model_training.generated.canvas import (
    CENTER,
    LEFT,
    Block,
    DrawnPage,
    Font,
    other,
    text_block,
)
from model_training.generated.parts import text
from model_training.generated.parts.pairs import pair_list, pair_run
from model_training.generated.parts.receipt_items import ReceiptItems
from model_training.generated.parts.totals import Item, by_tax_rate, share_of, tax_summary
from model_training.generated.values import cents


def _totals(author: Author, items: list[Item]) -> tuple[list[Field], list[Field]]:
    """The lines down to the total, and those about its payment."""
    rng, values = author.rng, author.values
    total, signed = cents(sum(item.net for item in items)), rng.chance(0.35)
    sums: list[tuple[str, Decimal]] = []
    if rng.chance(0.7):
        sums.append((author.caption("subtotal"), total))
        for rate, _, tax in by_tax_rate(items):
            sums.append((f"{author.caption('tax')} {rng.pick(values.percent(rate), '')}".strip(), tax))
            total += tax
        if rng.chance(0.2):
            sums.append((author.caption("service_charge"), share_of(total, 10)))
            total += sums[-1][1]
    sums.append((author.caption("total"), total))
    given = rng.pick(total, cents((total // 10 + 1) * 10))
    payment = [(author.caption("tender"), given)] + [(author.caption("change"), given - total)] * (
        given > total or rng.chance(0.3)
    )
    closing, paying = (
        [Field(key, values.money(amount, signed)) for key, amount in lines] for lines in (sums, payment)
    )
    return closing, paying


def receipt(author: Author) -> list[DrawnPage]:
    rng = author.rng
    face = rng.pick("mono", "mono", "sans")
    font = Font(face, rng.uniform(8, 10), stretch=rng.uniform(0.72, 1), leading=rng.uniform(1.1, 1.5))
    author.restyle(font, font, font)
    if rng.chance(0.22):
        author.values.inflate()
    width, strip, divider = (
        font.width("0") * rng.randint(32, 48),
        Block(),
        rng.pick("dashed", "dashed", "rule", "", ""),
    )

    def add(block: Block, x: float = 0) -> None:
        gap = font.size * rng.uniform(0.3, 1.3)
        if divider and strip.height and rng.chance(0.7):
            strip.rule(0, width, strip.height + gap / 2, divider)
        strip.append(block, gap, x)

    def particulars(topic: str, most: int) -> Block:
        fields = author.filled(topic, 1, most)
        if rng.chance(0.35):
            return pair_run(author, fields, width)
        return pair_list(
            author, fields, width, layout=rng.pick("inline", "inline", "tabbed", "spread"), ruling="none"
        )

    add(text.letterhead(author, width, rng.pick(CENTER, CENTER, CENTER, LEFT)))
    if rng.chance(0.3):
        add(rng.pick(text.title, text.numbered_title)(author, "title_receipt", width, CENTER))
    if rng.chance(0.8):
        add(particulars("till", 5))
    if rng.chance(0.35):
        add(text_block(other(), author.values.of("date_time"), font, width, rng.pick(LEFT, CENTER)))
    till = ReceiptItems(author, width)
    add(till.table(rng.pick(1, 1, 2, 3, 4, 6, rng.randint(3, 22))))
    inset, layout = width * rng.pick(0, 0, 0, 0.15, 0.3), rng.pick("spread", "spread", "right")
    closing, paying = _totals(author, till.items)
    add(
        pair_list(author, closing, width - inset, layout=layout, ruling="none", stress_last=rng.chance(0.6)),
        inset,
    )
    strip.append(
        pair_list(author, paying, width - inset, layout=layout, ruling="none"), rng.pick(0, font.size), inset
    )
    if len(closing) > 1 and rng.chance(0.4):
        add(tax_summary(author, till.items, width, look="bare").take())
    if rng.chance(0.5):
        add(particulars("card", 6))
    add(text.prose(author, "thanks", width, rng.randint(1, 2), align=CENTER))
    if rng.chance(0.3):
        add(text_block(other(), author.values.of(rng.pick("web", "code", "date_time")), font, width, CENTER))
    side, top = (rng.pick(rng.uniform(8, 20), rng.uniform(8, 20), rng.uniform(20, 150)) for _ in range(2))
    return [DrawnPage(width + 2 * side, strip.height + 2 * top, Block().add(strip, side, top))]
