"""Tells a copy of a form, however noisy its scan, from a page whose print is different."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np
from rapidfuzz.distance import Levenshtein
from rapidfuzz.fuzz import partial_ratio

from formtree.geometry import Box
from formtree.page import Page, Word
from formtree.templates.matching import Fit, fit_pages, word_key

_LEAST_FOUND = 0.7  # of the print's words; a stamp, a fold or faint toner may cost the others
_UNREAD_PER_CHANGE = 5  # on a poor scan, OCR is also sure of some of its mistakes
_WORDS_PER_CHANGE = 250
_SURE = 0.95
_SAME_TEXT = 70  # out of 100
_MARGIN = 0.15  # of the page's height, where the title and the revision's date stand
_YEAR = re.compile(r"(?<!\d)(?:19|20)\d\d(?!\d)")


class Trace(Enum):
    """What a page shows where a word of the print should be."""

    FOUND = auto()
    UNREAD = auto()  # nothing, or nothing that OCR is sure of
    CHANGED = auto()
    REDATED = auto()  # another year or date, in the margin


@dataclass(frozen=True)
class Comparison:
    fit: Fit
    traces: dict[int, Trace]  # for each word of the print that has a letter or a digit
    rivals: dict[int, str]  # the key of the text that stands in place of a changed word

    @property
    def found(self) -> float:
        return sum(trace is Trace.FOUND for trace in self.traces.values()) / len(self.traces)

    @property
    def is_copy(self) -> bool:
        unread = sum(trace is Trace.UNREAD for trace in self.traces.values())
        # On a long page, a filler may also have written over a word.
        leeway = 0 if Trace.REDATED in self.traces.values() else len(self.traces) // _WORDS_PER_CHANGE
        # Under a stamp, OCR may run neighbouring words into one, which is one change.
        changes = sum(self.rivals.get(index - 1) != text for index, text in self.rivals.items())
        return self.found >= _LEAST_FOUND and changes <= unread // _UNREAD_PER_CHANGE + leeway


class Places:
    """Finds a page's words by where they stand."""

    def __init__(self, page: Page) -> None:
        self._words = sorted((word for word in page.words if word_key(word)), key=lambda word: word.box.x0)
        self._boxes = np.array([word.box for word in self._words]).reshape(-1, 4)

    def words_at(self, box: Box, margin: float = 0.0) -> list[Word]:
        """Return the words of the same line that reach into the box, from left to right."""
        x0, y0, x1, y1 = self._boxes.T
        is_level = abs((y0 + y1) / 2 - box.center_y) < 0.5 * np.maximum(y1 - y0, box.height) + margin
        reaches = np.minimum(x1, box.x1) - np.maximum(x0, box.x0) > -margin
        return [self._words[index] for index in np.flatnonzero(is_level & reaches)]

    def has_text(self, key: str, box: Box) -> bool:
        """Return whether about that text stands about there, however OCR has cut it into words."""
        near = self.words_at(box, box.height / 2), self.words_at(box)
        texts = ("".join(map(word_key, words)) for words in near)
        return any(2 * len(text) > len(key) and partial_ratio(key, text) >= _SAME_TEXT for text in texts)


def compare_with_print(printed: Page, page: Page) -> Comparison | None:
    """Return what the page shows of each word of the print, or None if it does not lie on it at all."""
    if (fit := fit_pages(printed, page)) is None:
        return None
    places, traces, rivals = Places(page), dict.fromkeys(fit.pairs, Trace.FOUND), {}
    for index, word in enumerate(printed.words):
        if index not in traces and word_key(word):
            box = fit.transform.move(word.box)
            traces[index] = _trace(word, box, places)
            if traces[index] in (Trace.CHANGED, Trace.REDATED):
                rivals[index] = "".join(map(word_key, places.words_at(box)))
    return Comparison(fit, traces, rivals)


def may_date_revision(word: Word) -> bool:
    """Return whether a word of the print is a year or a number in the margin."""
    return not _MARGIN < word.box.center_y < 1 - _MARGIN and sum(map(str.isdigit, word.text)) > 3


def _trace(word: Word, box: Box, places: Places) -> Trace:
    key, there = word_key(word), places.words_at(box)
    text = "".join(map(word_key, there))
    # A watermark's box lies over many lines.
    is_covered = (
        all(box.height < 2 * each.box.height for each in there)
        and sum(each.box.overlap_x(box) for each in there) > box.width / 2
    )
    is_sure = is_covered and min(each.confidence for each in (word, *there)) >= _SURE
    if is_sure and may_date_revision(word) and _is_redated(word, there):
        return Trace.REDATED
    if places.has_text(key, box):
        return Trace.FOUND
    return Trace.CHANGED if is_sure and len(key) > 3 and text not in key else Trace.UNREAD


def _is_redated(word: Word, there: Sequence[Word]) -> bool:
    """Return whether another year or date stands there, which is all that sets some revisions apart."""
    theirs = " ".join(each.text for each in there)
    years, their_years = set(_YEAR.findall(word.text)), set(_YEAR.findall(theirs))
    if years and their_years:
        return years.isdisjoint(their_years)
    digits, their_digits = (re.sub(r"\D", "", text) for text in (word.text, theirs))
    return len(digits) == len(their_digits) > 3 and Levenshtein.distance(digits, their_digits) > 1
