"""Reads the ink of an aligned copy that its form's print does not explain."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from formtree.geometry import Box, enclose
from formtree.page import Line, Word
from formtree.templates.comparison import may_date_revision
from formtree.templates.template import BlankKind, TemplatePage
from workers.imaging.pixels import WHITE, Grey, Quad, rectangle, window
from workers.marks.box_detector import BoxDetector
from workers.marks.check_boxes import read_check_boxes
from workers.ocr.engine import OcrEngine
from workers.ocr.patches import Patch, detect_in_patches
from workers.ocr.strays import unstack
from workers.ocr.strips import aspect, read_lines
from workers.ocr.unread import LineInk
from workers.opencv import cv2
from workers.templates.assignment import assign_marks
from workers.templates.canvas import Canvas
from workers.templates.writing import Mark, Writing
from workers.text.glyphs import GlyphIndex
from workers.text.words import WordBuilder

_SAME_WORD = 0.72  # the correlation of a word's pixels with the print's
_MOST_CHANGED = 0.25  # of the print's words
_REACH = (0.8, 0.3)  # in type heights; ink so near stands in one patch
_COARSE = 4  # pixels
_DETECTION_SCALE = 0.73  # as for a whole page


class Unexplained(NamedTuple):
    """Its boxes are in the canvas's pixels."""

    lines: list[Line]
    ink: list[Box]  # that was not read
    line_inks: list[LineInk]


def changed_words(form: TemplatePage, writing: Writing) -> set[int] | None:
    """Return the print's words that must be read on this copy. Return None if they are too many."""
    canvas, words = writing.form.canvas, form.print.words
    boxes = np.array([canvas.pixels(word.box) for word in words]).reshape(-1, 4)
    lettered = [at for at, word in enumerate(words) if any(map(str.isalnum, word.text))]
    alike = _correlations(cv2.pyrDown(writing.form.darkness), cv2.pyrDown(writing.darkness), boxes / 2)
    changed = {at for at in lettered if alike[at] < _SAME_WORD}
    if len(changed) >= _MOST_CHANGED * len(lettered):
        return None
    # One digit of a year changes too few pixels.
    return changed | {at for at in lettered if may_date_revision(words[at])}


def read_unexplained(
    engine: OcrEngine, boxes: BoxDetector, form: TemplatePage, writing: Writing, changed: set[int]
) -> Unexplained:
    """Read the writing, the changed words and the check boxes, as OCR of the whole page would."""
    canvas, image = writing.form.canvas, writing.aligned.copy()
    assigned = assign_marks(writing.marks, form.blanks, canvas)
    marks = list(assigned.loose)
    for blank, own in zip(form.blanks, assigned.by_blank, strict=True):
        marks += [] if blank.kind is BlankKind.BOX else own
        if blank.is_comb and own:  # its dividers would be read as ones
            place = _grown(enclose(mark.box for mark in own), canvas, (0.7, 0.7))
            image[window(place)] = writing.picture_of(own, place)
    words = [canvas.pixels(form.print.words[at].box) for at in sorted(changed)]
    quads = detect_in_patches(engine, _patches(writing, marks, words), _DETECTION_SCALE)
    runs, line_inks = read_lines(engine, image, _as_lines(image, quads))
    lines = WordBuilder(runs, list(map(canvas.pixels, form.print.rules))).lines
    read = GlyphIndex(runs, canvas.type_height)
    ink = [
        mark.box
        for mark in marks
        if min(mark.box.width, mark.box.height) > 0.35 * canvas.type_height and not read.over(mark.box)
    ]
    return Unexplained([*lines, *_check_boxes(boxes, form, writing)], ink, line_inks)


def with_print(form: TemplatePage, changed: set[int], read: Sequence[Line]) -> list[Line]:
    """Return the unchanged lines of the print and those that were read, in the template's fractions."""
    canvas, indices = Canvas.of(form.print), iter(range(len(form.print.words)))
    printed = ([word for word in line.words if next(indices) not in changed] for line in form.print.lines)
    written = ([replace(word, box=canvas.fractions(word.box)) for word in line.words] for line in read)
    return [Line(tuple(words)) for words in (*printed, *written) if words]


