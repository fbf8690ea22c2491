"""Government forms: boxes far taller than their captions, and check boxes with a sentence each."""

from dataclasses import replace

from model_training.generated.author import Author, Field
from model_training.generated.canvas import RIGHT, Block, Entity, answer, other, question
from model_training.generated.parts.blanks import BoxStyle, box_cell


def _floating_value(author: Author, field: Field, key: Entity, width: float, height: float) -> Block:
    """Large, as if by hand, anywhere in the room under the caption."""
    rng, block = author.rng, Block()
    text = author.values.of("figure") if field.value and field.kind == "money" else field.value
    font = author.style.value.scaled(rng.uniform(1.2, 1.9)).fitted(text, width - 10)
    font = replace(font, size=min(font.size, height / font.leading / (text.count("\n") + 1)))
    x = 4 + (width - 10 - font.width(text)) * rng.uniform(0, 0.7)
    block.write(answer(key), text, font, x, 0)
    return Block().add(block, 0, max(0.0, height - block.height) * rng.uniform(0.2, 0.9))


def tall_boxes(author: Author, width: float, bands: int, parent: Entity | None = None) -> Block:
    """Bands of columns that hold one to three boxes each, so that a value is level with others' captions."""
    rng, block = author.rng, Block()
    style = replace(BoxStyle.draw(author, numbered=0.85), comb_share=0, currency_sign=rng.chance(0.8))
    style = replace(style, caption=style.caption.scaled(rng.uniform(0.85, 1)))
    floating = rng.chance(0.4)
    for _ in range(bands):
        count = max(2, min(rng.randint(3, 4), int(width / 110)))
        widths = rng.shares(width, count, 1.4)
        topics = ["tax_box"] * count
        if rng.chance(0.6):
            widths, topics = [width * 0.42, *rng.shares(width * 0.58, 2, 1.2)], ["tax_party", *topics[:2]]
        columns = []
        for topic, room in zip(topics, widths, strict=True):
            source = rng.pick(topic, "tax_identity") if topic == "tax_party" else topic
            fields = author.fields(source, 1, {"tax_party": 1, "tax_identity": 2}.get(source, 3))
            columns.append([(field, *box_cell(author, field, room, style, parent)) for field in fields])
        needs = [sum(caption.height + value.height + 2 for _, caption, value in cells) for cells in columns]
        height = max(needs) + author.style.body.size * rng.uniform(1.5, 6)
        top, x = block.height, 0.0
        for cells, room, need in zip(columns, widths, needs, strict=True):
            y = top
            for field, caption, value in cells:
                under = value.height + 2 + (height - need) / len(cells)
                middle = y + caption.height
                block.add(caption, x, y)
                if floating:
                    loose = _floating_value(author, field, caption.marks[0].entity, room, under - 2)
                    block.add(loose, x, middle)
                else:
                    drop = 1 if field.kind == "money" else rng.pick(1, rng.random())
                    block.add(value, x, middle + (under - value.height - 1) * drop)
                block.frame(x, y, x + room, middle + under)
                y = middle + under
            x += room
        block.height = top + height
    return block


def long_options(author: Author, width: float, parent: Entity | None = None) -> Block:
    """Check boxes with long captions. A caption may lead to an entry, which is its second answer."""
    rng, block, font = author.rng, Block(), replace(author.style.body, leading=1.12)
    box_first, step = rng.chance(0.7), font.size * 1.6
    entry_width = min(width * 0.22, 90)
    for _ in range(rng.randint(1, 3)):
        key, top, checked = question(parent), block.height + 4, rng.chance(0.45)
        has_entry = box_first and rng.chance(0.5)
        text = f"{author.say('consent').rstrip('.')}. {author.say('instruction')}"
        if box_first:
            block.check_box(answer(key), checked, font, 0, top)
        right = width - entry_width if has_entry else width - step * (not box_first)
        end = block.write(key, text, font, step * box_first, top, right - step - 8)
        if has_entry or not box_first:
            block.rule(end.right + 4, right - 4, end.top + font.size * 0.75, "leader")
        if not box_first:
            block.check_box(answer(key), checked, font, width - font.size, end.top)
        elif has_entry:
            entry = author.values.of(rng.pick("letter", "figure", "date")) if checked else ""
            entry_font = author.style.value.fitted(entry, entry_width - 4)
            block.write(answer(key), entry, entry_font, right, end.top - 1, entry_width - 2, RIGHT)
            block.rule(right, width, end.bottom + 1)
    return block


def instructions(author: Author, width: float, paragraphs: int) -> Block:
    """Small print, set close."""
    rng, block = author.rng, Block()
    font = replace(author.style.body.scaled(rng.uniform(0.8, 0.95)), leading=1.1)
    justify = rng.chance(0.4)
    for _ in range(paragraphs):
        text = " ".join(author.several(rng.pick("instruction", "declaration"), rng.randint(2, 3)))
        if rng.chance(0.4):
            text = f"{author.say('subheading')}. {text}"
        block.write(other(), text, font, 0, block.height + 3, width, justify=justify)
    return block
