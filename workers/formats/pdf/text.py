"""Reads the characters of a page's text layer, grouped by the object that draws them."""

import ctypes
import math
import re
import unicodedata
from collections import deque
from dataclasses import dataclass, field
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as pdfium_c

from formtree.geometry import Box
from formtree.page import CHECKED, UNCHECKED
from workers.formats.pdf.view import View
from workers.text.glyphs import ASCENT, DESCENT, Glyph, Run

UNKNOWN = "\ufffd"

_BOLD_NAME = re.compile(r"(?i)bold|black|heavy|demi|[-,](bd|blk|hv)|cmbx")
_SYMBOL_NAME = re.compile(r"(?i)dings|dingbat|awesome|icon|adobepi|barcode|code ?(39|128)")
# Wingdings has no Unicode map; these are its boxes, by character code.
_WINGDINGS = dict.fromkeys(b"\x6f\x70\x71\x72\xa8", UNCHECKED) | dict.fromkeys(b"\x78\xfd\xfe", CHECKED)
_DASH_LIKE = re.compile("[-~=_¬·\u2010-\u2015\u2190-\u2bff\u3000-\u9fff\uff00-\uffef\u0590-\u1fff]")
_SHAPE_STEPS = 137  # to an em; fonts count in thousandths, and those seldom fall between two of these
_COPY_DISTANCE = 5  # objects; PDFium looks no further back for the original
_MOST_TILT = 12  # degrees from a quarter turn


@dataclass
class TextObject:
    handle: Any
    font_id: int
    font_name: str
    size: float  # in points
    angle: float  # anticlockwise degrees in the PDF's own space
    is_bold: bool
    order: int = 0  # in which it is drawn
    copies: list[Any] = field(default_factory=list)  # handles of the same text in nearly the same place
    glyphs: Run = field(default_factory=list)
    # By a glyph's box, the bounds of its ink in its em. They tell two glyphs apart that state one character.
    shapes: dict[Box, tuple[int, ...]] = field(default_factory=dict)
    after_gaps: set[Box] = field(default_factory=set)  # the glyphs that follow one that cannot be seen

    @property
    def runs(self) -> list[Run]:
        """Its known glyphs, cut where other text may have been put in the place of some."""
        runs: list[Run] = [[]]
        for glyph in self.glyphs:
            if glyph.box in self.after_gaps:
                runs.append([])
            if glyph.text != UNKNOWN:
                runs[-1].append(glyph)
        return runs

    @property
    def is_symbols(self) -> bool:
        return _SYMBOL_NAME.search(self.font_name) is not None

    @property
    def is_diagonal(self) -> bool:
        return abs((self.angle + 45) % 90 - 45) > _MOST_TILT

    @property
    def text(self) -> str:
        return "".join(glyph.text for glyph in self.glyphs)


def read_text_objects(text_page: pdfium.PdfTextPage, view: View) -> list[TextObject]:
    raw = text_page.raw
    objects: dict[int, TextObject] = {}
    left, right, bottom, top, x, y = (ctypes.c_double() for _ in range(6))
    advance = pdfium_c.FS_RECTF()
    after_space = False
    for index, character in _characters(text_page):
        handle = pdfium_c.FPDFText_GetTextObject(raw, index)
        pdfium_c.FPDFText_GetCharBox(raw, index, left, right, bottom, top)
        ink_height = top.value - bottom.value
        ink_width = right.value - left.value
        # A garbled font can map a space to any character, so a glyph with no ink counts as a space too.
        if not handle or max(ink_height, ink_width) < 0.01:
            after_space = True
            continue
        address = ctypes.addressof(handle.contents)
        if address not in objects:
            objects[address] = _describe(raw, index, handle)
        source = objects[address]
        pdfium_c.FPDFText_GetCharOrigin(raw, index, x, y)
        is_dash = source.angle == 0 and _is_dash(
            source.size, ink_width, bottom.value - y.value, top.value - y.value
        )
        if not is_dash and (
            character.isspace() or (ink_height < 0.02 * source.size and _is_unknown(character))
        ):
            after_space = True
            continue
        # Use the advance width: by its ink alone, a narrow letter would seem to have a space beside it.
        pdfium_c.FPDFText_GetLooseCharBox(raw, index, advance)
        turns = round(source.angle / 90) % 4
        above, below = ASCENT * source.size, DESCENT * source.size
        if turns in (1, 2):
            above, below = below, above
        if turns % 2:
            box = view.box(x.value - below, advance.bottom, x.value + above, advance.top)
        else:
            box = view.box(advance.left, y.value - below, advance.right, y.value + above)
        text = "-" if is_dash and not _DASH_LIKE.match(character) else _spell(character, source)
        turns = (turns - view.quarter_turns) % 4
        source.glyphs.append(Glyph(text, box, after_space, bold=source.is_bold, quarter_turns=turns))
        ink = left.value - x.value, bottom.value - y.value, ink_width, ink_height
        source.shapes[box] = tuple(round(_SHAPE_STEPS * side / (source.size or 1)) for side in ink)
        after_space = False
    _note_order(text_page.parent, objects)
    return [source for source in objects.values() if source.glyphs]


