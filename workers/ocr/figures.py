"""Reads doubtful dates and amounts again. On a faded till roll, a broken stroke makes another digit."""

import re
from collections.abc import Sequence

import numpy as np

from workers.imaging.pixels import Grey
from workers.ocr.engine import STRIP_HEIGHT, Character, OcrEngine
from workers.opencv import cv2

_FIGURE = re.compile(r"\d+(?:[.,/-]\d+)+")
_SURE = 0.98  # a second reading hardly ever differs above this
_SMOOTHING = 1.4  # in the strip's pixels; it closes the gaps between a printer's dots
_REACH, _MARGIN = 0.6 * STRIP_HEIGHT, 8


def disputed_characters(
    engine: OcrEngine, strips: Sequence[Grey], lines: Sequence[Sequence[Character]]
) -> list[set[int]]:
    """Return for each line the indices of the characters of its figures that read as other digits again."""
    doubtful = [(at, own) for at, line in enumerate(lines) for own in _doubtful_figures(line)]
    seconds = engine.recognise([_smoothed(_cut(strips[at], lines[at], own)) for at, own in doubtful])
    disputed: list[set[int]] = [set() for _ in lines]
    for (at, own), second in zip(doubtful, seconds, strict=True):
        if _digits(second) != _digits(lines[at][own.start : own.stop]):
            disputed[at].update(own)
    return disputed


def _doubtful_figures(line: Sequence[Character]) -> list[range]:
    figures = (range(*each.span()) for each in _FIGURE.finditer("".join(one.text[0] for one in line)))
    return [own for own in figures if min(line[at].confidence for at in own) < _SURE]


def _cut(strip: Grey, characters: Sequence[Character], own: range) -> Grey:
    """Return the part of the strip that holds these characters, up to halfway to their neighbours."""
    first, last = characters[own[0]].x, characters[own[-1]].x
    left = (characters[own[0] - 1].x + first) / 2 if own[0] else 0
    right = (last + characters[own.stop].x) / 2 if own.stop < len(characters) else strip.shape[1]
    start = min(int(max(left, first - _REACH)), strip.shape[1] - 1)
    cut = strip[:, start : int(min(right, last + _REACH)) + 1]
    return np.pad(cut, ((0, 0), (_MARGIN, _MARGIN)), constant_values=int(np.median(cut)))


def _smoothed(strip: Grey) -> Grey:
    blurred = cv2.GaussianBlur(strip, (0, 0), _SMOOTHING)
    stretched: Grey = cv2.normalize(blurred, blurred, 0, 255, cv2.NORM_MINMAX)
    return stretched


def _digits(characters: Sequence[Character]) -> list[str]:
    return [one.text for one in characters if one.text.isdigit()]
