"""Tables with columns, drawn row by row so that they can run over pages."""

from collections import deque
from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import accumulate, groupby

from formtree.page import CHECKED, UNCHECKED
from formtree.structure import ColumnRole, Label, RowKind, TableKind
from model_training.generated.author import Author, Field
from model_training.generated.canvas import (
    CENTER,
    LEFT,
    UNBOUNDED,
    WHITE,
    Block,
    Entity,
    Font,
    TableTruth,
    answer,
    header,
    question,
    text_block,
)
from model_training.generated.parts.pairs import write_value

_ROOM_FOR_TOTALS = 130
_LOOKS = {"grid": 3, "columns": 1.5, "rows": 2.5, "heading": 3.5, "zebra": 1, "bare": 1.3}


@dataclass(frozen=True)
class Column:
    heading: str
    role: ColumnRole = ColumnRole.OTHER
    align: float = LEFT
    wraps: bool = False
    group: str = ""  # a heading that spans this column and its neighbours of the same group


@dataclass(frozen=True)
class Row:
    """The lines of a cell after its first are notes, perhaps with blank lines. A caption has no cells."""

    cells: Sequence[str] = ()
    kind: RowKind = RowKind.ITEM
    caption: str = ""
    amount: Decimal = Decimal(0)  # what it adds to a sum that is carried forward
    scale: float = 1.0  # of its type


@dataclass
class _DrawnRow:
    row: Row
    block: Block
    cells: list[Entity | None]


