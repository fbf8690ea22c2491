"""Runs OCR on a whole scan, or on the patches of a PDF page that its text layer leaves out."""

from dataclasses import replace
from statistics import fmean, median
from typing import NamedTuple

import numpy as np

from formtree.geometry import Box, enclose
from formtree.limits import Limits, check_word_count
from workers.imaging.pixels import (
    Grey,
    Quad,
    components,
    find_paper,
    find_strokes,
    keep_straight,
    rectangle,
    window,
)
from workers.imaging.transform import PageTransform
from workers.ocr.engine import OcrEngine
from workers.ocr.leaders import hidden_by_leaders, wipe_leaders
from workers.ocr.orientation import find_quarter_turns, find_skew
from workers.ocr.patches import detect_again
from workers.ocr.strays import unstack
from workers.ocr.strips import TYPE_SHARE, aspect, detect_lines, detection_scale, quad_size, read_lines
from workers.ocr.unread import LineInk
from workers.opencv import cv2
from workers.text.glyphs import Run

# Up to this skew the lines are moved with the page; past it they are detected anew.
_SMALL_SKEW = 1.5
_FEWEST_LETTERS = 3
_MOST_PATCHES = 12
_SURE = 0.85
_STAMP_INK = 200


class ScanText(NamedTuple):
    transform: PageTransform  # stands the image upright
    upright: Grey
    runs: list[Run]
    inks: list[LineInk]


def read_scan(
    engine: OcrEngine, image: Grey, quads: list[Quad], scanned_pixels: float, straighten: bool, limits: Limits
) -> ScanText:
    """Stand an image upright and read it. `quads` are the lines that were detected on the image."""
    transform, upright = PageTransform.of(image), image
    check_word_count(len(quads), limits)
    if straighten and quads:
        if turns := find_quarter_turns(engine, image, quads):
            transform = PageTransform.of(image, turns)
            upright = transform.move_image(image)
            quads = detect_lines(engine, upright, scanned_pixels)
        if skew := find_skew(upright, quads):
            levelling = PageTransform.of(upright, skew=skew).holding(quads)
            transform = PageTransform(transform.size, levelling.canvas, turns, skew)
            upright = levelling.move_image(upright)
            scanned_pixels *= upright.size / image.size
            if abs(skew) > _SMALL_SKEW:
                quads = detect_lines(engine, upright, scanned_pixels)
            else:
                quads = [levelling.move_quad(quad) for quad in quads]
    if not quads:
        return ScanText(transform, upright, [], [])
    type_height = TYPE_SHARE * median(min(quad_size(quad)) for quad in quads)
    wiped = wipe_leaders(upright, type_height)
    if hidden := hidden_by_leaders(upright, wiped, quads, type_height):
        quads = detect_again(engine, wiped, quads, hidden, detection_scale(wiped, scanned_pixels))
    lines = sorted((line for quad in quads for line in unstack(wiped, quad)), key=aspect)
    return ScanText(transform, upright, *read_lines(engine, wiped, lines))


def find_lettering(image: Grey, type_height: float) -> tuple[list[Box], int]:
    """Return the patches where shapes of a letter's size stand side by side, and the number of shapes."""
    strokes = find_strokes(image, find_paper(image, 2 * type_height), 0.25)
    strokes &= ~(keep_straight(strokes, 3 * type_height, 1) | keep_straight(strokes, 1, 3 * type_height))
    shapes = [
        box
        for box in components(strokes)
        if 0.2 * type_height < box.height < 4 * type_height and box.width < 8 * type_height
    ]
    if len(shapes) < _FEWEST_LETTERS:
        return [], 0
    marked = np.zeros_like(strokes)
    for box in shapes:
        marked[window(box)] = 1
    marked = cv2.dilate(marked, rectangle(1.5 * type_height, type_height))
    # Most of a page is blank once its text layer is taken off.
    left, top, across, down = cv2.boundingRect(marked)
    _, labels, bounds, _ = cv2.connectedComponentsWithStats(marked[top : top + down, left : left + across])
    bounds[:, :2] += (left, top)
    counts = np.bincount([labels[int(box.center_y) - top, int(box.center_x) - left] for box in shapes])
    lettered = np.flatnonzero(counts >= _FEWEST_LETTERS)
    patches = [Box(x, y, x + width, y + height) for x, y, width, height in bounds[lettered, :4].tolist()]
    return patches, int(counts[lettered].sum())


def read_patches(engine: OcrEngine, image: Grey, patches: list[Box]) -> tuple[list[Run], list[LineInk]]:
    """Read logos, stamps and pasted scans. Pictures yield stray letters, so only sure readings are kept."""
    if len(patches) > _MOST_PATCHES:
        patches = [enclose(patches)]
    unread = image.copy()
    quads = []
    for patch in sorted(patches, key=lambda box: box.width * box.height, reverse=True):
        rows, columns = window(patch, 4)
        cut = unread[rows, columns]
        if cut.min() == cut.max():
            continue
        quads += [quad + np.array([columns.start, rows.start], np.float32) for quad in engine.detect(cut)]
        cut[:] = np.median(cut)  # patches may overlap
    runs, inks = read_lines(engine, image, quads)
    return [run for run in runs if len(run) > 1 and fmean(glyph.confidence for glyph in run) > _SURE], inks


def read_stamps(engine: OcrEngine, stamps: Grey) -> list[Run]:
    """Read the stamps that were taken off a page. A slanted line is marked as turned, so it joins no row."""
    x, y, width, height = cv2.boundingRect((stamps < _STAMP_INK).astype(np.uint8))
    runs = read_patches(engine, stamps, [Box(x, y, x + width, y + height)])[0] if width else []
    return [
        [replace(glyph, quarter_turns=1) for glyph in run]
        if abs(run[-1].box.center_y - run[0].box.center_y) > run[0].box.height / 2
        else run
        for run in runs
    ]
