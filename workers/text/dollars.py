"""Restores the dollar signs that OCR reads as an S, because their bar is thin."""

import re
from collections.abc import Sequence
from dataclasses import replace

from formtree.page import Line

_AMOUNT = r"\d[\d,]*\.\d\d"
_DOLLARS, _MISREAD = re.compile(rf"\${_AMOUNT}"), re.compile(rf"^(-?)S(?={_AMOUNT}$)")
_FEWEST_SIGNS = 2


def with_dollar_signs(lines: Sequence[Line]) -> Sequence[Line]:
    """Return the lines with "$4.50" for "S4.50", if other amounts on the page have that sign."""
    if sum(bool(_DOLLARS.search(word.text)) for line in lines for word in line.words) < _FEWEST_SIGNS:
        return lines
    return [
        Line(tuple(replace(word, text=_MISREAD.sub(r"\1$", word.text)) for word in line.words))
        for line in lines
    ]
