"""Splits a PDF page into the text that the file states and the pixels that only OCR can read."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import pypdfium2 as pdfium
import pypdfium2.raw as pdfium_c

from formtree.errors import PageError
from formtree.geometry import enclose
from formtree.limits import Limits, check_word_count
from workers.formats.paged_file import Layers
from workers.formats.pdf.fields import Field, hidden, interior, lay_out, read_fields
from workers.formats.pdf.rendering import render_grey, scale_for
from workers.formats.pdf.text import UNKNOWN, TextObject, read_text_objects
from workers.formats.pdf.trust import trusted_objects
from workers.formats.pdf.view import View
from workers.imaging.pixels import WHITE, WORKING_PIXELS, Grey, scale_into, window
from workers.imaging.transform import PageTransform
from workers.ocr.engine import OcrEngine
from workers.opencv import cv2
from workers.text.glyphs import Glyph, Run, join_runs

_PRINT_PIXELS = 2.2e6  # about 150 dpi
_LONGEST_WORDS = 20  # characters, on average
_VISIBLE = 20  # grey levels


def split_layers(page: pdfium.PdfPage, engine: OcrEngine, limits: Limits) -> Layers:
    text_page = page.get_textpage()
    check_word_count(text_page.count_chars() // _LONGEST_WORDS, limits)
    scan = _scan_pixels(page)
    pixels = scan * scale_into(scan, *WORKING_PIXELS) ** 2 if scan else _PRINT_PIXELS
    view = View(page, scale_for(page, max(pixels, _PRINT_PIXELS)))
    objects = read_text_objects(text_page, view)
    fields = read_fields(page, view)

    whole = rest = render_grey(page, view.scale)
    if scan and not objects and not fields and whole.min() == WHITE:
        _check_images_decode(page)
    if objects:
        _show(objects, False)
        rest = render_grey(page, view.scale)
        # Text that changes no pixel is hidden: another program's OCR, or what lies under a redaction.
        change = cv2.absdiff(whole, rest)
        for source in objects:
            source.glyphs = _visible(source.glyphs, change)
        visible = [source for source in objects if source.glyphs]
        objects = trusted_objects(visible, whole, engine)
        # Symbols with no Unicode meaning stay in the pixels, where they may be found to be boxes or ticks.
        objects = [source for source in objects if source.text.strip(UNKNOWN)]
        if len(objects) < len(visible):
            _show(visible, True)
            _show(objects, False)
            rest = render_grey(page, view.scale)

    directions = Counter(
        g.quarter_turns for source in objects if not source.is_diagonal for g in source.glyphs
    )
    turns = directions.most_common(1)[0][0] if directions else 0
    transform = PageTransform.of(rest, turns)
    runs = join_runs(
        [transform.move_run(_known(source.glyphs)) for source in objects if not source.is_diagonal]
    )
    runs += [transform.move_run(run) for run in _watermarks(objects)]
    rest = transform.move_image(rest)
    if fields:
        with hidden(page, fields):
            blank = transform.move_image(render_grey(page, view.scale))
        turned = [replace(field, box=transform.move_box(field.box)) for field in fields]
        runs += _take_fields(turned, rest, blank, view.scale)
    return Layers([run for run in runs if run], rest, turns, view.scale, min(scan or rest.size, rest.size))


def _scan_pixels(page: pdfium.PdfPage) -> float:
    """Return the page's area in pixels of the finest image that covers much of it, or 0 without one."""
    page_area = page.get_width() * page.get_height()
    finest = 0.0
    for image in page.get_objects([pdfium_c.FPDF_PAGEOBJ_IMAGE]):
        left, bottom, right, top = image.get_bounds()
        share = (right - left) * (top - bottom) / page_area if page_area else 0
        width, height = image.get_px_size()
        if share > 0.3 and width * height > 1e5:
            finest = max(finest, width * height / share)
    return finest


def _check_images_decode(page: pdfium.PdfPage) -> None:
    """Raise `PageError` for a damaged image, which PDFium would draw as white paper."""
    for image in page.get_objects([pdfium_c.FPDF_PAGEOBJ_IMAGE]):
        try:
            image.get_bitmap().close()
        except pdfium.PdfiumError as error:
            raise PageError("The page's image is damaged and cannot be decoded.") from error


def _show(objects: Sequence[TextObject], is_shown: bool) -> None:
    for source in objects:
        pdfium_c.FPDFPageObj_SetIsActive(source.handle, is_shown)


def _visible(glyphs: Run, change: Grey) -> Run:
    def shows(part: Run) -> bool:
        patch = change[window(enclose(glyph.box for glyph in part), 0.5)]
        return bool(patch.size and patch.max() > _VISIBLE)

    if not shows(glyphs):
        return []
    # Single glyphs are judged only where some may be cut off or covered.
    if all(shows(glyphs[start : start + 2]) for start in range(0, len(glyphs), 4)):
        return glyphs
    return [glyph for glyph in glyphs if shows([glyph])]


def _known(glyphs: Run) -> Run:
    return [glyph for glyph in glyphs if glyph.text != UNKNOWN]


def _watermarks(objects: Sequence[TextObject]) -> list[list[Glyph]]:
    """Return each diagonal text as one run, marked as turned so that it is not broken into lines."""
    return [
        [replace(glyph, quarter_turns=1) for glyph in _known(source.glyphs)]
        for source in objects
        if source.is_diagonal
    ]


def _take_fields(fields: Sequence[Field], rest: Grey, blank: Grey, scale: float) -> list[Run]:
    """Return the fields' text, and erase it from `rest`. Their borders stay there, to be found as rules."""
    runs = [run for field in fields for run in lay_out(field, rest, blank, scale)]
    for field in fields:
        inside = interior(field, scale)
        rest[inside] = blank[inside]
    return runs
