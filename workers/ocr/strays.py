"""Recovers lone digits, such as quantities. The detector misses some and stacks others into one line."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from formtree.geometry import Box
from workers.imaging.pixels import Grey, Mask, Quad, components, window
from workers.ocr.engine import OcrEngine
from workers.ocr.strips import quad_around, quad_size, read_glyphs
from workers.opencv import cv2
from workers.text.glyphs import GlyphIndex, Run

_SURE = 0.9
_MOST_STRAYS = 60


def unstack(image: Grey, quad: Quad) -> list[Quad]:
    """Split a tall box of stacked characters into lines. A turned line, whose shapes are wide, is kept."""
    width, height = quad_size(quad)
    if height < 1.5 * width:
        return [quad]
    rows, columns = window(Box(*quad.min(axis=0).tolist(), *quad.max(axis=0).tolist()))
    patch = image[rows, columns]
    if not patch.size:
        return [quad]
    _, ink = cv2.threshold(patch, 0, 1, cv2.THRESH_BINARY_INV | cv2.THRESH_OTSU)
    shapes = [shape for shape in components(ink) if 0.3 * width < shape.height < 1.5 * width]
    shapes.sort(key=lambda shape: shape.y0)
    is_stack = (
        len(shapes) > 1
        and all(shape.height > 1.15 * shape.width for shape in shapes)
        and all(below.y0 - above.y1 > 0.2 * above.height for above, below in pairwise(shapes))
    )
    if not is_stack:
        return [quad]
    return [_line_around(shape) + np.array([columns.start, rows.start], np.float32) for shape in shapes]


def read_strays(
    engine: OcrEngine, image: Grey, unread: Mask, runs: Sequence[Run], type_height: float
) -> list[Run]:
    """Read the unread shapes that have a digit's size and stand alone in a row of text."""
    middles = np.array([glyph.box.center_y for run in runs for glyph in (run[0], run[-1]) if glyph.is_level])
    text = GlyphIndex(runs, type_height)
    shapes = [
        shape
        for shape in components(unread)
        if 0.45 * type_height < shape.height < type_height
        and shape.width < shape.height
        and (np.abs(middles - shape.center_y) < 0.25 * type_height).any()
        and cv2.countNonZero(unread[window(shape, 0.4 * type_height)])
        < 1.1 * cv2.countNonZero(unread[window(shape)])
        and not text.over(shape._replace(x0=shape.x0 - type_height / 2, x1=shape.x1 + type_height / 2))
    ]
    readings = read_glyphs(engine, image, list(map(_line_around, shapes[:_MOST_STRAYS])))
    return [
        run for run in readings if len(run) == 1 and run[0].text in "0123456789" and run[0].confidence > _SURE
    ]


def _line_around(shape: Box) -> Quad:
    across, down = 0.65 * shape.height, 0.9 * shape.height
    return quad_around(
        Box(shape.center_x - across, shape.center_y - down, shape.center_x + across, shape.center_y + down)
    )
