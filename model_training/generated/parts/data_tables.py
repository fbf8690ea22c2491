"""The tables of reports: row headings, columns of figures or text, and headings that span several of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

from formtree.structure import ColumnRole, RowKind, TableKind
from model_training.generated.author import Author
from model_training.generated.canvas import (
    CENTER,
    LEFT,
    RIGHT,
    Block,
    Entity,
    Font,
    TableTruth,
    answer,
    question,
    text_block,
)
from model_training.generated.parts.table_contents import Contents, invent_contents

_LOOKS = {"grid": 5, "columns": 1.5, "rows": 1.5, "heading": 4, "zebra": 0.7, "bare": 0.8}


@dataclass(frozen=True)
class _Cell:
    entity: Entity
    text: str
    font: Font
    rows: range
    columns: range
    align: float
    valign: float
    indent: float = 0.0


class DataTable:
    """One table, whole. Rows and columns are counted over its headings and its body together."""

    def __init__(self, author: Author, width: float) -> None:
        rng = self._rng = author.rng
        self._tint, self._look = author.style.tint, rng.weighted(_LOOKS)
        self._contents = invent_contents(author, width)
        self._font = author.style.body.scaled(rng.pick(1, 1, 0.9, 0.8))
        self._pad = self._font.size * rng.uniform(0.25, 0.7)
        self._spacing = self._font.size * rng.pick(0, 0.05, 0.1, 0.2, rng.uniform(0.1, 0.7))
        self._edges = self._column_edges(width)
        self._cells: list[_Cell] = []
        self._truth = TableTruth(TableKind.OTHER, [])
        self._add_headings(self._contents)
        self._add_body(self._contents)

    @property
    def width(self) -> float:
        return self._edges[-1]

    def draw(self) -> Block:
        texts = [self._text_of(cell) for cell in self._cells]
        tops = self._row_tops(texts)
        block = Block(tables=[self._truth])
        for cell, text in zip(self._cells, texts, strict=True):
            top, bottom = tops[cell.rows.start], tops[cell.rows.stop]
            spare = bottom - top - text.height - 2 * self._spacing - 1
            x = self._edges[cell.columns.start] + self._pad + cell.indent
            block.add(text, x, top + self._spacing + 1.5 + spare * cell.valign)
        self._rule(block, tops)
        block.height = tops[-1]
        return block

    def _column_edges(self, width: float) -> list[float]:
        rng, contents, bold = self._rng, self._contents, self._font.bolded()
        wraps = rng.chance(0.75)
        needs = []
        for index, heading in enumerate(contents.headings):
            cells = max(bold.width(row.cells[index]) for row in contents.rows if not row.is_section)
            heading = heading.replace(" ", "\n") if wraps or len(heading) > 24 else heading
            needs.append(max(min(cells, 0.38 * width), bold.width(heading), bold.size) + 2 * self._pad + 1)
        needs[0] += bold.size
        shrink = min(1.0, width / sum(needs))
        self._font, self._pad = self._font.scaled(shrink), self._pad * shrink
        spare = (width - shrink * sum(needs)) * rng.pick(1, 1, 0.1, rng.random())
        weights = [rng.pick(1, 1, 3), *[1] * (len(needs) - 1)]
        widths = (
            shrink * need + spare * own / sum(weights) for need, own in zip(needs, weights, strict=True)
        )
        return [0.0, *accumulate(widths)]

    def _add_headings(self, contents: Contents) -> None:
        rng = self._rng
        font, valign = self._font.bolded(rng.chance(0.7)), rng.pick(0, 0.5, 1, 1)
        is_centred, tiers = rng.chance(0.6), len(contents.tiers)
        parents: list[Entity | None] = [None] * len(contents.headings)
        first_rows = [0] * len(parents)
        for tier, spans in enumerate(contents.tiers):
            for text, columns in spans:
                entity = question(parents[columns.start])
                self._cells.append(_Cell(entity, text, font, range(tier, tier + 1), columns, CENTER, 0.5))
                parents[columns.start : columns.stop] = [entity] * len(columns)
                first_rows[columns.start : columns.stop] = [tier + 1] * len(columns)
        self._aligns = [LEFT if is_text else RIGHT for is_text in contents.is_text]
        if rng.chance(0.4):
            first = rng.pick(0, 1, 1, 1)
            self._aligns[first:] = [CENTER] * (len(parents) - first)
        for index, text in enumerate(contents.headings):
            entity, align = question(parents[index]), CENTER if is_centred and index else self._aligns[index]
            rows = range(first_rows[index], tiers + 1)
            self._cells.append(_Cell(entity, text, font, rows, range(index, index + 1), align, valign))
            self._truth.columns.append((entity if text else None, ColumnRole.OTHER))

    def _add_body(self, contents: Contents) -> None:
        rng, first = self._rng, len(contents.tiers) + 1
        valign, bold_stub, bold_sections = rng.pick(0, 0, 0.5, 0.5, 1), rng.chance(0.25), rng.chance(0.6)
        step = self._font.size * rng.pick(0, 0.6, 1) * any(row.is_section for row in contents.rows)
        spans_sections, count = rng.chance(0.7), len(contents.headings)
        for number, row in enumerate(contents.rows, first):
            entities: list[Entity | None] = []
            for index, text in enumerate(row.cells):
                is_stub = index < contents.stubs
                entity = (question if is_stub else answer)(self._truth.columns[index][0])
                entity.second_parent = None if is_stub else entities[contents.stubs - 1]
                entities.append(entity)
                rows = range(number, number + (row.span if index == 0 else 1))
                columns = range(count) if row.is_section and spans_sections else range(index, index + 1)
                if not rows or (index and len(columns) > 1):
                    continue
                is_bold = bold_sections if row.is_section or row.is_total else is_stub and bold_stub
                indent = 0 if index or row.is_section else step
                font, align = self._font.bolded(is_bold), self._aligns[index]
                own_valign = valign if len(rows) == 1 else min(valign, 0.5)
                self._cells.append(_Cell(entity, text, font, rows, columns, align, own_valign, indent))
            self._truth.rows.append((entities, RowKind.SUBTOTAL if row.is_total else RowKind.ITEM))

    def _text_of(self, cell: _Cell) -> Block:
        width = self._edges[cell.columns.stop] - self._edges[cell.columns.start] - 2 * self._pad
        return text_block(cell.entity, cell.text, cell.font, max(4.0, width - cell.indent), cell.align)

    def _row_tops(self, texts: Sequence[Block]) -> list[float]:
        heights = [self._font.line_height] * max(cell.rows.stop for cell in self._cells)
        for cell, text in sorted(zip(self._cells, texts, strict=True), key=lambda pair: len(pair[0].rows)):
            heights[cell.rows[-1]] += max(0.0, text.height - sum(heights[row] for row in cell.rows))
        gap = self._font.size * self._rng.pick(0, 0.5, 1) * (self._look in ("heading", "bare"))
        for number, row in enumerate(self._contents.rows, len(self._contents.tiers)):
            heights[number] += gap * row.is_section
        return [0.0, *accumulate(height + 2 * self._spacing + 1 for height in heights)]

    def _rule(self, block: Block, tops: Sequence[float]) -> None:
        rng, look, body = self._rng, self._look, len(self._contents.tiers) + 1
        if look == "bare":
            return
        is_divided = look in ("grid", "columns")
        inset = 0 if is_divided else self._pad
        for cell in self._cells:
            x0, x1 = self._edges[cell.columns.start], self._edges[cell.columns.stop]
            y0, y1 = tops[cell.rows.start], tops[cell.rows.stop]
            if cell.rows.stop < body:
                block.rule(x0 + inset, x1 - inset, y1)
            elif look in ("grid", "rows"):
                block.rule(x0, x1, y1)
            if is_divided and cell.columns.start:
                block.upright(x0, y0, y1)
        for y, share in ((0, 0.9), (tops[body], 1), (tops[-1], 0.9)):
            if rng.chance(share):
                block.rule(0, self.width, y)
        if look != "grid" and self._contents.rows[-1].is_total and rng.chance(0.5):
            block.rule(0, self.width, tops[-2])
        if rng.chance(0.85 if is_divided else 0.15):
            block.frame(0, 0, self.width, tops[-1])
        for y0, y1 in list(pairwise(tops[body:]))[1::2] if look == "zebra" else ():
            block.shade(0, y0, self.width, y1, self._tint)
        if rng.chance(0.3):
            block.shade(0, 0, self.width, tops[body], self._tint)
