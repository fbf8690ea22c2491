"""A work sheet of a plant, a laboratory or a sales force: short entries in tight rows."""

from collections.abc import Callable

from model_training.generated.author import Author
from model_training.generated.canvas import CENTER, LEFT, Block, DrawnPage, Entity, Font, header
from model_training.generated.flow import Flow, beside
from model_training.generated.parts import blanks, checks, entries, ledgers, text, typed
from model_training.generated.parts.office import OfficeLines
from model_training.generated.parts.sections import FORM_TOPICS

Draw = Callable[[Author, float, Entity | None], Block]


def work_sheet(author: Author) -> list[DrawnPage]:
    rng, body = author.rng, author.style.body
    if rng.chance(0.6):
        font = Font("mono", body.size, stretch=rng.uniform(0.82, 1), leading=rng.uniform(1.0, 1.3))
        printed = rng.pick(font, body)
        author.restyle(printed, printed.bolded(rng.chance(0.3)), font)
    flow, lines = Flow(author), OfficeLines(author)
    flow.add(text.title(author, "title_office", flow.width, rng.pick(CENTER, CENTER, LEFT)))
    flow.add(lines.pairs(author.filled("memo", 2, 5), flow.width))
    style, is_titled = text.HeadingStyle.draw(rng, 0, numbered=rng.chance(0.4)), rng.chance(0.55)
    for number, topic in enumerate(rng.some(FORM_TOPICS, rng.randint(3, 5)), 1):
        block, section = Block(), header() if is_titled else None
        if section:
            caption = author.caption(f"heading_{topic}")
            block.add(text.heading(author, section, caption, flow.width, style, number))
        flow.add_if_room(block.append(_contents(author, flow.width, section), 4))
    return flow.drawn_pages()


def _contents(author: Author, width: float, section: Entity | None) -> Block:
    rng = author.rng
    narrow: dict[Draw, float] = {entries.measures: 3, entries.marked_blanks: 2.5, typed.answer_list: 3}
    if rng.chance(0.3):
        first, second = rng.weighted(narrow), rng.weighted(narrow)
        parts = [lambda room: first(author, room, section), lambda room: second(author, room, section)]
        return beside(parts, [width / 2] * 2, 18)
    return rng.weighted(narrow | {_blanks_and_choices: 5, _matrix: 1.5})(author, width, section)


def _blanks_and_choices(author: Author, width: float, section: Entity | None) -> Block:
    """Choices right under other fields, with or without a question of their own."""
    rng = author.rng
    fields, look = (
        author.fields(rng.choice(FORM_TOPICS), 2, 7),
        rng.weighted({"below": 4, "above": 1.5, "line": 1}),
    )
    block = blanks.fill_lines(author, fields, width, section, look)
    draw = checks.bare_choices if rng.chance(0.6) else checks.choice_group
    return block.append(draw(author, width, section), rng.uniform(2, 9))


def _matrix(author: Author, width: float, section: Entity | None) -> Block:
    return ledgers.figure_matrix(author, width * author.rng.uniform(0.7, 1), section).take()