def _note_order(page: pdfium.PdfPage, objects: dict[int, TextObject]) -> None:
    """Number the objects, and give each its copies. PDFium lists no characters for a text drawn again."""
    recent: deque[tuple[Any, TextObject]] = deque(maxlen=_COPY_DISTANCE)
    for order, drawn in enumerate(page.get_objects([pdfium_c.FPDF_PAGEOBJ_TEXT])):
        if known := objects.get(ctypes.addressof(drawn.raw.contents)):
            known.order = order
            recent.appendleft((drawn, known))
            continue
        bounds = drawn.get_bounds()
        for earlier, source in recent:
            if math.dist(bounds, earlier.get_bounds()) < 0.3 * (bounds[3] - bounds[1]):
                source.copies.append(drawn.raw)
                break


def _characters(text_page: pdfium.PdfTextPage) -> list[tuple[int, str]]:
    codes = [pdfium_c.FPDFText_GetUnicode(text_page.raw, index) for index in range(text_page.count_chars())]
    characters: list[tuple[int, str]] = []
    for index, code in enumerate(codes):
        if 0xDC00 <= code <= 0xDFFF and characters and 0xD800 <= codes[index - 1] <= 0xDBFF:
            characters[-1] = (index - 1, chr(0x10000 + ((codes[index - 1] & 0x3FF) << 10) + (code & 0x3FF)))
        elif code == 2 and pdfium_c.FPDFText_IsHyphen(text_page.raw, index):
            characters.append((index, "-"))
        else:
            characters.append((index, chr(code) if code <= 0x10FFFF else UNKNOWN))
    return characters


def _is_dash(size: float, width: float, bottom: float, top: float) -> bool:
    """Return whether ink at this height above the baseline is a dash, whatever its font calls it."""
    return (
        width > 0.2 * size and 0.02 * size < top - bottom < 0.13 * size and 0.15 * size < bottom < 0.4 * size
    )


def _is_unknown(character: str) -> bool:
    return character == UNKNOWN or unicodedata.category(character) in ("Cc", "Co", "Cs", "Cn")


def _spell(character: str, source: TextObject) -> str:
    if source.font_name.lower().endswith(("wingdings", "wingdings-regular")) and (
        ord(character) < 0x100 or _is_unknown(character)
    ):
        return _WINGDINGS.get(ord(character) & 0xFF, UNKNOWN)
    if _is_unknown(character):
        return UNKNOWN
    if character == "\u00ad":
        return "-"
    is_ligature = "\ufb00" <= character <= "\ufb06"
    is_radical = "\u2f00" <= character <= "\u2fd5"  # fonts share one glyph with the plain ideograph
    return unicodedata.normalize("NFKC", character) if is_ligature or is_radical else character


def _describe(raw: Any, index: int, handle: Any) -> TextObject:
    matrix = pdfium_c.FS_MATRIX()
    pdfium_c.FPDFText_GetMatrix(raw, index, matrix)
    font = pdfium_c.FPDFTextObj_GetFont(handle)
    buffer = ctypes.create_string_buffer(256)
    pdfium_c.FPDFFont_GetBaseFontName(font, buffer, len(buffer))
    name = buffer.value.decode("latin-1")
    font_size = pdfium_c.FPDFText_GetFontSize(raw, index)
    size = abs(font_size) * math.hypot(matrix.c, matrix.d)
    angle = math.degrees(math.atan2(matrix.b * font_size, matrix.a * font_size))
    if not name and round(angle / 90) % 2 == 0:
        size = _drawn_size(handle, size)
    is_outlined = pdfium_c.FPDFTextObj_GetTextRenderMode(handle) == pdfium_c.FPDF_TEXTRENDERMODE_FILL_STROKE
    is_bold = is_outlined or _BOLD_NAME.search(name) is not None
    return TextObject(handle, ctypes.addressof(font.contents) if font else 0, name, size, angle, is_bold)


def _drawn_size(handle: Any, stated: float) -> float:
    """Return the type size of a Type 3 font, which may state its size in units of its own."""
    left, bottom, right, top = (ctypes.c_float() for _ in range(4))
    pdfium_c.FPDFPageObj_GetBounds(handle, left, bottom, right, top)
    height = top.value - bottom.value
    return height / 0.8 if stated < 2 < height else stated
