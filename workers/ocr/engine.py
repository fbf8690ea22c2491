"""What the reader asks of an OCR engine."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from workers.imaging.pixels import Grey, Quad

STRIP_HEIGHT = 48
FIRST_IDEOGRAPH = "\u3040"  # kana and full-width forms count too


class Character(NamedTuple):
    text: str
    x: float  # its middle, in the strip's pixels
    confidence: float

    @property
    def is_ideograph(self) -> bool:
        return self.text >= FIRST_IDEOGRAPH


class OcrEngine(Protocol):
    def detect(self, image: Grey) -> list[Quad]:
        """Every line of text, with a margin around its type."""

    def recognise(self, strip: Grey) -> list[Character]:
        """The characters and spaces of one line, cut out level and `STRIP_HEIGHT` high."""


def decode_ctc(logits: NDArray[np.float32], alphabet: Sequence[str], frame_width: float) -> list[Character]:
    """The best class of each frame, without repeats and without class 0, the blank."""
    best = logits.argmax(axis=1)
    starts = np.flatnonzero(np.diff(best, prepend=-1))
    ends = np.append(starts[1:], len(best))
    return [
        Character(
            text=alphabet[best[start]],
            x=float(start + end) / 2 * frame_width,
            confidence=_chance_of_best(logits[start]),
        )
        for start, end in zip(starts, ends, strict=True)
        if best[start]
    ]


def _chance_of_best(logits: NDArray[np.float32]) -> float:
    """Of thousands of classes, a handful hold all of the softmax."""
    top = logits.max()
    return 1 / float(np.exp(logits[logits > top - 12] - top).sum())
