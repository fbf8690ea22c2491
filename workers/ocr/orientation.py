"""Finds which way up a scan is, and its skew, from the lines that were detected on it."""

import math

import numpy as np

from workers.imaging.pixels import Grey, Quad, resize
from workers.ocr.engine import OcrEngine
from workers.ocr.strips import Reading, aspect, quad_size, read_strip, turn_quad
from workers.opencv import cv2

_SAMPLE_ASPECT = 7
_FEW_SAMPLES, _MANY_SAMPLES = 3, 10
# Evidence for each letter is about 0.95 on an upright page, and 0.3 on one that is upside down.
_PLAINLY_UPRIGHT, _FEWEST_LETTERS = 0.75, 15
_LEAST_EVIDENCE = 4  # characters
_LEAST_SKEW = 0.3  # degrees


def find_quarter_turns(engine: OcrEngine, image: Grey, quads: list[Quad]) -> int:
    """Return the clockwise quarter turns that stand the page upright. If it is, three lines are read."""
    sizes = [quad_size(quad) for quad in quads]
    level = sum(width for width, height in sizes if width > 1.5 * height)
    upright = sum(height for width, height in sizes if height > 1.5 * width)
    turns = 1 if upright > level else 0
    lines = sorted((turn_quad(quad, turns) for quad in quads), key=aspect, reverse=True)
    samples = [_shortened(line) for line in lines[:_MANY_SAMPLES] if aspect(line) > 1.5]

    readings = [read_strip(engine, image, sample) for sample in samples[:_FEW_SAMPLES]]
    if not _is_plainly_upright(readings):
        readings += [read_strip(engine, image, sample) for sample in samples[_FEW_SAMPLES:]]
    if not samples or _is_plainly_upright(readings):
        return turns
    as_it_is = sum(reading.evidence for reading in readings)
    flipped = sum(read_strip(engine, image, turn_quad(sample, 2)).evidence for sample in samples)
    # With little to tell them apart, a page is taken to be the way it was sent.
    if max(as_it_is, flipped) < _LEAST_EVIDENCE:
        return 0
    return turns + 2 if flipped > as_it_is * (1.0 if turns else 1.15) else turns


def find_skew(image: Grey, quads: list[Quad]) -> float:
    """Return the clockwise degrees that level the lines, or 0 if the skew is too small to matter."""
    lines = [quad for quad in quads if aspect(quad) > 3]
    if len(lines) < 2:
        return 0.0
    angles = [math.degrees(math.atan2(*(line[1] - line[0])[::-1])) for line in lines]
    lengths = [quad_size(line)[0] for line in lines]
    rough = float(np.quantile(angles, 0.5, weights=lengths, method="inverted_cdf"))

    # The detector's angles are coarse. Rows of ink are sharpest at the true one.
    small = resize(image, image.shape[1] / 2, image.shape[0] / 2)
    text = np.zeros_like(small)
    for line in lines:
        cv2.fillConvexPoly(text, (line / 2).astype(np.int32), 255)
    ink = cv2.adaptiveThreshold(small, 255, cv2.ADAPTIVE_THRESH_MEAN_C, cv2.THRESH_BINARY_INV, 25, 15)
    rows, columns = np.nonzero(ink & text)
    if not len(rows):
        return 0.0
    step = 1 + len(rows) // 30_000
    # The jitter keeps the pixel grid from favouring an angle of exactly 0.
    ys, xs = rows[::step] + np.random.default_rng(0).random(len(rows[::step])), columns[::step]

    def sharpness(degrees: float) -> float:
        heights = ys * math.cos(math.radians(degrees)) - xs * math.sin(math.radians(degrees))
        return float(np.square(np.bincount((heights - heights.min()).astype(int))).sum())

    skew = -round(max((rough + tenths / 10 for tenths in range(-10, 11)), key=sharpness), 1)
    return skew if abs(skew) >= _LEAST_SKEW else 0.0


def _is_plainly_upright(readings: list[Reading]) -> bool:
    letters = sum(character.text.isalnum() for reading in readings for character in reading.characters)
    return sum(reading.evidence for reading in readings) > _PLAINLY_UPRIGHT * max(letters, _FEWEST_LETTERS)


def _shortened(line: Quad) -> Quad:
    along = (line[1] - line[0]) * min(1.0, _SAMPLE_ASPECT / aspect(line))
    return np.array([line[0], line[0] + along, line[3] + along, line[3]], np.float32)
