"""Values that no question announces: found by their shape, a pattern, their place or a neighbour."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from formtree.document_types.candidates import Candidate, FoundBy, Level
from formtree.document_types.captions import Captions, telling_words
from formtree.document_types.definition import Column, ColumnType, Find
from formtree.document_types.layout import Span
from formtree.document_types.shapes import Reading, answers, readings

_TIME = re.compile(r"\b\d\d?[:h]\d\d\b")
_PLACE = re.compile(r"[^\d:,]{2,30}(?:, ?(?:den|le|il|a|am|op|li|lì)?| (?:le|den|li))\s*", re.IGNORECASE)
_PRINTER_MARGIN = 0.96  # a browser prints today's date below it


def by_shape(captions: Captions, column: Column, taken: Sequence[Span]) -> list[Candidate]:
    """`taken` are the values that answer the type's questions."""
    found = [
        reading
        for reading in _readings(captions, column)
        if _in_region(reading.span, column, captions.layout.phrases[0].page)
    ]
    if column.type is ColumnType.DATE and not column.search:
        found = [each for each in found if not any(each.span.overlaps(span) for span in taken)]
        ranks = [_date_rank(captions, each.span) for each in found]
    else:
        ranks = [0] * len(found)
    return [
        Candidate(reading, Level.UNASKED, FoundBy.POSITION, rank)
        for reading, rank in zip(found, ranks, strict=True)
        if rank is not None
    ]


def in_order(candidates: list[Candidate], find: Find | None) -> list[Candidate]:
    return candidates[:1] if find is Find.FIRST else candidates[-1:] if find is Find.LAST else candidates


def date_after(captions: Captions, name: str, leader: Candidate) -> Iterator[Candidate]:
    """The date in "Invoice 1042 of 3 May 2021"."""
    layout, rest = captions.layout, leader.span.rest
    right = layout.right(leader.span.phrase)
    if not rest.text.strip() and right and re.match(r"(?i)(?:vom|du|del|dated?|of|van|de)\b", right.text):
        rest = right.whole
    for date in readings(ColumnType.DATE, rest, layout.conventions)[:1]:
        between = Span(rest.phrase, rest.start, date.span.start)
        is_another_column = any(
            caption.span.overlaps(between) and all(meaning.column != name for meaning in caption.meanings)
            for caption in captions.within(rest.phrase)
            if telling_words(caption.span.text)
        )
        if telling_words(between.text) <= 1 and not is_another_column and not re.search(r"\d", between.text):
            yield Candidate(date, leader.level, FoundBy.BESIDE, rank=0.5)


@lru_cache(maxsize=256)
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern)


def _readings(captions: Captions, column: Column) -> Iterator[Reading]:
    conventions = captions.layout.conventions
    for phrase in captions.layout.phrases:
        if column.search is None:
            yield from readings(column.type, phrase.whole, conventions)
            continue
        for match in _compiled(column.search).finditer(phrase.text):
            span = Span(phrase, *match.span(1 if match.re.groups and match[1] is not None else 0))
            if column.type is ColumnType.IDENTIFIER and span.text:
                yield Reading(span, span.text)
            else:
                yield from answers(column.type, span, conventions)[:1]


def _in_region(span: Span, column: Column, first_page: int) -> bool:
    if column.region is None:
        return True
    left, top, right, bottom = column.region
    box = span.box
    return span.phrase.page == first_page and left <= box.center_x <= right and top <= box.center_y <= bottom


def _date_rank(captions: Captions, date: Span) -> int | None:
    """A dateline or a till's time stamp is best, then a date on its own. One with a caption is not ours."""
    layout, phrase = captions.layout, date.phrase
    before, after = phrase.text[: date.start], date.rest.text
    right, left = layout.right(phrase), layout.left(phrase)
    if date.entity.entity_id in layout.item_cells or (phrase.box.y0 > _PRINTER_MARGIN and left):
        return None
    is_range = re.search(r"\d\W*(?:-|to|bis|au|al|t/m) $", before) or re.match(
        r" ?(?:-|to|bis|au) \w+\W\d", after
    )
    if is_range:
        return None
    if _PLACE.fullmatch(before) and not telling_words(after):
        return 0
    has_time = any(_TIME.search(text) for text in (before, after, *(n.text for n in (left, right) if n)))
    if telling_words(before) > (1 if has_time else 0) or before.rstrip().endswith(":"):
        return 3 if has_time else None
    above = layout.above(date, 1)
    is_left_caption = left and phrase.box.x0 - left.box.x1 < 0.3 and captions.is_caption(left)
    if not before.strip() and (is_left_caption or (above and above.text.endswith(":"))):
        return None
    if has_time:
        return 1
    if telling_words(after) or (left and phrase.box.x0 - left.box.x1 < 0.15 and left.text[-1].isalpha()):
        return None
    return 2 if phrase.page == layout.phrases[0].page else None
