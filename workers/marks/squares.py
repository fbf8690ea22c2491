"""Finds small free-standing frames, of which a comb field may be made."""

import numpy as np

from formtree.geometry import Box
from workers.imaging.pixels import Mask, keep_straight, rectangle, window
from workers.opencv import cv2

# The inside of a frame, in type heights.
_SMALLEST, _LARGEST = 0.38, 2.2


def find_squares(strokes: Mask, type_height: float) -> list[Box]:
    """Return the frames' outer bounds. Only straight strokes count, so writing may overrun the edge."""
    side = _SMALLEST * type_height
    level, vertical = keep_straight(strokes, side, 1), keep_straight(strokes, 1, side)
    frames = cv2.morphologyEx(cv2.bitwise_or(level, vertical), cv2.MORPH_CLOSE, rectangle(3, 3))
    contours, hierarchy = cv2.findContours(frames, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    candidates = []
    for index, contour in enumerate(contours):
        x, y, width, height = cv2.boundingRect(contour)
        is_hole = hierarchy[0, index, 3] >= 0
        least, most = (
            (side, _LARGEST * type_height) if is_hole else (1.4 * side, 1.5 * _LARGEST * type_height)
        )
        if least <= min(width, height) and max(width, height) <= most:
            candidates.append((is_hole, Box(x, y, x + width, y + height)))

    squares: list[Box] = []
    taken = np.zeros_like(strokes)
    # A large character breaks the inside into pieces, and then only the outline finds the frame.
    for is_hole, bounds in sorted(candidates, reverse=True):
        box = _around(bounds, level, vertical) if is_hole else _within(bounds, level, vertical)
        if not box or box.height < side or not 0.72 < box.width / box.height < 1.45:
            continue
        if not taken[window(box)].any() and _is_frame(box, strokes) and _stands_free(box, frames):
            squares.append(box)
            taken[window(box, -0.25 * box.height)] = 1
    return squares


def _around(hole: Box, level: Mask, vertical: Mask) -> Box | None:
    """Return the box of a hole together with its sides. A hole's contour lies on their innermost pixels."""
    x0, y0, x1, y1 = map(int, hole)
    reach = max(3, round(0.36 * hole.height))
    walls = (
        vertical[y0:y1, max(0, x0 - reach) : x0 + 1].mean(axis=0)[::-1],
        level[max(0, y0 - reach) : y0 + 1, x0:x1].mean(axis=1)[::-1],
        vertical[y0:y1, x1 - 1 : x1 + reach].mean(axis=0),
        level[y1 - 1 : y1 + reach, x0:x1].mean(axis=1),
    )
    depths = []
    for wall in walls:
        # Only the first solid stretch: the next may be the wall of the box beside it.
        changes = np.flatnonzero(np.diff(wall > 0.6 * 255, prepend=False, append=False))
        if not len(changes) or changes[1] - changes[0] > reach:
            return None
        depths.append(int(changes[1]) - 1)
    left, top, right, bottom = depths
    return Box(x0 - left, y0 - top, x1 + right, y1 + bottom)


def _within(outline: Box, level: Mask, vertical: Mask) -> Box | None:
    """Return the outline without the ends of a mark that stick out of it."""
    least = 0.6 * 255 * min(outline.width, outline.height)
    rows = np.flatnonzero(level[window(outline)].sum(axis=1) > least).tolist()
    columns = np.flatnonzero(vertical[window(outline)].sum(axis=0) > least).tolist()
    if not rows or not columns:
        return None
    x, y = outline.x0, outline.y0
    return Box(x + columns[0], y + rows[0], x + columns[-1] + 1, y + rows[-1] + 1)


def _is_frame(box: Box, strokes: Mask) -> bool:
    """Return whether all four sides run from corner to corner, which those of O and D do not."""
    patch = strokes[window(box)] > 0
    depth = max(2, round(0.09 * box.height))
    sides = (patch[:depth].any(0), patch[-depth:].any(0), patch[:, :depth].any(1), patch[:, -depth:].any(1))
    return all(side.mean() > 0.84 for side in sides)


def _stands_free(box: Box, frames: Mask) -> bool:
    """Return whether the sides end at the corners, unlike a table cell's. A box may sit on one line."""
    reach, depth = 0.4 * box.height, max(2.0, 0.12 * box.height)
    beyond = [
        Box(x, y, x + reach, y + depth) for x in (box.x0 - reach, box.x1) for y in (box.y0, box.y1 - depth)
    ] + [Box(x, y, x + depth, y + reach) for x in (box.x0, box.x1 - depth) for y in (box.y0 - reach, box.y1)]
    patches = [(frames[window(part)], int(part.height > part.width)) for part in beyond]
    return sum(bool(patch.size and patch.any(axis=axis).all()) for patch, axis in patches) <= 2
