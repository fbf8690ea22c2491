"""Groups runs of glyphs into words and lines, in the same way for OCR and for text layers."""

import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import pairwise
from operator import attrgetter
from statistics import fmean, median

from formtree.geometry import Box, enclose
from formtree.page import CHECKED, UNCHECKED, Line, Word, join_words
from workers.text.glyphs import Glyph, Run
from workers.text.raised import spell_raised_digits
from workers.text.upright import upright_paragraphs

# Gaps, in type heights.
_LINE_GAP = 1.0
_STATED_LINE_GAP = 0.85  # stated glyphs are wider than their ink
_PLAIN_WORD_GAP = 0.55
_WORD_GAP = 0.22  # beyond the usual gap between the line's letters
_SPARE_BLANK = 1.5
_TOP = attrgetter("y0")
_NARROW, _NARROW_GAP = "1Iilj", 0.1

_FILLER = re.compile(
    r"_{2,}|(?<![^\W_])_|_(?![^\W_])|[.·…]*…[.·…]+|[.·]{4,}|^(…|[.·]{3})|(…|[.·]{2,3})$|-{4,}|[—–]{3,}|={4,}"
)
_SPACED_LEADER = re.compile(r"[.·…]{3,}")
_IDEOGRAPH = re.compile("[\u3001-\u30ff\u3400-\u9fff\uf900-\ufaff\uff01-\uff0f\uff1a-\uff1f]")
_BULLET = re.compile(r"(?<![A-Za-z0-9])[·•]+|[·•]+(?![A-Za-z0-9])")  # not in `col·legi` or `N·m`
_WORDLIKE = re.compile(r"[\w%]+")
_ADDRESS = re.compile(r"(?i)://|^(mailto|urn):|^([0-9a-f]{2}:){3}")


class WordBuilder:
    """Breaks one page's runs into lines. Fill-in blanks leave the text and become `underlines`."""

    def __init__(self, runs: Sequence[Run], rules: Sequence[Box]) -> None:
        self._vertical_rules = [rule for rule in rules if rule.height > rule.width]
        self._level_rules = sorted((rule for rule in rules if rule.width > rule.height), key=_TOP)
        measured = [glyph for run in runs for glyph in run if glyph.is_recognised and glyph.text.isalnum()]
        self._usual_stroke = median([glyph.stroke_width for glyph in measured] or [0.0])
        self._usual_height = median([glyph.box.height for glyph in measured] or [1.0])
        self.underlines: list[Box] = []
        pieces = [
            piece
            for run in spell_raised_digits(runs)
            for stretch in self._without_fillers(run)
            for piece in self._break_line(stretch)
            if not all(glyph.is_recognised and glyph.text in ".·…" for glyph in piece)
        ]
        self.lines = [Line(tuple(self._words(piece))) for piece in pieces if piece[0].is_level]
        upright = upright_paragraphs([piece for piece in pieces if not piece[0].is_level], rules)
        self.lines += [Line((self._upright_word(paragraph),)) for paragraph in upright]

    def _upright_word(self, paragraph: Sequence[Run]) -> Word:
        glyphs = [glyph for run in paragraph for glyph in run]
        return Word(
            text=" ".join(join_words(self._words(run)) for run in paragraph),
            box=enclose(glyph.box for glyph in glyphs),
            confidence=fmean(glyph.confidence for glyph in glyphs),
            bold=self._is_bold(glyphs),
            is_upright=True,
        )

    def _without_fillers(self, run: Run) -> Iterator[Run]:
        if run[0].is_entry:
            yield run
            return
        text = "".join(glyph.text[0] for glyph in run)
        fillers = [match.span() for match in _FILLER.finditer(text)]
        fillers += [
            match.span()
            for match in _SPACED_LEADER.finditer(text)
            if run[match.end() - 1].after_space and run[match.end() - 2].after_space
        ]
        position = 0
        for start, end in sorted(fillers):
            if start > position:
                yield run[position:start]
            position = max(position, end)
            if text[start] == "_" and end - start > 1:
                blank = enclose(glyph.box for glyph in run[start:end])
                self.underlines.append(blank._replace(y0=blank.y1 - 1))
        if position < len(run):
            yield run[position:]

    def _break_line(self, run: Run) -> Iterator[Run]:
        if not run[0].is_level or run[0].in_comb or run[0].is_entry:
            yield run
            return
        bounds = enclose(glyph.box for glyph in run)
        rule_xs = [
            rule.center_x
            for rule in self._vertical_rules
            if rule.overlap_x(bounds) > 0 and rule.overlap_y(bounds) > 0.85 * run[0].box.height
        ]
        entries = self._entries_on_blanks(run, bounds) if run[0].is_recognised else []
        piece: Run = []
        for glyph in run:
            is_rule = glyph.text == "|" and any(
                abs(x - glyph.box.center_x) < glyph.box.height / 2 for x in rule_xs
            )
            if piece and (is_rule or glyph in entries or _ends_line(piece[-1], glyph, rule_xs)):
                yield piece
                piece = []
            if not is_rule:
                piece.append(glyph)
        if piece:
            yield piece

    def _entries_on_blanks(self, run: Run, bounds: Box) -> Run:
        """Return each glyph that begins the writing on a fill-in line. OCR joins it to the print."""
        height, rules = run[0].box.height, self._level_rules
        first, last = (bisect(rules, bounds.y1 + share * height, key=_TOP) for share in (-0.35, 0.5))
        entries = []
        for rule in rules[first:last]:
            at = next((at for at, glyph in enumerate(run) if glyph.box.x0 > rule.x0 - 0.1 * height), 0)
            if not at or run[at - 1].box.x1 > rule.x0 + 0.1 * height:
                continue
            written = [glyph.box for glyph in run[at:] if glyph.box.x0 < rule.x1]
            ends = [rule.x1, *(box.x0 for box in reversed(written[1:]))][::-1]
            # An underline ends with its text, and a fill-in line has room to spare.
            has_room = any(
                end - box.x1 > _SPARE_BLANK * height for box, end in zip(written, ends, strict=False)
            )
            # A printed line number stands hard against its blank, and on no rule of its own.
            is_numbered = run[at - 1].text.isdigit() and not any(
                other.x0 < run[at - 1].box.center_x < other.x1 for other in rules[first:last]
            )
            if (
                has_room
                and run[at].box.x0 - run[at - 1].box.x1 > (_NARROW_GAP if is_numbered else _WORD_GAP) * height
            ):
                entries.append(run[at])
        return entries

    def _words(self, run: Run) -> Iterator[Word]:
        spaces = _spaces(run)
        for start, end in pairwise([0, *spaces, len(run)]):
            token = run[start:end]
            for first, last in pairwise([0, *_unspaced_breaks(token), len(token)]):
                glyphs = token[first:last]
                yield Word(
                    text="".join(glyph.text for glyph in glyphs),
                    box=enclose(glyph.box for glyph in glyphs),
                    confidence=fmean(glyph.confidence for glyph in glyphs),
                    # A short word has too few strokes to judge by.
                    bold=self._is_bold(glyphs if len(glyphs) > 3 else run[max(0, start - 3) : end + 3]),
                    attached=first > 0,
                )

    def _is_bold(self, glyphs: Run) -> bool:
        if not glyphs[0].is_recognised or not self._usual_stroke:
            return 2 * sum(glyph.bold for glyph in glyphs) > len(glyphs)
        heaviness = median(glyph.stroke_width for glyph in glyphs) / self._usual_stroke
        size = glyphs[0].box.height / self._usual_height if glyphs[0].is_level else 1.0
        return bool(heaviness > 1.22 * size**0.7)


