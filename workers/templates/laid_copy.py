"""A copy laid on its template, with its words and its ink sorted into the blanks."""

from math import log
from statistics import fmean
from typing import NamedTuple

from formtree.geometry import Box, enclose
from formtree.layout.spelling import shows_l_as_one
from formtree.page import UNCHECKED, Page, TextSource, Word
from formtree.templates.matching import Transform
from formtree.templates.template import TemplatePage
from workers.templates.assignment import assign_marks
from workers.templates.canvas import Canvas
from workers.templates.confidence import Evidence, EvidenceKind, log_doubt
from workers.templates.page_marks import ink_marks, marks_in_words
from workers.templates.writing import Mark, Writing


class BlankReading(NamedTuple):
    """What stands in one blank. Its boxes are in the canvas's pixels."""

    lines: list[list[Word]]
    evidence: list[Evidence]
    has_ink: bool = False


class LaidCopy:
    """`writing` is None if the page's pixels could not be had."""

    def __init__(self, page: Page, form: TemplatePage, transform: Transform, writing: Writing | None) -> None:
        self.page, self.form, self.transform, self.writing = page, form, transform, writing
        self.canvas = Canvas.of(form.print)
        words = marks_in_words(page, form.print, transform, self.canvas)
        self.words = assign_marks(words, form.blanks, self.canvas)
        ink = ink_marks(writing, page, words) if writing else []
        self.ink, kept = assign_marks(ink, form.blanks, self.canvas), {mark.box for mark in ink}
        self._stamps = [mark.box for mark in (writing.marks if writing else ()) if mark.box not in kept]
        self.l_reads_as_one = shows_l_as_one(self.word(mark).text for mark in words)
        written = [self.word(mark) for own in self.words.by_blank for mark in own]
        # A hand or a scan that is hard to read in one blank is so in all.
        self.usual_doubt = fmean(
            [log_doubt(each.confidence) for each in written if not each.is_check_box] or [-5]
        )

    def word(self, mark: Mark) -> Word:
        return self.page.words[mark.word or 0]

    def is_stated(self, marks: list[Mark]) -> bool:
        """Return whether the words come from a PDF's text, and not from OCR."""
        is_layer = self.page.text_source is not TextSource.OCR
        return is_layer and all(self.word(mark).confidence == 1 for mark in marks)

    def page_evidence(self) -> Evidence:
        """Return what speaks for a bad fit, or for an answer outside the blanks but not in the margin."""
        regions = [self.canvas.pixels(region) for blank in self.form.blanks for region in blank.regions]
        body, unit = enclose(regions or [Box(0, 0, 0, 0)]), self.canvas.type_height
        words, ink = (
            [
                each
                for each in marks
                if body.contains(each.box.center_x, each.box.center_y) and each.box.height > 0.4 * unit
            ]
            for marks in (self.words.loose, self.ink.loose)
        )
        legible = [
            mark
            for mark in words
            if self.word(mark).confidence > 0.8 and self.word(mark).text != UNCHECKED
            if self.writing is None or any(gap(mark.box, other.box) < 0 for other in ink)
        ]
        stamped = (box for box in self._stamps if gap(box, body) < 0)
        features = {
            "stamped": log(1 + sum(box.width * box.height for box in stamped) / unit**2),
            "l reads as 1": float(self.l_reads_as_one),
            "words outside": min(len(legible), 2),
            "ink outside": log(1 + sum(mark.box.width * mark.box.height for mark in ink) / unit**2),
            "print not found": self.writing.share_of_print_missing() if self.writing else 0,
            "print struck out": float(self._has_struck_print()),
        }
        return Evidence(EvidenceKind.PAGE, features)

    def _has_struck_print(self) -> bool:
        lines = (self.canvas.pixels(line.box) for line in self.form.print.lines)
        return self.writing is not None and any(map(self.writing.strikes_out, lines))


def gap(first: Box, second: Box) -> float:
    """Return the distance between two boxes. It is negative if they overlap."""
    return max(-first.overlap_x(second), -first.overlap_y(second))
