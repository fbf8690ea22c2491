"""Finds check boxes and radio buttons that are drawn in pixels."""

import math
from collections.abc import Sequence

import numpy as np

from formtree.geometry import Box
from formtree.page import CHECKED, UNCHECKED
from workers.imaging.pixels import Grey, Mask, components, keep_straight, rectangle, window
from workers.opencv import cv2
from workers.text.glyphs import Glyph, GlyphIndex

# The inside of a box, in type heights.
_SMALLEST, _LARGEST = 0.38, 2.2
_TICKS = set("xXvV×✓✔✗✘√☑☒●•■◼/\\*+")
# What OCR makes of a box.
_BOX_LOOKALIKES = set("口区回囗図凶日田ロ")
_MARKED = 0.06  # the inked share of the inside


def find_squares(strokes: Mask, type_height: float) -> list[Box]:
    """Return the small free-standing frames. Only straight strokes count, so a cross may overrun the edge."""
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
    # A heavy mark breaks the inside into pieces, and then only the outline finds the box.
    for is_hole, bounds in sorted(candidates, reverse=True):
        box = _around(bounds, level, vertical) if is_hole else _within(bounds, level, vertical)
        if not box or box.height < side or not 0.72 < box.width / box.height < 1.45:
            continue
        if not is_hole and not _holds_a_mark(box, strokes, frames):
            continue
        if not taken[window(box)].any() and _is_frame(box, strokes) and _stands_free(box, frames):
            squares.append(box)
            taken[window(box, -0.25 * box.height)] = 1
    return squares


def find_blots(paper: Grey, type_height: float) -> Mask:
    """Return the solid marks of a box's size, which are too broad to be found as strokes."""
    dark = cv2.threshold(paper, float(np.median(paper[::8, ::8])) / 2, 255, cv2.THRESH_BINARY_INV)[1]
    blots = np.zeros_like(dark)
    for box in components(dark):
        if max(box.width, box.height) < _LARGEST * type_height:
            blots[window(box)] = dark[window(box)]
    return blots


def read_squares(squares: Sequence[Box], strokes: Mask, text: GlyphIndex) -> list[Glyph]:
    marks, doubtful = [], []
    for box in squares:
        glyphs = text.over(box)
        if any(_is_ideograph(glyph) or not glyph.is_level for glyph in glyphs) or _is_letter(box, text):
            continue
        # A glyph as wide as the box is OCR's reading of the box itself.
        within = [
            glyph
            for glyph in glyphs
            if box.contains(glyph.box.center_x, glyph.box.center_y)
            and (not glyph.is_recognised or glyph.box.width < 0.8 * box.width)
        ]
        share = _inked_share(box, strokes)
        is_written_in = any(
            glyph.text.isalnum() and glyph.text not in _TICKS and glyph.confidence > 0.9
            for glyph in within
            if share > _MARKED or not glyph.is_recognised
        )
        if is_written_in:
            continue
        if _inked_between(box, strokes, 0.16, 0.3) > 0.6 or _inked_between(box, strokes, -0.25, -0.06) > 0.25:
            doubtful.append(Glyph(CHECKED if share > _MARKED else UNCHECKED, box))
            continue
        is_ticked = share > _MARKED or any(g.text in _TICKS and not g.is_recognised for g in within)
        marks.append(Glyph(CHECKED if is_ticked else UNCHECKED, box))
    # A solid or crowded square is a bullet or part of a picture, unless a clear box of its size is in line.
    return marks + [
        mark for mark in doubtful if any(_is_alike_and_in_line(mark.box, clear.box) for clear in marks)
    ]


def _is_alike_and_in_line(box: Box, other: Box) -> bool:
    in_line = box.overlap_x(other) > 0.7 * box.width or box.overlap_y(other) > 0.7 * box.height
    return in_line and 0.85 < box.height / other.height < 1.2


