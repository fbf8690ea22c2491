"""A till roll in a typeface of one width, on which the layout model has found no table."""

import re

from formtree.geometry import Box
from formtree.page import Line, Page, TextSource, Word
from formtree.structure import Label, PageEntity, PageStructure

HEAD = ("      HARBOUR CORNER SHOP", "        14 Quay Street", "Date: 03/18/2025    Time: 12:41", "")
_COLUMNS = 36


def priced(text, amount):
    return text.ljust(32 - len(amount)) + amount


def till_roll(*rows, head=HEAD):
    """Return the page and its structure. Two spaces or more end a line, as a wide gap does for OCR."""
    rows = (*head, *rows)
    height, lines = len(rows) + 4, []
    for number, row in enumerate(rows, 2):
        top, bottom = number / height, (number + 0.85) / height
        for run in re.finditer(r"\S+(?: \S+)*", row):
            words = []
            for word in re.finditer(r"\S+", run[0]):
                left, right = ((2 + run.start() + edge) / _COLUMNS for edge in word.span())
                words.append(Word(word[0], Box(left, top, right, bottom), confidence=0.98))
            lines.append(Line(tuple(words)))
    page = Page(1, 10 * _COLUMNS, 22 * height, tuple(lines), text_source=TextSource.OCR)
    indices = iter(range(len(page.words)))
    entities = (PageEntity(Label.OTHER, (tuple(next(indices) for _ in line.words),)) for line in lines)
    return page, PageStructure(tuple(entities))
