"""Characters with their positions, whether they come from OCR or from a text layer."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from formtree.geometry import Box

# A line of type above and below its baseline, in ems: the height at which OCR finds it.
ASCENT, DESCENT = 0.87, 0.23
_BAND = 8  # pixels


@dataclass(frozen=True, slots=True)
class Glyph:
    text: str
    box: Box  # in pixels; as high as its line of type
    after_space: bool = False
    confidence: float = 1.0
    stroke_width: float = 0.0  # measured in pixels, where no font tells the weight
    bold: bool = False
    quarter_turns: int = 0  # clockwise, to stand it upright
    in_comb: bool = False  # written one character to a box
    is_entry: bool = False  # part of a form field's value, which is kept exactly as it is
    is_raised: bool = False  # a small digit above the baseline

    @property
    def is_recognised(self) -> bool:
        """Whether OCR read it from pixels. Otherwise the file stated it."""
        return self.stroke_width > 0

    @property
    def is_level(self) -> bool:
        return self.quarter_turns == 0


# Glyphs that were printed or recognised as one piece, in reading order.
Run = list[Glyph]


def join_runs(runs: Sequence[Run]) -> list[Run]:
    """Join pieces that follow each other on one line. A PDF may draw them letter by letter, in any order."""
    joined: list[Run] = []
    # The runs so far, by their direction and the band of the page in which they end.
    open_runs: dict[tuple[int, int], list[Run]] = defaultdict(list)
    for run in sorted(filter(None, runs), key=lambda run: along_line(run[0]).x0):
        first = along_line(run[0])
        band = int(first.center_y // _BAND)
        near = (
            other for step in (0, -1, 1, 2) for other in open_runs[run[0].quarter_turns, band + step][-4:]
        )
        before = next((other for other in near if _follows(along_line(other[-1]), first)), None)
        if before is None:
            joined.append(list(run))
            open_runs[run[0].quarter_turns, band].append(joined[-1])
            continue
        gap = (first.x0 - along_line(before[-1]).x1) / first.height
        is_spaced = gap > 0.14 or (run[0].after_space and gap > 0.03)
        before += [replace(run[0], after_space=is_spaced), *run[1:]]
    return joined


class GlyphIndex:
    """A spatial index that finds the glyphs near a box."""

    def __init__(self, runs: Sequence[Run], type_height: float) -> None:
        self._side = 4 * type_height
        self._tiles: dict[tuple[int, int], Run] = defaultdict(list)
        for run in runs:
            for glyph in run:
                self._tiles[
                    int(glyph.box.center_x // self._side), int(glyph.box.center_y // self._side)
                ].append(glyph)

    def __bool__(self) -> bool:
        return bool(self._tiles)

    def touching(self, box: Box) -> Run:
        x0, y0, x1, y1 = (int(at // self._side) for at in box)
        return [
            glyph
            for x in range(x0 - 1, x1 + 2)
            for y in range(y0 - 1, y1 + 2)
            for glyph in self._tiles.get((x, y), ())
            if glyph.box.overlap_x(box) > 0 and glyph.box.overlap_y(box) > 0
        ]

    def over(self, box: Box) -> Run:
        """Return the glyphs that touch a box and are on its line."""
        return [
            glyph
            for glyph in self.touching(box)
            if glyph.box.overlap_y(box) > 0.5 * min(box.height, glyph.box.height)
        ]


def along_line(glyph: Glyph) -> Box:
    """Return the glyph's box, turned so that x runs along its line of text."""
    box = glyph.box
    for _ in range(glyph.quarter_turns):
        box = Box(-box.y1, box.x0, -box.y0, box.x1)
    return box


def is_raised_after(base: Box, box: Box) -> bool:
    """Return whether `box` is in smaller type than `base`, on a higher baseline of the same line."""
    rise = base.y1 - box.y1 - (base.height - box.height) * DESCENT / (ASCENT + DESCENT)
    return 0.35 * base.height < box.height < 0.85 * base.height and 0.12 < rise / base.height < 0.6


def _follows(before: Box, after: Box) -> bool:
    small, large = sorted((before.height, after.height))
    gap = after.x0 - before.x1
    is_level = abs(before.center_y - after.center_y) < 0.3 * large and large < 1.8 * small
    return (
        is_level or (is_raised_after(before, after) and gap < 0.3 * large)
    ) and -0.35 * small < gap < large
