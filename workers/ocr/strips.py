"""Cuts each detected line out of the page, reads it, and finds where its characters lie."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from statistics import fmean

import numpy as np

from formtree.geometry import Box
from workers.imaging.pixels import Grey, Mask, Quad, resize, scale_into
from workers.ocr.colons import tailless_semicolons
from workers.ocr.engine import STRIP_BODY, STRIP_HEIGHT, Character, OcrEngine
from workers.ocr.figures import disputed_characters
from workers.ocr.raised import raised_digits
from workers.ocr.spans import find_spans
from workers.ocr.unread import LineInk, measure_ink
from workers.opencv import cv2
from workers.text.glyphs import Glyph, Run

_DETECTION_PIXELS = (1e6, 2e6)  # a lower cap is faster, but loses words
_LEAST_CONFIDENCE, _LEAST_IDEOGRAPH_CONFIDENCE = 0.5, 0.7
_DISPUTED = 0.6
_WIDEST_STRIP = 6400
_LINES_AT_ONCE = 200  # their strips are in memory together
# The share of a strip's height that its line of type takes.
TYPE_SHARE = 0.85


@dataclass(frozen=True)
class RecognisedLine:
    """A detected line, the strip that was cut out for it, and the characters that were recognised in it."""

    quad: Quad
    strip: Grey
    characters: list[Character]

    @property
    def confidence(self) -> float:
        return fmean([character.confidence for character in self.characters] or [0.0])

    @cached_property
    def darkness_and_ink(self) -> tuple[Grey, Mask]:
        return _separate_ink(self.strip)

    @property
    def evidence(self) -> float:
        """A score that grows with each letter or digit that was read with confidence."""
        return sum(character.confidence**4 for character in self.characters if character.text.isalnum())


def quad_size(quad: Quad) -> tuple[float, float]:
    return math.dist(quad[0], quad[1]), math.dist(quad[0], quad[3])


def aspect(quad: Quad) -> float:
    width, height = quad_size(quad)
    return width / height


def quad_around(box: Box) -> Quad:
    return np.array([[box.x0, box.y0], [box.x1, box.y0], [box.x1, box.y1], [box.x0, box.y1]], np.float32)


def turn_quad(quad: Quad, quarter_turns: int) -> Quad:
    """Return the same line for text that stands upright after this many clockwise quarter turns."""
    return np.roll(quad, quarter_turns, axis=0)


def detection_scale(image: Grey, scanned_pixels: float) -> float:
    return scale_into(scanned_pixels, *_DETECTION_PIXELS) * math.sqrt(scanned_pixels / image.size)


def detect_lines(engine: OcrEngine, image: Grey, scanned_pixels: float) -> list[Quad]:
    """Return the image's lines. `scanned_pixels` is its size before any enlarging, which adds no detail."""
    (height, width), scale = image.shape, detection_scale(image, scanned_pixels)
    small = resize(image, width * scale, height * scale)
    back = np.array([width / small.shape[1], height / small.shape[0]], np.float32)
    return [quad * back for quad in engine.detect(small)]


def cut_strip(image: Grey, quad: Quad) -> Grey:
    width, height = quad_size(quad)
    strip_width = min(max(round(STRIP_HEIGHT * width / height), 8), _WIDEST_STRIP)
    # Warping only samples, so large type is cut out larger and then averaged down.
    factor = max(1, round(height / STRIP_HEIGHT))
    columns, rows = strip_width * factor, STRIP_HEIGHT * factor
    corners = np.array([[0, 0], [columns, 0], [columns, rows]], np.float32)
    transform = cv2.getAffineTransform(quad[:3] - 0.5, corners - 0.5)
    cut = cv2.warpAffine(
        image, transform, (columns, rows), flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE
    )
    return resize(cut, strip_width, STRIP_HEIGHT)


def read_strips(engine: OcrEngine, image: Grey, quads: Sequence[Quad]) -> list[RecognisedLine]:
    strips = [cut_strip(image, quad) for quad in quads]
    lines = list(map(RecognisedLine, quads, strips, engine.recognise(strips)))
    for line in (each for each in lines if each.characters):
        last = line.characters[-1]
        # A full stop that far from the line's end is the first of some leader dots.
        if last.text == "." and line.strip.shape[1] - last.x > STRIP_HEIGHT:
            line.characters[-1] = last._replace(text="…")
    return lines


def read_strip(engine: OcrEngine, image: Grey, quad: Quad) -> RecognisedLine:
    return read_strips(engine, image, [quad])[0]


def read_lines(engine: OcrEngine, image: Grey, quads: Sequence[Quad]) -> tuple[list[Run], list[LineInk]]:
    """Return the text of the lines, and for each level line how much of its ink that text explains."""
    runs, inks = [], []
    for start in range(0, len(quads), _LINES_AT_ONCE):
        some = quads[start : start + _LINES_AT_ONCE]
        lines = _recognise_best_turns(engine, image, some)
        runs += _with_second_readings(engine, lines)
        level = (line for line, quad in zip(lines, some, strict=True) if aspect(quad) > 1)
        inks += [measure_ink(*line.darkness_and_ink, line.characters) for line in level]
    return runs, inks


def read_glyphs(engine: OcrEngine, image: Grey, quads: Sequence[Quad]) -> list[Run]:
    """Return the glyphs of each line, or none for a line that the engine is too unsure of."""
    return list(map(_glyphs, _recognise_best_turns(engine, image, quads)))


