"""Finds the digits of a recognised line that are small and stand above its baseline."""

from collections.abc import Sequence
from itertools import groupby

import numpy as np

from workers.imaging.pixels import Mask
from workers.ocr.spans import Span

# In heights of the digits before them.
_LEAST_RISE, _LEAST_HEIGHT, _MOST_HEIGHT = 0.25, 0.35, 0.8
_MOST_DIGITS = 2


def raised_digits(texts: Sequence[str], spans: Sequence[Span], ink: Mask) -> set[int]:
    """Return the indices of those that end a number. `spans` are the characters' columns in `ink`."""
    raised: set[int] = set()
    for is_number, group in groupby(range(len(texts)), lambda at: texts[at] in "0123456789.,"):
        digits = [at for at in group if texts[at].isdigit()]
        for count in range(min(_MOST_DIGITS, len(digits) - 1) * is_number, 0, -1):
            # The recogniser places small digits only roughly, so they are measured together.
            small = spans[digits[-count]][0], spans[digits[-1]][1]
            if _is_raised(ink, [spans[at] for at in digits[:-count]], spans[digits[-count] - 1][1], small):
                raised.update(digits[-count:])
                break
    return raised


def _is_raised(ink: Mask, bases: Sequence[Span], start: int, small: Span) -> bool:
    """`start` is where the character before the small digits ends, which may be a full stop."""
    (top, bottom), (high, low) = _rows(ink, bases[-1]), _rows(ink, small)
    height = bottom - top
    if height < len(ink) / 3 or bottom - low < _LEAST_RISE * height or high > top + height // 8:
        return False
    # A piece of a faint or badly placed digit can look raised, but the rest of it stands below or before it.
    below = ink[bottom - height // 3 : bottom - 1, start + 1 : small[1] + height // 3]
    is_apart = not ink[high:low, max(0, bases[-1][1] - 2) : small[0] + 2].any(axis=0).all()
    is_level = all(abs(_rows(ink, base)[1] - bottom) < _LEAST_RISE * height for base in bases)
    return is_apart and is_level and not below.any() and _LEAST_HEIGHT < (low - high) / height < _MOST_HEIGHT


def _rows(ink: Mask, span: Span) -> Span:
    """Return the tallest stretch of inked rows. Others belong to a rule or to the next line."""
    inked = ink[:, span[0] : span[1]].any(axis=1)
    stretches = np.flatnonzero(np.diff(inked, prepend=False, append=False)).reshape(-1, 2).tolist()
    top, bottom = max(stretches, key=lambda stretch: stretch[1] - stretch[0], default=(0, 0))
    return top, bottom
