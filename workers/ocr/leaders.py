"""Erases leader dots before OCR, which would otherwise lose letters, digits and whole amounts beside them."""

import numpy as np

from formtree.geometry import Box
from workers.imaging.pixels import WHITE, Grey, Mask, Quad, components, keep_straight, rectangle, window
from workers.opencv import cv2

# In type heights.
_LARGEST_DOT, _WIDEST_GAP, _SHORTEST_LEADER, _CLEARANCE = 0.28, 0.6, 1.0, 0.4
_FEWEST_DOTS = 5


def wipe_leaders(image: Grey, type_height: float) -> Grey:
    ink = _find_ink(image, type_height)
    dots = np.zeros_like(ink)
    for box in components(ink):
        if max(box.width, box.height) <= _LARGEST_DOT * type_height:
            dots[window(box)] = WHITE
    letters = cv2.subtract(ink, dots)
    rows, chains = np.flatnonzero(dots.max(axis=1)), np.zeros_like(dots)
    if not len(rows):
        return image
    joined = cv2.morphologyEx(dots[rows], cv2.MORPH_CLOSE, rectangle(_WIDEST_GAP * type_height, 1))
    # A letter between two dots breaks the chain, so a decimal point is part of none.
    chains[rows] = keep_straight(cv2.subtract(joined, letters[rows]), _SHORTEST_LEADER * type_height, 1)
    wiped = image.copy()
    for chain in components(chains):
        if _is_leader(chain, dots, ink, type_height):
            area = window(chain, _LARGEST_DOT * type_height / 2)
            with_blur = cv2.subtract(cv2.dilate(dots[area], rectangle(5, 5)), letters[area])
            wiped[area][with_blur > 0] = np.percentile(image[area], 90)
    return wiped


def hidden_by_leaders(image: Grey, wiped: Grey, lines: list[Quad], type_height: float) -> list[Box]:
    """Return the shapes of a letter's height that stand at an erased leader, and in no detected line."""
    dots = cv2.compare(image, wiped, cv2.CMP_NE)
    if not cv2.countNonZero(dots):
        return []
    beside = cv2.dilate(dots, rectangle(3 * type_height, 2.5 * type_height))
    for line in lines:
        cv2.fillConvexPoly(beside, line.round().astype(np.int32), 0)
    shapes = components(beside & _find_ink(wiped, type_height))
    return [shape for shape in shapes if 0.4 * type_height < shape.height < 1.1 * type_height]


def _find_ink(image: Grey, type_height: float) -> Mask:
    block = max(3, int(type_height) | 1)
    return cv2.adaptiveThreshold(image, WHITE, cv2.ADAPTIVE_THRESH_MEAN_C, cv2.THRESH_BINARY_INV, block, 40)


def _is_leader(chain: Box, dots: Mask, ink: Mask, type_height: float) -> bool:
    """Return whether a chain of dots is a leader.

    Halftones and dot-matrix letters have more dots above or below, and the dot of an i has a stem.
    """
    own = dots[window(chain, _LARGEST_DOT * type_height / 2)]
    reach = _CLEARANCE * type_height
    around = dots[window(chain._replace(y0=chain.y0 - reach, y1=chain.y1 + reach))]
    below = ink[window(chain._replace(y0=chain.y1 + 1, y1=chain.y1 + reach / 2))]
    return bool(
        chain.height <= 1.5 * _LARGEST_DOT * type_height
        and cv2.countNonZero(around) < 1.3 * cv2.countNonZero(own)
        and np.count_nonzero(below) < 0.3 * cv2.countNonZero(own)
        and len(components(own)) >= _FEWEST_DOTS
    )
