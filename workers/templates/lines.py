"""Recognises one written line from its own pixels."""

import re
from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean, median
from typing import NamedTuple

import numpy as np

from formtree.geometry import Box, enclose
from workers.imaging.pixels import WHITE, Grey, resize
from workers.ocr.engine import STRIP_HEIGHT, OcrEngine
from workers.opencv import cv2
from workers.templates.writing import Mark, Writing


class Way(NamedTuple):
    """One way to cut a line out. The recogniser makes other mistakes on each."""

    margin: float = 0.3  # above and below, in the line's height
    stretch: float = 1.0
    with_print: bool = False


class LineReading(NamedTuple):
    text: str
    least_confidence: float
    mean_confidence: float


_USUAL_WAY = Way()
_SPACED_OUT = re.compile(r"\w( \w){3,}")  # as in a comb that its form does not declare
_WIDEST_SPACE = 3  # in the height of the writing


def lines_of(marks: Sequence[Mark]) -> list[list[Mark]]:
    """Return the marks as lines from top to bottom, each from left to right."""
    lines: list[list[Mark]] = []
    for mark in sorted(marks, key=lambda mark: -mark.box.width * mark.box.height):

        def shared(line: list[Mark], box: Box = mark.box) -> float:
            nearest = max(
                line, key=lambda other: (other.box.height > 0.5 * box.height, other.box.overlap_x(box))
            ).box
            return nearest.overlap_y(box) / min(nearest.height, box.height)

        best = max(lines, key=shared, default=None)
        best.append(mark) if best and shared(best) > 0.4 else lines.append([mark])
    ordered = (sorted(line, key=lambda mark: mark.box.x0) for line in lines)
    return sorted(ordered, key=lambda line: median(mark.box.center_y for mark in line))


def runs_of(line: Sequence[Mark]) -> list[list[Mark]]:
    """Cut a line at its wide gaps, so that a blot or a stamp beside a value is judged on its own."""
    runs = [[line[0]]]
    for mark in line[1:]:
        before = enclose(each.box for each in runs[-1])
        if mark.box.x0 - before.x1 > _WIDEST_SPACE * min(
            before.height, max(mark.box.height, before.height / 2)
        ):
            runs.append([])
        runs[-1].append(mark)
    return runs


def read_written(engine: OcrEngine, strips: Sequence[Grey], is_comb: bool = False) -> list[LineReading]:
    """Read the strips that `strip_of` has cut."""
    readings = []
    for characters in engine.recognise(strips):
        confidences = [each.confidence for each in characters if each.text.isalnum()] or [0.0]
        text = " ".join("".join(each.text for each in characters).split())
        if is_comb or _SPACED_OUT.fullmatch(text):
            text = text.replace(" ", "")
        readings.append(LineReading(text, min(confidences), fmean(confidences)))
    return readings


def strip_of(writing: Writing, marks: Sequence[Mark], way: Way = _USUAL_WAY, is_comb: bool = False) -> Grey:
    """Cut out marks that stand on one line. Wide gaps are narrowed, and those of a comb are closed."""
    box = enclose(mark.box for mark in marks)
    height = max(box.height, 0.55 * writing.form.canvas.type_height)
    edge = 0.12 * height
    cut = Box(
        max(box.x0 - 3 * edge, 0),
        max(box.center_y - height / 2 - edge, 0),
        box.x1 + 3 * edge,
        box.center_y + height / 2 + edge,
    )
    picture = writing.picture_of(marks, cut, way.with_print)
    is_kept, widest, end = np.ones(picture.shape[1], bool), (0.2 if is_comb else 0.7) * height, box.x0
    for before, after in pairwise(sorted((mark.box for mark in marks), key=lambda box: box.x0)):
        end = max(end, before.x1)
        if after.x0 - end > (widest if is_comb else 2 * widest):
            is_kept[round(end + widest / 2 - cut.x0) : round(after.x0 - widest / 2 - cut.x0)] = False
    above, beside = max(0, round(way.margin * height - edge)), round(0.15 * height)
    padded = cv2.copyMakeBorder(
        picture[:, is_kept], above, above, beside, beside, cv2.BORDER_CONSTANT, value=WHITE
    )
    width = min(max(way.stretch * padded.shape[1] * STRIP_HEIGHT / padded.shape[0], 16), 6400)
    return resize(padded, width, STRIP_HEIGHT)
