"""Keys with their values: beside them, above them, or running on in a line."""

from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate, pairwise

from model_training.generated.author import Author, Field
from model_training.generated.canvas import (
    CENTER,
    LEFT,
    RIGHT,
    WHITE,
    Block,
    Entity,
    Extent,
    Font,
    answer,
    other,
    question,
)

_LAYOUTS = {"inline": 3, "tabbed": 4, "spread": 2, "meeting": 1.2, "right": 1.2}
_RULINGS = {"none": 7, "grid": 1.2, "rows": 1, "frame": 0.6, "shaded": 0.6, "leader": 0.3}


def with_colon(key: str, colon: str) -> str:
    return key if key.endswith(("?", ":", "？")) else key + colon


def baseline_shift(key: Font, value: Font) -> float:
    """How much lower the top of the value is, when both stand on one baseline."""
    return 0.78 * (key.size - value.size)


def write_value(
    block: Block,
    entity: Entity,
    text: str,
    font: Font,
    x: float,
    y: float,
    width: float,
    align: float,
    sign: str,
) -> Extent:
    """As in a ledger, a right-aligned amount that starts with `sign` leaves it at the left edge."""
    figure = text.removeprefix(sign).strip()
    if figure == text or align != RIGHT or font.width(f"{sign} {figure}") >= width:
        return block.write(entity, text, font, x, y, width, align)
    block.write(entity, sign, font, x, y)
    return block.write(entity, figure, font, x, y, width, RIGHT, same_line=True)._replace(left=x)


def pair_list(
    author: Author,
    fields: Sequence[Field],
    width: float,
    parent: Entity | None = None,
    *,
    layout: str = "",
    ruling: str = "",
    align: float = LEFT,
    scale: float = 1.0,
    stress_last: bool = False,
    split: float = 0.0,
) -> Block:
    """One pair to a line. `split` fixes where the values start."""
    rng, style, block = author.rng, author.style, Block()
    if not fields:
        return block
    layout = layout or rng.weighted(_LAYOUTS)
    key_font, value_font = style.key.scaled(scale), style.value.scaled(scale)
    if layout == "inline":
        return _inline_list(author, fields, width, parent, align, key_font, value_font)
    ruling = ruling or rng.weighted(_RULINGS)
    colon = author.colon(1 if ruling == "none" else 0.6)
    colon_apart = bool(colon) and layout == "tabbed" and ruling == "none" and rng.chance(0.25)
    pad = 0 if ruling in ("none", "leader", "blanks") else key_font.size * 0.4
    spacing = key_font.size * rng.pick(0, 0.1, rng.uniform(0, 0.45)) + pad * 0.5 + 2 * (ruling == "blanks")
    gutter = key_font.size * rng.uniform(1.5 if colon_apart else 0.6, 2.5) + pad
    widest_key = max(key_font.bolded().width(field.key + colon) for field in fields)
    widest_value = max(value_font.bolded().width(field.value) for field in fields) + 2 * pad + 2
    if not split:
        split = min(widest_key + gutter + pad, max(width * 0.45, min(width - widest_value, width * 0.75)))
        if layout in ("spread", "right") or align == RIGHT:
            split = max(split, min(width - widest_value - rng.uniform(0, 2) * gutter, width * 0.85))
        elif rng.chance(0.3):
            split = max(split, min(width - widest_value, width * rng.uniform(0.25, 0.5)))
    gutter = min(gutter, split / 4)
    key_align = RIGHT if layout in ("meeting", "right") else LEFT
    value_align = RIGHT if layout in ("spread", "right") else LEFT
    value_width = width - split - 2 * pad
    sign = author.values.sign if rng.chance(0.25) else ""
    for field in fields:
        if stress_last and field is fields[-1]:
            key_font, value_font = key_font.bolded(), value_font.bolded()
        top = block.height
        y = top + spacing + max(0.0, -baseline_shift(key_font, value_font))
        key = question(parent)
        text = field.key if colon_apart else with_colon(field.key, colon)
        end = block.write(key, text, key_font, pad, y, split - gutter - pad, key_align)
        if colon_apart:
            block.write(key, ":", key_font, split - gutter * 0.7, end.top, same_line=True)
        font = value_font.fitted(field.value, value_width) if len(field.value) < 16 else value_font
        y += baseline_shift(key_font, font)
        value = write_value(
            block, answer(key), field.value, font, split + pad, y, value_width, value_align, sign
        )
        block.height += spacing
        if ruling in ("grid", "rows"):
            block.rule(0, width, block.height)
        elif ruling == "blanks":
            block.rule(split, width, block.height - spacing)
        elif ruling == "leader" and value.top < end.bottom:
            block.rule(end.right + 3, value.left - 3, end.top + key_font.size * 0.75, "leader")
        elif stress_last and field is fields[-1] and ruling == "none" and spacing > 1:
            block.rule(0, width, top)
    if ruling in ("grid", "frame"):
        block.frame(0, 0, width, block.height)
    if ruling == "grid":
        block.upright(split, 0, block.height)
    if ruling == "shaded" or (ruling == "grid" and rng.chance(0.4)):
        block.shade(0, 0, split if ruling == "grid" else width, block.height, style.tint)
    return block


