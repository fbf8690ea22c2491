"""Reads what is written in one blank of a copy."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from math import log

from formtree.geometry import Box, enclose
from formtree.layout.spelling import mend_letters
from formtree.page import Word, join_words
from formtree.templates.template import Blank
from workers.ocr.engine import OcrEngine
from workers.templates.confidence import Evidence, EvidenceKind, chance_of, log_doubt
from workers.templates.handwriting import HandwritingReader
from workers.templates.laid_copy import BlankReading, LaidCopy, gap
from workers.templates.lines import LineReading, lines_of, runs_of
from workers.templates.shapes import in_shape
from workers.templates.values import Value, read_value
from workers.templates.writing import Mark, Writing

_LOWEST_WRITING = 0.33  # in type heights
_SAME_EDGE = 0.15  # in type heights
_DOUBTFUL = 0.8  # the confidence below which the reader of handwriting is asked too


def read_words(copy: LaidCopy, blank: Blank, words: list[Mark]) -> BlankReading:
    """Return the page's own words in the blank."""
    marks = [mark for mark in words if not copy.word(mark).is_check_box]
    lines = [[replace(copy.word(mark), box=mark.box) for mark in line] for line in lines_of(marks)]
    if copy.is_stated(marks):
        return BlankReading(lines, [Evidence(EvidenceKind.STATED, {})])
    least = min((word.confidence for line in lines for word in line), default=1)
    shaped = [
        _as_words(in_shape(join_words(line), blank.shape)[0], [w.box for w in line], least) for line in lines
    ]
    features = {"filled": 1, "least character": log_doubt(least), "usual doubt": copy.usual_doubt}
    return BlankReading(shaped, [Evidence(EvidenceKind.WORDS, features if lines else {})])


