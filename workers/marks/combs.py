"""Finds and reads comb fields: rows of small boxes that take one character each, as for a tax number."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from formtree.geometry import Box, enclose
from workers.imaging.pixels import WHITE, Grey, Mask, keep_straight, rectangle, resize, window
from workers.ocr.engine import STRIP_HEIGHT, OcrEngine
from workers.opencv import cv2
from workers.text.glyphs import Glyph, GlyphIndex, Run

Comb = list[Box]  # its cells, left to right

# In type heights.
_NARROWEST, _WIDEST, _TALLEST = 0.7, 2.4, 3.2
_FEWEST_CELLS = 4


def find_combs(strokes: Mask, rules: Sequence[Box], squares: Sequence[Box], type_height: float) -> list[Comb]:
    """Return the page's combs. Their cells are separate squares, or dividers on a rule mark them off."""
    groups = [
        group
        for rule in rules
        if rule.width > rule.height
        for group in _even_cells(_dividers(rule, strokes, type_height), type_height)
        if not _continues_below(group, strokes, type_height)
    ]
    loose = _chain([[square] for square in squares], most_gap=0.5)
    groups += [group for group in loose if len(group) > 1]
    combs = [comb for comb in _chain(groups, most_gap=1.4) if len(comb) >= _FEWEST_CELLS]
    # Cells that are both squares and dividers on a rule are found twice.
    return [
        comb
        for at, comb in enumerate(combs)
        if not any(
            (len(other), -index) > (len(comb), -at) and _overlap(comb, other)
            for index, other in enumerate(combs)
        )
    ]


def read_comb(comb: Comb, image: Grey, strokes: Mask, text: GlyphIndex, engine: OcrEngine) -> Run:
    """Return the comb's characters as one run. It is empty if the comb is blank or its cells hold words."""
    bounds = enclose(comb)
    glyphs = [g for g in text.over(bounds) if bounds.contains(g.box.center_x, g.box.center_y)]
    stated = sorted((glyph for glyph in glyphs if not glyph.is_recognised), key=lambda glyph: glyph.box.x0)
    cells = _with_separators(comb)
    if sum(glyph.text.isalnum() and glyph.is_recognised for glyph in glyphs) > 1.6 * len(cells):
        return []
    if stated and not any(glyph.is_entry for glyph in stated):
        counts = [sum(cell.x0 <= glyph.box.center_x < cell.x1 for glyph in stated) for cell in cells]
        if max(counts) > 1:
            return []
    run = stated or _recognise(cells, image, strokes, engine)
    if not any(glyph.text.isalnum() for glyph in run):
        return []
    spaced = [False] + [
        (
            after.after_space
            and after.is_entry
            and before.is_entry
            and not _is_between_groups(before, after, comb)
        )
        or any(before.box.x1 <= cell.x0 + 1 and cell.x1 - 1 <= after.box.x0 for cell in comb)
        for before, after in pairwise(run)
    ]
    return [replace(g, in_comb=True, after_space=space) for g, space in zip(run, spaced, strict=True)]


def _overlap(comb: Comb, other: Comb) -> bool:
    """Return whether most cells of the comb lie within the other."""
    if comb[0].overlap_y(other[0]) <= 0:
        return False
    bounds = enclose(other)
    return 2 * sum(bounds.contains(cell.center_x, cell.center_y) for cell in comb) > len(comb)


def _is_between_groups(before: Glyph, after: Glyph, comb: Comb) -> bool:
    """Return whether a gap separates two fields of one comb, which make one value with no space."""
    return after.box.x0 - before.box.x1 > 0.3 * comb[0].width


def _continues_below(cells: Comb, strokes: Mask, type_height: float) -> bool:
    """Return whether the dividers go on below, as in a row of a table with narrow columns."""
    walls = [strokes[window(Box(c.x1 - 2, c.y1 + 2, c.x1 + 2, c.y1 + type_height))] for c in cells]
    return all(wall.size and wall.any(axis=1).all() for wall in walls)


def _dividers(rule: Box, strokes: Mask, type_height: float) -> list[Box]:
    """Return the thin strokes that rise from a rule, dashed or not."""
    floor = round(rule.y0) - 1
    left = max(0, round(rule.x0) - 2)
    above = strokes[
        max(0, floor - round((_TALLEST + 0.5) * type_height)) : max(0, floor), left : round(rule.x1) + 2
    ]
    if not above[-max(2, round(0.25 * type_height)) : -1].any():
        return []
    widened = cv2.dilate(above, rectangle(3, 1))
    mended = cv2.morphologyEx(widened, cv2.MORPH_CLOSE, rectangle(1, 0.25 * type_height))
    solid, dashed = _rise(widened), _rise(mended)
    heights = np.where(solid > type_height, solid, dashed)
    stands = heights > 0.3 * type_height
    return [
        Box(left + start, floor - int(np.median(heights[start:end])), left + end, floor)
        for start, end in np.flatnonzero(np.diff(stands, prepend=False, append=False)).reshape(-1, 2).tolist()
        if end - start < 0.3 * type_height + 2
    ]


