"""The template stage: reads a page as a copy if it has the print of a known form."""

import math
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from formtree.geometry import WHOLE_PAGE, Box, enclose
from formtree.limits import Limits, check_word_count
from formtree.page import Line, Page, TextSource
from formtree.templates.matching import Transform
from formtree.templates.recognition import TemplateIndex
from formtree.templates.template import Template
from workers.imaging.pixels import Grey, components, find_paper, find_strokes
from workers.imaging.transform import PageTransform
from workers.marks.codes import read_codes
from workers.ocr.orientation import LEAST_SKEW
from workers.ocr.strips import quad_around
from workers.ocr.unread import LineInk, unread_text_findings
from workers.opencv import cv2
from workers.reader import PageReader
from workers.render import render_upright
from workers.templates.canvas import Canvas, decode_picture
from workers.templates.laid_copy import LaidCopy
from workers.templates.picture_index import PictureIndex
from workers.templates.reading import CopyReader, compose_copy
from workers.templates.unexplained import changed_words, read_unexplained, with_print

_MOST_SHAPES_BEYOND = 6  # of a letter's size, on the scan but off the form's sheet


class KnownForms:
    def __init__(
        self, templates: Mapping[str, Template], reader: PageReader, limits: Limits, handwriting: bool = False
    ) -> None:
        self.templates, self.reader, self._limits = templates, reader, limits
        self._index = TemplateIndex(templates.values())
        self._copies = CopyReader(reader.engine, handwriting)
        self._pictured = [
            (template, page_no)
            for template in templates.values()
            for page_no, page in enumerate(template.pages, 1)
            if page.picture and page.print.words
        ]

    def read(self, path: Path, number: int) -> Page:
        """Return the page as a copy of its form, or as the reader gives it if it has none."""
        page = self.reader.read(path, number, self._read_by_sight if self._pictured else None)
        return page if page.copy else self.read_by_words(page, path)

    def read_by_words(self, page: Page, path: Path) -> Page:
        """Return a page that was read whole as a copy of its form, or as it is if it has none."""
        if found := self._index.find(page):
            return self._copies.read(page, upright_picture(path, page, self._limits), *found)
        return page

    @cached_property
    def _pictures(self) -> PictureIndex:
        return PictureIndex(decode_picture(each.pages[no - 1].picture) for each, no in self._pictured)

    def _read_by_sight(self, image: Grey, number: int, scale: float) -> Page | None:
        """Read a scan that looks like a known form, without reading the print that it shares with that form.

        Its words then decide, as any page's do, whether it is a copy. If it is none, return None.
        """
        if (placed := self._pictures.find(image)) is None:
            return None
        template, page_no = self._pictured[placed.picture]
        form = template.pages[page_no - 1]
        canvas = Canvas.of(form.print)
        writing = self._copies.writing_on(
            image, _in_fractions(placed.matrix, canvas, image.shape[::-1]), form
        )
        changed = changed_words(form, writing)
        if changed is None or _has_ink_beyond(image, placed.matrix, canvas):
            return None
        read = read_unexplained(self.reader.engine, self.reader.box_detector, form, writing, changed)
        lines = with_print(form, changed, read.lines)
        check_word_count(sum(len(line.words) for line in lines), self._limits)
        turn = _levelling(image, placed.matrix, canvas.pixels(enclose(line.box for line in lines)))
        transform = _in_fractions(turn.matrix @ placed.matrix, canvas, turn.canvas)
        moved = (Line(tuple(replace(w, box=transform.move(w.box)) for w in line.words)) for line in lines)
        printed = sum(word.box.width for word in form.print.words) * canvas.width / canvas.type_height
        codes = read_codes(image) if writing.may_have_codes else ()
        page = Page(
            number,
            turn.canvas[0] / scale,
            turn.canvas[1] / scale,
            lines=tuple(sorted(moved, key=lambda line: (line.box.y0, line.box.x0))),
            rules=tuple(map(transform.move, form.print.rules)),
            ink=tuple(transform.move(canvas.fractions(box)) for box in read.ink),
            text_source=TextSource.OCR,
            rotation=90 * turn.quarter_turns,
            skew=turn.skew,
            findings=unread_text_findings([*read.line_inks, LineInk(printed)], number),
            codes=tuple(replace(each, box=turn.move_fractions(each.box)) for each in codes),
        )
        if (found := self._index.find(page)) is None:
            return None
        if found[0] is not template or found[1] != page_no:  # another revision
            return self._copies.read(page, turn.move_image(image), *found)
        copy = LaidCopy(page, form, transform, writing)
        return compose_copy(copy, self._copies.read_blanks(copy), template.key, page_no)


def upright_picture(path: Path, page: Page, limits: Limits) -> Grey:
    return np.asarray(render_upright(path, page, limits).convert("L"))


def _in_fractions(matrix: NDArray[np.float64], canvas: Canvas, size: tuple[int, ...]) -> Transform:
    """Return a map from the canvas's pixels to those of a picture of this size, as one between fractions."""
    return Transform.of(
        np.diag([1 / size[0], 1 / size[1], 1]) @ matrix @ np.diag([canvas.width, canvas.height, 1])
    )


def _levelling(image: Grey, matrix: NDArray[np.float64], text: Box) -> PageTransform:
    """Return the turn that stands the scan upright, on a canvas that holds this box of the form."""
    degrees = -math.degrees(math.atan2(matrix[1, 0], matrix[0, 0]))
    turns = round(degrees / 90)
    if abs(skew := round(degrees - 90 * turns, 1)) < LEAST_SKEW:
        return PageTransform.of(image, turns % 4)
    return PageTransform.of(image, turns % 4, skew).holding(
        [cv2.transform(quad_around(text)[None], matrix[:2])[0]]
    )


def _has_ink_beyond(image: Grey, matrix: NDArray[np.float64], canvas: Canvas) -> bool:
    """Return whether the scan shows more than the form's sheet, such as a fax's header or another paper."""
    small, unit = image[::2, ::2].copy(), canvas.type_height * math.sqrt(np.linalg.det(matrix)) / 2
    strokes = find_strokes(small, find_paper(small, 2 * unit), 0.3)
    sheet = cv2.transform(quad_around(canvas.pixels(WHOLE_PAGE))[None], matrix[:2])[0]
    cv2.fillConvexPoly(strokes, (sheet / 2).round().astype(np.int32), 0)
    return sum(0.3 * unit < box.height < 3 * unit for box in components(strokes)) > _MOST_SHAPES_BEYOND
