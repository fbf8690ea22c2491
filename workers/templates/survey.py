"""Finds the print and the blanks of a form's page, from its copies or from the empty form."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import numpy as np

from formtree.geometry import Box
from formtree.limits import Limits
from formtree.page import Line, Page, TextSource
from formtree.templates.matching import Fit, Transform, fit_pages, word_key
from formtree.templates.template import Blank, BlankKind, TemplatePage
from workers.imaging.pixels import Grey, window
from workers.marks.box_detector import BoxDetector
from workers.marks.page_layout import compose_layout
from workers.ocr.engine import OcrEngine
from workers.ocr.scans import read_scan
from workers.ocr.strips import detect_lines
from workers.templates.alignment import align
from workers.templates.assignment import assign_marks
from workers.templates.blanks import Found, find_blanks
from workers.templates.canvas import Canvas, decode_picture, encode_picture
from workers.templates.frames import Frames
from workers.templates.kinds import kind_of
from workers.templates.page_marks import answer_marks, marks_in_words
from workers.templates.print_marks import PrintMarks
from workers.templates.shared_picture import PRINT_SHARE, shared_picture, without_traces
from workers.templates.writing import PrintedForm, Writing

_READ_SHARE = 0.7  # OCR misreads a printed word now and then
_BOX_SHARE = 0.4
_LEAST_PICTURES = 4


def survey_page(copies: Sequence[tuple[Page, Grey | None]], engine: OcrEngine, page_no: int) -> TemplatePage:
    """Return the page's print, picture and blanks. Each copy comes with its upright picture, if there is one.

    A single copy is taken for the empty form.
    """
    first = _most_typical([page for page, _ in copies])
    canvas = Canvas.of(first)
    fitted = [(page, image, fit) for page, image in copies if (fit := _fit(first, page))]
    pictured = [(page, image, fit) for page, image, fit in fitted if image is not None]
    fits = [fit for *_, fit in fitted]
    share = PRINT_SHARE if first.text_source is TextSource.TEXT_LAYER else _READ_SHARE
    printed, picture, writings = _voted_print(first, fits, share), None, []
    if len(pictured) >= min(len(copies), _LEAST_PICTURES):
        # A word that fewer copies have may be a common answer. Its pixels decide.
        sure = _voted_print(first, fits, PRINT_SHARE).words
        words = [canvas.pixels(word.box) for word in sure if not word.is_check_box]
        seen = _check_boxes(printed, [(page, fit) for page, _, fit in fitted], canvas)
        picture, aligned = shared_picture(
            [(image, fit.transform) for _, image, fit in pictured], canvas, words, seen
        )
        if len(copies) > 1:
            printed = _read_print(picture, canvas, engine, printed)
            form = PrintedForm(picture, canvas)
            writings = [Writing(each, form) for each in aligned]
    boxes = _check_boxes(printed, [(page, fit) for page, _, fit in fitted], canvas)
    lines = (Line(tuple(word for word in line.words if not word.is_check_box)) for line in printed.lines)
    printed = replace(printed, number=page_no, lines=tuple(line for line in lines if line.words))
    if writings:
        marks = [
            answer_marks(writing, page, printed, fit.transform)
            for writing, (page, _, fit) in zip(writings, pictured, strict=True)
        ]
    else:
        marks = [marks_in_words(page, printed, fit.transform, canvas) for page, _, fit in fitted]
    found = find_blanks(_frames(printed, picture, boxes, canvas), marks if len(copies) > 1 else [])
    if picture is not None:
        found = [each for each in found if each.written or _is_empty(picture, each.regions[0])]
        written = [each.mark.box for blank in found if not blank.is_box for each in blank.written]
        picture = without_traces(picture, aligned, written, printed, canvas)
    blanks = [
        _blank(f"{page_no}.{n}", each, writings, engine, printed, canvas) for n, each in enumerate(found, 1)
    ]
    return TemplatePage(printed, tuple(blanks), "" if picture is None else encode_picture(picture))


def survey_again(
    known: TemplatePage, copies: Sequence[tuple[Page, Grey | None]], engine: OcrEngine, page_no: int
) -> TemplatePage:
    """Return the page with the blanks that these copies show outside its own. Its print stays as it is."""
    if not known.picture:
        return known
    canvas = Canvas.of(known.print)
    form, writings, marks = PrintedForm(decode_picture(known.picture), canvas), [], []
    for page, image in copies:
        if image is not None and (fit := fit_pages(known.print, page)):
            writings.append(Writing(align(image, fit.transform, canvas, form.darkness), form))
            own = answer_marks(writings[-1], page, known.print, fit.transform)
            marks.append(assign_marks(own, known.blanks, canvas).loose)
    taken = [canvas.pixels(region) for blank in known.blanks for region in blank.regions]
    found = (each for each in find_blanks(Frames(known.print, taken, canvas), marks) if each.written)
    new = [each for each in found if not each.is_box]
    first = len(known.blanks) + 1
    added = (
        _blank(f"{page_no}.{n}", each, writings, engine, known.print, canvas)
        for n, each in enumerate(new, first)
    )
    return replace(known, blanks=(*known.blanks, *added))


def _fit(first: Page, page: Page) -> Fit | None:
    own = Fit(Transform(), {index: index for index in range(len(page.words))})
    return own if page is first else fit_pages(first, page)


def _most_typical(pages: Sequence[Page]) -> Page:
    """Return the copy with the most words that others have too."""
    counts = Counter(text for page in pages for text in {word.text for word in page.words})
    return max(pages, key=lambda page: sum(2 * counts[word.text] > len(pages) for word in page.words))


def _voted_print(first: Page, fits: Sequence[Fit], share: float) -> Page:
    """Return the first copy with only the words that this share of the copies have in the same place."""
    votes = Counter(index for fit in fits for index in fit.pairs)
    indices = iter(range(len(first.words)))
    lines = (
        tuple(word for word, at in zip(line.words, indices, strict=False) if votes[at] >= share * len(fits))
        for line in first.lines
    )
    kept = tuple(Line(words) for words in lines if words)
    return Page(1, first.width, first.height, kept, first.rules, text_source=first.text_source)


def _read_print(picture: Grey, canvas: Canvas, engine: OcrEngine, voted: Page) -> Page:
    """Read the shared picture, on which no answer touches a caption. A text layer's words stay."""
    quads = detect_lines(engine, picture, picture.size)
    runs = read_scan(engine, picture, quads, picture.size, False, Limits())[2]
    layout = compose_layout(picture, runs, engine, _box_detector())
    lines = [
        Line(tuple(replace(w, box=canvas.fractions(w.box)) for w in line.words)) for line in layout.lines
    ]
    if voted.text_source is TextSource.TEXT_LAYER:
        lines = [*voted.lines, *(Line((word,)) for line in lines for word in line.words if word.is_check_box)]
    lines.sort(key=lambda line: (line.box.y0, line.box.x0))
    rules, ink = (tuple(map(canvas.fractions, boxes)) for boxes in (layout.rules, layout.ink))
    return replace(voted, lines=tuple(lines), rules=rules, ink=ink)


