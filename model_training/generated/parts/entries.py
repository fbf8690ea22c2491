"""Short entries on short blanks, in rows so tight that their captions look like one paragraph."""

from model_training.generated.author import Author
from model_training.generated.canvas import Block, Entity, answer, question
from model_training.generated.parts.pairs import with_colon
from model_training.generated.parts.sections import FORM_TOPICS

_UNITS = ("mm", "cm", "m", "mg", "g", "kg", "lbs", "%", "ml", "min", "hrs", "°C", "psi", "V", "")
_LONGEST_CAPTION = 28  # letters


def measures(author: Author, width: float, parent: Entity | None = None) -> Block:
    """A caption, a figure on a blank, and its printed unit."""
    rng, style, block = author.rng, author.style, Block()
    size, captions, colon = style.value.size, _captions(author, rng.randint(3, 8)), author.colon(0.5)
    blank, is_aligned, is_underlined = size * rng.uniform(3.5, 7), rng.chance(0.7), rng.chance(0.8)
    room = width - blank - 4 * size
    column = min(room, max(map(style.key.width, captions)) + size * rng.uniform(1, 4))
    spacing, has_units = size * rng.pick(0, 0.1, rng.uniform(0, 0.9)), rng.chance(0.7)
    for caption in captions:
        key = question(parent)
        end = block.write(key, with_colon(caption, colon), style.key, 0, block.height + spacing, room)
        left, entry = column if is_aligned else end.right + size / 2, answer(key)
        if is_underlined:
            block.rule(left, left + blank, end.top + size + 0.5)
        if not rng.chance(style.empty_share):
            figure = author.values.number(10 ** rng.uniform(0, 2.9), rng.pick(0, 0, 1, 2))
            x = left + max(0.0, blank - style.value.width(figure)) * rng.uniform(0.1, 0.7)
            written = block.write(entry, figure, style.value, x, end.top - rng.uniform(0, 1))
            if has_units:
                block.write(
                    entry, rng.choice(_UNITS), style.key, max(left + blank, written.right) + 3, end.top
                )
    return block


def marked_blanks(author: Author, width: float, parent: Entity | None = None) -> Block:
    """Options with a short blank in place of a box. A typed X or a count stands on some of them."""
    rng, style, block = author.rng, author.style, Block()
    size, (asked, options) = style.value.size, rng.choice(author.vocabulary.choices)
    group, y = parent, 0.0
    if rng.chance(0.7):
        group = question(parent)
        y = (
            block.write(
                group, with_colon(author.styled(asked), author.colon()), style.key, 0, 0, width
            ).bottom
            + 3
        )
    blank, comes_first, counts = size * rng.uniform(2, 4), rng.chance(0.5), rng.chance(0.3)
    mark, spacing, is_stacked = rng.pick("X", "X", "x", "XX"), size * rng.uniform(0.1, 1), rng.chance(0.5)
    x = indent = rng.pick(0, size * 2)
    for option in map(author.styled, options):
        room = min(style.key.width(option) + 1, width - indent - blank - size)
        if x > indent and (is_stacked or x + room + blank + size > width):
            x, y = indent, block.height + spacing
        caption = question(group)
        end = block.write(caption, option, style.key, x + (blank + 3) * comes_first, y, room)
        left = x if comes_first else end.right + 3
        block.rule(left, left + blank, y + size + 0.5)
        if rng.chance(0.8 if counts else 0.35):
            entry = str(rng.pick(0, rng.randint(1, 99))) if counts else mark
            block.write(answer(caption), entry, style.value, left + (blank - style.value.width(entry)) / 2, y)
        x += room + blank + size * rng.uniform(1.5, 3)
    return block


def _captions(author: Author, count: int) -> list[str]:
    keys = [field.key for topic in author.rng.some(FORM_TOPICS, 2) for field in author.fields(topic, count)]
    return [key for key in keys if len(key) <= _LONGEST_CAPTION][:count] or keys[:1]
