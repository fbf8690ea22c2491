"""Converts PDF coordinates to a page's pixels, after its CropBox and /Rotate."""

import math

import pypdfium2 as pdfium

from formtree.geometry import Box


class View:
    def __init__(self, page: pdfium.PdfPage, scale: float) -> None:
        self.scale = scale
        self.quarter_turns: int = page.get_rotation() // 90
        self.width, self.height = (math.ceil(side * scale) for side in page.get_size())
        self._left, self._bottom, self._right, self._top = page.get_bbox()

    def box(self, left: float, bottom: float, right: float, top: float) -> Box:
        (xa, ya), (xb, yb) = self._point(left, bottom), self._point(right, top)
        return Box(min(xa, xb), min(ya, yb), max(xa, xb), max(ya, yb))

    def _point(self, x: float, y: float) -> tuple[float, float]:
        across = (x - self._left) / (self._right - self._left)
        down = (self._top - y) / (self._top - self._bottom)
        for _ in range(self.quarter_turns):
            across, down = 1 - down, across
        return across * self.width, down * self.height