class InkReader:
    """Reads a blank from its own pixels. The page's words in it are a second opinion."""

    def __init__(
        self, copy: LaidCopy, writing: Writing, engine: OcrEngine, handwriting: HandwritingReader | None
    ) -> None:
        self._copy, self._writing, self._engine, self._handwriting = copy, writing, engine, handwriting
        self._unit = copy.canvas.type_height

    def read(self, blank: Blank, words: list[Mark], ink: list[Mark]) -> BlankReading:
        lines: list[list[Word]] = []
        evidence, read, unread = [], list[Box](), []
        is_whole = blank.is_comb or len(blank.regions) > 1
        for line in lines_of(ink):
            lines.append([])
            for run in [line] if is_whole else runs_of(line):
                if value := self._read_run(blank, run, words, is_whole or len(run) == len(ink)):
                    features = value.evidence | {"is not the first": float(bool(read))}
                    evidence.append(Evidence(EvidenceKind.LINE, features))
                    read.append(enclose(mark.box for mark in run))
                    lines[-1] += _as_words(value.text, [mark.box for mark in run], chance_of(evidence[-1]))
                else:
                    unread.append(enclose(mark.box for mark in run))
        lines = [line for line in lines if line]
        least_width = self._unit * (1 if read else 0.4)
        has_ink = any(box.width > least_width and box.height > self._unit / 2 for box in unread)
        return BlankReading(lines, [*evidence, self._rest(blank, words, ink, unread, read)], has_ink)

    def _read_run(self, blank: Blank, run: list[Mark], words: list[Mark], is_all: bool) -> Value | None:
        box = enclose(mark.box for mark in run)
        if box.height < _LOWEST_WRITING * self._unit:
            return None
        on_page = self._on_page(box, words)
        text, evidence, is_legible = read_value(self._engine, self._writing, run, blank, on_page)
        evidence |= {"usual doubt": self._copy.usual_doubt}
        if self._handwriting and chance_of(Evidence(EvidenceKind.LINE, evidence)) < _DOUBTFUL:
            second = self._handwriting.mend(text, self._writing, run, blank.shape)
            text, is_legible = second, is_legible or second != text
        if is_all and not (is_legible and text.isalnum()) and self._is_bar(run):
            return Value(in_shape("I", blank.shape)[0], evidence | {"page differs": 1}, True)
        # A speck beside a value reads as a letter just as surely.
        if not is_legible or (len(text) < 3 and not (on_page.text and text.isascii()) and not is_all):
            return None
        return Value(text if "@" in text else mend_letters(text, self._copy.l_reads_as_one), evidence, True)

    def _is_bar(self, run: list[Mark]) -> bool:
        """Return whether the run is one upright stroke, as high as a letter. OCR misses a lone I."""
        box = run[0].box
        return (
            len(run) == 1
            and 0.5 * self._unit < box.height < 1.2 * self._unit
            and box.width < 0.35 * box.height
        )

    def _on_page(self, box: Box, words: list[Mark]) -> LineReading:
        """Return the page's words at a line of writing. They are sure only if they end where its ink does."""
        marks = _at(box, words)
        own = [self._copy.word(mark) for mark in marks]
        text, least = " ".join(word.text for word in own), 0.0
        edges = (marks[0].box.x0 - box.x0, marks[-1].box.x1 - box.x1) if marks else ()
        is_spaced_out = len(own) > 1 and any(len(word.text) == 1 for word in own)
        if own and max(map(abs, edges)) < _SAME_EDGE * self._unit and not is_spaced_out:
            # A word's confidence is the mean of its characters', so all its doubt may be one character's.
            least = max(0.0, min(1 - len(word.text) * (1 - word.confidence) for word in own))
        return LineReading(text, least, least)

    def _rest(
        self, blank: Blank, words: list[Mark], ink: list[Mark], unread: list[Box], read: list[Box]
    ) -> Evidence:
        """Return what speaks for more writing in the blank than was read."""
        regions, unit = list(map(self._copy.canvas.pixels, blank.regions)), self._unit
        near = [
            mark.box for mark in self._copy.ink.loose if min(gap(mark.box, each) for each in regions) < unit
        ]
        blots = [blot for blot in self._writing.blots if min(gap(blot, each) for each in regions) < -unit / 2]
        seen = [mark for mark in words if any(map(str.isalnum, self._copy.word(mark).text))]
        has_more = any(all(gap(word.box, box) >= 0 for box in read) for word in seen)
        outside = [
            mark.box
            for mark in ink
            if not any(each.contains(mark.box.center_x, mark.box.center_y) for each in regions)
        ]
        features = {
            "filled": float(bool(read)),
            "scattered": float(any(gap(*pair) > 1.5 * unit for pair in pairwise(read))),
            "speck in a large blank": float(len(read) == 1 and not seen and regions[0].height > 4 * unit),
            "another's ink in it": float(
                any(gap(mark.box, regions[0]) < -unit / 2 for mark in self._others(ink))
            ),
            "unread ink": log(1 + sum(box.width * box.height for box in (*unread, *blots)) / unit**2),
            "ink nearby": log(1 + sum(box.width * box.height for box in near) / unit**2),
            "page has more words": float(has_more),
            "runs over": float(bool(outside)),
            "runs into another blank": float(self._meets_neighbour(ink)),
        }
        return Evidence(EvidenceKind.BLANK, features)

    def _others(self, ink: list[Mark]) -> list[Mark]:
        """Return the marks in the other blanks."""
        return [mark for own in self._copy.ink.by_blank if own is not ink for mark in own]

    def _meets_neighbour(self, ink: list[Mark]) -> bool:
        """Return whether no more than a space parts this blank's writing from another's."""
        return any(
            first.box.overlap_y(second.box) > 0.8 * max(first.box.height, second.box.height)
            and gap(first.box, second.box) < 0.6 * self._unit
            for second in self._others(ink)
            for first in ink
        )


def _at(box: Box, marks: Sequence[Mark]) -> list[Mark]:
    """Return the marks on the box's line that reach into it, from left to right."""
    level = (mark for mark in marks if mark.box.overlap_y(box) > 0.4 * min(box.height, mark.box.height))
    return sorted((mark for mark in level if mark.box.overlap_x(box) > 0), key=lambda mark: mark.box.x0)


def _as_words(text: str, boxes: Sequence[Box], confidence: float) -> list[Word]:
    """Return a line's words. If its marks are not one for each, they share the line by their letters."""
    texts, line = text.split(), enclose(boxes)
    if len(texts) != len(boxes):
        step, starts = line.width / len(text), [0, *(at + 1 for at, each in enumerate(text) if each == " ")]
        boxes = [
            line._replace(x0=line.x0 + step * at, x1=line.x0 + step * (at + len(own)))
            for at, own in zip(starts, texts, strict=False)
        ]
    # A word's box is as high as its line of type, which is more than its ink.
    top, bottom = line.y0 - 0.15 * line.height, line.y1 + 0.15 * line.height
    return [
        Word(own, box._replace(y0=top, y1=bottom), min(confidence, 0.9999))
        for own, box in zip(texts, boxes, strict=True)
    ]
