"""The interface that the reader needs from an OCR engine."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from workers.imaging.pixels import Grey, Quad

Array = NDArray[np.float32]

STRIP_HEIGHT = 48
FRAME_WIDTH = 8  # RapidOCR's recogniser answers for each frame of so many pixels
# Underlines and the neighbouring lines reach into a strip's margins, but not into these rows.
STRIP_BODY = slice(round(0.22 * STRIP_HEIGHT), round(0.76 * STRIP_HEIGHT))
FIRST_IDEOGRAPH = "\u3040"  # kana and full-width forms count too


class Character(NamedTuple):
    text: str
    x: float  # its middle, in the strip's pixels
    confidence: float
    is_of_partial_alphabet: bool = False  # the engine lacks other letters of the language that uses it

    @property
    def is_ideograph(self) -> bool:
        return self.text >= FIRST_IDEOGRAPH


class OcrEngine(Protocol):
    def detect(self, image: Grey) -> list[Quad]:
        """Return every line of text, with a margin around its type."""

    def recognise(self, strips: Sequence[Grey]) -> list[list[Character]]:
        """Return the characters and spaces of each line, which is level and `STRIP_HEIGHT` pixels high."""


def as_input(image: Grey) -> Array:
    """Return a batch of one grey picture, from -1 for black to 1 for white."""
    levels = image.astype(np.float32)
    levels *= 1 / 127.5
    levels -= 1
    return levels[None, None]


def decode_ctc(logits: Array, alphabet: Sequence[str], frame_width: float) -> list[Character]:
    """Return the best class of each frame, without repeats and without class 0, the blank."""
    best = logits.argmax(axis=1)
    starts = np.flatnonzero(np.diff(best, prepend=-1))
    ends = np.append(starts[1:], len(best))
    is_character = best[starts] > 0
    starts, ends = starts[is_character], ends[is_character]
    places = ((starts + ends) / 2 * frame_width).tolist()
    classes = best[starts].tolist()
    return list(map(Character, map(alphabet.__getitem__, classes), places, _chances_of_best(logits[starts])))


def _chances_of_best(logits: Array) -> list[float]:
    """Return the softmax of each frame's best class. Classes far below it add nothing, and are left out."""
    below = logits - logits.max(axis=1, keepdims=True)
    near = np.flatnonzero(below > -12)
    sums = np.bincount(near // logits.shape[1], np.exp(below.ravel()[near]), len(logits))
    return list((1 / sums).tolist())
