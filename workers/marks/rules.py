"""Finds ruling lines, the edges of boxes and the edges of shaded bands in pixels."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from formtree.geometry import Box, enclose
from workers.imaging.pixels import Grey, Mask, components, keep_straight, rectangle, window
from workers.opencv import cv2
from workers.text.glyphs import Run

# In type heights.
_SHORTEST_LEVEL = 2.0
_SHORTEST_VERTICAL = 1.1
_THICKEST = 0.5
_SHADE_STEP = 10  # grey levels


def find_rules(strokes: Mask, paper: Grey, runs: Sequence[Run], type_height: float) -> list[Box]:
    level_lines, vertical_lines = _straight_lines(strokes, paper, type_height)
    text = np.zeros_like(strokes)
    for run in runs:
        for before, glyph in pairwise(run[:1] + run):
            if glyph.text not in "_|":
                is_joined = not glyph.after_space and before.text.isalpha() and glyph.text.isalpha()
                text[window(enclose([before.box, glyph.box]) if is_joined else glyph.box)] = 1

    # The stems of large letters, and letters that have run together, are straight too.
    level_rules = [
        rule
        for rule in level_lines
        if (rule.width > 6 * type_height and rule.height < 0.25 * type_height)
        or _share(text, rule) < 0.6
        or _underlines(rule, text, type_height)
    ]
    anchors = np.zeros_like(strokes)
    for rule in level_rules:
        anchors[window(rule, 0.25 * type_height)] = 1

    def is_anchored(rule: Box) -> bool:
        return any(_share(anchors, rule._replace(y0=end, y1=end)) for end in (rule.y0, rule.y1 - 1))

    return level_rules + [
        rule
        for rule in vertical_lines
        if _share(text, rule) < (0.85 if rule.height > 6 * type_height or is_anchored(rule) else 0.3)
    ]


def _straight_lines(strokes: Mask, paper: Grey, type_height: float) -> tuple[list[Box], list[Box]]:
    """Return the level lines and the vertical ones."""
    level, vertical = _shade_edges(paper, type_height)
    level = keep_straight(strokes | level, _SHORTEST_LEVEL * type_height, 1)
    vertical = keep_straight(strokes | vertical, 1, _SHORTEST_VERTICAL * type_height)
    # Mend the breaks that scanning leaves.
    level = cv2.morphologyEx(level, cv2.MORPH_CLOSE, rectangle(0.6 * type_height, 3))
    vertical = cv2.morphologyEx(vertical, cv2.MORPH_CLOSE, rectangle(3, 0.2 * type_height))
    return _thin_lines(level, True, type_height), _thin_lines(vertical, False, type_height)


def _thin_lines(mask: Mask, is_level: bool, type_height: float) -> list[Box]:
    lines = []
    for box in components(mask):
        thickness = cv2.countNonZero(mask[window(box)]) / (box.width if is_level else box.height)
        if thickness <= _THICKEST * type_height:
            lines.append(_centre_line(box, is_level, max(1.0, thickness)))
    return lines


def _share(mask: Mask, box: Box) -> float:
    patch = mask[window(box, 1)]
    return float(patch.mean()) if patch.size else 0.0


def _shade_edges(paper: Grey, type_height: float) -> tuple[Mask, Mask]:
    # Opening wipes light type off dark bands.
    flat = cv2.morphologyEx(paper, cv2.MORPH_OPEN, rectangle(0.45 * type_height, 0.45 * type_height))
    down, across = (
        cv2.threshold(
            cv2.morphologyEx(flat, cv2.MORPH_GRADIENT, kernel), _SHADE_STEP, 255, cv2.THRESH_BINARY
        )[1]
        for kernel in (rectangle(1, 3), rectangle(3, 1))
    )
    return down, across


def _centre_line(box: Box, is_level: bool, thickness: float) -> Box:
    if is_level:
        return Box(box.x0, box.center_y - thickness / 2, box.x1, box.center_y + thickness / 2)
    return Box(box.center_x - thickness / 2, box.y0, box.center_x + thickness / 2, box.y1)


def _underlines(rule: Box, text: Mask, type_height: float) -> bool:
    below = text[window(Box(rule.x0, rule.y1 + 0.15 * type_height, rule.x1, rule.y1 + 0.25 * type_height))]
    return rule.width > rule.height and below.size > 0 and bool(below.mean() < 0.5)
