"""Spells small raised digits as what they are: the cents of an amount, or a footnote's mark."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from workers.text.glyphs import Run, is_raised_after

_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
# A number without decimals, at the end of a text. Its decimal mark may be printed before the raised cents.
_WHOLE = re.compile(r"(?<![\w.,:/])(?:\d{1,3}(?:(?P<thousands>[.,'’])\d{3})+|\d+)(?P<mark>[.,]?)$")
_YEAR = re.compile(r"(?<![$€£\d])(19|20)\d\d[.,]?$")
_DECIMAL_MARK = re.compile(r"\d([.,])\d\d(?![\d.,])")
_OTHER_MARK = {",": ".", ".": ","}


def spell_raised_digits(runs: Sequence[Run]) -> list[Run]:
    flagged = [_flagged(run) for run in runs]
    if not any(glyph.is_raised for run in flagged for glyph in run):
        return flagged
    marks = Counter(mark for run in runs for mark in _DECIMAL_MARK.findall(_text(run)))
    return [_spelt(run, max(".,", key=marks.__getitem__)) for run in flagged]


def _text(run: Run) -> str:
    return "".join(" " * glyph.after_space + glyph.text for glyph in run)


def _flagged(run: Run) -> Run:
    """Flag the raised digits of a text layer. OCR has flagged its own."""
    if run[0].is_recognised or run[0].is_entry or not run[0].is_level:
        return run
    flagged, base = run[:1], run[0]
    for glyph in run[1:]:
        if not is_raised_after(base.box, glyph.box):
            base = glyph
        flagged.append(
            replace(glyph, is_raised=True) if base is not glyph and glyph.text.isdigit() else glyph
        )
    return flagged


def _spelt(run: Run, usual_mark: str) -> Run:
    spelt: Run = []
    for is_raised, group in groupby(run, lambda glyph: glyph.is_raised):
        glyphs = list(group)
        if is_raised and spelt:
            line = spelt[-1].box
            glyphs = [replace(glyph, box=glyph.box._replace(y0=line.y0, y1=line.y1)) for glyph in glyphs]
            whole = _WHOLE.search(_text(spelt[-24:]))
            if whole and len(glyphs) == 2 and not _YEAR.search(_text(spelt[-6:])):
                mark = "" if whole["mark"] else _OTHER_MARK.get(whole["thousands"], usual_mark)
                tens, units = (replace(glyph, after_space=False) for glyph in glyphs)
                # The mark has no box of its own, and must leave no gap that could end the word.
                glyphs = [replace(tens, text=mark + tens.text, box=tens.box._replace(x0=line.x1)), units]
            else:
                glyphs = [replace(glyph, text=glyph.text.translate(_SUPERSCRIPTS)) for glyph in glyphs]
        spelt += glyphs
    return spelt
