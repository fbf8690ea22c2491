"""Turns and levels a page's image, boxes and glyphs."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from formtree.geometry import Box
from workers.imaging.pixels import Grey, Quad
from workers.opencv import cv2
from workers.text.glyphs import Run


@dataclass(frozen=True)
class PageTransform:
    """Turns an image clockwise about its centre, onto the centre of a canvas. Sizes are (width, height)."""

    size: tuple[int, int]
    canvas: tuple[int, int]
    quarter_turns: int = 0
    skew: float = 0.0

    @classmethod
    def of(cls, image: Grey, quarter_turns: int = 0, skew: float = 0.0) -> "PageTransform":
        height, width = image.shape[:2]
        return cls(
            (width, height), (height, width) if quarter_turns % 2 else (width, height), quarter_turns, skew
        )

    @cached_property
    def matrix(self) -> NDArray[np.float64]:
        angle = math.radians(90 * self.quarter_turns + self.skew)
        turn = np.array([[math.cos(angle), -math.sin(angle)], [math.sin(angle), math.cos(angle)]])
        shift = (np.array(self.canvas) - turn @ np.array(self.size)) / 2
        return np.vstack([np.column_stack([turn, shift]), (0, 0, 1)])

    def holding(self, quads: list[Quad]) -> "PageTransform":
        """Return the same transform with a canvas that is large enough to keep these lines on it."""
        corners = self.move_quad(np.concatenate(quads))
        reach = np.abs(corners - np.array(self.canvas) / 2).max(axis=0)
        width, height = np.maximum(self.canvas, np.ceil(2 * reach)).astype(int).tolist()
        return replace(self, canvas=(width, height))

    def move_image(self, image: Grey) -> Grey:
        if not self.skew:
            return np.ascontiguousarray(np.rot90(image, -self.quarter_turns))
        paper = np.median(image[::8, ::8], axis=(0, 1))
        return cv2.warpAffine(
            image, self.matrix[:2], self.canvas, flags=cv2.INTER_CUBIC, borderValue=paper.tolist()
        )

    def move_quad(self, quad: Quad) -> Quad:
        return (quad @ self.matrix[:2, :2].T + self.matrix[:2, 2]).astype(np.float32)

    def move_box(self, box: Box) -> Box:
        x, y = (self.matrix[:2] @ (box.center_x, box.center_y, 1)).tolist()
        width, height = (box.height, box.width) if self.quarter_turns % 2 else (box.width, box.height)
        return Box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    def move_fractions(self, box: Box) -> Box:
        """Move a box that is given in fractions of the image to those of the canvas."""
        moved = self.move_box(Box(*np.multiply(box, self.size * 2).tolist()))
        return Box(*np.divide(moved, self.canvas * 2).tolist()).within_page()

    def move_run(self, run: Run) -> Run:
        if not self.quarter_turns and not self.skew:
            return run
        return [
            replace(
                glyph,
                box=self.move_box(glyph.box),
                quarter_turns=(glyph.quarter_turns - self.quarter_turns) % 4,
            )
            for glyph in run
        ]
