"""Reads filled form fields and typed annotations. The file gives their text, and the pixels its position."""

import ctypes
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as pdfium_c

from formtree.geometry import Box
from formtree.page import CHECKED, UNCHECKED
from workers.formats.pdf.view import View
from workers.imaging.pixels import Grey, Mask, rectangle, window
from workers.opencv import cv2
from workers.text.glyphs import ASCENT, DESCENT, Glyph, Run

_UNSEEN = pdfium_c.FPDF_ANNOT_FLAG_HIDDEN | pdfium_c.FPDF_ANNOT_FLAG_NOVIEW
_PASSWORD, _MULTILINE, _COMB = 1 << 13, 1 << 12, 1 << 24
_USUAL_SIZE = 10.0  # points
_ADVANCE = 0.5  # of an average character, in ems
_BORDER = 1.5  # points


@dataclass(frozen=True)
class Field:
    index: int  # among the page's annotations
    box: Box
    text: str
    size: float = 0.0  # of its type, in pixels
    wraps: bool = False
    is_comb: bool = False

    @property
    def is_check_box(self) -> bool:
        return self.text in (CHECKED, UNCHECKED)


def read_fields(page: pdfium.PdfPage, view: View) -> list[Field]:
    fields = []
    for index in range(pdfium_c.FPDFPage_GetAnnotCount(page)):
        with _annotation(page, index) as annotation:
            field = _read_field(page.formenv, annotation, index, view)
        if field and field.text.strip() and Box(0, 0, view.width, view.height).contains(*_centre(field.box)):
            fields.append(field)
    return fields


@contextmanager
def hidden(page: pdfium.PdfPage, fields: Sequence[Field]) -> Iterator[None]:
    def toggle() -> None:
        for field in fields:
            with _annotation(page, field.index) as annotation:
                flags = pdfium_c.FPDFAnnot_GetFlags(annotation)
                pdfium_c.FPDFAnnot_SetFlags(annotation, flags ^ pdfium_c.FPDF_ANNOT_FLAG_HIDDEN)

    toggle()
    try:
        yield
    finally:
        toggle()


def interior(field: Field, scale: float) -> tuple[slice, slice]:
    """Return the index of the field's pixels without its border. A check box includes its border."""
    return window(field.box, scale if field.is_check_box else -_BORDER * scale)


def lay_out(field: Field, shown: Grey, blank: Grey, scale: float) -> list[Run]:
    """Return the field's glyphs. `shown` and `blank` are the upright page with the field and without it."""
    if field.is_check_box:
        return [[Glyph(field.text, field.box, is_entry=True)]]
    rows, columns = interior(field, scale)
    ink = _writing(shown[rows, columns], blank[rows, columns])
    bands = _bands(ink, field.size)
    size = min(field.size, field.box.height)
    texts = _wrap(field, size, len(bands))
    runs = []
    for number, text in enumerate(texts):
        if len(bands) == len(texts):
            band = bands[number]
            left, right = columns.start + band.x0, columns.start + band.x1
            middle = rows.start + band.center_y
            size = min(max(size, band.height), 1.6 * band.height) if len(text) > 2 else size
        else:
            # The file holds no drawing of the value, or one that we cannot match with it.
            left = field.box.x0 + _BORDER * scale
            right = min(field.box.x1, left + _ADVANCE * size * len(text))
            pitch = min(1.2 * size, field.box.height / len(texts))
            middle = field.box.y0 + (number + 0.5) * pitch if field.wraps else field.box.center_y
        half = (ASCENT + DESCENT) * size / 2
        runs.append(_spread(text, Box(left, middle - half, right, middle + half), field.is_comb))
    return runs


def _centre(box: Box) -> tuple[float, float]:
    return box.center_x, box.center_y


@contextmanager
def _annotation(page: pdfium.PdfPage, index: int) -> Iterator[Any]:
    annotation = pdfium_c.FPDFPage_GetAnnot(page, index)
    try:
        yield annotation
    finally:
        pdfium_c.FPDFPage_CloseAnnot(annotation)


def _string(getter: Callable[..., int], *arguments: Any) -> str:
    length = getter(*arguments, None, 0)
    buffer = ctypes.create_string_buffer(length)
    getter(*arguments, ctypes.cast(buffer, ctypes.POINTER(pdfium_c.FPDF_WCHAR)), length)
    return buffer.raw.decode("utf-16-le", errors="replace").replace("\0", "")


