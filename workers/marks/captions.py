"""Reads a line again without the check box in it, which makes OCR misread the letters beside it."""

import numpy as np

from formtree.geometry import Box, enclose
from workers.imaging.pixels import Grey, Mask, rectangle, window
from workers.ocr.engine import OcrEngine
from workers.ocr.strips import quad_around, read_glyphs
from workers.opencv import cv2
from workers.text.glyphs import GlyphIndex, Run

_SURE = 0.9


def reread_captions(engine: OcrEngine, image: Grey, strokes: Mask, runs: list[Run], marks: Run) -> list[Run]:
    cleaned = image.copy()
    for mark in marks:
        _erase(mark.box, cleaned, strokes)
    boxes = GlyphIndex([marks], marks[0].box.height)

    doubtful = {}
    for at, run in enumerate(runs):
        x0, y0, x1, y1 = enclose(glyph.box for glyph in run)
        height = y1 - y0
        is_sure = all(glyph.confidence > _SURE for glyph in run if glyph.text.isalnum())
        if not is_sure and run[0].is_level and boxes.over(Box(x0 - height, y0, x1 + height, y1)):
            doubtful[at] = quad_around(Box(x0 - 0.3 * height, y0, x1 + 0.3 * height, y1))
    again = dict(zip(doubtful, read_glyphs(engine, cleaned, list(doubtful.values())), strict=True))
    return [again.get(at) or run for at, run in enumerate(runs)]


def _erase(box: Box, image: Grey, strokes: Mask) -> None:
    """Erase the box from the image, together with the ends of its tick that stick out."""
    rows, columns = around = window(box, 0.6 * box.height)
    _, labels = cv2.connectedComponents(strokes[around])
    inside = labels[
        window(Box(box.x0 - columns.start, box.y0 - rows.start, box.x1 - columns.start, box.y1 - rows.start))
    ]
    joined = np.isin(labels, inside[inside > 0]).astype(np.uint8)
    paper = np.percentile(image[around], 80)
    image[around][cv2.dilate(joined, rectangle(5, 5)) > 0] = image[window(box)] = paper