class Table:
    def __init__(
        self,
        author: Author,
        kind: TableKind,
        columns: Sequence[Column],
        rows: Sequence[Row],
        width: float,
        parent: Entity | None = None,
        *,
        headed: bool = True,
        row_headings: bool = False,
        carry: Callable[[Decimal], Row] | None = None,
        look: str = "",
        blank_rows: int = 0,
        roomy: bool = False,
    ) -> None:
        rng, style = author.rng, author.style
        self._style, self._kind, self._columns, self._parent = style, kind, columns, parent
        self._headed, self._repeats, self._row_headings = headed, headed and rng.chance(0.7), row_headings
        self._carry, self._carried = carry, Decimal(0)
        self.look = look or rng.weighted(_LOOKS)
        self.font = (style.value if style.overlay else style.body).scaled(rng.pick(1, 1, 0.9))
        self._heading_font = style.body.scaled(rng.pick(1, 1, 0.85)).bolded(rng.chance(0.75))
        self._band = rng.pick(None, None, style.tint, style.accent) if self.look != "bare" else None
        self.pad = self.font.size * rng.uniform(0.3, 0.7)
        self._tight = self.look not in ("grid", "columns") and rng.chance(0.25)
        if self._tight:
            if rng.chance(0.45):
                self.font = replace(self.font, face="mono", stretch=rng.uniform(0.8, 1))
                self._heading_font = self.font.bolded(rng.chance(0.3))
            self.pad = self.font.width(" ") * rng.uniform(0.45, 1)
        self._spacing = self.font.size * rng.pick(0.08, 0.2, 0.3, rng.uniform(0.1, 0.9))
        self._valign = rng.pick(0, 0, 0, 0, 0, 0.5, 0.5, 1) if self.look != "bare" else 0
        self._heading_align = rng.pick(None, None, None, CENTER, LEFT)
        self._heading_valign = rng.pick(0, 0.5, 1)
        self._note_scale, self._bold_names = rng.pick(1, 1, 0.85), rng.chance(0.2)
        self._signs_apart = author.values.sign if rng.chance(0.3) else ""
        self._blank_rows = blank_rows
        if self.look in ("grid", "columns") and rng.chance(0.25):
            self._blank_rows += rng.randint(1, 6)
        if self.look == "columns" and rng.chance(0.4):
            self._blank_rows = rng.randint(6, 20)
        self._closed = rng.chance(0.6)
        # A description may run on under the figures: its `notes` do, or its `name` has a line above them.
        open_sided = kind is TableKind.ITEMS and self.look not in ("grid", "columns")
        self._spanning = rng.weighted({"": 7, "notes": 2.2, "name": 1.2}) if open_sided else ""
        if roomy:
            self._spacing, self._valign = self.font.size * rng.uniform(0.2, 0.8), 0
            self._spanning = rng.pick("notes", "notes", "") if open_sided else ""
        self._caption_place = rng.pick("edge", "edge", "description", "description", "center")
        self._bold_captions = rng.chance(0.7)
        spread = 0.0 if self._tight else rng.pick(0.05, 0.35, 0.65, 1.05)
        self.edges = self._column_edges(rows, width, rng.chance(0.4), spread)
        self._pending = deque(self._draw_row(row) for row in rows)
        self.least_height = 6 * self.font.size + sum(row.block.height for row in list(self._pending)[:2])

    @property
    def finished(self) -> bool:
        return not self._pending

    def take(self, height: float = UNBOUNDED, words: float = UNBOUNDED) -> Block:
        """As many of the remaining rows as fit, under the heading."""
        block = Block()
        headings = self._draw_heading(block) if self._headed else [None] * len(self._columns)
        self._headed = self._repeats
        roles = [column.role for column in self._columns]
        truth = TableTruth(self._kind, list(zip(headings, roles, strict=True)))
        block.tables.append(truth)
        if self._carry and self._carried:
            self._place(block, truth, self._draw_row(self._carry(self._carried)))
        height -= 4 * self.font.line_height if self._carry else 0
        while self._pending:
            self._place(block, truth, self._pending.popleft())
            if self._pending and (
                block.height + self._pending[0].block.height > height or len(block.marks) > words
            ):
                break
        if self._pending and self._carry:
            self._place(block, truth, self._draw_row(self._carry(self._carried)))
        self._close(block, height)
        return block

    def strip(self, fields: Sequence[Field], align: float) -> Block:
        """Keys above their values, in this table's look. They are pairs, not a table."""
        twin, row = copy(self), Row([field.value for field in fields])
        twin._columns = [Column(field.key, align=align) for field in fields]
        twin._headed, twin._spanning, twin._carry, twin._blank_rows = True, "", None, 0
        twin.edges = twin._column_edges([row], self.edges[-1], False, 1)
        twin._pending = deque([twin._draw_row(row)])
        return replace(twin.take(), tables=[])

    def _column_edges(
        self, rows: Sequence[Row], width: float, wrap_headings: bool, spread: float
    ) -> list[float]:
        """Give each column what it needs, in smaller type if it must; `spread` shares out the rest."""
        needs = []
        for index, column in enumerate(self._columns):
            font = self.font.bolded()
            cells = max((font.width(row.cells[index]) for row in rows if row.cells), default=0)
            heading = (
                column.heading.replace(" ", "\n")
                if wrap_headings or len(column.heading) > 18
                else column.heading
            )
            if column.wraps:
                cells = min(cells, width * 0.3)
            needs.append(max(cells, self._heading_font.width(heading), font.size) + 2 * self.pad + 0.5)
        if sum(needs) > width:
            shrink = width / sum(needs)
            self.font, self._heading_font = self.font.scaled(shrink), self._heading_font.scaled(shrink)
            self.pad *= shrink
            needs = [need * shrink for need in needs]
        weights = [2.0 if column.wraps else spread + 1e-3 for column in self._columns]
        spare = (width - sum(needs)) / sum(weights)
        return [0.0, *accumulate(need + spare * weight for need, weight in zip(needs, weights, strict=True))]

    def _inner_width(self, index: int) -> float:
        return self.edges[index + 1] - self.edges[index] - 2 * self.pad

    def _line_up(self, cells: Sequence[Block], valign: float, font: Font) -> Block:
        row = Block()
        tallest = max(cell.height for cell in cells)
        top = self._spacing + (font.line_height - font.size) / 2 + 0.5
        for x, cell in zip(self.edges, cells, strict=False):
            row.add(cell, x + self.pad, top + (tallest - cell.height) * valign)
        row.height = tallest + 2 * self._spacing + 1
        return row

    def _draw_heading(self, block: Block) -> list[Entity | None]:
        font = self._heading_font.colored(WHITE) if self._band == self._style.accent else self._heading_font
        headings = [question(parent) for parent in self._draw_groups(block, font)]
        top = block.height
        cells = []
        for index, column in enumerate(self._columns):
            align = column.align if self._heading_align is None else self._heading_align
            cells.append(text_block(headings[index], column.heading, font, self._inner_width(index), align))
        block.add(self._line_up(cells, self._heading_valign, font), 0, top)
        if self._band:
            block.shade(0, 0, self.edges[-1], block.height, self._band)
        elif self.look != "bare":
            block.rule(0, self.edges[-1], block.height)
        self._divide(block, top)
        return list(headings)

    def _draw_groups(self, block: Block, font: Font) -> list[Entity | None]:
        """The headings that span columns. Returns the parent of each column's own heading."""
        parents: list[Entity | None] = []
        bottom = font.line_height + 4
        for text, members in groupby(column.group for column in self._columns):
            count, left = len(list(members)), self.edges[len(parents)]
            parents += [question(self._parent) if text else self._parent] * count
            if text and parents[-1]:
                right = self.edges[len(parents)]
                width = right - left - 2 * self.pad
                block.write(parents[-1], text, font.fitted(text, width), left + self.pad, 3, width, CENTER)
                block.height = bottom
                if self.look in ("grid", "columns"):
                    block.frame(left, 0, right, bottom)
                elif self.look != "bare":
                    block.rule(left + self.pad, right - self.pad, bottom)
        return parents

    def _divide(self, block: Block, top: float) -> None:
        """Rule between the columns, from `top` to the block's foot."""
        if self.look in ("grid", "columns") and block.height > top:
            for x in self.edges[1:-1]:
                block.upright(x, top, block.height)

    def _draw_row(self, row: Row) -> _DrawnRow:
        if row.caption:
            return _DrawnRow(row, self._line_up([self._draw_caption(row.caption)], 0, self.font), [])
        entities = [answer() for _ in row.cells]
        cells = [self._draw_cell(entity, row, index) for index, entity in enumerate(entities)]
        if self._spanning == "name":
            first = next(index for index, column in enumerate(self._columns) if column.wraps)
            cells[first + 1 :] = [Block().add(cell, 0, cells[first].height) for cell in cells[first + 1 :]]
        valign = 0 if self._spanning else self._valign
        return _DrawnRow(row, self._line_up(cells, valign, self.font), list(entities))

    def _draw_caption(self, text: str) -> Block:
        starts = [edge for edge, column in zip(self.edges, self._columns, strict=False) if column.wraps]
        x = starts[0] if starts and self._caption_place == "description" else 0
        font, width = self.font.bolded(self._bold_captions), self.edges[-1] - x - 2 * self.pad
        align = CENTER if self._caption_place == "center" else LEFT
        return Block().add(text_block(header(self._parent), text, font, width, align), x)

    def _draw_cell(self, entity: Entity, row: Row, index: int) -> Block:
        column, width, cell = self._columns[index], self._inner_width(index), Block()
        text, _, notes = row.cells[index].partition("\n")
        font = self._style.body if self._row_headings and index == 0 else self.font
        font = replace(font, size=min(font.size, self.font.size) * row.scale)
        if row.kind is RowKind.SUBTOTAL or (column.role is ColumnRole.DESCRIPTION and self._bold_names):
            font = font.bolded(row.kind is not RowKind.DETAIL)
        if text in (CHECKED, UNCHECKED):
            cell.check_box(entity, text == CHECKED, font, (width - font.size) / 2, 0)
            return cell
        indent = min(font.size, width / 5) if row.kind is RowKind.DETAIL and column.wraps else 0
        if not column.wraps:
            font = font.fitted(text, width)
            if not notes:
                write_value(cell, entity, text, font, 0, 0, width, column.align, self._signs_apart)
                return cell
        span = max(width, self.edges[-2] - self.edges[index] - 2 * self.pad) if column.wraps else width
        cell.write(
            entity,
            text,
            font,
            indent,
            0,
            (span if self._spanning == "name" else width) - indent,
            column.align,
        )
        width = span if self._spanning else width
        note_font = font.bolded(False).scaled(self._note_scale)
        y = cell.height or font.line_height
        for paragraph in notes.split("\n\n"):
            end = cell.write(entity, paragraph, note_font, indent, y, width - indent, column.align)
            y = end.bottom + note_font.line_height
        return cell

    def _place(self, block: Block, truth: TableTruth, drawn: _DrawnRow) -> None:
        top, right = block.height, self.edges[-1]
        block.add(drawn.block, 0, top)
        if self.look in ("grid", "rows"):
            block.rule(0, right, block.height)
        elif self.look == "zebra" and len(truth.rows) % 2:
            block.shade(0, top, right, block.height, self._style.tint)
        if not drawn.cells:
            return
        self._divide(block, top)
        for cell, (heading, _) in zip(drawn.cells, truth.columns, strict=True):
            if cell is None:
                continue
            if self._row_headings and cell is drawn.cells[0]:
                cell.label, cell.parent = Label.QUESTION, self._parent
            elif heading is not None:
                cell.parent = heading
                cell.second_parent = drawn.cells[0] if self._row_headings else None
            elif self._row_headings:
                cell.parent = drawn.cells[0]
        truth.rows.append((drawn.cells, drawn.row.kind))
        self._carried += drawn.row.amount

    def _close(self, block: Block, height: float) -> None:
        right = self.edges[-1]
        top = block.height
        step = self.font.line_height + 2 * self._spacing
        for _ in range(self._blank_rows if self.finished else 0):
            if block.height + step < height - _ROOM_FOR_TOTALS:
                block.height += step
                if self.look == "grid":
                    block.rule(0, right, block.height)
        if self.look in ("grid", "columns"):
            self._divide(block, top)
            block.frame(0, 0, right, block.height)
        elif self.look != "bare" and self._closed:
            block.rule(0, right, block.height)
