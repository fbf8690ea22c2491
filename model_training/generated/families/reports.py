"""Pages of reports: tables between prose, and the charts and lists that look like tables but are none."""

from model_training.generated.author import Author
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
from model_training.generated.flow import Flow, beside, stack
from model_training.generated.parts import text
from model_training.generated.parts.data_tables import DataTable
from model_training.generated.parts.table_contents import phrase, sentence

_BULLETS = ("•", "-", "{n}.", "({n})", "{a})", "3.{n}")


def report(author: Author) -> list[DrawnPage]:
    rng, flow = author.rng, Flow(author)
    parts = [_table, *rng.choices([_table, _paragraph, _list, _chart, _section], (2, 3, 1.5, 2, 1), k=2)]
    rng.shuffle(parts)
    if rng.chance(0.2):
        columns = [lambda room: _paragraph(author, room), lambda room: parts.pop()(author, room)]
        flow.add(beside(rng.shuffled(columns), [flow.width / 2] * 2, rng.uniform(12, 25)))
    flow.add(parts[0](author, flow.width))
    for part in parts[1:]:
        flow.add_if_room(part(author, flow.width))
    return flow.drawn_pages()


def _prose(author: Author, count: int) -> str:
    rng, words = author.rng, " ".join(sentence(author) for _ in range(count)).split()
    figures = ("count", "percent", "year", "figure")
    return " ".join(author.values.of(rng.choice(figures)) if rng.chance(0.05) else word for word in words)


def _paragraph(author: Author, width: float) -> Block:
    block, rng = Block(), author.rng
    block.write(
        other(), _prose(author, rng.randint(2, 5)), author.style.body, 0, 0, width, justify=rng.chance(0.6)
    )
    return block


def _section(author: Author, width: float) -> Block:
    style = text.HeadingStyle.draw(author.rng, author.rng.pick(0, 1), numbered=True)
    heading = text.heading(author, header(), phrase(author), width, style, author.rng.randint(1, 9))
    return stack([heading, _paragraph(author, width)], author.style.gap)


def _list(author: Author, width: float) -> Block:
    rng, font, block = author.rng, author.style.body, Block()
    bullet, indent, gap = (
        rng.choice(_BULLETS),
        font.size * rng.uniform(1.6, 4),
        rng.pick(0, 0.5, 1) * font.size,
    )
    for number in range(1, rng.randint(3, 6)):
        entity, y = other(), block.height + gap
        block.write(entity, bullet.format(n=number, a=chr(96 + number)), font, 0, y)
        item = sentence(author, rng.pick(3, 6, 99))
        block.write(entity, item, font, indent, y, width - indent, same_line=True)
    return block


def _caption(author: Author, width: float) -> Block:
    rng = author.rng
    number = rng.fill(rng.pick("#.", "#:", "#.#", "#.#:", "?-#.", "#"))
    words = f"{phrase(author).split()[0]} {number} {sentence(author, rng.randint(3, 20))}"
    return text_block(
        header(), words, author.style.body.bolded(rng.chance(0.75)), width, rng.pick(LEFT, CENTER)
    )


def _notes(author: Author, width: float) -> Block:
    rng, font = author.rng, author.style.body.scaled(author.rng.pick(0.8, 0.9, 1))
    marks = rng.sample(("*", "1", "2", "a", "†", f"{author.say('notes')}:"), rng.pick(0, 1, 1, 2, 3))
    notes = (f"{mark} {sentence(author, rng.randint(2, 25))}" for mark in marks)
    return stack([text_block(other(), note, font, width) for note in notes], 0)


def _table(author: Author, width: float) -> Block:
    rng, table = author.rng, DataTable(author, width)
    is_framed = rng.chance(0.1)
    room = table.width if is_framed else width
    caption = _caption(author, room) if rng.chance(0.85) else Block()
    body = Block().add(table.draw(), (room - table.width) * rng.pick(LEFT, CENTER))
    block = stack([caption, body, _notes(author, room)], author.style.body.size * rng.uniform(0.2, 1))
    if is_framed:
        block.frame(0, -3, room, block.height + 2)
    return block


def _chart(author: Author, width: float) -> Block:
    """Return a bar chart: its scale, its categories, a legend, and perhaps a figure on each bar."""
    rng, block = author.rng, Block()
    font = author.style.body.scaled(rng.uniform(0.75, 1))
    left, right, height = 40.0, width * rng.uniform(0.6, 0.8), rng.uniform(80, 170)
    ticks, step, unit = rng.randint(4, 8), rng.pick(1, 2, 5, 10, 20, 500), rng.pick("", "", "%", ".0")
    has_grid, has_figures = rng.chance(0.6), rng.chance(0.5)
    for tick in range(ticks + 1):
        y = height * (1 - tick / ticks)
        block.write(other(), f"{tick * step}{unit}", font, 0, y - font.size / 2, left - 5, RIGHT)
        if has_grid or not tick:
            block.rule(left, right, y)
    block.upright(left, 0, height)
    count, year = rng.randint(3, max(3, int(right / 35))), rng.pick(0, rng.randint(1980, 2020))
    pitch, stacked = (right - left) / count, rng.pick(1, 1, 2, 3)
    for index in range(count):
        x, top = left + index * pitch, height
        name = str(year + index) if year else phrase(author).split()[0]
        block.write(other(), name, font, x + 2, height + 4, pitch - 4, CENTER)
        for _ in range(stacked):
            top, bottom = top - rng.uniform(12, height / stacked), top
            block.frame(x + 0.2 * pitch, top, x + 0.8 * pitch, bottom)
            if has_figures:
                y = top + 1 if stacked > 1 else top - font.line_height
                block.write(other(), author.values.of("count"), font, x, y, pitch, CENTER)
    legend = [text_block(other(), phrase(author), font, width - right - 15) for _ in range(rng.pick(0, 2, 4))]
    block.add(stack(legend, font.size * 0.4), right + 15, height / 4)
    if rng.chance(0.4):
        block.frame(0, -font.size, width, block.height + 4)
    return stack(rng.shuffled([_caption(author, width), block]), 1.6 * font.size)
