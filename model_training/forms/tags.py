"""Reads which paragraph or heading of a tagged PDF each character belongs to."""

import ctypes
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as pdfium_c

from formtree.geometry import Box
from model_training.datasets.widgets import page_box

# These mark a stretch of the paragraph around them.
_INLINE = ("Span", "Link", "Reference", "Lbl", "LBody", "Em", "Strong", "StyleSpan")


class Tag(NamedTuple):
    order: int  # the author's reading order
    heading_level: int = 0  # 1 for H1, and 0 for any other text


def tagged_characters(page: pdfium.PdfPage) -> list[tuple[Box, Tag]]:
    """Return the box of each tagged character, in points. An untagged page has none."""
    tree = pdfium_c.FPDF_StructTree_GetForPage(page)
    if not tree:
        return []
    tags: dict[int, Tag] = {}
    try:
        for index in range(pdfium_c.FPDF_StructTree_CountChildren(tree)):
            _collect(pdfium_c.FPDF_StructTree_GetChildAtIndex(tree, index), Tag(0), tags)
    finally:
        pdfium_c.FPDF_StructTree_Close(tree)
    return list(_characters(page, tags))


def _collect(element: Any, outer: Tag, tags: dict[int, Tag]) -> None:
    """Add the tag of each piece of marked content under the element, by the content's id."""
    if not element:
        return
    buffer = ctypes.create_string_buffer(128)
    pdfium_c.FPDF_StructElement_GetType(element, buffer, len(buffer))
    kind = buffer.raw.decode("utf-16-le").strip("\0")
    heading = re.fullmatch(r"H(\d)", kind)
    tag = outer if kind in _INLINE else Tag(len(tags), int(heading[1]) if heading else 0)
    for index in range(pdfium_c.FPDF_StructElement_CountChildren(element)):
        content = pdfium_c.FPDF_StructElement_GetChildMarkedContentID(element, index)
        if content >= 0:
            tags[content] = tag
        else:
            _collect(pdfium_c.FPDF_StructElement_GetChildAtIndex(element, index), tag, tags)


def _characters(page: pdfium.PdfPage, tags: dict[int, Tag]) -> Iterator[tuple[Box, Tag]]:
    text = page.get_textpage()
    for index in range(text.count_chars()):
        source = pdfium_c.FPDFText_GetTextObject(text, index)
        tag = tags.get(pdfium_c.FPDFPageObj_GetMarkedContentID(source)) if source else None
        if tag and not chr(pdfium_c.FPDFText_GetUnicode(text, index)).isspace():
            yield page_box(page, *text.get_charbox(index)), tag
