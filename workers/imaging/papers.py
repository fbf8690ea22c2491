"""Finds the sheets of paper in a photo or on a scanner's glass, and flattens them."""

import math

import numpy as np

from formtree.page import Corners
from workers.imaging.pixels import WHITE, Grey, Mask, Quad, find_strokes, rectangle, shrink
from workers.opencv import cv2

_SEARCH_PIXELS, _NARROWEST = 250_000, 32
_LEVELS = range(40, 252, 7)  # grey levels that may part the paper from what lies behind it
_LEAST_SHARE = 0.04  # of the picture
_LEAST_FILL = 0.96  # of the four-sided figure around a sheet
_LEAST_PRINT = 0.01  # of a sheet's area
_MOST_PRINT_OUTSIDE = 0.25  # against the print on the sheets
_LEAST_KEYSTONE = 2.5  # degrees between two opposite edges
_MARGIN = 0.01


def find_papers(image: Grey) -> list[Corners]:
    """Return the printed sheets that lie wholly in the picture, on a darker ground, in reading order.

    The list is empty if much of the print is elsewhere, as on a form with white boxes in a shaded area.
    """
    scale = min(1.0, math.sqrt(_SEARCH_PIXELS / image.size))
    small = shrink(image, image.shape[1] * scale, image.shape[0] * scale)
    if min(small.shape) < _NARROWEST:
        return []
    blank = cv2.morphologyEx(small, cv2.MORPH_CLOSE, rectangle(9, 9))
    strokes = find_strokes(small, blank, 0.15)
    found = (_bright_sheets((blank > level).astype(np.uint8), strokes) for level in _LEVELS)
    sheets = max(found, key=lambda quads: sum(map(cv2.contourArea, quads)))
    inside = _filled(sheets, small) > 0
    if np.count_nonzero(strokes[~inside]) > _MOST_PRINT_OUTSIDE * np.count_nonzero(strokes[inside]):
        return []
    first_bottom = min((quad[2, 1] for quad in sheets), default=0)
    sheets.sort(key=lambda quad: (quad[0, 1] >= first_bottom, quad[0, 0]))
    grown = (quad + 2 * _MARGIN * (quad - quad.mean(axis=0)) for quad in sheets)
    return [as_corners(quad, small) for quad in grown]


def as_corners(quad: Quad, image: Grey) -> Corners:
    return tuple((round(x, 5), round(y, 5)) for x, y in (quad.astype(float) / image.shape[1::-1]).tolist())


def has_perspective(corners: Corners, image: Grey) -> bool:
    """Return whether two opposite edges are so far from parallel that a turn cannot level the lines."""
    a, b, c, d = _in_pixels(corners, image)
    pairs = ((complex(*(b - a)), complex(*(c - d))), (complex(*(d - a)), complex(*(c - b))))
    return any(abs(np.angle(one / other, deg=True)) >= _LEAST_KEYSTONE for one, other in pairs)


def flatten(image: Grey, corners: Corners) -> Grey:
    """Return what lies within the corners as a rectangle, as large as its longer edges. Colour is kept."""
    matrix, size = flattening(corners, image)
    return cv2.warpPerspective(image, matrix, size, flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)


def flattening(corners: Corners, image: Grey) -> tuple[Grey, tuple[int, int]]:
    """Return the matrix with which `flatten` moves the image's pixels, and the size of its result."""
    a, b, c, d = quad = _in_pixels(corners, image)
    width, height = max(math.dist(a, b), math.dist(d, c)), max(math.dist(a, d), math.dist(b, c))
    flat = np.array([[0, 0], [width, 0], [width, height], [0, height]], np.float32)
    return cv2.getPerspectiveTransform(quad, flat), (round(width), round(height))


def without_shadows(image: Grey) -> Grey:
    """Return a photographed sheet as if it were evenly lit."""
    reach = math.sqrt(image.size) / 30  # wider than any stroke
    paper = cv2.blur(cv2.morphologyEx(image, cv2.MORPH_CLOSE, rectangle(reach, reach)), (5, 5))
    return cv2.divide(image, np.maximum(paper, 1), scale=WHITE)


def _in_pixels(corners: Corners, image: Grey) -> Quad:
    return np.asarray(np.array(corners) * image.shape[1::-1], np.float32)


def _bright_sheets(bright: Mask, strokes: Mask) -> list[Quad]:
    sheets = []
    height, width = bright.shape
    contours, _ = cv2.findContours(bright, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    for contour in contours:
        area, (x, y, across, down) = cv2.contourArea(contour), cv2.boundingRect(contour)
        is_whole = x > 0 and y > 0 and x + across < width and y + down < height
        if area < _LEAST_SHARE * bright.size or not is_whole or len(hull := cv2.convexHull(contour)) < 4:
            continue
        quad = _from_top_left(cv2.approxPolyN(hull, 4).reshape(-1, 2).astype(np.float32))
        printed = np.count_nonzero(strokes & _filled([quad], bright))
        if area >= _LEAST_FILL * cv2.contourArea(quad) and printed >= _LEAST_PRINT * area:
            sheets.append(quad)
    return sheets


def _from_top_left(quad: Quad) -> Quad:
    """Return the corners clockwise, starting at the left end of the edge that runs most nearly rightwards."""
    away = quad - quad.mean(axis=0)
    clockwise = quad[np.argsort(np.arctan2(away[:, 1], away[:, 0]))]
    edges = np.roll(clockwise, -1, axis=0) - clockwise
    return np.roll(clockwise, -int(np.argmax(edges[:, 0] / np.maximum(np.hypot(*edges.T), 1))), axis=0)


def _filled(quads: list[Quad], like: Grey) -> Mask:
    mask = np.zeros_like(like)
    for quad in quads:
        cv2.fillConvexPoly(mask, quad.round().astype(np.int32), WHITE)
    return mask
