"""Tells from what the copies hold whether a blank is for text, a tick or a signature."""

from collections import defaultdict
from collections.abc import Sequence

from formtree.geometry import Box, enclose
from formtree.page import Line, Page
from formtree.templates.template import BlankKind
from formtree.values.hints import Hint, hint_from
from formtree.values.text import fold
from formtree.values.wordings import whole_words
from workers.ocr.engine import OcrEngine
from workers.templates.blanks import Found
from workers.templates.canvas import Canvas
from workers.templates.lines import read_written, strip_of
from workers.templates.writing import Mark, Writing

_TICKS = set("xXvV×✓✔✗✘√☑☒●•■/\\*+yY")
_SAMPLE = 8


def kind_of(found: Found, writings: Sequence[Writing], engine: OcrEngine, printed: Page) -> BlankKind:
    canvas = Canvas.of(printed)
    if not (found.written or found.is_box) and _asks_for_signature(found.regions[0], printed, canvas):
        return BlankKind.SIGNATURE
    by_copy: dict[int, list[Mark]] = defaultdict(list)
    for copy, mark in found.written if writings else ():
        by_copy[copy].append(mark)
    boxes, unit = [enclose(mark.box for mark in marks) for marks in by_copy.values()], canvas.type_height
    is_small = len(found.regions) == 1 and all(box.width < 1.6 * max(box.height, unit) for box in boxes)
    is_tall = 2 * sum(
        max(mark.box.height for mark in marks) > 1.7 * unit for marks in by_copy.values()
    ) > len(boxes)
    is_tiny_box = found.is_box and found.regions[0].height < 0.9 * unit
    if not boxes or is_tiny_box or not (found.is_box or is_small or is_tall):
        return BlankKind.BOX if found.is_box else BlankKind.TEXT
    readings = read_written(
        engine, [strip_of(writings[copy], marks) for copy, marks in list(by_copy.items())[:_SAMPLE]]
    )
    sure = [each.text for each in readings if each.text and each.least_confidence > 0.8]
    texts = [text for text in sure if not set(text) <= _TICKS and any(map(str.isalnum, text))]
    # A tick that is misread gives the same letter every time.
    if 2 * len(texts) > len(readings) and (not found.is_box or (len(readings) > 2 and len(set(texts)) > 1)):
        return BlankKind.TEXT
    return BlankKind.BOX if found.is_box or is_small else BlankKind.SIGNATURE


def _asks_for_signature(region: Box, printed: Page, canvas: Canvas) -> bool:
    """Return whether the caption that stands nearest to the region speaks of a signature, and of no date."""

    def distance(line: Line) -> float:
        box = canvas.pixels(line.box)
        return (
            max(-box.overlap_x(region), 0)
            + max(-box.overlap_y(region), 0)
            + canvas.type_height * (box.x0 > region.x1)
        )

    caption = min(
        (line for line in printed.lines if any(map(str.isalpha, line.text))), key=distance, default=None
    )
    is_near = caption is not None and distance(caption) < 2 * canvas.type_height
    text = caption.text if caption and is_near else ""
    return bool(whole_words("forms.signature").search(fold(text))) and hint_from(text) is Hint.NONE
