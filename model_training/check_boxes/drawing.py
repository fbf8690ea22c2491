"""Draws check boxes in the styles that printers use, and marks them in the ways that people do."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from formtree.geometry import Box
from model_training.generated.seeded_random import SeededRandom
from workers.imaging.pixels import WHITE, Grey, window
from workers.marks.box_detector import BoxState
from workers.opencv import cv2

Point = tuple[float, float]

_SUBPIXEL_BITS = 4
_OUTLINES = {
    "square": 10,
    "round": 5,
    "rounded": 1.5,
    "shadowed": 1.5,
    "sunken": 1,
    "tinted": 0.7,
    "dashed": 0.3,
}
_MARKS = {
    "cross": 8,
    "tick": 8,
    "typed": 3,
    "dot": 2.5,
    "slash": 1.2,
    "scribble": 1,
    "ring": 0.6,
    "solid": 1.2,
}


@dataclass(frozen=True)
class BoxStyle:
    outline: str
    line_width: float
    shade: int  # of the line; 0 is black
    aspect: float
    is_white_inside: bool

    @classmethod
    def random(cls, rng: SeededRandom) -> "BoxStyle":
        outline = rng.weighted(_OUTLINES)
        return cls(
            outline,
            line_width=rng.pick(1.5, 1.5, 1.5, 3),
            shade=rng.pick(0, 0, 0, rng.randint(0, 170)),
            aspect=1 if outline == "round" or rng.chance(0.75) else rng.uniform(0.85, 1.5),
            is_white_inside=rng.chance(0.4),
        )

    def box_at(self, x: float, y: float, side: float) -> Box:
        """Return the bounds of a box of this style, given its centre and its height."""
        return Box(x - side * self.aspect / 2, y - side / 2, x + side * self.aspect / 2, y + side / 2)


@dataclass(frozen=True)
class Pen:
    width: float
    shade: int
    # How far a mark strays from the middle of its box and from its ideal shape, in box heights.
    unsteadiness: float
    font: Path

    @classmethod
    def random(cls, rng: SeededRandom, fonts: Sequence[Path]) -> "Pen":
        shade = rng.pick(rng.randint(0, 50), rng.randint(0, 130))
        return cls(rng.uniform(1, 4), shade, rng.pick(0, 0.02, 0.05, 0.1), rng.choice(fonts))


def stroke(image: Grey, points: Sequence[Point], width: float, shade: int) -> None:
    thickness = max(1, round(width - 0.8))  # smoothing adds about a pixel
    cv2.polylines(image, [_fixed(points)], False, shade, thickness, cv2.LINE_AA, _SUBPIXEL_BITS)


def fill(image: Grey, points: Sequence[Point], shade: int) -> None:
    cv2.fillPoly(image, [_fixed(points)], shade, cv2.LINE_AA, _SUBPIXEL_BITS)


def write(image: Grey, text: str, at: Point, size: float, font: Path, shade: int, anchor: str = "lm") -> None:
    picture = Image.fromarray(image)
    ImageDraw.Draw(picture).text(at, text, shade, _font(font, round(size)), anchor)
    image[:] = np.asarray(picture)


def outline_of(box: Box, rounding: float = 0.0) -> list[Point]:
    """Return the closed outline of a box. A rounding of 0.5 makes a square a circle."""
    radius = rounding * min(box.width, box.height)
    left, top, right, bottom = box.x0 + radius, box.y0 + radius, box.x1 - radius, box.y1 - radius
    points = [
        (x + radius * math.cos(angle), y + radius * math.sin(angle))
        for quarter, (x, y) in enumerate([(right, bottom), (left, bottom), (left, top), (right, top)])
        for angle in np.linspace(quarter, quarter + 1, 7) * math.pi / 2
    ]
    return [*points, points[0]]


def inset(box: Box, by: float) -> Box:
    return Box(box.x0 + by, box.y0 + by, box.x1 - by, box.y1 - by)


def erase_box(image: Grey, box: Box) -> None:
    image[window(box, 1.5)] = np.percentile(image[window(box, 6)], 80)


def draw_box(image: Grey, box: Box, style: BoxStyle) -> None:
    rounding = {"round": 0.5, "rounded": 0.2}.get(style.outline, 0.0)
    x0, y0, x1, y1 = middle = inset(box, style.line_width / 2)
    points = outline_of(middle, rounding)
    paper = int(np.median(image[window(box)]))
    if style.outline == "tinted":
        fill(image, points, WHITE if paper < 225 else 205)
        return
    if style.is_white_inside:
        fill(image, points, WHITE)
    if style.outline == "dashed":
        corners = np.array([(x0, y0), (x1, y0), (x1, y1), (x0, y1), (x0, y0)])
        for start, end in pairwise(corners):
            for dash in np.linspace(start, end, 8).reshape(4, 2, 2):
                stroke(image, dash.tolist(), 1, style.shade)
        return
    stroke(image, points, style.line_width, 170 if style.outline == "sunken" else style.shade)
    if style.outline == "shadowed":
        stroke(image, [(x1 + 1, y0 + 2), (x1 + 1, y1 + 1), (x0 + 2, y1 + 1)], 3, style.shade)
    if style.outline == "sunken":
        stroke(image, [(x0, y1), (x0, y0), (x1, y0)], 3, style.shade // 2)


def mark_box(image: Grey, box: Box, is_round: bool, pen: Pen, rng: SeededRandom) -> BoxState:
    kind = "dot" if is_round and rng.chance(0.2) else rng.weighted(_MARKS)
    side = min(box.width, box.height)
    x, y = (at + rng.gauss(0, pen.unsteadiness) * side for at in (box.center_x, box.center_y))
    reach = side * rng.pick(rng.uniform(0.25, 0.5), rng.uniform(0.3, 0.8))

    def line(*points: Point) -> None:
        def stray() -> float:
            return rng.gauss(0, 1.5 * pen.unsteadiness)

        path = [(x + (across + stray()) * reach, y + (down + stray()) * reach) for across, down in points]
        stroke(image, path, min(pen.width, side / 5), pen.shade)

    if kind == "solid":
        fill(image, outline_of(inset(box, 0.5), 0.5 * is_round), pen.shade)
        return BoxState.FILLED
    if kind == "dot":
        dot = inset(box, rng.uniform(0.22, 0.36) * side)
        fill(image, outline_of(dot, 0.5 if is_round or rng.chance(0.6) else 0), pen.shade)
        return BoxState.FILLED if is_round else BoxState.MARKED
    if kind == "typed":
        write(
            image, rng.pick("X", "X", "x"), (x, y), rng.uniform(0.8, 1.25) * side, pen.font, pen.shade, "mm"
        )
    elif kind == "tick":
        tail = rng.pick(1, 1, rng.uniform(1, 2))
        line((-rng.uniform(0.6, 1), rng.uniform(-0.2, 0.3)), (-rng.uniform(0.1, 0.4), 0.9), (tail, -tail))
    elif kind == "scribble":
        turns = rng.randint(5, 9)
        line(*((0.8 * (-1) ** turn, 1.6 * turn / turns - 0.8) for turn in range(turns + 1)))
    elif kind == "ring":
        ring = outline_of(inset(box, -rng.uniform(0.25, 0.45) * side), 0.5)
        stroke(image, ring[rng.randint(0, 3) :], pen.width, pen.shade)
    else:
        line((-1, 1), (1, -1))
        if kind == "cross":
            line((-1, -1), (1, 1))
    return BoxState.MARKED


def _fixed(points: Sequence[Point]) -> NDArray[np.int32]:
    """Return the points in OpenCV's fixed-point form, in which whole numbers are the centres of pixels."""
    return np.asarray(np.rint((np.array(points) - 0.5) * 2**_SUBPIXEL_BITS), np.int32)


@lru_cache(maxsize=2000)
def _font(path: Path, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, size)
