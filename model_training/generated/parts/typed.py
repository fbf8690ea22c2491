"""Forms that were filled in on a typewriter, where nothing quite lines up."""

from collections.abc import Sequence
from dataclasses import replace

from model_training.generated.author import Author, Field
from model_training.generated.canvas import Block, Entity, answer, question
from model_training.generated.parts.pairs import with_colon


def typed_lines(author: Author, fields: Sequence[Field], width: float, parent: Entity | None = None) -> Block:
    """Captions wrapped in a narrow column, and values that float above their lines."""
    rng, style, block = author.rng, author.style, Block()
    key_font, font = replace(style.key, leading=rng.uniform(1.15, 1.9)), style.value
    columns = rng.pick(1, 1, 2) if width > 400 else 1
    step = width / columns
    key_width = min(step * 0.45, key_font.size * rng.uniform(5.5, 12))
    colon, underlined, aligned = author.colon(), rng.chance(0.75), rng.chance(0.6)
    lift, on_last_line = font.size * rng.uniform(-0.1, 0.6), rng.chance(0.7)
    spacing = key_font.line_height * rng.uniform(0.6, 1.2)
    top = 0.0
    for index, field in enumerate(fields):
        if index % columns == 0:
            top = block.height + spacing
        x, key = index % columns * step, question(parent)
        first = len(block.marks)
        end = block.write(key, with_colon(field.key, colon), key_font, x, top, key_width)
        start = 6 + (x + key_width if aligned else max(mark.x + mark.width for mark in block.marks[first:]))
        right, y = x + step - 12, end.top if on_last_line or underlined else top
        left = start + rng.uniform(0, max(0.0, min(50, right - start - font.width(field.value))))
        written = block.write(
            answer(key), field.value, font, left, y - lift + rng.uniform(-1, 1), right - left
        )
        if underlined:
            block.rule(start, right, max(written.top + lift, y) + font.size + 1)
    return block


def answer_list(author: Author, width: float, parent: Entity | None = None) -> Block:
    """One question with several answers of one kind, each an entity of its own."""
    rng, style, block = author.rng, author.style, Block()
    topic = author.vocabulary.keys[rng.pick("memo", "memo", "order", "business")]
    concept = rng.choice(
        [concept for concept in topic if concept.kind in ("name", "company", "subject", "code")]
    )
    key = question(parent)
    end = block.write(
        key, with_colon(author.field(concept).key, author.colon()), style.key, 0, 0, width * 0.35
    )
    x, y = rng.pick((end.right + rng.uniform(10, 50), end.top), (rng.uniform(0, 30), end.bottom + 3))
    columns, spacing = rng.pick(1, 1, 2) if width > 400 else 1, style.value.size * rng.uniform(0.1, 1)
    step, underlined = min(180, (width - x) / columns), rng.chance(0.25)
    for _ in range(rng.randint(2, 5)):
        for column in range(columns):
            left = x + column * step
            written = block.write(
                answer(key), author.values.of(concept.kind), style.value, left, y, step - 15
            )
            if underlined:
                block.rule(left, left + step - 15, written.bottom)
        y = block.height + spacing
    return block
