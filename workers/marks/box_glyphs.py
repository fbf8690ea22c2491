"""Finds check boxes that are printed as characters."""

import re
from collections.abc import Sequence
from dataclasses import replace

from formtree.geometry import enclose
from formtree.page import CHECKED, UNCHECKED
from workers.text.glyphs import Run

_EMPTY_SQUARES, _EMPTY_CIRCLES = "☐□◻⬜▢❏❐❑❒", "○◯⚪❍"
_MARKED = "☒☑⊠⌧✅🗹🗷▣"
_DOTTED_CIRCLES = "◉⦿🔘"
_BRACKETS = re.compile(r"\[[xX✓✔✗✘]?\]|\([X✓✔✗✘]?\)")


def spell_check_boxes(runs: Sequence[Run]) -> list[Run]:
    """Replace each character that stands for a check box by ☒ or ☐."""
    used = {glyph.text for run in runs for glyph in run}
    spelling = dict.fromkeys(_EMPTY_SQUARES, UNCHECKED) | dict.fromkeys(_MARKED + _DOTTED_CIRCLES, CHECKED)
    # A solid shape is a bullet unless the page also has the empty one. A ring is a bullet unless it has a
    # marked one.
    if used & set(_EMPTY_SQUARES):
        spelling |= dict.fromkeys("■◼⬛", CHECKED)
    if used & set(_EMPTY_CIRCLES) and used & set(_DOTTED_CIRCLES + "●⚫"):
        spelling |= dict.fromkeys(_EMPTY_CIRCLES, UNCHECKED) | dict.fromkeys("●⚫", CHECKED)
    return [
        _from_brackets([replace(g, text=spelling[g.text]) if g.text in spelling else g for g in run])
        for run in runs
    ]


def _from_brackets(run: Run) -> Run:
    text = "".join(glyph.text[0] for glyph in run)
    for match in reversed(list(_BRACKETS.finditer(text))):
        start, end = match.span()
        box = enclose(glyph.box for glyph in run[start:end])
        # `f(X)` and `list[]` are not boxes, and nor is a blank for an area code.
        if (start == 0 or run[start].after_space) and 0.35 * box.height < box.width < 1.6 * box.height:
            mark = replace(run[start], text=CHECKED if end - start > 2 else UNCHECKED, box=box)
            run = [*run[:start], mark, *run[end:]]
    return run
