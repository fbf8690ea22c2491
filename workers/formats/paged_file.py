"""What the reader needs from an open file, whatever its format."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from PIL import Image

from formtree.e_invoice import EInvoice
from formtree.findings import Finding
from formtree.page import Corners
from workers.imaging.pixels import Grey
from workers.ocr.engine import OcrEngine
from workers.text.glyphs import Run


@dataclass(frozen=True)
class Scan:
    """A page that has only pixels, at the file's own size."""

    image: Grey
    stamps: Grey | None = None  # those that were taken off the image
    corners: Corners = ()  # of this page's sheet, if the image shows several


@dataclass(frozen=True)
class Layers:
    """A page that may state its text. Text and picture share their pixels, turned so the text is upright."""

    runs: list[Run]
    rest: Grey  # the page without those runs
    quarter_turns: int
    scale: float  # pixels for each of the file's own units, such as points
    scanned_pixels: float  # how much detail the rest holds
    e_invoice: EInvoice | None = None
    findings: tuple[Finding, ...] = ()
    stamps: Grey | None = None  # those that were taken off a scan


class PagedFile(Protocol):
    """An open file. Pages are numbered from 1, and a page that cannot be read raises `PageError`."""

    page_count: int

    def check(self) -> None:
        """Raise `DocumentError` for a fault of the whole file that shows without reading its pages."""

    def content(self, number: int, load_ocr: Callable[[], OcrEngine]) -> Scan | Layers:
        """Return a page for the reader. `load_ocr` gives an engine for checking text that the file states."""

    def picture(self, number: int) -> tuple[Image.Image, float]:
        """Return a page in RGB, and its pixels for each of the file's own units."""

    def close(self) -> None: ...
