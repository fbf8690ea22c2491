"""Words, lines and shading placed on paper, each word tied to its entity. Units are points, y runs down."""

import re
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

from reportlab.pdfbase.pdfmetrics import stringWidth

from formtree.page import CHECKED, UNCHECKED
from formtree.structure import ColumnRole, Label, RowKind, TableKind

Color = tuple[float, float, float]
BLACK: Color = (0, 0, 0)
WHITE: Color = (1, 1, 1)

# An alignment is the share of the spare room that goes before the text.
LEFT, CENTER, RIGHT = 0.0, 0.5, 1.0
UNBOUNDED = 1e6

# Regular, bold, italic, bold italic.
_FACES = {
    "sans": ("Helvetica", "Helvetica-Bold", "Helvetica-Oblique", "Helvetica-BoldOblique"),
    "serif": ("Times-Roman", "Times-Bold", "Times-Italic", "Times-BoldItalic"),
    "mono": ("Courier", "Courier-Bold", "Courier-Oblique", "Courier-BoldOblique"),
}


_CJK = "\u3000-\u30ff\u3400-\u9fff\uff00-\uffef"
# Chinese and Japanese characters: each is as wide as it is high, and a word of its own.
FULL_WIDTH = re.compile(f"[{_CJK}]")
_WORD = re.compile(rf"(\s*)([{_CJK}]|[^\s{_CJK}]+)")


@lru_cache(maxsize=100_000)
def _unit_width(text: str, font_name: str) -> float:
    narrow = FULL_WIDTH.sub("", text)
    return len(text) - len(narrow) + float(stringWidth(narrow, font_name, 1))


@dataclass(frozen=True, slots=True)
class Font:
    face: str
    size: float
    bold: bool = False
    italic: bool = False
    stretch: float = 1.0  # stands in for condensed and wide typefaces
    leading: float = 1.25
    color: Color = BLACK

    @property
    def name(self) -> str:
        return _FACES[self.face][self.bold + 2 * self.italic]

    @property
    def line_height(self) -> float:
        return self.size * self.leading

    def width(self, text: str) -> float:
        """The width of the text's longest line."""
        if "\n" in text:
            return max(self.width(line) for line in text.split("\n"))
        return _unit_width(text, self.name) * self.size * self.stretch

    def scaled(self, factor: float) -> "Font":
        return replace(self, size=self.size * factor)

    def bolded(self, bold: bool = True) -> "Font":
        return replace(self, bold=bold)

    def colored(self, color: Color) -> "Font":
        return replace(self, color=color)

    def fitted(self, text: str, width: float) -> "Font":
        """This font, or a smaller one in which the text needs no wrapping."""
        needed = self.width(text)
        return self.scaled(0.99 * width / needed) if needed > width else self


@dataclass(eq=False, slots=True)
class Entity:
    label: Label
    parent: "Entity | None" = None
    second_parent: "Entity | None" = None
    lines: "list[list[Mark]]" = field(default_factory=list)


def header(parent: Entity | None = None) -> Entity:
    return Entity(Label.HEADER, parent)


def question(parent: Entity | None = None) -> Entity:
    return Entity(Label.QUESTION, parent)


def answer(parent: Entity | None = None) -> Entity:
    return Entity(Label.ANSWER, parent)


def other() -> Entity:
    return Entity(Label.OTHER)


@dataclass(eq=False, slots=True)
class Mark:
    """One word. Its box is `font.size` high, from `y` down."""

    text: str
    x: float
    y: float
    width: float
    font: Font
    entity: Entity
    attached: bool = False
    pitch: float = 0.0  # from one character to the next, in a comb

    @property
    def is_check_box(self) -> bool:
        return self.text in (CHECKED, UNCHECKED)


class Shape(NamedTuple):
    """A `rule`, a `dashed` rule, a `leader` of dots or a `shade`."""

    kind: str
    x0: float
    y0: float
    x1: float
    y1: float
    color: Color = BLACK


@dataclass
class TableTruth:
    kind: TableKind
    columns: list[tuple[Entity | None, ColumnRole]]
    rows: list[tuple[list[Entity | None], RowKind]] = field(default_factory=list)


class Extent(NamedTuple):
    """Where the last line of a text lies."""

    left: float
    right: float
    top: float
    bottom: float


class _Word(NamedTuple):
    text: str
    spaced: bool  # from the word before it on its line
    width: float


