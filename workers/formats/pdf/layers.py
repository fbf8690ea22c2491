"""Splits a PDF page into the text that the file states and the pixels that only OCR can read."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

import pypdfium2 as pdfium
import pypdfium2.raw as pdfium_c

from formtree.errors import PageError
from formtree.limits import Limits, check_word_count
from workers.formats.paged_file import Layers
from workers.formats.pdf.fields import BLACK, Field, hidden, interior, is_blacked_out, lay_out, read_fields
from workers.formats.pdf.rendering import render_colour, render_grey, scale_for
from workers.formats.pdf.respelling import respell
from workers.formats.pdf.text import UNKNOWN, TextObject, read_text_objects
from workers.formats.pdf.trust import trusted_objects
from workers.formats.pdf.view import View
from workers.formats.pdf.visibility import drop_unseen_glyphs, show
from workers.formats.pdf.widgets import Form
from workers.imaging.pixels import WHITE, WORKING_PIXELS, Grey, scale_into, window
from workers.imaging.stamps import separate_stamps
from workers.imaging.transform import PageTransform
from workers.ocr.engine import OcrEngine
from workers.text.glyphs import Glyph, Run, join_runs

_LEVEL_WEIGHT = 3
_PRINT_PIXELS = 2.2e6  # about 150 dpi
_LONGEST_WORDS = 20  # characters, on average


def split_layers(
    page: pdfium.PdfPage, form: Callable[[], Form], number: int, engine: OcrEngine, limits: Limits
) -> Layers:
    text_page = page.get_textpage()
    check_word_count(text_page.count_chars() // _LONGEST_WORDS, limits)
    scan = _scan_pixels(page)
    pixels = scan * scale_into(scan, *WORKING_PIXELS) ** 2 if scan else _PRINT_PIXELS
    view = View(page, scale_for(page, max(pixels, _PRINT_PIXELS)))
    objects = read_text_objects(text_page, view)
    fields = read_fields(page, form, number, view)

    whole = rest = render_grey(page, view.scale)
    if scan and not objects and not fields and whole.min() == WHITE:
        _check_images_decode(page)
    stamps = None
    if scan and not objects and not fields and _has_colour_image(page):
        rest, stamps = separate_stamps(render_colour(page, view.scale)) or (rest, None)
    if objects:
        rest = drop_unseen_glyphs(objects, whole, lambda: render_grey(page, view.scale))
        visible = [source for source in objects if source.glyphs]
        respell(visible, whole, engine)
        objects = trusted_objects(visible, whole, engine)
        # Symbols with no Unicode meaning stay in the pixels, where they may be found to be boxes or ticks.
        objects = [source for source in objects if source.text.strip(UNKNOWN)]
        if len(objects) < len(visible):
            show(visible, True)
            show(objects, False)
            rest = render_grey(page, view.scale)

    turns = _quarter_turns(objects)
    transform = PageTransform.of(rest, turns)
    runs = join_runs(
        [transform.move_run(run) for source in objects if not source.is_diagonal for run in source.runs]
    )
    runs += [transform.move_run(run) for run in _watermarks(objects)]
    rest = transform.move_image(rest)
    if fields:
        with hidden(page, fields):
            blank = transform.move_image(render_grey(page, view.scale))
        turned = [
            replace(
                field, box=transform.move_box(field.box), covers=tuple(map(transform.move_box, field.covers))
            )
            for field in fields
        ]
        runs += _take_fields(turned, rest, blank, view.scale)
    detail = min(scan or rest.size, rest.size)
    return Layers([run for run in runs if run], rest, turns, view.scale, detail, stamps=stamps)


def _quarter_turns(objects: Sequence[TextObject]) -> int:
    """Return the turn that stands the text upright. A table's upright headings may have half its letters."""
    directions = Counter({0: 0})
    for glyph in (glyph for source in objects if not source.is_diagonal for glyph in source.glyphs):
        directions[glyph.quarter_turns] += _LEVEL_WEIGHT if glyph.is_level else 1
    return directions.most_common(1)[0][0]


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


def _has_colour_image(page: pdfium.PdfPage) -> bool:
    images = page.get_objects([pdfium_c.FPDF_PAGEOBJ_IMAGE])
    return any(image.get_metadata().bits_per_pixel > 8 for image in images)


def _check_images_decode(page: pdfium.PdfPage) -> None:
    """Raise `PageError` for a damaged image, which PDFium would draw as white paper."""
    for image in page.get_objects([pdfium_c.FPDF_PAGEOBJ_IMAGE]):
        try:
            image.get_bitmap().close()
        except pdfium.PdfiumError as error:
            raise PageError("The page's image is damaged and cannot be decoded.") from error


def _watermarks(objects: Sequence[TextObject]) -> list[list[Glyph]]:
    """Return each diagonal text as one run, marked as turned so that it is not broken into lines."""
    return [
        [replace(glyph, quarter_turns=1) for run in source.runs for glyph in run]
        for source in objects
        if source.is_diagonal
    ]


def _take_fields(fields: Sequence[Field], rest: Grey, blank: Grey, scale: float) -> list[Run]:
    """Return the fields' text, and erase it from `rest`. Their borders stay there, to be found as rules.

    A field that is partly covered stays in the pixels, so that OCR reads no more of it than shows.
    """
    exact = [field for field in fields if not field.covers and not is_blacked_out(field, rest, scale)]
    runs = [run for field in exact for run in lay_out(field, rest, blank, scale)]
    erased = [interior(field, scale) for field in exact]
    # Dark writing on a black box is not meant to be seen, but OCR would find it.
    for field in fields:
        if is_blacked_out(field, rest, scale):
            patch = rest[window(field.box)]
            patch[patch < BLACK] = 0
    # PDFium draws widgets over all other annotations, whatever their order.
    erased += [window(cover) for field in fields for cover in field.covers]
    for inside in erased:
        rest[inside] = blank[inside]
    return runs
