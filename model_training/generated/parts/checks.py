"""Check boxes. A box is the answer to its caption, and the caption hangs from the group's question."""

from collections.abc import Sequence

from formtree.page import CHECKED, UNCHECKED
from formtree.structure import TableKind
from model_training.generated.author import Author
from model_training.generated.canvas import CENTER, Block, Entity, Font, answer, question
from model_training.generated.parts.pairs import with_colon
from model_training.generated.parts.tables import Column, Row, Table


def _option(text: str, checked: bool, font: Font, width: float, side: str, parent: Entity | None) -> Block:
    """A caption with its box on the `left`, on the `right`, `far` right or `below`."""
    block, caption, step = Block(), question(parent), font.size * 1.5
    if side == "left":
        block.check_box(answer(caption), checked, font, 0, 0)
        block.write(caption, text, font, step, 0, width - step)
        return block
    end = block.write(caption, text, font, 0, 0, width - step - 0.01)
    x, y = {
        "right": (end.right + font.size * 0.5, end.top),
        "far": (width - font.size, end.top),
        "below": (max(0.0, end.right - font.size) / 2, end.bottom + 1),
    }[side]
    block.check_box(answer(caption), checked, font, x, y)
    return block


def _ticks(author: Author, count: int) -> list[bool]:
    rng = author.rng
    ticked = rng.some(
        range(count), 0 if rng.chance(author.style.empty_share) else rng.pick(1, 1, 1, 1 + count // 3)
    )
    return [index in ticked for index in range(count)]


def _option_run(
    author: Author, options: Sequence[str], width: float, side: str, spacing: float, parent: Entity | None
) -> Block:
    block, font = Block(), author.style.body
    x = y = 0.0
    for text, checked in zip(options, _ticks(author, len(options)), strict=True):
        needed = min(width, font.width(text) + font.size * 1.6)
        if x and x + needed > width:
            x, y = 0.0, block.height + 3
        block.add(_option(text, checked, font, needed, side, parent), x, y)
        x += needed + spacing
    return block


def choice_group(author: Author, width: float, parent: Entity | None = None) -> Block:
    rng, style, block = author.rng, author.style, Block()
    asked, options = rng.choice(author.vocabulary.choices)
    options = tuple(author.styled(option) for option in options)
    group, x, y = parent, 0.0, 0.0
    if parent is None or rng.chance(0.9):
        group = question(parent)
        hint = f" {author.say('choice_hint')}" if rng.chance(0.2) else ""
        end = block.write(
            group, with_colon(author.styled(asked) + hint, author.colon()), style.key, 0, 0, width
        )
        if end.right < width * 0.35 and end.top == 0 and rng.chance(0.65):
            x = end.right + style.body.size * rng.uniform(0.8, 3)
        else:
            x, y = rng.pick(0, style.body.size), end.bottom + 3
    if rng.chance(0.55):
        side = rng.weighted({"left": 7, "right": 2.3, "below": 0.7})
        spacing = style.body.size * rng.uniform(1, 3)
        return block.add(_option_run(author, options, width - x, side, spacing, group), x, y)
    columns = max(1, min(rng.randint(1, 4), int((width - x) / 110)))
    side, step = rng.weighted({"left": 8, "far": 2}), (width - x) / columns
    ticks = _ticks(author, len(options))
    for start in range(0, len(options), columns):
        for index in range(start, min(start + columns, len(options))):
            option = _option(options[index], ticks[index], style.body, min(step - 18, 260), side, group)
            block.add(option, x + (index - start) * step, y)
        y = block.height + 2.5
    return block


def bare_choices(author: Author, width: float, parent: Entity | None = None) -> Block:
    """A row of choices that no question introduces."""
    options = [author.styled(option) for option in author.rng.choice(author.vocabulary.choices)[1]]
    return _option_run(
        author, options, width, "left", author.style.body.size * author.rng.uniform(1, 4), parent
    )


def yes_no_questions(author: Author, width: float, count: int, parent: Entity | None = None) -> Block:
    rng, font, block = author.rng, author.style.body, Block()
    options = [author.say("yes"), author.say("no")]
    options = [option.upper() for option in options] if rng.chance(0.3) else options
    side, spacing = rng.weighted({"left": 7, "right": 2.5, "below": 0.5}), font.size * rng.uniform(0.8, 2)
    room = sum(font.width(option) + font.size * 1.7 for option in options) + spacing
    far, dotted, numbered, ruled = (rng.chance(share) for share in (0.6, 0.4, 0.4, 0.25))
    for number, text in enumerate(author.several("yes_no_question", count), 1):
        row, group = Block(), question(parent)
        text = author.styled(text)
        end = row.write(group, f"{number}. {text}" if numbered else text, font, 0, 0, width - room - 12)
        x = width - room if far else end.right + 10
        if dotted:
            row.rule(end.right + 4, x - 5, end.top + font.size * 0.75, "leader")
        row.add(_option_run(author, options, room, side, spacing, group), x, end.top)
        if ruled:
            row.rule(0, width, row.height + 2)
        block.append(row, 4)
    return block


def consents(author: Author, width: float, count: int, parent: Entity | None = None) -> Block:
    """Statements with one box each."""
    block, side = Block(), author.rng.weighted({"left": 7, "far": 2, "right": 1})
    for text in author.several("consent", count):
        block.append(_option(text, author.rng.chance(0.5), author.style.body, width, side, parent), 3)
    return block


def check_matrix(author: Author, width: float, parent: Entity | None = None) -> Table:
    """Questions down the side, and their possible answers along the top."""
    if author.rng.chance(0.5):
        asked, options = "yes_no_question", [author.say("yes"), author.say("no")]
    else:
        asked, options = "rated", list(author.vocabulary.phrases["rating"][: author.rng.randint(3, 4)])
    columns = [Column("", wraps=True), *(Column(option, align=CENTER) for option in options)]
    rows = [
        Row([text, *(CHECKED if tick else UNCHECKED for tick in _ticks(author, len(options)))])
        for text in author.several(asked, author.rng.randint(2, 5))
    ]
    return Table(author, TableKind.OTHER, columns, rows, width, parent, row_headings=True)