def _correlations(first: Grey, second: Grey, boxes: Grey) -> list[float]:
    """Return the correlation of the two pictures within each box. It is 0 where one of them is blank."""
    x0, y0, x1, y1 = boxes.round().astype(int).clip(0, first.shape[::-1] * 2).T
    (ones, one_squares), (others, other_squares) = (cv2.integral2(each) for each in (first, second))
    products = cv2.integral(cv2.multiply(first, second, dtype=cv2.CV_32F), sdepth=cv2.CV_64F)
    area = np.maximum((x1 - x0) * (y1 - y0), 1)
    a, aa, b, bb, ab = (
        (sums[y1, x1].astype(float) - sums[y0, x1] - sums[y1, x0] + sums[y0, x0]) / area
        for sums in (ones, one_squares, others, other_squares, products)
    )
    return list((ab - a * b) / np.sqrt((aa - a**2 + 1) * (bb - b**2 + 1)))


def _patches(writing: Writing, marks: Sequence[Mark], words: Sequence[Box]) -> list[Patch]:
    """Return a picture of each group of marks and changed words, without the rest of the print."""
    canvas = writing.form.canvas
    boxes = [*(mark.box for mark in marks), *words]
    near = np.zeros((canvas.height // _COARSE + 1, canvas.width // _COARSE + 1), np.uint8)
    for box in boxes:
        near[window(Box(*(edge / _COARSE for edge in box)), 1)] = 1
    joined = cv2.dilate(near, rectangle(2 * _REACH[0] * canvas.type_height / _COARSE, 1))
    count, labels = cv2.connectedComponents(joined)
    groups: list[list[int]] = [[] for _ in range(count)]
    for at, box in enumerate(boxes):
        groups[labels[int(box.center_y / _COARSE), int(box.center_x / _COARSE)]].append(at)
    patches = []
    for group in filter(None, groups):
        place = _grown(enclose(boxes[at] for at in group), canvas, _REACH)
        picture = writing.picture_of([marks[at] for at in group if at < len(marks)], place)
        for word in (boxes[at] for at in group if at >= len(marks)):
            x0, y0, x1, y1 = (edge - start for edge, start in zip(word, place[:2] * 2, strict=True))
            area = window(Box(x0, y0, x1, y1), 2)
            picture[area] = WHITE - writing.darkness[window(place)][area]
        patches.append(Patch(picture, round(place.x0), round(place.y0)))
    return patches


def _grown(box: Box, canvas: Canvas, reach: tuple[float, float]) -> Box:
    across, down = (each * canvas.type_height for each in reach)
    return Box(max(0, round(box.x0 - across)), max(0, round(box.y0 - down)), box.x1 + across, box.y1 + down)


def _as_lines(image: Grey, quads: Sequence[Quad]) -> list[Quad]:
    return sorted((line for quad in quads for line in unstack(image, quad)), key=aspect)


def _check_boxes(detector: BoxDetector, form: TemplatePage, writing: Writing) -> list[Line]:
    """Return what the detector sees in the form's check boxes. It is a second opinion on their ticks."""
    canvas = writing.form.canvas
    places = [canvas.pixels(blank.regions[0]) for blank in form.blanks if blank.kind is BlankKind.BOX]
    if not places:
        return []
    # The detector passes over blank paper.
    around = np.full_like(writing.aligned, np.median(writing.aligned[::16, ::16]))
    for place in places:
        area = window(place, 1.5 * canvas.type_height)
        around[area] = writing.aligned[area]
    glyphs = read_check_boxes(detector.detect(around, canvas.type_height), GlyphIndex([], canvas.type_height))
    return [
        Line((Word(glyph.text, glyph.box),))
        for glyph in glyphs
        if any(place.contains(glyph.box.center_x, glyph.box.center_y) for place in places)
    ]
