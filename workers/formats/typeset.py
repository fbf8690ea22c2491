"""Lays out text that has no pages of its own, such as a mail's body, so that it can be read and shown."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from importlib.resources import files
from itertools import accumulate, groupby

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from formtree.e_invoice import EInvoice
from formtree.errors import DocumentError
from formtree.geometry import Box
from formtree.limits import Limits, check_page_count, check_page_number
from formtree.scripts import is_unspaced
from workers.formats.paged_file import Layers
from workers.imaging.pixels import WHITE
from workers.ocr.engine import OcrEngine
from workers.text.glyphs import ASCENT, DESCENT, Glyph, Run

# In pixels, of an A4 sheet at 150 dpi.
_WIDTH, _HEIGHT, _MARGIN, _TYPE, _LEADING, _GUTTER, _ROW_GAP = 1240, 1754, 90, 19, 25, 36, 9
_MOST_COLUMNS = 12
_CHARACTERS_A_PAGE = 20_000  # more than fit


@dataclass(frozen=True)
class TextRow:
    """A paragraph, or a row of a table. Neighbouring rows with equally many cells share their columns."""

    cells: Sequence[str]
    is_bold: bool = False


class TypesetFile:
    def __init__(self, rows: Sequence[TextRow], limits: Limits, e_invoice: EInvoice | None = None) -> None:
        check_page_count(sum(len(cell) for row in rows for cell in row.cells) // _CHARACTERS_A_PAGE, limits)
        self._pages: list[list[tuple[float, float, str, bool]]] = [[]]  # each line's place, text and weight
        self._e_invoice = e_invoice
        self._y = float(_MARGIN)
        for _, group in groupby(map(_narrowed, rows), lambda row: len(row.cells)):
            self._add_table(list(group))
            check_page_count(len(self._pages), limits)
        if not self._pages[0]:
            raise DocumentError("The file is empty: it has no text.")
        self.page_count = len(self._pages)

    def check(self) -> None:
        """Laying it out has found every fault."""

    def close(self) -> None:
        """It holds no open file."""

    def content(self, number: int, load_ocr: Callable[[], OcrEngine]) -> Layers:
        check_page_number(number, self.page_count)
        runs = [_run(*line) for line in self._pages[number - 1]]
        paper = np.full((_HEIGHT, _WIDTH), WHITE, np.uint8)
        return Layers(runs, paper, 0, 1.0, paper.size, self._e_invoice if number == 1 else None)

    def picture(self, number: int) -> tuple[Image.Image, float]:
        check_page_number(number, self.page_count)
        picture = Image.new("RGB", (_WIDTH, _HEIGHT), "white")
        draw = ImageDraw.Draw(picture)
        for line in self._pages[number - 1]:
            for glyph in _run(*line):
                draw.text((glyph.box.x0, line[1]), glyph.text, "black", _font(glyph.bold), "ls")
        return picture, 1.0

    def _add_table(self, rows: Sequence[TextRow]) -> None:
        columns = zip(*(row.cells for row in rows), strict=True)
        needs = [
            max(_length(line, True) for cell in cells for line in cell.split("\n")) + 1 for cells in columns
        ]
        room = _WIDTH - 2 * _MARGIN - _GUTTER * (len(needs) - 1)
        # The widest columns wrap, until all fit.
        widest = max(
            (room - sum(sorted(needs)[:count])) / (len(needs) - count) for count in range(len(needs))
        )
        widths = [min(need, widest) for need in needs]
        lefts = list(accumulate((width + _GUTTER for width in widths), initial=float(_MARGIN)))
        for row in rows:
            wrapped = [
                list(_wrap(cell, width, row.is_bold)) for cell, width in zip(row.cells, widths, strict=True)
            ]
            for number in range(max(map(len, wrapped))):
                if self._y > _HEIGHT - _MARGIN:
                    self._pages.append([])
                    self._y = _MARGIN
                self._y += _LEADING
                self._pages[-1] += [
                    (left, self._y, lines[number], row.is_bold)
                    for left, lines in zip(lefts, wrapped, strict=False)
                    if number < len(lines)
                ]
            self._y += _ROW_GAP
        self._y += 2 * _ROW_GAP


def _narrowed(row: TextRow) -> TextRow:
    cells, last = row.cells, _MOST_COLUMNS - 1
    return replace(row, cells=[*cells[:last], " ".join(cells[last:])]) if len(cells) > _MOST_COLUMNS else row


def _wrap(text: str, width: float, is_bold: bool) -> Iterator[str]:
    for paragraph in filter(None, map(str.strip, text.split("\n"))):
        line, used = "", 0.0
        for character in paragraph:
            line, used = line + character, used + _advance(character, is_bold)
            if used > width and len(line) > 1:
                done, _, rest = line.rpartition(" ") if " " in line else (line[:-1], "", line[-1])
                yield done
                line, used = rest, _length(rest, is_bold)
        if line:
            yield line


def _run(x: float, baseline: float, text: str, is_bold: bool) -> Run:
    edges = list(accumulate((_advance(character, is_bold) for character in text), initial=x))
    top, bottom = baseline - ASCENT * _TYPE, baseline + DESCENT * _TYPE
    return [
        Glyph(character, Box(edges[at], top, edges[at + 1], bottom), text[at - 1] == " ", bold=is_bold)
        for at, character in enumerate(text)
        if character != " "
    ]


def _length(text: str, is_bold: bool) -> float:
    return sum(_advance(character, is_bold) for character in text)


@lru_cache(maxsize=4096)
def _advance(character: str, is_bold: bool) -> float:
    return _TYPE if is_unspaced(character) else max(1.0, _font(is_bold).getlength(character))


@cache
def _font(is_bold: bool) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(
        str(files("reportlab") / "fonts" / ("VeraBd.ttf" if is_bold else "Vera.ttf")), _TYPE
    )