def _ends_line(before: Glyph, after: Glyph, rule_xs: list[float]) -> bool:
    widest = _LINE_GAP if after.is_recognised else _STATED_LINE_GAP
    gap = (after.box.x0 - before.box.x1) / max(before.box.height, after.box.height)
    # The dark between light letters looks like a vertical rule, so a rule counts only where there is room for
    # one.
    has_room = (
        after.after_space or gap > 0.2 or after.box.center_x - before.box.center_x > 0.7 * after.box.height
    )
    return (
        gap > widest
        or (has_room and any(before.box.center_x < x < after.box.center_x for x in rule_xs))
        or before.text in (CHECKED, UNCHECKED)
        or after.text in (CHECKED, UNCHECKED)
    )


def _spaces(run: Run) -> list[int]:
    """Return the indices where words begin. A wide gap counts too, as OCR drops spaces between figures."""
    gaps = [(after.box.x0 - before.box.x1) / max(after.box.height, 1e-6) for before, after in pairwise(run)]
    usual = median([gap for gap, after in zip(gaps, run[1:], strict=True) if not after.after_space] or [0.0])

    def is_spaced(before: Glyph, after: Glyph, gap: float) -> bool:
        pair = before.text + after.text
        # Punctuation and ideographs leave wide gaps of their own.
        if not after.is_level or after.in_comb or not _WORDLIKE.fullmatch(pair) or _IDEOGRAPH.search(pair):
            return False
        room = _WORD_GAP + _NARROW_GAP * sum(letter in _NARROW for letter in pair)
        follows_figure = after.is_recognised and not before.text.isalpha()
        # The foot of an L lies below the rows in which gaps are measured.
        return gap > _PLAIN_WORD_GAP + 0.3 * (before.text == "L") or (follows_figure and gap > usual + room)

    return [
        index
        for index, gap in enumerate(gaps, 1)
        if run[index].after_space or is_spaced(run[index - 1], run[index], gap)
    ]


def _unspaced_breaks(token: Run) -> list[int]:
    """Return where words meet with no space: after the colon of `Key:value`, by an ideograph or bullet."""
    text = "".join(glyph.text[0] for glyph in token)
    is_address = _ADDRESS.search(text)
    key_end = text.find(":")
    bullets = {edge for bullet in _BULLET.finditer(text) for edge in bullet.span()}

    def is_break(index: int) -> bool:
        if index in bullets or _IDEOGRAPH.search(text, index - 1, index + 1):
            return True
        if text[index - 1] != ":" or text[index] in ":/\\),":
            return False
        if is_address:
            return index - 1 == key_end and is_address.start() > key_end
        return not (text[index - 2 : index - 1].isdigit() and text[index].isdigit())

    return [index for index in range(1, len(text)) if is_break(index)]