def _inline_list(
    author: Author,
    fields: Sequence[Field],
    width: float,
    parent: Entity | None,
    align: float,
    key_font: Font,
    value_font: Font,
) -> Block:
    rng, block = author.rng, Block()
    colon = author.style.colon if rng.chance(0.85) else ""
    attached = rng.chance({":": 0.06, "：": 0.8}.get(colon, 0))
    space = 0 if attached else key_font.width(" ") * rng.pick(1, 1, 1, 2, 3)
    spacing = key_font.size * rng.pick(0, 0, 0.2, 0.5)
    shift = baseline_shift(key_font, value_font)
    for field in fields:
        text, key = with_colon(field.key, colon), question(parent)
        x = align * max(0.0, width - 1 - key_font.width(text) - space - value_font.width(field.value))
        y = block.height + (spacing if block.marks else 0) + max(0.0, -shift)
        end = block.write(key, text, key_font, x, y, width - x)
        start = end.right + space
        if width - start < min(value_font.width(field.value), width * 0.45):
            block.write(answer(key), field.value, value_font, 0, end.bottom, width, align)
        else:
            block.write(
                answer(key), field.value, value_font, start, end.top + shift, width - start, attached=attached
            )
    return block


def pair_run(
    author: Author,
    fields: Sequence[Field],
    width: float,
    parent: Entity | None = None,
    *,
    align: float = LEFT,
    scale: float = 1.0,
    lead: str = "",
) -> Block:
    """Pairs one after another in a line, after the uncaptioned text `lead`."""
    rng, block = author.rng, Block()
    key_font = author.style.body.scaled(scale).bolded(author.style.key.bold)
    value_font = author.style.body.scaled(scale)
    colon = author.style.colon if rng.chance(0.75) else ""
    separator = rng.pick("|", "·", "•", "-", "/", ",", "", "", "")
    space = key_font.width(" ")
    gap = space if separator else space * rng.uniform(1, 9)
    line = Block()
    x = line.write(other(), lead, value_font, 0, 0, width).right
    if line.height > value_font.line_height * 1.5:
        x = width
    for field in fields:
        text, value = with_colon(field.key, colon), field.value.replace("\n", ", ")
        if separator == "," and value and field is not fields[-1]:
            value += ","
        needed = key_font.width(text) + space + value_font.width(value)
        if x and x + needed + 2 * gap + value_font.size > width:
            block.append(line, x=(width - x) * align)
            line, x = Block(), 0.0
        if x:
            x += gap
            if separator not in ("", ","):
                x = line.write(other(), separator, value_font, x, 0).right + gap
        if needed > width:
            block.append(_inline_list(author, [field], width, parent, LEFT, key_font, value_font))
            continue
        key = question(parent)
        x = line.write(key, text, key_font, x, 0).right
        x = line.write(answer(key), value, value_font, x + space, 0).right
    return block.append(line, x=max(0.0, width - x) * align)


def pair_strip(
    author: Author,
    fields: Sequence[Field],
    width: float,
    parent: Entity | None = None,
    *,
    columns: int = 0,
    look: str = "",
    align: float | None = None,
) -> Block:
    """Keys above their values, in rows of `columns`."""
    rng, style, block = author.rng, author.style, Block()
    columns = max(1, min(columns or len(fields), int(width / (style.body.size * 8))))
    look = look or rng.weighted({"bare": 4, "grid": 3, "band": 2, "underlined": 1.5, "frame": 1})
    align = rng.pick(LEFT, LEFT, CENTER) if align is None else align
    colon = author.colon(0.5)
    band = (
        rng.pick(style.tint, style.accent) if look == "band" or (look == "grid" and rng.chance(0.5)) else None
    )
    key_font = style.key.colored(WHITE) if band == style.accent else style.key
    pad = 0 if look == "bare" else style.body.size * rng.uniform(0.25, 0.55)
    drop = style.body.size * rng.pick(0, 0, 0.2, 0.5)
    row_gap = 0 if look in ("grid", "frame") else style.body.size * rng.uniform(0.5, 1.3)
    edges = [0.0, *accumulate(rng.shares(width, columns, rng.pick(1, 1.3)))]
    gutter = style.body.size if look == "bare" and columns > 1 else 0
    for start in range(0, len(fields), columns):
        row, chunk = Block(), fields[start : start + columns]
        keys = [question(parent) for _ in chunk]
        inner = [right - left - 2 * pad - gutter for left, right in pairwise(edges)]
        for key, field, x, room in zip(keys, chunk, edges, inner, strict=False):
            row.write(key, with_colon(field.key, colon), key_font, x + pad, pad, room, align)
        middle = row.height + pad * 0.5
        for key, field, x, room in zip(keys, chunk, edges, inner, strict=False):
            row.write(answer(key), field.value, style.value, x + pad, middle + pad + drop, room, align)
        row.marks.sort(key=lambda mark: bisect(edges, mark.x + 0.01))  # read each key, then its value
        row.height = max(row.height, middle + pad + style.value.line_height) + pad * 0.5
        if band:
            row.shade(0, 0, width, middle, band)
        if look in ("grid", "underlined"):
            row.rule(0, width, middle)
        if look in ("grid", "frame"):
            row.frame(0, 0, width, row.height)
            for x in edges[1:-1]:
                row.upright(x, 0, row.height)
        block.append(row, row_gap)
    return block


def callout(author: Author, field: Field, width: float, align: float = LEFT) -> Block:
    """A figure in large type under its small key."""
    block, key, style = Block(), question(), author.style
    block.write(key, with_colon(field.key, author.colon(0.4)), style.key, 0, 0, width, align)
    font = style.body.scaled(author.rng.uniform(1.4, 2.4)).bolded().fitted(field.value, width)
    block.write(answer(key), field.value, font, 0, block.height + 2, width, align)
    return block
