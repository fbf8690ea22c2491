"""Reads a copy of a known form, blank by blank."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from math import prod

from formtree.layout.rows import group_rows
from formtree.page import Filling, FormCopy, Line, Page, join_words
from formtree.templates.matching import Transform, fit_pages
from formtree.templates.template import Blank, BlankKind, Template, TemplatePage
from workers.imaging.pixels import Grey
from workers.ocr.engine import OcrEngine
from workers.templates.alignment import align
from workers.templates.canvas import Canvas, decode_picture
from workers.templates.confidence import chance_of
from workers.templates.handwriting import HandwritingReader
from workers.templates.laid_copy import BlankReading, LaidCopy, gap
from workers.templates.shapes import borrowed_shape
from workers.templates.texts import InkReader, read_words
from workers.templates.ticks import read_box, read_signature
from workers.templates.writing import PrintedForm, Writing

_KEPT_FORMS = 8


class CopyReader:
    def __init__(self, engine: OcrEngine, handwriting: bool = False) -> None:
        self._engine, self._handwriting = engine, HandwritingReader() if handwriting else None
        self._printed_form = lru_cache(_KEPT_FORMS)(
            lambda picture, canvas: PrintedForm(decode_picture(picture), canvas)
        )

    def read(self, page: Page, image: Grey | None, template: Template, page_no: int) -> Page:
        """Return the page as the template's print, its fillings, and what is written outside them.

        `image` is the upright picture of the page. Without it, the page's own words fill the blanks.
        A page that does not lie on the print is returned as it is.
        """
        copy = self.lay(page, image, template.pages[page_no - 1])
        return compose_copy(copy, self.read_blanks(copy), template.key, page_no) if copy else page

    def lay(self, page: Page, image: Grey | None, form: TemplatePage) -> LaidCopy | None:
        if (fit := fit_pages(form.print, page)) is None:
            return None
        if image is None or not form.picture:
            return LaidCopy(page, form, fit.transform, None)
        return LaidCopy(page, form, fit.transform, self.writing_on(image, fit.transform, form))

    def writing_on(self, image: Grey, transform: Transform, form: TemplatePage) -> Writing:
        """Return what the image has besides the form's print. `transform` leads from form to image."""
        printed = self._printed_form(form.picture, Canvas.of(form.print))
        return Writing(align(image, transform, printed.canvas, printed.darkness), printed)

    def read_blanks(self, copy: LaidCopy) -> list[BlankReading]:
        """Read each blank. One whose shape is not known yet may borrow that of a like value on the copy."""
        pixels = InkReader(copy, copy.writing, self._engine, self._handwriting) if copy.writing else None

        def read(blank: Blank, at: int) -> BlankReading:
            words, ink = copy.words.by_blank[at], copy.ink.by_blank[at]
            if blank.kind is BlankKind.BOX:
                return read_box(copy, blank, words, ink)
            if blank.kind is BlankKind.SIGNATURE:
                return read_signature(copy, blank, words, ink)
            if pixels is None or (words and copy.is_stated(words)):
                return read_words(copy, blank, words)
            return pixels.read(blank, words, ink)

        readings = [read(blank, at) for at, blank in enumerate(copy.form.blanks)]
        texts = [" ".join(map(join_words, reading.lines)) for reading in readings]
        for at, blank in enumerate(copy.form.blanks):
            if (
                not blank.shape
                and texts[at]
                and (shape := borrowed_shape(texts[at], texts[:at] + texts[at + 1 :]))
            ):
                readings[at] = read(replace(blank, shape=shape), at)
        return readings


def compose_copy(copy: LaidCopy, read: Sequence[BlankReading], template_key: str, page_no: int) -> Page:
    page, transform, canvas = copy.page, copy.transform, copy.canvas
    lines = [
        Line(tuple(replace(w, box=transform.move(w.box)) for w in line.words))
        for line in copy.form.print.lines
    ]
    fillings, count = [], len(copy.form.print.words)
    for blank, own in zip(copy.form.blanks, read, strict=True):
        indices = []
        for line in own.lines:
            lines.append(Line(tuple(replace(w, box=transform.move(canvas.fractions(w.box))) for w in line)))
            indices.append(tuple(range(count, count := count + len(line))))
        fillings.append(Filling(blank.key, tuple(indices), prod(map(chance_of, own.evidence)), own.has_ink))
    lines += _joined(_outside_blanks(copy), page)
    form_copy = FormCopy(
        template_key, page_no, tuple(transform), tuple(fillings), chance_of(copy.page_evidence())
    )
    return replace(page, lines=tuple(lines), copy=form_copy)


def _joined(lines: Iterable[Line], page: Page) -> Iterator[Line]:
    """Join the pieces of a line that stand a space apart. OCR of a patch may find each word on its own."""
    for joined, *others in group_rows(lines, lambda line: line.box):
        for line in others:
            is_near = (line.box.x0 - joined.box.x1) * page.width < line.box.height * page.height
            if is_near and not (line.words[0].is_upright or joined.words[-1].is_upright):
                joined = Line(joined.words + line.words)
            else:
                yield joined
                joined = line
        yield joined


def _outside_blanks(copy: LaidCopy) -> Iterator[Line]:
    """Yield the page's lines with just the words that are neither print nor in a blank: stamps and notes."""
    inked = [mark.box for mark in copy.ink.loose]
    has_pixels = bool(inked) or any(copy.ink.by_blank)
    # Where there are pixels, they tell a note from a misread word of the print.
    loose = {
        mark.word
        for mark in copy.words.loose
        if not has_pixels or any(gap(mark.box, box) < 0 for box in inked)
    }
    printed = {word.text for word in copy.form.print.words}
    indices = iter(range(len(copy.page.words)))
    for line in copy.page.lines:
        words = zip(line.words, indices, strict=False)
        kept = tuple(
            word
            for word, at in words
            if (at in loose and not word.is_check_box) or (word.is_upright and word.text not in printed)
        )
        if kept:
            yield Line(kept)