def read_circles(strokes: Mask, text: GlyphIndex, type_height: float) -> list[Glyph]:
    """Return the radio buttons: circles in groups of one size, of which at least one is empty."""
    contours, hierarchy = cv2.findContours(strokes, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    circles = []
    for index, contour in enumerate(contours):
        if hierarchy[0, index, 3] >= 0:
            continue
        x, y, width, height = cv2.boundingRect(contour)
        box = Box(x, y, x + width, y + height)
        if not 0.5 * type_height < height < _LARGEST * type_height or abs(width - height) > 0.04 * height + 1:
            continue
        _, radius = cv2.minEnclosingCircle(contour)
        if cv2.contourArea(contour) > 0.88 * math.pi * radius**2 and _is_button(box, text):
            is_marked = strokes[window(box, -0.4 * height)].mean() > 0.5 * 255
            if is_marked or _inked_share(box, strokes, 0.28) < _MARKED:
                circles.append(Glyph(CHECKED if is_marked else UNCHECKED, box))

    sizes = np.array([circle.box.height for circle in circles])
    is_empty = np.array([circle.text == UNCHECKED for circle in circles])
    groups = (np.abs(sizes - circle.box.height) <= 2 for circle in circles)
    return [c for c, group in zip(circles, groups, strict=True) if group.sum() > 1 and is_empty[group].any()]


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


def _holds_a_mark(box: Box, strokes: Mask, frames: Mask) -> bool:
    """Return whether the box has ink inside that is not the crossing rules of a small table."""
    inside = frames[window(box, -0.15 * box.height)]
    is_grid = inside.all(axis=0).any() and inside.all(axis=1).any() and inside.mean() < 0.4 * 255
    return _inked_share(box, strokes) > _MARKED and not is_grid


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


def _inked_share(box: Box, strokes: Mask, inset: float = 0.27) -> float:
    inside = strokes[window(box, -inset * min(box.width, box.height))]
    return float(inside.mean()) / 255 if inside.size else 0.0


def _inked_between(box: Box, strokes: Mask, outer_inset: float, inner_inset: float) -> float:
    outer, inner = (strokes[window(box, -inset * box.height)] for inset in (outer_inset, inner_inset))
    return float(np.count_nonzero(outer) - np.count_nonzero(inner)) / max(1, outer.size - inner.size)


def _is_ideograph(glyph: Glyph) -> bool:
    return "\u3400" <= glyph.text <= "\ud7a3" and glyph.text not in _BOX_LOOKALIKES and glyph.confidence > 0.8


def _is_letter(box: Box, text: GlyphIndex) -> bool:
    """Return whether OCR read this shape with confidence as a character, and its neighbours confirm that."""
    gap = 0.5 * box.height
    near = text.over(box._replace(x0=box.x0 - gap, x1=box.x1 + gap))
    near = [g for g in near if g.is_recognised and (g.text.isalnum() or g.text in "€$£¥%&#@")]
    sharing = [g for g in near if g.box.overlap_x(box) > 0.2 * box.width and g.confidence > 0.95]
    if len(sharing) > 1 and not any(glyph.text in _TICKS for glyph in sharing):
        return True  # the space between two letters whose serifs touch
    own = [g for g in near if g.box.overlap_x(box) > 0.5 * box.width]
    if not own or own[0].text in _TICKS:
        return False
    letter = own[0]
    before = [glyph for glyph in near if glyph.box.center_x < box.x0]
    after = [glyph for glyph in near if glyph.box.center_x > box.x1 and not glyph.after_space]
    follows = bool(before) and not letter.after_space
    if letter.text in _BOX_LOOKALIKES or letter.confidence < 0.8:
        return follows and bool(after)
    is_in_number = letter.text.isdigit() and any(glyph.text.isdigit() for glyph in before + after)
    starts_word = any(
        letter.confidence > 0.98 or glyph.text.islower() or glyph.box.overlap_x(box) > -0.2 * box.height
        for glyph in after
    )
    # A till's 8 and B are as square-cornered as a ticked box, but narrower.
    is_narrow = letter.confidence > 0.98 and box.width < 0.87 * box.height
    return follows or is_in_number or starts_word or is_narrow or box.height < 0.5 * letter.box.height


def _is_button(box: Box, text: GlyphIndex) -> bool:
    """Return whether a circle stands apart from a caption and, if read as a letter, is larger than one."""
    around = text.over(box._replace(x0=box.x0 - 2.5 * box.width, x1=box.x1 + 2.5 * box.width))
    own = [glyph for glyph in around if box.x0 <= glyph.box.center_x <= box.x1]
    caption = [glyph for glyph in around if glyph not in own and glyph.text.isalnum()]
    if not caption or any(glyph.box.overlap_x(box) > -0.2 * box.width for glyph in caption):
        return False
    letters = [glyph for glyph in own if glyph.text.isalnum()]
    if not letters:
        return True
    beside = [glyph for glyph in caption if glyph.box.overlap_x(box) > -0.6 * box.width]
    if any(not (glyph if glyph.box.x0 > box.x0 else letters[0]).after_space for glyph in beside):
        return False
    return box.height > 0.72 * min(glyph.box.height for glyph in caption)