def _wrap(text: str, font: Font, width: float) -> list[list[_Word]]:
    space = font.width(" ")
    lines: list[list[_Word]] = []
    for paragraph in text.split("\n"):
        line: list[_Word] = []
        used = 0.0
        for before, word in _WORD.findall(paragraph):
            word_width = font.width(word)
            if line and used + space * bool(before) + word_width > width + 0.01:
                lines.append(line)
                line, used = [], 0.0
            line.append(_Word(word, bool(before and line), word_width))
            used += space * line[-1].spaced + word_width
        if line:
            lines.append(line)
    return lines


@dataclass
class Block:
    """A piece of a page, drawn from its own top left corner. Marks are in reading order."""

    height: float = 0.0
    marks: list[Mark] = field(default_factory=list)
    shapes: list[Shape] = field(default_factory=list)
    tables: list[TableTruth] = field(default_factory=list)
    keep_with_next: bool = False

    def put(self, mark: Mark, same_line: bool = False) -> None:
        if not same_line:
            mark.entity.lines.append([])
        mark.entity.lines[-1].append(mark)
        self.marks.append(mark)
        self.height = max(self.height, mark.y + mark.font.line_height)

    def write(
        self,
        entity: Entity,
        text: str,
        font: Font,
        x: float,
        y: float,
        width: float = UNBOUNDED,
        align: float = LEFT,
        *,
        justify: bool = False,
        same_line: bool = False,
        attached: bool = False,
    ) -> Extent:
        """Wrap the text into `width`. `same_line` continues the entity's last line."""
        words = [word for _, word in _WORD.findall(text)]
        if not words:
            return Extent(x, x, y, y)
        font = font.fitted(max(words, key=font.width), width)
        lines = _wrap(text, font, width)
        for line in lines:
            space, spaces = font.width(" "), sum(word.spaced for word in line)
            spare = width - sum(word.width for word in line) - space * spaces
            if justify and line is not lines[-1] and spaces > 3:
                space += spare / spaces
            left = cursor = x + spare * align
            for word in line:
                cursor += space * word.spaced
                attached = attached if word is line[0] else not word.spaced
                self.put(Mark(word.text, cursor, y, word.width, font, entity, attached), same_line)
                cursor += word.width
                same_line = True
            y += font.line_height
            same_line = attached = False
        return Extent(left, cursor, y - font.line_height, y)

    def check_box(self, entity: Entity, checked: bool, font: Font, x: float, y: float) -> None:
        self.put(Mark(CHECKED if checked else UNCHECKED, x, y, font.size, font.bolded(False), entity))

    def rule(self, x0: float, x1: float, y: float, kind: str = "rule") -> None:
        if x1 - x0 > 4:
            self.shapes.append(Shape(kind, x0, y, x1, y))
            self.height = max(self.height, y)

    def upright(self, x: float, y0: float, y1: float) -> None:
        self.shapes.append(Shape("rule", x, y0, x, y1))

    def frame(self, x0: float, y0: float, x1: float, y1: float) -> None:
        self.rule(x0, x1, y0)
        self.rule(x0, x1, y1)
        self.upright(x0, y0, y1)
        self.upright(x1, y0, y1)

    def shade(self, x0: float, y0: float, x1: float, y1: float, color: Color) -> None:
        self.shapes.insert(0, Shape("shade", x0, y0, x1, y1, color))
        self.height = max(self.height, y1)

    def add(self, block: "Block", x: float = 0.0, y: float = 0.0) -> "Block":
        """Move the block into this one; it must not be used again."""
        for mark in block.marks:
            mark.x += x
            mark.y += y
        self.marks += block.marks
        self.shapes += [
            Shape(kind, x0 + x, y0 + y, x1 + x, y1 + y, color) for kind, x0, y0, x1, y1, color in block.shapes
        ]
        self.tables += block.tables
        self.height = max(self.height, y + block.height)
        return self

    def append(self, block: "Block", gap: float = 0.0, x: float = 0.0) -> "Block":
        return self.add(block, x, self.height + gap if self.height and block.height else self.height)


def text_block(entity: Entity, text: str, font: Font, width: float, align: float = LEFT) -> Block:
    block = Block()
    block.write(entity, text, font, 0, 0, width, align)
    return block


@dataclass(frozen=True)
class DrawnPage:
    width: float
    height: float
    content: Block
