"""Reads one page of a file into a `Page`."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from formtree.findings import Finding, Severity
from formtree.geometry import Box
from formtree.limits import Limits, check_word_count
from formtree.page import Line, Page, TextSource
from workers.formats.files import checked_page_count, open_file
from workers.formats.paged_file import Layers, PagedFile, Scan
from workers.imaging.papers import as_corners, find_papers, flatten, has_perspective, without_shadows
from workers.imaging.pixels import WORKING_PIXELS, Grey, resize, scale_into
from workers.marks.box_detector import BoxDetector
from workers.marks.codes import read_codes
from workers.marks.page_layout import compose_layout, usual_type_height
from workers.ocr.engine import OcrEngine
from workers.ocr.orientation import find_keystone
from workers.ocr.registry import DEFAULT_ENGINE, load_engine
from workers.ocr.scans import find_lettering, read_patches, read_scan, read_stamps
from workers.ocr.strips import detect_lines
from workers.ocr.unread import unread_text_findings
from workers.opencv import cv2
from workers.text.dollars import with_dollar_signs
from workers.text.glyphs import Run

_DEFAULT_LIMITS = Limits()
_LONGEST_SIDE = 30_000  # OpenCV cannot warp a longer image
# A page's source is still its text layer when OCR adds no more glyphs than a logo has.
_LOGO_GLYPHS = 40

# Given a scan, its page's number and its pixels for each of the file's units, it may return the page.
Shortcut = Callable[[Grey, int, float], Page | None]


class PageReader:
    """Reads pages one at a time, and keeps its last file open for the next page. It is not thread-safe."""

    def __init__(
        self,
        ocr: str = DEFAULT_ENGINE,
        limits: Limits = _DEFAULT_LIMITS,
        threads: int = 1,
        straighten: bool = True,
    ) -> None:
        """Load the OCR engine. With `straighten` off, scans are not flattened, turned or levelled."""
        cv2.setNumThreads(threads)
        self._ocr = ocr
        self._limits = limits
        self._threads = threads
        self._straighten = straighten
        self._engine = load_engine(ocr, threads)
        self.box_detector = BoxDetector(threads)
        self._file: PagedFile | None = None
        self._file_key: tuple[object, ...] = ()

    def read(self, path: Path, number: int, shortcut: Shortcut | None = None) -> Page:
        """Read a page, counted from 1. Raises `PageError` for a bad page, `DocumentError` for a bad file.

        `shortcut` is asked first about a plain scan.
        """
        content = self._open(path).content(number, lambda: self._text_layer_engine)
        if shortcut and content.stamps is None:
            if isinstance(content, Scan):
                page = None if content.corners else shortcut(content.image, number, 1)
            elif content.runs or content.findings or content.e_invoice:
                page = None
            else:
                page = shortcut(content.rest, number, content.scale)
            if page:
                return page
        if isinstance(content, Scan):
            return self._read_image(content, number)
        return self._read_layers(content, number)

    def count_pages(self, path: Path) -> int:
        """Return what `files.count_pages` does, and keep the file open for its pages."""
        return checked_page_count(self._open(path), self._limits)

    @property
    def engine(self) -> OcrEngine:
        return self._engine

    def close(self) -> None:
        if self._file:
            self._file.close()
        self._file = None

    @cached_property
    def _text_layer_engine(self) -> OcrEngine:
        """Return the engine that checks text layers. It is RapidOCR, whichever engine reads the scans."""
        is_rapid = self._ocr.startswith(DEFAULT_ENGINE)
        return self._engine if is_rapid else load_engine(DEFAULT_ENGINE, self._threads)

    def _open(self, path: Path) -> PagedFile:
        status = path.stat() if path.exists() else None
        key = (path, status and (status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns))
        if self._file is None or key != self._file_key:
            self.close()
            self._file, self._file_key = open_file(path, self._limits), key
        return self._file

    def _read_image(self, scan: Scan, number: int) -> Page:
        height, width = scan.image.shape
        scale = min(scale_into(scan.image.size, *WORKING_PIXELS), _LONGEST_SIDE / max(width, height))
        image = resize(scan.image, width * scale, height * scale)
        stamps = None if scan.stamps is None else resize(scan.stamps, width * scale, height * scale)
        return self._read_pixels(Scan(image, stamps, scan.corners), number, scale, scan.image.size)

    def _read_pixels(self, scan: Scan, number: int, scale: float, scanned_pixels: float) -> Page:
        image, stamps, corners = scan.image, scan.stamps, scan.corners if self._straighten else ()
        papers = find_papers(image) if self._straighten and not corners else []
        if len(papers) == 1 and has_perspective(papers[0], image):
            corners = papers[0]
        quads = [] if corners else detect_lines(self._engine, image, scanned_pixels)
        if self._straighten and (keystone := find_keystone(image, quads)) is not None:
            corners = as_corners(keystone, image)
        if corners:
            image = without_shadows(flatten(image, corners))
            stamps = None if stamps is None else flatten(stamps, corners)
            scanned_pixels *= image.size / scan.image.size
            quads = detect_lines(self._engine, image, scanned_pixels)
        transform, upright, runs, inks = read_scan(
            self._engine, image, quads, scanned_pixels, self._straighten, self._limits
        )
        if stamps is not None:
            runs += read_stamps(self._engine, transform.move_image(stamps))
        several = [_several_papers(len(papers), number)] if len(papers) > 1 else []
        return replace(
            self._compose(number, upright, runs, scale, TextSource.OCR),
            rotation=90 * transform.quarter_turns,
            skew=transform.skew,
            corners=corners,
            findings=(*several, *unread_text_findings(inks, number)),
        )

    def _read_layers(self, layers: Layers, number: int) -> Page:
        image, stated, turns, skew = layers.rest, layers.runs, layers.quarter_turns, 0.0
        if not stated:
            page = self._read_pixels(Scan(image, layers.stamps), number, layers.scale, layers.scanned_pixels)
            return replace(page, findings=page.findings + layers.findings, e_invoice=layers.e_invoice)
        stated_glyphs = sum(map(len, stated))
        patches, letters = find_lettering(image, min(usual_type_height(stated, image), image.size**0.5 / 50))
        if letters > max(stated_glyphs, _LOGO_GLYPHS):
            quads = detect_lines(self._engine, image, layers.scanned_pixels)
            transform, upright, recognised, inks = read_scan(
                self._engine, image, quads, layers.scanned_pixels, self._straighten, self._limits
            )
            # The text layer or the scan, whichever holds more of the text, decides which way is up.
            if sum(map(len, recognised)) >= stated_glyphs:
                image, stated = upright, [transform.move_run(run) for run in stated]
                turns, skew = (turns + transform.quarter_turns) % 4, transform.skew
            elif transform.quarter_turns or transform.skew:
                recognised, inks = read_patches(self._engine, image, patches)
        else:
            recognised, inks = read_patches(self._engine, image, patches)

        is_mixed = sum(map(len, recognised)) > min(_LOGO_GLYPHS, stated_glyphs)
        source = TextSource.MIXED if is_mixed else TextSource.TEXT_LAYER
        page = self._compose(number, image, stated + recognised, layers.scale, source)
        findings = (*layers.findings, *unread_text_findings(inks, number, beside_text_layer=True))
        return replace(page, rotation=90 * turns, skew=skew, findings=findings, e_invoice=layers.e_invoice)

    def _compose(self, number: int, image: Grey, runs: list[Run], scale: float, source: TextSource) -> Page:
        layout = compose_layout(image, runs, self._engine, self.box_detector)
        check_word_count(sum(len(line.words) for line in layout.lines), self._limits)
        height, width = image.shape

        def fraction(box: Box) -> Box:
            sides = (width, height, width, height)
            return Box(*(min(1.0, max(0.0, float(at / side))) for at, side in zip(box, sides, strict=True)))

        read = with_dollar_signs(layout.lines) if source is TextSource.OCR else layout.lines
        lines = [Line(tuple(replace(w, box=fraction(w.box)) for w in line.words)) for line in read]
        return Page(
            number=number,
            # In the file's own pixels or points, from which `render_upright` rebuilds the canvas.
            width=width / scale,
            height=height / scale,
            lines=tuple(sorted(lines, key=lambda line: (line.box.y0, line.box.x0))),
            rules=tuple(map(fraction, layout.rules)),
            ink=tuple(map(fraction, layout.ink)),
            text_source=source if lines else TextSource.NONE,
            codes=read_codes(image),
        )


def _several_papers(count: int, number: int) -> Finding:
    message = (
        f"The page shows {count} separate papers, which are read as one. "
        "Scan each on its own, or save the page as an image."
    )
    return Finding("several_papers", Severity.ERROR, message, number)