def _recognise_best_turns(engine: OcrEngine, image: Grey, quads: Sequence[Quad]) -> list[RecognisedLine]:
    """Recognise the lines. A tall box may be a narrow character or text along the margin, so it is turned."""
    turns = [
        [0] if height < 1.5 * width else [0, 1, 3] if height < 3 * width else [1, 3]
        for width, height in map(quad_size, quads)
    ]
    turned = [turn_quad(quad, turn) for quad, own in zip(quads, turns, strict=True) for turn in own]
    read, lines = iter(read_strips(engine, image, turned)), []
    for own in turns:
        tries = list(islice(read, len(own)))
        best = max(tries, key=lambda line: line.evidence)
        lines.append(best if best.evidence > 1 else tries[0])
    return lines


def _glyphs(line: RecognisedLine) -> list[Glyph]:
    # Among thousands of ideographs, some fit any smudge or halftone.
    ideographs = sum(character.is_ideograph for character in line.characters)
    least = _LEAST_IDEOGRAPH_CONFIDENCE if 2 * ideographs > len(line.characters) else _LEAST_CONFIDENCE
    return _place(line) if line.confidence >= least else []


def _with_second_readings(engine: OcrEngine, lines: Sequence[RecognisedLine]) -> list[Run]:
    """Return the legible lines' glyphs. A figure that a second reading disputes gets a lower confidence."""
    legible = [(line, glyphs) for line in lines if (glyphs := _glyphs(line))]
    disputes = disputed_characters(
        engine, [line.strip for line, _ in legible], [line.characters for line, _ in legible]
    )
    runs = []
    for (line, glyphs), disputed in zip(legible, disputes, strict=True):
        indices = (at for at, one in enumerate(line.characters) if not one.text.isspace())
        runs.append(
            [
                replace(glyph, confidence=min(glyph.confidence, _DISPUTED)) if at in disputed else glyph
                for at, glyph in zip(indices, glyphs, strict=True)
            ]
        )
    return runs


def _place(line: RecognisedLine) -> list[Glyph]:
    """Return the characters as glyphs, each with the stretch of ink around where it was recognised."""
    if all(character.text.isspace() for character in line.characters):
        return []
    darkness, ink = line.darkness_and_ink
    # Ink that crosses the whole strip is a ruling line.
    spans = find_spans(line.characters, ink[STRIP_BODY].any(axis=0) & ~ink.all(axis=0))
    printed = [one for one in line.characters if not one.text.isspace()]
    raised = raised_digits([one.text for one in printed], spans, ink)
    colons = tailless_semicolons(printed, spans, darkness)
    area = np.append(0, darkness[STRIP_BODY].sum(axis=0).cumsum())
    edges = ink[STRIP_BODY] != np.roll(ink[STRIP_BODY], 1, axis=1)
    crossings = np.append(0, edges.sum(axis=0).cumsum()) / 2

    quad = line.quad.astype(float)
    step_x, step_y = ((quad[1] - quad[0]) / line.strip.shape[1]).tolist()
    start_x, start_y = ((quad[0] + quad[3]) / 2).tolist()
    half_height = quad_size(line.quad)[1] * TYPE_SHARE / 2
    is_level = abs(step_x) >= abs(step_y)
    turns = 0 if is_level else 1 if step_y < 0 else 3
    glyphs: Run = []
    after_space = False
    for character in line.characters:
        if character.text.isspace():
            after_space = True
            continue
        left, right = spans[len(glyphs)]
        x0, x1 = sorted((start_x + left * step_x, start_x + right * step_x))
        y0, y1 = sorted((start_y + left * step_y, start_y + right * step_y))
        x, y = (x0 + x1) / 2, (y0 + y1) / 2
        box = (
            Box(x0, y - half_height, x1, y + half_height)
            if is_level
            else Box(x - half_height, y0, x + half_height, y1)
        )
        stroke = (area[right] - area[left]) / max(1, crossings[right] - crossings[left])
        weight = max(0.1, float(stroke)) * math.hypot(step_x, step_y)
        glyphs.append(
            Glyph(
                ":" if len(glyphs) in colons else character.text,
                box,
                after_space,
                character.confidence,
                weight,
                quarter_turns=turns,
                is_raised=len(glyphs) in raised,
            )
        )
        after_space = False
    return glyphs


def _separate_ink(strip: Grey) -> tuple[Grey, Mask]:
    """Return each pixel's share of full ink, and whether it is ink. Light type on a dark band counts too."""
    threshold, light = cv2.threshold(strip, 0, 1, cv2.THRESH_BINARY | cv2.THRESH_OTSU)
    is_paper_light = light.mean() + light[[0, -1]].mean() > 0.8
    ink = strip <= threshold if is_paper_light else strip > threshold
    counts = cv2.calcHist([strip], [0], (~ink).view(np.uint8), [256], [0, 256]).ravel().cumsum()
    paper = float(np.searchsorted(counts, counts[-1] / 2))  # its median
    contrasts = ((paper - np.arange(256, dtype=np.float32)) * (1 if is_paper_light else -1)).clip(0)
    return cv2.LUT(strip, contrasts / max(1.0, float(contrasts[[strip.min(), strip.max()]].max()))), ink