def _read_field(form: Any, annotation: Any, index: int, view: View) -> Field | None:
    rect = pdfium_c.FS_RECTF()
    if not pdfium_c.FPDFAnnot_GetRect(annotation, rect) or pdfium_c.FPDFAnnot_GetFlags(annotation) & _UNSEEN:
        return None
    box = view.box(rect.left, rect.bottom, rect.right, rect.top)
    if min(box.width, box.height) < 3 * view.scale:
        return None
    subtype = pdfium_c.FPDFAnnot_GetSubtype(annotation)
    if subtype == pdfium_c.FPDF_ANNOT_FREETEXT:
        text = _string(pdfium_c.FPDFAnnot_GetStringValue, annotation, b"Contents")
        return Field(index, box, text, _USUAL_SIZE * view.scale, wraps=True)
    if subtype != pdfium_c.FPDF_ANNOT_WIDGET or not form:
        return None

    kind = pdfium_c.FPDFAnnot_GetFormFieldType(form, annotation)
    if kind in (pdfium_c.FPDF_FORMFIELD_CHECKBOX, pdfium_c.FPDF_FORMFIELD_RADIOBUTTON):
        return Field(index, box, CHECKED if _is_checked(form, annotation) else UNCHECKED)
    stated_size = ctypes.c_float()
    pdfium_c.FPDFAnnot_GetFontSize(form, annotation, stated_size)
    size = (abs(stated_size.value) or _USUAL_SIZE) * view.scale
    flags = pdfium_c.FPDFAnnot_GetFormFieldFlags(form, annotation)
    value = _string(pdfium_c.FPDFAnnot_GetFormFieldValue, form, annotation)
    if kind == pdfium_c.FPDF_FORMFIELD_TEXTFIELD and not flags & _PASSWORD:
        return Field(index, box, value, size, wraps=bool(flags & _MULTILINE), is_comb=bool(flags & _COMB))
    if kind in (pdfium_c.FPDF_FORMFIELD_COMBOBOX, pdfium_c.FPDF_FORMFIELD_LISTBOX):
        labels = [
            _string(pdfium_c.FPDFAnnot_GetOptionLabel, form, annotation, option)
            for option in range(pdfium_c.FPDFAnnot_GetOptionCount(form, annotation))
            if pdfium_c.FPDFAnnot_IsOptionSelected(form, annotation, option)
        ]
        return Field(index, box, ", ".join(labels) or value, size)
    return None


def _is_checked(form: Any, annotation: Any) -> bool:
    """Return whether the box is checked, also where a program set its value but not its drawn state."""
    if pdfium_c.FPDFAnnot_IsChecked(form, annotation):
        return True
    value = _string(pdfium_c.FPDFAnnot_GetStringValue, annotation, b"V")
    own_value = _string(pdfium_c.FPDFAnnot_GetFormFieldExportValue, form, annotation)
    return value not in ("", "Off") and value == own_value


def _writing(shown: Grey, blank: Grey) -> Mask:
    """Return the pixels that the field adds to the page, without its background and its dividers."""
    if not shown.size:
        return np.zeros((1, 1), np.uint8)
    added: Mask = (cv2.absdiff(shown, blank) > 60) & (np.abs(shown - np.median(shown)) > 60)
    added[added.mean(axis=1) > 0.95] = False
    added[:, added.mean(axis=0) > 0.98] = False
    return added.astype(np.uint8)


def _bands(ink: Mask, size: float) -> list[Box]:
    """Return the bounds of each line of writing."""
    inked = cv2.morphologyEx(ink.max(axis=1, keepdims=True), cv2.MORPH_CLOSE, rectangle(1, 0.1 * size))
    bands = []
    for top, bottom in np.flatnonzero(np.diff(inked[:, 0], prepend=0, append=0)).reshape(-1, 2).tolist():
        columns = np.flatnonzero(ink[top:bottom].any(axis=0))
        if bottom - top > 0.3 * size and len(columns):
            bands.append(Box(int(columns[0]), top, int(columns[-1]) + 1, bottom))
    return bands


def _wrap(field: Field, size: float, drawn_lines: int) -> list[str]:
    if not field.wraps:
        return [" ".join(field.text.split())]
    paragraphs = [line.split() for line in field.text.splitlines() if line.strip()]
    if len(paragraphs) == drawn_lines:
        return [" ".join(words) for words in paragraphs]
    most = field.box.width / (_ADVANCE * size)
    lines = []
    for first, *rest in paragraphs:
        lines.append(first)
        for word in rest:
            if len(lines[-1]) + 1 + len(word) > most:
                lines.append(word)
            else:
                lines[-1] += f" {word}"
    return lines


def _spread(text: str, box: Box, in_comb: bool) -> Run:
    # A space is kept narrow, so that it is never taken for the end of the line.
    step = box.width / len(text)
    overhang = max(0.0, step - 0.5 * box.height) / 2
    return [
        Glyph(
            character,
            box._replace(
                x0=max(box.x0, box.x0 + index * step - overhang),
                x1=min(box.x1, box.x0 + (index + 1) * step + overhang),
            ),
            after_space=index == 0 or text[index - 1] == " ",
            in_comb=in_comb,
            is_entry=True,
        )
        for index, character in enumerate(text)
        if character != " "
    ]
