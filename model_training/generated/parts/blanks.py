"""What a printed form leaves to be filled in: boxes, combs, lines and numbered amounts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from model_training.generated.author import Author, Field
from model_training.generated.canvas import LEFT, RIGHT, Block, Entity, Font, Mark, answer, other, question
from model_training.generated.parts.pairs import baseline_shift, with_colon

_COMBED = ("personal_id", "tax_id", "postcode", "account", "code", "iban", "year", "last_name")
_AMOUNTS = ("money", "figure")


def _nudge(author: Author, most: float) -> float:
    return author.rng.uniform(0, most) if author.style.overlay else 0.0


def numbers(author: Author) -> Iterator[str]:
    """Box numbers: 1, 2, 3a, 3b."""
    rng = author.rng
    pattern = rng.pick("{}", "{}", "{}", "{}.", "{}.", "({})", "{})")
    number = rng.pick(1, 1, 1, rng.randint(2, 60))
    while True:
        for letter in "abc"[: rng.randint(2, 3)] if rng.chance(0.15) else [""]:
            yield pattern.format(f"{number}{letter}")
        number += 1


def comb(entity: Entity, text: str, font: Font, cells: int, pitch: float) -> Block:
    block, height = Block(), font.size * 1.5
    if text:
        font = font.fitted("W", pitch * 0.9)
        width = pitch * (len(text) - 1) + font.width(text[-1])
        block.put(
            Mark(
                text, max(0.5, pitch - font.width("W")) / 2, font.size * 0.3, width, font, entity, pitch=pitch
            )
        )
    block.frame(0, 0, cells * pitch, height)
    for cell in range(1, cells):
        block.upright(cell * pitch, 0, height)
    return block


@dataclass(frozen=True)
class BoxStyle:
    caption: Font
    numbers: Iterator[str] | None
    colon: str
    currency_sign: bool
    amount_align: float
    comb_share: float
    slack: float  # spare height in a box
    side_by_side: bool  # a value that clears its caption stands level with it

    @classmethod
    def draw(cls, author: Author, numbered: float) -> "BoxStyle":
        rng, body = author.rng, author.style.body
        return cls(
            caption=replace(body.scaled(rng.uniform(0.72, 0.95)), bold=rng.chance(0.15), leading=1.1),
            numbers=numbers(author) if rng.chance(numbered) else None,
            colon=author.colon(0.25),
            currency_sign=rng.chance(0.5),
            amount_align=rng.pick(LEFT, RIGHT, RIGHT),
            comb_share=rng.pick(0, 0, 0.3, 0.9),
            slack=body.size * rng.uniform(0, 0.8),
            side_by_side=rng.chance(0.2),
        )


def box_cell(
    author: Author, field: Field, width: float, style: BoxStyle, parent: Entity | None
) -> tuple[Block, Block]:
    """A box's caption and its value, to be placed once the box's height is known."""
    caption, value, key = Block(), Block(), question(parent)
    font, pad = author.style.value, 3.0
    x = pad
    if style.numbers:
        x = (
            caption.write(key, next(style.numbers), style.caption.bolded(), x, 2).right
            + style.caption.size * 0.55
        )
    hinted = width > 200 and author.rng.chance(0.25)
    text = f"{field.key}. {author.say('instruction')}" if hinted else with_colon(field.key, style.colon)
    caption.write(key, text, style.caption, x, 2, width - x - pad, same_line=bool(style.numbers))
    entity = answer(key)
    characters = "".join(char for char in field.value.upper() if char.isalnum())
    cells, pitch = max(len(characters), 6), font.size * 1.3
    if (
        field.kind in _COMBED
        and characters.isascii()
        and cells * pitch < width - 2 * pad
        and author.rng.chance(style.comb_share)
    ):
        value.add(comb(entity, characters, font, cells, pitch), pad)
        value.height += 2
    elif field.kind in _AMOUNTS:
        x, figure = pad, author.values.of("figure") if field.value else ""
        signed = style.currency_sign and author.values.sign_first
        if signed:
            sign_font = author.style.body
            sign = entity if figure else other()
            x = (
                value.write(
                    sign, author.values.region.symbol, sign_font, pad, baseline_shift(font, sign_font)
                ).right
                + 3
            )
        room = width - x - pad
        value.write(
            entity, figure, font.fitted(figure, room), x, 0, room, style.amount_align, same_line=signed
        )
    else:
        x = pad + _nudge(author, min(12, width / 10))
        value.write(entity, field.value, font, x, 0, width - x - pad)
    value.height = max(value.height, font.line_height)
    return caption, value


def box_row(
    author: Author,
    fields: Sequence[Field],
    widths: Sequence[float],
    style: BoxStyle,
    parent: Entity | None,
    least: float = 0.0,
) -> Block:
    row, x = Block(), 0.0
    cells = [
        box_cell(author, field, width, style, parent) for field, width in zip(fields, widths, strict=True)
    ]
    natural = max(caption.height + value.height for caption, value in cells) + style.slack + 2
    height = max(least, natural)
    for (caption, value), width in zip(cells, widths, strict=True):
        spare = height - caption.height - value.height
        left = min((mark.x for mark in value.marks), default=0.0)
        if style.side_by_side and left > max(mark.x + mark.width for mark in caption.marks) + 6:
            spare = min(spare, 0) - min(caption.height, style.caption.line_height) + 1
        row.add(caption, x).add(
            value, x, caption.height + (spare - 1 if spare < 14 else author.rng.uniform(1, 9))
        )
        row.frame(x, 0, x + width, height)
        x += width
    row.height = height
    return row


def _need(author: Author, field: Field, font: Font) -> float:
    """The width that a field would like."""
    caption = font.width(field.key)
    caption = caption if caption < 130 else max(130, caption / 2.5)
    return max(caption + 22, min(author.style.value.width(field.value), 220) + 16, 55)


def _rows(
    author: Author, fields: Sequence[Field], needs: Sequence[float], width: float
) -> Iterator[tuple[Sequence[Field], list[float]]]:
    """The fields in rows that fill the width."""
    start = 0
    while start < len(fields):
        end, most = start + 1, author.rng.randint(2, 5)
        while end < len(fields) and end - start < most and sum(needs[start : end + 1]) <= width:
            end += 1
        yield fields[start:end], [need * width / sum(needs[start:end]) for need in needs[start:end]]
        start = end


def box_grid(
    author: Author, fields: Sequence[Field], width: float, style: BoxStyle, parent: Entity | None = None
) -> Block:
    block = Block()
    needs = [_need(author, field, style.caption) for field in fields]
    even = author.rng.chance(0.3)
    for row, widths in _rows(author, fields, needs, width):
        block.append(box_row(author, row, [width / len(row)] * len(row) if even else widths, style, parent))
    return block


def fill_lines(
    author: Author, fields: Sequence[Field], width: float, parent: Entity | None = None, look: str = ""
) -> Block:
    """`Name: ______  Date: ______`, with the key before the blank, or `below` or `above` it."""
    rng, style, block = author.rng, author.style, Block()
    look = look or rng.weighted({"line": 6, "box": 1.5, "leader": 0.8, "bare": 1.5, "below": 1, "above": 2})
    stacked = look in ("below", "above")
    key_font = style.key.scaled(0.85) if look == "below" else style.key
    colon, spacing = author.colon(0.3 if stacked else 1), style.body.size * rng.uniform(0.4, 1.2)
    fields = [replace(field, value=field.value.replace("\n", ", ")) for field in fields]
    needs = [
        _need(author, field, key_font)
        if stacked
        else key_font.width(field.key) + max(style.value.width(field.value), 45) + 32
        for field in fields
    ]
    for row_fields, widths in _rows(author, fields, needs, width):
        row, x = Block(), 0.0
        for field, room in zip(row_fields, widths, strict=True):
            inner = room if field is row_fields[-1] else room - 9
            row.add(
                _blank(author, with_colon(field.key, colon), field.value, key_font, inner, look, parent), x
            )
            x += room
        block.append(row, spacing)
    return block


def _blank(
    author: Author, text: str, value: str, key_font: Font, width: float, look: str, parent: Entity | None
) -> Block:
    block, key, font = Block(), question(parent), author.style.value
    x = y = 0.0
    if look == "above":
        y = block.write(key, text, key_font, 0, 0, width).bottom + 3
    elif look != "below":
        end = block.write(key, text, key_font, 0, 4, max(width * 0.6, width - font.width(value) - 30))
        x, y = end.right + 4, end.top + baseline_shift(key_font, font) - _nudge(author, 2)
    pitch = font.size * 1.3
    if (
        look in ("box", "above")
        and value.isalnum()
        and value.isascii()
        and len(value) * pitch < width - x
        and author.rng.chance(0.4)
    ):
        cells = min(len(value) + author.rng.randint(0, 5), int((width - x) / pitch))
        return block.add(comb(answer(key), value.upper(), font, cells, pitch), x, y - 2)
    start = x + 2 + _nudge(author, max(0.0, min(30, width - x - font.width(value) - 6)))
    if font.width(value) < 1.25 * (width - start):
        font = font.fitted(value, width - start - 2)
    written = block.write(answer(key), value, font, start, y, width - start - 2)
    bottom = written.top + font.size + 1
    if look in ("box", "above"):
        block.frame(x, y - 2.5, width, bottom + 1.5)
    elif look != "bare":
        block.rule(x, width, bottom, "leader" if look == "leader" else "rule")
    if look == "below":
        block.write(key, text, key_font, 0, bottom + 2, width)
    return block


def signatures(author: Author, width: float, parent: Entity | None = None) -> Block:
    signed = author.values.of("name") if author.rng.chance(0.4) else ""
    fields = [Field(author.caption("signature"), signed), *author.fields("signing", 1, 2)]
    return Block().add(
        fill_lines(author, fields, width, parent, author.rng.pick("below", "below", "line")), 0, 6
    )


def amount_lines(
    author: Author,
    fields: Sequence[Field],
    width: float,
    numbering: Iterator[str],
    parent: Entity | None = None,
) -> Block:
    """A tax return's lines: a numbered caption, dots, perhaps the number again, and the amount."""
    rng, style, block = author.rng, author.style, Block()
    font = replace(style.body, leading=1.12)
    boxed, repeated, dotted, signed = (rng.chance(share) for share in (0.65, 0.55, 0.7, 0.3))
    value_width, number_width = min(width * 0.3, font.size * rng.uniform(8, 12)), font.width("(88a)") + 3
    for field in fields:
        right = width - (value_width + number_width if width > 420 and rng.chance(0.12) else 0)
        left = right - value_width
        key, number, top = question(parent), next(numbering), block.height
        block.write(key, number, font.bolded(), 0, top + 4)
        text = f"{field.key}. {author.say('line_hint')}" if rng.chance(0.3) else field.key
        end = block.write(key, text, font, number_width, top + 4, left - 2 * number_width - 6, same_line=True)
        if dotted:
            block.rule(end.right + 4, left - number_width - 3, end.top + font.size * 0.75, "leader")
        if repeated:
            block.write(other(), number, font.bolded(), left - number_width + 2, end.top)
        entity, figure = answer(key), author.values.of("figure") if field.value else ""
        x = left + 2
        if signed:
            x = (
                block.write(
                    entity if figure else other(), author.values.region.symbol, font, x, end.top
                ).right
                + 3
            )
        y = end.top + baseline_shift(font, style.value)
        value_font = style.value.fitted(figure, right - x - 3)
        block.write(entity, figure, value_font, x, y, right - x - 3, RIGHT, same_line=signed)
        block.height = end.bottom + 1.5
        if boxed:
            block.frame(left - number_width * repeated, top, right, block.height)
            block.upright(left, top, block.height)
        else:
            block.rule(left, right, block.height)
    return block