@cache
def _box_detector() -> BoxDetector:
    return BoxDetector()


def _check_boxes(printed: Page, copies: Sequence[tuple[Page, Fit]], canvas: Canvas) -> list[Box]:
    """Return the boxes of the print, and those that enough copies show in one place."""
    boxes = [canvas.pixels(word.box) for word in printed.words if word.is_check_box]
    seen: list[list[Box]] = []
    for page, fit in copies:
        back = fit.transform.inverse()
        for box in (canvas.pixels(back.move(word.box)) for word in page.words if word.is_check_box):
            same = next((own for own in seen if own[0].contains(box.center_x, box.center_y)), None)
            seen.append([box]) if same is None else same.append(box)
    for own in seen:
        box = Box(*np.median(own, axis=0).tolist())
        is_new = not any(other.overlap_x(box) > 0 and other.overlap_y(box) > 0 for other in boxes)
        if is_new and len(own) >= _BOX_SHARE * len(copies):
            boxes.append(box)
    return boxes


def _frames(printed: Page, picture: Grey | None, boxes: Sequence[Box], canvas: Canvas) -> Frames:
    if picture is None:
        return Frames(printed, boxes, canvas)
    marks = PrintMarks(picture, canvas.type_height, list(map(canvas.pixels, printed.rules)))
    words = [canvas.pixels(word.box) for word in printed.words if len(word_key(word)) > 1]
    squares = [
        box
        for box in marks.squares()
        if all(
            min(box.overlap_x(other), box.overlap_y(other)) < 0.5 * box.width for other in (*boxes, *words)
        )
    ]
    return Frames(printed, [*boxes, *squares], canvas, marks.short_lines(), marks.dotted_lines())


def _is_empty(picture: Grey, region: Box) -> bool:
    """Return whether the middle of a region is free of print, unlike a bar code or a number in a ring."""
    middle = picture[window(region, -0.3 * min(region.width, region.height))]
    return not middle.size or bool((middle < 128).mean() < 0.05)


def _blank(
    key: str, found: Found, writings: Sequence[Writing], engine: OcrEngine, printed: Page, canvas: Canvas
) -> Blank:
    kind = kind_of(found, writings, engine, printed)
    return Blank(
        key, kind, tuple(map(canvas.fractions, found.regions)), found.is_comb and kind is BlankKind.TEXT
    )
