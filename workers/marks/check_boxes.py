"""Turns the detector's boxes into ☒ and ☐, weighing them against the text that was read at their place."""

from collections.abc import Sequence

from formtree.geometry import Box
from formtree.page import CHECKED, UNCHECKED
from workers.marks.box_detector import BoxState, DetectedBox
from workers.text.glyphs import Glyph, GlyphIndex

_TICKS = set("xXvV×✓✔✗✘√☑☒●•■◼/\\*+")
# The detector's probability from which a box needs no other like it, and from which it outweighs OCR.
_SURE, _CERTAIN = 0.9, 0.99
_SURE_CHARACTER = 0.95


def read_check_boxes(detected: Sequence[DetectedBox], text: GlyphIndex) -> list[Glyph]:
    possible = [found for found in detected if not _is_text(found, text)]
    sure = [box for box, state, chance in possible if chance >= _SURE and state is not BoxState.FILLED]
    empty = [box for box, state, _ in possible if state is BoxState.EMPTY]

    def is_confirmed(found: DetectedBox) -> bool:
        # A filled shape is a bullet or part of a picture, unless an empty box like it is in line with it.
        if found.state is BoxState.FILLED:
            return any(_is_alike(found.box, box) and _is_in_line(found.box, box) for box in empty)
        return found.probability >= _SURE or any(_is_alike(found.box, box) for box in sure)

    def is_ticked(found: DetectedBox) -> bool:
        # The detector does not see the text that a PDF states.
        stated = {glyph.text for glyph in _within(found.box, text) if not glyph.is_recognised}
        return found.state is not BoxState.EMPTY or bool(stated & _TICKS)

    return [Glyph(CHECKED if is_ticked(one) else UNCHECKED, one.box) for one in possible if is_confirmed(one)]


def _within(box: Box, text: GlyphIndex) -> list[Glyph]:
    return [glyph for glyph in text.over(box) if box.contains(glyph.box.center_x, glyph.box.center_y)]


def _is_text(found: DetectedBox, text: GlyphIndex) -> bool:
    """Return whether the shape is a character, or a frame with a value in it."""
    return any(
        not glyph.is_recognised or (glyph.confidence > _SURE_CHARACTER and found.probability < _CERTAIN)
        for glyph in _within(found.box, text)
        if (glyph.text.isalnum() or glyph.text in "€$£¥%&#@") and glyph.text not in _TICKS
    )


def _is_alike(box: Box, other: Box) -> bool:
    return 0.8 < box.height / other.height < 1.25


def _is_in_line(box: Box, other: Box) -> bool:
    return box.overlap_x(other) > 0.7 * box.width or box.overlap_y(other) > 0.7 * box.height
