"""Corrects single glyphs of numbers that a sound font maps to the wrong character, or to none."""

import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from formtree.geometry import Box, enclose
from workers.formats.pdf.text import UNKNOWN, TextObject
from workers.imaging.pixels import Grey, window
from workers.ocr.engine import OcrEngine
from workers.ocr.strips import quad_around, read_strip
from workers.text.glyphs import Run, join_runs

# A font's id, a character that it states, and the shape of the glyph.
Key = tuple[int, str, tuple[int, ...]]

_CONTEXT = 4  # glyphs on each side
_SAMPLES = 2
_MOST_KEYS = 24
_FEW_CHARACTERS = 4  # a font with fewer is too small for `trusted_objects` to judge
_LEAST_HEIGHT = 14  # pixels
_SURE_OF_SIGN, _SURE_OF_DIGIT = 0.9, 0.98
_SIGNS = "+-()%.,/"


def respell(objects: Sequence[TextObject], image: Grey, engine: OcrEngine) -> None:
    """Replace each doubtful character by what OCR reads for it, if it reads the same in every sample."""
    fonts: dict[int, dict[Key, Run]] = defaultdict(lambda: defaultdict(list))
    for source in objects:
        for glyph in () if source.is_symbols or source.is_diagonal else source.glyphs:
            if glyph.is_level:
                fonts[source.font_id][source.font_id, glyph.text, source.shapes[glyph.box]].append(glyph)
    keys = {
        glyph.box: key
        for font in fonts.values()
        for key in _doubtful(font, image, engine)
        for glyph in font[key]
    }
    if not keys:
        return
    samples: dict[Key, list[tuple[Run, int]]] = defaultdict(list)
    for run in join_runs([source.glyphs for source in objects if not source.is_diagonal]):
        for at, glyph in enumerate(run):
            if glyph.box in keys and any(other.text.isdigit() for other in run[max(0, at - 1) : at + 2]):
                samples[keys[glyph.box]].append(
                    (run[max(0, at - _CONTEXT) : at + _CONTEXT + 1], min(at, _CONTEXT))
                )
    spellings: dict[Key | None, str] = {}
    for key, places in list(samples.items())[:_MOST_KEYS]:
        places.sort(key=lambda place: len(place[0]), reverse=True)
        first, *others = (_seen(*place, image, engine) for place in places[:_SAMPLES])
        if first and all(other == first for other in others):
            spellings[key] = first
    for source in objects:
        source.glyphs = [
            replace(glyph, text=text) if (text := spellings.get(keys.get(glyph.box))) else glyph
            for glyph in source.glyphs
        ]


def _doubtful(font: dict[Key, Run], image: Grey, engine: OcrEngine) -> list[Key]:
    if len(font) < _FEW_CHARACTERS:
        return [key for key in font if not _is_sign(key[1])]
    largest = {key: max(font[key], key=lambda glyph: glyph.box.height) for key in font if key[1].isdigit()}
    digits = [key for key, glyph in largest.items() if glyph.box.height >= _LEAST_HEIGHT][:_MOST_KEYS]
    misread = _misread([largest[key] for key in digits], image, engine)
    return [key for key in font if key[1] == UNKNOWN] + [digits[at] for at in misread]


def _misread(digits: Run, image: Grey, engine: OcrEngine) -> list[int]:
    """Return which digits OCR reads as others. It reads them side by side, which costs a font one call."""
    patches = [image[window(glyph.box)] for glyph in digits]
    if len(patches) < 2 or not all(patch.size for patch in patches):
        return []
    height = max(map(len, patches))
    row = np.hstack([np.pad(patch, ((height - len(patch), 0), (0, 0)), "edge") for patch in patches])
    reading = read_strip(engine, row, quad_around(Box(-2, 0, row.shape[1] + 2, height)))
    seen = [character.text for character in reading.characters if not character.text.isspace()]
    if len(seen) != len(digits):
        return []
    return [at for at, glyph in enumerate(digits) if seen[at] != glyph.text]


def _seen(run: Run, at: int, image: Grey, engine: OcrEngine) -> str | None:
    """Return the digit or sign that OCR reads for one glyph of the run, if it is sure."""
    x0, y0, x1, y1 = enclose(glyph.box for glyph in run)
    reading = read_strip(engine, image, quad_around(Box(x0 - 2, y0, x1 + 2, y1)))
    seen = [character for character in reading.characters if not character.text.isspace()]
    if len(seen) != len(run) or len(run) < 2:
        return None
    text, confidence = seen[at].text, seen[at].confidence
    if _is_sign(text):
        return text if confidence > _SURE_OF_SIGN else None
    # A letter beside a number, such as an O, and a bullet before it are too easily read as digits.
    is_apart = all(glyph.after_space for glyph in run[max(1, at) : at + 2])
    may_be_digit = run[at].text.isdigit() or (run[at].text == UNKNOWN and not is_apart)
    return text if may_be_digit and text.isdigit() and confidence > _SURE_OF_DIGIT else None


def _is_sign(text: str) -> bool:
    return text in _SIGNS or unicodedata.category(text[0]) == "Sc"
