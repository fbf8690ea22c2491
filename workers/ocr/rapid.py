"""RapidOCR's detector and recogniser (PP-OCRv6), without the padding and the angle classifier."""

import math
import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from workers.imaging.pixels import Grey, Quad, resize
from workers.ocr import networks
from workers.ocr.engine import FRAME_WIDTH, Array, Character, decode_ctc
from workers.opencv import cv2

_DETECTOR_STRIDE = 32
_TEXT_LOGIT = math.log(0.3 / 0.7)
_LEAST_LINE_SCORE = 0.5
_UNCLIP = 1.6
# Without its margins and a little smaller, a strip costs about half and nearly always reads the same.
_LOW_HEIGHT, _LOW_MARGIN, _LOW_SQUEEZE = 32, 6, 0.8
_LEAST_LOW_CONFIDENCE = 0.5
_SURE_SPACE, _CONTEXT = 0.9, 2  # a line is cut only at such a space, so many characters from any doubt
# The recogniser has the Greek letters of formulas and two of Vietnamese, but not their accented forms.
_PARTIAL_ALPHABETS = re.compile("[Α-ω∏∆∑ơưƠƯ]")


class _Doubt(NamedTuple):
    left: int
    right: int | None
    around: list[Character]  # the rest of the line


class RapidEngine:
    def __init__(
        self, threads: int, loaded: networks.Networks | None = None, tries_low_strips: bool = True
    ) -> None:
        self._alphabet = [_narrowed(character) for character in networks.read_alphabet()]
        self._detector, self._recogniser = loaded or networks.load_fast(threads)
        self._tries_low_strips = tries_low_strips

    def detect(self, image: Grey) -> list[Quad]:
        height, width = (max(1, round(side / _DETECTOR_STRIDE)) * _DETECTOR_STRIDE for side in image.shape)
        logits = self._detector(resize(image, width, height))
        cores = cv2.dilate((logits > _TEXT_LOGIT).astype(np.uint8), np.ones((2, 2), np.uint8))
        contours, _ = cv2.findContours(cores, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
        scale = np.array([image.shape[1] / width, image.shape[0] / height], np.float32)
        quads = (_grow_line(contour, logits) for contour in contours)
        return [quad * scale for quad in quads if quad is not None]

    def recognise(self, strips: Sequence[Grey]) -> list[list[Character]]:
        if not self._tries_low_strips:
            return self._read(strips, strips)
        lows = [
            resize(each[_LOW_MARGIN:-_LOW_MARGIN], each.shape[1] * _LOW_SQUEEZE, _LOW_HEIGHT)
            for each in strips
        ]
        lines = self._read(lows, strips)
        doubts = {at: doubt for at, line in enumerate(lines) if (doubt := _find_doubt(line))}
        cuts = [strips[at][:, doubt.left : doubt.right] for at, doubt in doubts.items()]
        for (at, doubt), again in zip(doubts.items(), self._read(cuts, cuts), strict=True):
            moved = (one._replace(x=one.x + doubt.left) for one in again)
            lines[at] = sorted([*doubt.around, *moved], key=lambda one: one.x)
        return lines

    def _read(self, pictures: Sequence[Grey], strips: Sequence[Grey]) -> list[list[Character]]:
        """Read a picture of each strip, and place the characters in the strip's pixels."""
        lines: list[list[Character]] = [[] for _ in strips]
        for at, logits in self._recogniser(pictures):
            frame_width = FRAME_WIDTH * strips[at].shape[1] / pictures[at].shape[1]
            lines[at] = [
                one._replace(is_of_partial_alphabet=True) if _PARTIAL_ALPHABETS.match(one.text) else one
                for one in decode_ctc(logits, self._alphabet, frame_width)
            ]
        return lines


def reference_engine(threads: int) -> RapidEngine:
    """Return the engine in float32 and without shortcuts. The fast one is tested against it."""
    return RapidEngine(threads, networks.load_reference(threads), tries_low_strips=False)


def _find_doubt(characters: list[Character]) -> _Doubt | None:
    """Return the words of a low strip that must be read again at the full height, if there are any."""
    if any(one.is_ideograph for one in characters):
        return _Doubt(0, None, [])
    doubted = [at for at, one in enumerate(characters) if one.confidence < _LEAST_LOW_CONFIDENCE]
    if not doubted:
        return None
    spaces = [
        at
        for at, one in enumerate(characters[:-1])
        if at and one.text == " " and one.confidence > _SURE_SPACE
    ]
    start = max((at for at in spaces if at < doubted[0] - _CONTEXT), default=None)
    end = min((at for at in spaces if at > doubted[-1] + _CONTEXT), default=None)
    left, right = (
        None if at is None else round((characters[at - 1].x + characters[at + 1].x) / 2)
        for at in (start, end)
    )
    before, after = (
        [] if start is None else characters[: start + 1],
        [] if end is None else characters[end:],
    )
    return _Doubt(left or 0, right, before + after)


def _narrowed(character: str) -> str:
    """Return a full-width digit or letter as the plain one. The recogniser picks those for wide spacing."""
    is_full_width = "０" <= character <= "ｚ" and character.isalnum()
    return unicodedata.normalize("NFKC", character) if is_full_width else character


def _grow_line(core: Grey, logits: Array) -> Quad | None:
    """Return the line around the shrunken core that the detector marked, or None if its score is low."""
    centre, (width, height), angle = cv2.minAreaRect(core)
    if min(width, height) < 3:
        return None
    left, top, columns, rows = cv2.boundingRect(core)
    if max(width, height) < 2 * min(width, height):
        # A short word's blob has no angle to speak of.
        centre, (width, height), angle = (
            (left + (columns - 1) / 2, top + (rows - 1) / 2),
            (columns - 1, rows - 1),
            0,
        )
    inside = np.zeros((rows, columns), np.uint8)
    corners = cv2.boxPoints((centre, (width, height), angle)) - np.array([left, top])
    cv2.fillConvexPoly(inside, corners.round().astype(np.int32), 1)
    scores = logits[top : top + rows, left : left + columns][inside > 0].clip(-20, 20)
    if np.mean(1 / (1 + np.exp(-scores))) < _LEAST_LINE_SCORE:
        return None

    quarter_turns = round(angle / 90)
    if quarter_turns % 2:
        width, height = height, width
    growth = _UNCLIP * width * height / (width + height)
    radians = math.radians(angle - 90 * quarter_turns)
    along = np.array([math.cos(radians), math.sin(radians)]) * (width + growth) / 2
    down = np.array([-math.sin(radians), math.cos(radians)]) * (height + growth) / 2
    return np.array([-along - down, along - down, along + down, down - along], np.float32) + np.array(
        centre, np.float32
    )