def _rise(mask: Mask) -> Mask:
    """Return for each column how far it is set without a break, from the bottom up."""
    return np.where(mask.min(axis=0), len(mask), mask[::-1].argmin(axis=0))


def _even_cells(dividers: list[Box], type_height: float) -> list[Comb]:
    """Return the cells of each stretch of evenly spaced dividers. Writing may touch the rule between."""
    groups = []
    start = 0
    while start < len(dividers):
        options = [
            _evenly_spaced(dividers, start, second, type_height) for second in range(start + 1, start + 4)
        ]
        best = max(options, key=len)
        walls = [dividers[index] for index in best]
        # A divider may seem to go on into whatever stands above it, so the short ones tell the height.
        height = sorted(wall.height for wall in walls)[len(walls) // 4] if walls else 0
        # Columns of a table run on, and the stems of letters that sit on a line have others between them.
        others = best[-1] - best[0] + 1 - len(walls) if best else 0
        is_clean = (
            others <= len(walls) / 2 if height > type_height else len(walls) > 3 and others <= len(walls) / 4
        )
        if len(walls) > 2 and height < _TALLEST * type_height and is_clean:
            pitch = (walls[-1].x0 - walls[0].x0) / (len(walls) - 1)
            top = walls[0].y1 - (height if height > type_height else max(1.3 * type_height, 1.2 * pitch))
            groups.append([Box(a.center_x, top, b.center_x, a.y1) for a, b in pairwise(walls)])
            start = best[-1]
        else:
            start += 1
    return groups


def _evenly_spaced(dividers: list[Box], first: int, second: int, type_height: float) -> list[int]:
    if second >= len(dividers):
        return []
    pitch = dividers[second].center_x - dividers[first].center_x
    if not _NARROWEST * type_height < pitch < _WIDEST * type_height:
        return []
    spaced_evenly = [first, second]
    for index in range(second + 1, len(dividers)):
        excess = dividers[index].center_x - dividers[spaced_evenly[-1]].center_x - pitch
        if abs(excess) <= 0.06 * pitch + 1:
            spaced_evenly.append(index)
        elif excess > 0:
            break
    return spaced_evenly


def _chain(groups: list[Comb], most_gap: float) -> list[Comb]:
    combs: list[Comb] = []
    for group in sorted(groups):
        first = group[0]
        for comb in reversed(combs):
            last = comb[-1]
            if abs(last.y1 - first.y1) < 0.3 * first.height and last.x1 - 3 < first.x0 + first.width / 2:
                is_alike = 0.8 < first.width / last.width < 1.25
                if is_alike and first.x0 - last.x1 < most_gap * first.width:
                    comb += group
                    break
        else:
            combs.append(list(group))
    return combs


def _with_separators(comb: Comb) -> Comb:
    """Return the cells, and the gaps between groups of them, where a dash or a slash may be printed."""
    gaps = [a._replace(x0=a.x1, x1=b.x0) for a, b in pairwise(comb) if b.x0 - a.x1 > 0.5 * a.width]
    return sorted(comb + gaps)


def _recognise(cells: Comb, image: Grey, strokes: Mask, engine: OcrEngine) -> Run:
    """Read the cells' contents side by side without the dividers, which OCR would read as ones."""
    bounds = enclose(cells)
    rows, _ = window(
        bounds._replace(y0=bounds.y0 + 0.12 * bounds.height, y1=bounds.y1 - 0.08 * bounds.height)
    )
    pieces, filled = [], []
    for cell in cells:
        _, columns = window(cell, -max(2.5, 0.12 * cell.width))
        ink = strokes[rows, columns]
        if not ink.size:
            continue
        ink = cv2.subtract(ink, keep_straight(ink, ink.shape[1] - 1, 1))
        x, _, width, _ = cv2.boundingRect(ink)
        if cv2.countNonZero(ink) > 0.012 * ink.size:
            pieces.append(image[rows, columns][:, max(0, x - 1) : x + width + 1])
            filled.append(cell._replace(x0=columns.start + x, x1=columns.start + x + width))
    if not pieces:
        return []
    height = pieces[0].shape[0]
    paper = int(np.percentile(image[window(bounds)], 75)) or WHITE
    margin = max(1, height // 12)
    padded = [np.pad(piece, margin, constant_values=paper) for piece in pieces]
    line = np.pad(np.hstack(padded), ((0, 0), (2 * margin, 2 * margin)), constant_values=paper)
    scale = STRIP_HEIGHT / line.shape[0]
    (characters,) = engine.recognise([resize(line, line.shape[1] * scale, STRIP_HEIGHT)])
    characters = [character for character in characters if not character.text.isspace()]
    if len(characters) > 1.25 * len(filled):
        return []
    ends = (2 * margin + np.cumsum([piece.shape[1] for piece in padded])) * scale
    places = [min(len(filled) - 1, int(np.searchsorted(ends, character.x))) for character in characters]
    if len(characters) == len(filled):
        places = list(range(len(filled)))
    return [
        Glyph(
            character.text,
            filled[place]._replace(y0=rows.start, y1=rows.stop),
            confidence=character.confidence,
        )
        for character, place in zip(characters, places, strict=True)
    ]
