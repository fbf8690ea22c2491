"""Characters with their places, from OCR or a text layer alike."""

from dataclasses import dataclass

from formtree.geometry import Box


@dataclass(frozen=True, slots=True)
class Glyph:
    text: str
    box: Box  # in pixels; as wide as its ink and as high as its line of type
    after_space: bool = False
    confidence: float = 1.0
    stroke_width: float = 0.0  # measured in pixels, where no font tells the weight
    bold: bool = False
    is_level: bool = True


# Glyphs that were printed or recognised as one piece, in reading order.
Run = list[Glyph]
