"""What the reader asks of an OCR engine."""

from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from formtree.errors import SetupError
from workers.pixels import Grey

# The corners of a line of text as (x, y) rows, clockwise from its top left.
Quad = NDArray[np.float32]

STRIP_HEIGHT = 48


class Character(NamedTuple):
    text: str
    x: float  # its middle, in the strip's pixels
    confidence: float


class OcrEngine(Protocol):
    def detect(self, image: Grey) -> list[Quad]:
        """Every line of text, with a margin around its type."""

    def recognise(self, strip: Grey) -> list[Character]:
        """The characters and spaces of one line, cut out level and `STRIP_HEIGHT` high."""


def load_engine(name: str, threads: int) -> OcrEngine:
    if name in ("rapidocr", "rapidocr-reference"):
        from workers.ocr.rapid import RapidEngine

        return RapidEngine(threads, reference=name != "rapidocr")
    raise SetupError(f"There is no OCR engine called {name!r}: choose rapidocr or easyocr.")
