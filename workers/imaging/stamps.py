"""Separates coloured stamps from the dark print under them."""

import math
from typing import NamedTuple

import numpy as np

from formtree.geometry import Box
from workers.imaging.pixels import WHITE, Grey, Mask, components, rectangle, window
from workers.opencv import cv2

_SEARCH_PIXELS = 1e6
_LINES_ACROSS = 90  # a line of type, against the side of a square as large as the page
_COLOURED, _DARK = 70, 120  # the spread of a pixel's channels, and its brightest one, on white paper
_PAPER = 150  # in every channel; what lies around a photographed sheet is darker or coloured
_COLOUR_NOISE = 30  # JPEG smears this much colour into black print
_LEAST_LINES, _LARGEST_SHARE = 3, 0.2
_FEWEST_CROSSED = 3


class Stamped(NamedTuple):
    under: Grey  # the page without its stamps
    stamps: Grey  # the stamps alone, on white


def separate_stamps(colour: Grey) -> Stamped | None:
    """Return the two layers of an RGB page, or None unless large coloured strokes cross dark letters."""
    height, width = colour.shape[:2]
    step = max(1, round(math.sqrt(height * width / _SEARCH_PIXELS)))
    places = _stamp_places(np.ascontiguousarray(colour[::step, ::step]))
    if not places:
        return None
    under = cv2.cvtColor(colour, cv2.COLOR_RGB2GRAY)
    stamps = np.full_like(under, WHITE)
    for place in places:
        area = window(Box(*(step * at for at in place)), 2 * step)
        # A stamp's ink lets one channel through, and black print none.
        spread = np.ptp(colour[area], axis=2)
        under[area] = cv2.addWeighted(
            colour[area].max(axis=2), 1, spread - np.minimum(spread, _COLOUR_NOISE), 2, 0
        )
        stamps[area] = WHITE - spread
    return Stamped(under, stamps)


def _stamp_places(colour: Grey) -> list[Box]:
    line = math.sqrt(colour.size / 3) / _LINES_ACROSS
    paper = cv2.morphologyEx(colour, cv2.MORPH_CLOSE, rectangle(1.5 * line, 1.5 * line))
    red, green, blue = cv2.split(cv2.divide(colour, np.maximum(paper, 1), scale=WHITE))
    brightest, darkest = cv2.max(cv2.max(red, green), blue), cv2.min(cv2.min(red, green), blue)
    on_paper = cv2.erode(cv2.inRange(paper, (_PAPER,) * 3, (WHITE,) * 3), rectangle(line, line)) > 0
    coloured = ((brightest - darkest > _COLOURED) & on_paper).astype(np.uint8)
    if not coloured.any():
        return []
    dark = (brightest < _DARK).astype(np.uint8) & (1 - coloured)
    return [
        place
        for place in components(cv2.dilate(coloured, rectangle(line, line)))
        if place.width * place.height <= _LARGEST_SHARE * coloured.size
        and _is_stamp(coloured[window(place)], dark[window(place)], line)
    ]


def _is_stamp(coloured: Mask, dark: Mask, line: float) -> bool:
    # Coloured print has no shape as large as a stamp's frame or its letters.
    if not any(min(each.width, each.height) >= _LEAST_LINES * line / 2 for each in components(coloured)):
        return False
    _, shapes, sizes, _ = cv2.connectedComponentsWithStats(dark)
    crossed = np.unique(shapes[(cv2.dilate(coloured, rectangle(3, 3)) & dark) > 0])
    heights = sizes[crossed, cv2.CC_STAT_HEIGHT]
    return int(((heights > line / 3) & (heights < 3 * line)).sum()) >= _FEWEST_CROSSED
