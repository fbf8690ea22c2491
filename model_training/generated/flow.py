"""Blocks and tables set one under another, in a column or over pages."""

from collections.abc import Callable, Iterable, Sequence

from model_training.generated.author import Author
from model_training.generated.canvas import CENTER, LEFT, RIGHT, Block, DrawnPage, other, text_block
from model_training.generated.parts.tables import Table

Piece = Block | Table
# Draws something as wide as it is told.
Part = Callable[[float], Block]

A4 = (595.0, 842.0)
LETTER = (612.0, 792.0)
_FOOT_MARGIN = 42
_MOST_WORDS = 500  # in a page's body


def stack(pieces: Iterable[Piece], gap: float) -> Block:
    column = Block()
    close = False
    for piece in pieces:
        block = piece.take() if isinstance(piece, Table) else piece
        column.append(block, min(gap, 3) if close else gap)
        close = block.keep_with_next
    return column


def beside(parts: Sequence[Part | None], widths: Sequence[float], gutter: float) -> Block:
    """The parts side by side. The widths include the gutters, and None leaves its place free."""
    row = Block()
    x = 0.0
    for part, width in zip(parts, widths, strict=True):
        inner = width - gutter * (len(parts) - 1) / len(parts)
        if part is not None:
            row.add(part(inner), x)
        x += inner + gutter
    return row


class Flow:
    def __init__(self, author: Author, landscape: bool = False, footer: Part | None = None) -> None:
        rng = author.rng
        self._author = author
        paper = LETTER if author.values.region.locale in ("en_US", "en_CA") else A4
        self._paper = paper[::-1] if landscape else paper
        self._left, self._top = rng.uniform(22, 66), rng.uniform(26, 60)
        self.width = self._paper[0] - self._left - rng.pick(self._left, rng.uniform(22, 55))
        self._footer = footer
        self._numbered = rng.chance(0.45)
        self._stamp = author.say("stamp") if rng.chance(0.12) else ""
        self._pages: list[Block] = []
        self._footers: list[Block] = []
        self._waiting: list[Block] = []
        self._height = 0.0
        self.running_head: Part | None = None
        self._new_page()

    @property
    def room(self) -> float:
        return self._height - self._pages[-1].height

    @property
    def page_count(self) -> int:
        return len(self._pages)

    @property
    def word_count(self) -> int:
        return len(self._pages[-1].marks) + len(self._footers[-1].marks)

    def add(self, piece: Piece, gap: float | None = None, x: float = 0.0) -> None:
        if gap is None:
            gap = self._author.style.gap * self._author.rng.uniform(0.7, 1.4)
        if isinstance(piece, Table):
            self._add_table(piece, gap, x)
        elif piece.keep_with_next:
            self._waiting.append(Block().add(piece, x))
        else:
            self._make_room(piece.height + gap, len(piece.marks))
            self._place(piece, gap, x)

    def extend(self, pieces: Iterable[Piece]) -> None:
        for piece in pieces:
            self.add(piece)

    def add_if_room(self, block: Block, at_foot: bool = False) -> None:
        """Add what is not worth another page."""
        gap = self._author.style.gap
        if block.height + gap <= self.room and self.word_count + len(block.marks) <= _MOST_WORDS:
            self._place(block, self.room - block.height if at_foot else gap, 0)

    def break_page(self) -> None:
        self._new_page()

    def drawn_pages(self) -> list[DrawnPage]:
        author, width = self._author, self._paper[0]
        wording, align = author.say("page_number"), author.rng.pick(LEFT, CENTER, RIGHT, RIGHT)
        drawn_pages = []
        for number, (page, footer) in enumerate(zip(self._pages, self._footers, strict=True), 1):
            # A block that is too tall for any page gets longer paper.
            height = max(self._paper[1], self._top + page.height + footer.height + _FOOT_MARGIN)
            content = Block().add(page, self._left, self._top)
            content.add(footer, self._left, height - 32 - footer.height)
            if self._numbered:
                text = wording.format(number, len(self._pages))
                folio = text_block(other(), text, author.style.body.scaled(0.85), self.width, align)
                content.add(folio, self._left, height - 26)
            font = author.style.body.bolded().colored(author.style.accent)
            stamp = text_block(other(), self._stamp, font, self.width, RIGHT - align)
            drawn_pages.append(
                DrawnPage(width, height, Block().add(stamp, self._left, self._top - 16).add(content))
            )
        return drawn_pages

    def _new_page(self) -> None:
        footer = self._footer(self.width) if self._footer else Block()
        self._footers.append(footer)
        self._pages.append(self.running_head(self.width) if self.running_head else Block())
        self._height = self._paper[1] - self._top - footer.height - _FOOT_MARGIN

    def _make_room(self, height: float, words: int) -> None:
        height += sum(block.height + 4 for block in self._waiting)
        if self._pages[-1].marks and (height > self.room or self.word_count + words > _MOST_WORDS):
            self._new_page()

    def _place(self, block: Block, gap: float, x: float) -> None:
        for heading in self._waiting:
            self._pages[-1].append(heading, gap)
            gap = min(gap, 4)
        self._waiting.clear()
        self._pages[-1].append(block, gap, x)

    def _add_table(self, table: Table, gap: float, x: float) -> None:
        self._make_room(table.least_height + gap, 40)
        while True:
            room = self.room - gap - sum(block.height + 4 for block in self._waiting)
            self._place(table.take(room, _MOST_WORDS - self.word_count), gap, x)
            if table.finished:
                return
            self._new_page()
