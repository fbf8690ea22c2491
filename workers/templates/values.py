"""Reads a written line as often as its doubt asks for, and says what speaks for the result."""

import re
from collections import defaultdict
from collections.abc import Sequence
from math import log
from typing import NamedTuple

from rapidfuzz.fuzz import ratio

from formtree.geometry import enclose
from formtree.templates.template import Blank
from formtree.values.text import fold
from workers.ocr.engine import OcrEngine
from workers.templates.confidence import log_doubt
from workers.templates.lines import LineReading, Way, read_written, strip_of
from workers.templates.shapes import in_shape
from workers.templates.writing import Mark, Writing

_SURE, _LEGIBLE = 0.9, 0.75
_BEYOND_DOUBT = 0.99  # for each character of the page's reading, which then needs no other
_ALIKE = 60  # out of 100
_FURTHER_WAYS = (Way(0.15, 1.35), Way(0.4, 1.7), Way(0.2, 0.85), Way(0.25, 1.1, with_print=True))


class Value(NamedTuple):
    text: str
    evidence: dict[str, float]  # the features of `confidence.chance_of`
    is_legible: bool  # some other reading is like it, which is not so for a blot or a stamp


def read_value(
    engine: OcrEngine, writing: Writing, marks: Sequence[Mark], blank: Blank, on_page: LineReading
) -> Value:
    """Return the line's text. `on_page` is what the reading of the whole page has in its place."""
    box, (page_text, page_fits) = enclose(mark.box for mark in marks), in_shape(on_page.text, blank.shape)
    is_plain = on_page.least_confidence > _BEYOND_DOUBT and page_fits and not blank.is_comb

    def read(*ways: Way) -> list[LineReading]:
        return read_written(
            engine, [strip_of(writing, marks, way, blank.is_comb) for way in ways], blank.is_comb
        )

    first = on_page if is_plain else read(Way())[0]
    readings = [first]
    first_text, fits = in_shape(first.text, blank.shape)
    page_key = _key(page_text)
    if first.least_confidence < _SURE or not fits or _key(first_text) != page_key:
        readings += read(*_FURTHER_WAYS)
    votes: dict[str, list[tuple[str, LineReading, bool]]] = defaultdict(list)
    for reading in readings:
        text, fits = in_shape(reading.text, blank.shape)
        votes[_key(text)].append((text, reading, fits))

    def weight(key: str) -> float:
        own = sum((0.2 + each.least_confidence) * (1 if fits else 0.4) for _, each, fits in votes[key])
        return (own + 0.8 * (key == page_key)) * (1 if key else 0.3)

    key = max(votes, key=weight)
    text, best, fits = max(votes[key], key=lambda vote: vote[1].least_confidence)
    least = [reading.least_confidence for _, reading, _ in votes[key]]
    evidence = {
        "least character": log_doubt(best.least_confidence),
        "least character of all readings": log_doubt(min(least)),
        "read again": float(len(readings) > 1),
        "readings that differ": 1 - len(least) / len(readings),
        "page differs": float(key != page_key),
        "out of shape": float(not fits),
        "mended by shape": float(_key(best.text) != key),
        "has pattern": float(fits and blank.shape is not None and "9" in blank.shape),
        "look-alike with no shape": float(blank.shape is None and key in ("1", "i", "l", "0", "o")),
        "capitals only": float(text.isupper() and sum(map(str.isalpha, text)) > 3),
        "mixes letters and digits": float(
            blank.shape is None and bool(re.search(r"[^\W\d_]\d|\d[^\W\d_]", text))
        ),
        "length": log(1 + len(key)),
        "on print": writing.share_on_print(box),
    }
    others = [*(_key(each.text) for each in readings if each is not best), page_key]
    like = sum(ratio(key, other) >= _ALIKE for other in others)
    is_backed = ratio(key, page_key) >= _ALIKE or (like >= 2 and best.mean_confidence > _LEGIBLE)
    return Value(text, evidence, bool(key) and is_backed)


def _key(text: str) -> str:
    return "".join(filter(str.isalnum, fold(text)))
