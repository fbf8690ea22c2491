"""Finds the columns of a strip that each character covers. A recogniser gives only a rough position."""

from bisect import bisect_left, bisect_right
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from workers.ocr.engine import STRIP_HEIGHT, Character

Span = tuple[int, int]

# How far from where it was seen a word's outer character may begin, and how far it may extend.
_NEAR, _REACH = round(0.27 * STRIP_HEIGHT), round(0.6 * STRIP_HEIGHT)


def find_spans(characters: list[Character], inked_columns: ArrayLike) -> list[Span]:
    """Return a span for each character that is not a space."""
    inked = np.asarray(inked_columns, bool)
    changes = np.flatnonzero(np.diff(inked, prepend=False, append=False)).tolist()
    starts, ends = changes[::2], changes[1::2]

    def stretches(left: int, right: int) -> list[Span]:
        """Return the inked spans between two columns."""
        touching = range(bisect_right(ends, left), bisect_left(starts, right))
        return [(max(left, starts[index]), min(right, ends[index])) for index in touching]

    def cut(before: int, after: int) -> int:
        """Return the middle of the widest blank between two columns."""
        bounds = [(before, before), *stretches(before, after), (after, after)]
        left, right = max(((a[1], b[0]) for a, b in pairwise(bounds)), key=lambda blank: blank[1] - blank[0])
        return (left + right) // 2 if right > left else (before + after) // 2

    printed = [index for index, character in enumerate(characters) if not character.text.isspace()]
    places = [min(int(characters[index].x), len(inked) - 1) for index in printed]
    cuts = [0, *(cut(before, after) for before, after in pairwise(places)), len(inked)]
    is_edge = [True, *(after - before > 1 for before, after in pairwise(printed)), True]

    spans = []
    for place, (left, right), (opens, closes) in zip(places, pairwise(cuts), pairwise(is_edge), strict=True):
        # Within a word all ink belongs to some character. Beside it there may be a box or a leader.
        own = [
            (start, end)
            for start, end in stretches(
                max(left, place - _REACH) if opens else left, min(right, place + _REACH) if closes else right
            )
            if not (opens and end < place - _NEAR) and not (closes and start > place + _NEAR)
        ]
        spans.append((own[0][0], own[-1][1]) if own else (max(0, place - 3), min(len(inked), place + 3)))
    return spans
