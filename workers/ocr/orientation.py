"""Finds which way up a scan is, its skew and its keystone, from the lines that were detected on it."""

import itertools
import math
from statistics import median
from typing import Any

import numpy as np
from numpy.typing import NDArray

from workers.imaging.pixels import Grey, Quad, resize
from workers.ocr.engine import OcrEngine
from workers.ocr.strips import RecognisedLine, aspect, quad_size, read_strips, turn_quad
from workers.opencv import cv2

_SAMPLE_ASPECT = 6.2  # two such lines fill a small pack of the recogniser
_FEW_SAMPLES, _MANY_SAMPLES = 2, 10
# Evidence for each letter is about 0.95 on an upright page, and 0.3 on one that is upside down.
_PLAINLY_UPRIGHT, _FEWEST_LETTERS = 0.75, 15
_LEAST_EVIDENCE = 4  # characters
LEAST_SKEW, _LEAST_FAN = 0.3, 3  # degrees
_FEWEST_FANNED_LINES, _MOST_FANNED_LINES = 8, 60
_STEEPEST_FANNED_LINE = 0.55  # radians
_AGREEING = 0.75


def find_quarter_turns(engine: OcrEngine, image: Grey, quads: list[Quad]) -> int:
    """Return the clockwise quarter turns that stand the page upright. If it is, two lines are read."""
    sizes = [quad_size(quad) for quad in quads]
    level = sum(width for width, height in sizes if width > 1.5 * height)
    upright = sum(height for width, height in sizes if height > 1.5 * width)
    turns = 1 if upright > level else 0
    lines = sorted((turn_quad(quad, turns) for quad in quads), key=aspect, reverse=True)
    samples = [_shortened(line) for line in lines[:_MANY_SAMPLES] if aspect(line) > 1.5]

    recognised = read_strips(engine, image, samples[:_FEW_SAMPLES])
    if not _is_plainly_upright(recognised):
        recognised += read_strips(engine, image, samples[_FEW_SAMPLES:])
    if not samples or _is_plainly_upright(recognised):
        return turns
    as_it_is = sum(line.evidence for line in recognised)
    flipped = sum(
        line.evidence for line in read_strips(engine, image, [turn_quad(each, 2) for each in samples])
    )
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

    xs, ys = _ink_points(image, lines)
    if not len(xs):
        return 0.0

    def sharpness(degrees: float) -> float:
        return _sharpness(ys * math.cos(math.radians(degrees)) - xs * math.sin(math.radians(degrees)))

    skew = -round(max((rough + tenths / 10 for tenths in range(-10, 11)), key=sharpness), 1)
    return skew if abs(skew) >= LEAST_SKEW else 0.0


def _ink_points(image: Grey, lines: list[Quad]) -> tuple[NDArray[Any], NDArray[Any]]:
    """Return x and y of a sample of the ink in the lines, on the image at half its size."""
    small = resize(image, image.shape[1] / 2, image.shape[0] / 2)
    text = np.zeros_like(small)
    for line in lines:
        cv2.fillConvexPoly(text, (line / 2).astype(np.int32), 255)
    ink = cv2.adaptiveThreshold(small, 255, cv2.ADAPTIVE_THRESH_MEAN_C, cv2.THRESH_BINARY_INV, 25, 15)
    rows, columns = np.nonzero(ink & text)
    step = 1 + len(rows) // 30_000
    # The jitter keeps the pixel grid from favouring an angle of exactly 0.
    return columns[::step], rows[::step] + np.random.default_rng(0).random(len(rows[::step]))


def _sharpness(heights: NDArray[Any]) -> float:
    """Score how well ink lies in rows. The detector's angles are coarse, and this peaks at the true one."""
    return float(np.square(np.bincount((heights - heights.min()).astype(int))).sum())


def _is_plainly_upright(recognised: list[RecognisedLine]) -> bool:
    letters = sum(character.text.isalnum() for line in recognised for character in line.characters)
    return sum(line.evidence for line in recognised) > _PLAINLY_UPRIGHT * max(letters, _FEWEST_LETTERS)


def _shortened(line: Quad) -> Quad:
    along = (line[1] - line[0]) * min(1.0, _SAMPLE_ASPECT / aspect(line))
    return np.array([line[0], line[0] + along, line[3] + along, line[3]], np.float32)


def find_keystone(image: Grey, quads: list[Quad]) -> Quad | None:
    """Return a figure around the text whose top and bottom follow its lines, if those fan out.

    They do in a photo that was taken from one side. This needs no edge of the paper.
    """
    lines = sorted((quad for quad in quads if aspect(quad) > 4), key=aspect)[-_MOST_FANNED_LINES:]
    if len(lines) < _FEWEST_FANNED_LINES:
        return None
    ys = np.array([line[:, 1].mean() for line in lines])
    angles = np.array([math.atan2(*(line[1] - line[0])[::-1]) for line in lines])
    is_apart = ys[:, None] - ys > np.ptp(ys) / 4
    if not is_apart.any() or np.abs(angles).max() > _STEEPEST_FANNED_LINE:
        return None
    # The median over pairs of lines is not misled by a stamp or a crease.
    slopes = np.tan(angles)
    changes = (slopes[:, None] - slopes)[is_apart] / (ys[:, None] - ys)[is_apart]
    change = float(np.median(changes))
    if np.mean(changes * change > 0) < _AGREEING or math.degrees(abs(change) * np.ptp(ys)) < _LEAST_FAN:
        return None
    centre, (x, y) = float(ys.mean()), np.concatenate(quads).T
    slope, middle = float(np.median(slopes - change * (ys - centre))), (x.min() + x.max()) / 2

    def height(fan: tuple[float, float], x: NDArray[Any], y: NDArray[Any]) -> NDArray[Any]:
        """Return how far below the centre the line through each point crosses the middle."""
        return (y - centre - fan[0] * (x - middle)) / (1 + fan[1] * (x - middle))  # type: ignore[no-any-return]

    ink_x, ink_y = _ink_points(image, quads)
    if not len(ink_x):
        return None
    fans = itertools.product(slope + np.linspace(-0.02, 0.02, 9), change * np.linspace(0.7, 1.8, 12))
    fan = max(fans, key=lambda fan: _sharpness(height(fan, 2 * ink_x, 2 * ink_y) / 2))
    margin, heights = 2 * median(quad_size(line)[1] for line in lines), height(fan, x, y)
    left, right = x.min() - margin, x.max() + margin
    top, bottom = heights.min() - margin, heights.max() + margin
    places = ((left, top), (right, top), (right, bottom), (left, bottom))
    return np.array([(x, centre + y + (fan[0] + fan[1] * y) * (x - middle)) for x, y in places], np.float32)
