"""Opens a blank fillable form, and reads its widgets from `NAME.fields.json.gz` beside it."""

import gzip
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as pdfium_c

from formtree.geometry import Box

_CHECK_BOXES = ("checkbox", "radio")
_FILLABLE = ("text", "choice", "signature", *_CHECK_BOXES)


@dataclass(frozen=True)
class Widget:
    box: Box  # in points, from the page's top left
    is_check_box: bool
    label: str  # its author's description, which often names the section, row and column too
    is_multiline: bool = False
    is_comb: bool = False
    most_characters: int | None = None


def open_form(form: Path) -> pdfium.PdfDocument:
    """Return the form as it prints: with its widgets' borders, and without a viewer's highlight."""
    document = pdfium.PdfDocument(form)
    document.init_forms()
    if document.formenv:
        pdfium_c.FPDF_SetFormFieldHighlightAlpha(document.formenv, 0)
    return document


def page_box(page: pdfium.PdfPage, left: float, bottom: float, right: float, top: float) -> Box:
    """Return a rectangle of the PDF's own coordinates in points from the page's top left."""
    x, _, _, y = page.get_cropbox()
    return Box(min(left, right) - x, y - max(bottom, top), max(left, right) - x, y - min(bottom, top))


def read_widgets(form: Path, page: pdfium.PdfPage, number: int) -> list[Widget]:
    """Return the visible widgets that a person can fill in on a page, counted from 1."""
    listed = json.loads(gzip.decompress(form.with_suffix(".fields.json.gz").read_bytes()))
    return [
        Widget(
            page_box(page, *widget["rect"]),
            widget["type"] in _CHECK_BOXES,
            widget.get("xfa_speak") or widget.get("tooltip") or widget.get("xfa_caption", ""),
            bool(widget.get("multiline")),
            bool(widget.get("comb") and widget.get("maxlen")),
            widget.get("maxlen"),
        )
        for widget in listed
        if widget["page"] == number - 1 and _is_fillable(widget)
    ]


def _is_fillable(widget: dict[str, Any]) -> bool:
    # Widgets that a script unlocks are marked read-only too, so that mark says nothing.
    is_preset = widget["type"] not in _CHECK_BOXES and str(widget.get("value", "")).strip()
    is_bar_code = "barcode" in widget.get("name", "").casefold()
    return widget["type"] in _FILLABLE and not (widget.get("hidden") or is_preset or is_bar_code)
