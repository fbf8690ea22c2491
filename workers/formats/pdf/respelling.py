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
from workers.ocr.strips import cut_strip, quad_around, read_strip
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
        for key in _doubtful(list(fonts.values()), image, engine)
        for glyph in fonts[key[0]][key]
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


def _doubtful(fonts: Sequence[dict[Key, Run]], image: Grey, engine: OcrEngine) -> list[Key]:
    """Return the characters that are unknown or of a tiny font, and the digits that OCR reads as others."""
    doubtful: list[Key] = []
    rows: list[tuple[list[Key], Grey]] = []
    for font in fonts:
        if len(font) < _FEW_CHARACTERS:
            doubtful += (key for key in font if not _is_sign(key[1]))
            continue
        doubtful += (key for key in font if key[1] == UNKNOWN)
        largest = {
            key: max(font[key], key=lambda glyph: glyph.box.height) for key in font if key[1].isdigit()
        }
        digits = [key for key, glyph in largest.items() if glyph.box.height >= _LEAST_HEIGHT][:_MOST_KEYS]
        patches = [image[window(largest[key].box)] for key in digits]
        if len(patches) > 1 and all(patch.size for patch in patches):
            rows.append((digits, _side_by_side(patches)))
    for (digits, _), characters in zip(rows, engine.recognise([strip for _, strip in rows]), strict=True):
        seen = [character.text for character in characters if not character.text.isspace()]
        if len(seen) == len(digits):
            doubtful += (key for key, text in zip(digits, seen, strict=True) if text != key[1])
    return doubtful


def _side_by_side(patches: Sequence[Grey]) -> Grey:
    """Return the pictures of a font's digits as one strip."""
    height = max(map(len, patches))
    row = np.hstack([np.pad(patch, ((height - len(patch), 0), (0, 0)), "edge") for patch in patches])
    return cut_strip(row, quad_around(Box(-2, 0, row.shape[1] + 2, height)))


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
