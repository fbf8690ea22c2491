"""The texts of a part that could be the name of a business, on one line or on several."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rapidfuzz import fuzz

from formtree.columns.features.context import Context
from formtree.columns.text import names
from formtree.columns.text.captions import Captions
from formtree.layout.part import Phrase, Span
from formtree.layout.vocabulary import cues_in
from formtree.layout.wordings import key_of

_HEAD_ROWS = 10
_MOST_LINES = 3
_LINE_GAP = 1.3  # times the taller line's height
_WORD_GAP = 4  # in letters
_LONGEST_LINE = 140
_SAME_WORDS = 75  # of 100
_ORNAMENT = re.compile(r"^[\W_]*(.*?[^\W_][.)'!]?)[\W_]*$")
# A branch's number, or the company's in its register.
_NUMBER_AFTER_NAME = re.compile(r"(?i)\s*(?:(?:store |shop )?# ?\d+|\([^()]*\d{4}[^()]*\)?)$")
_SPACED_LETTERS = re.compile(r"(?<!\S)(?:[^\W\d] ){3,}[^\W\d]{1,2}(?!\S)")
_DIGITS_IN_WORD = re.compile(r"(?<=[^\W\d])[01]{1,2}(?=[^\W\d]|\b)|\b01?(?=[^\W\d]{3})")


class NameLines(NamedTuple):
    """One name, as the pieces in which it is printed."""

    spans: Sequence[Span]

    @property
    def text(self) -> str:
        return " ".join(mended(span.text) for span in self.spans)


def find_names(context: Context, captions: Captions) -> Iterator[NameLines]:
    """Yield every line at the head of the part, and what looks like a name on its first and last page."""
    lettered = [row for row in context.layout.rows if any(_trimmed(phrase) for phrase in row)]
    head = [phrase for row in lettered[:_HEAD_ROWS] for phrase in row]
    for phrase in head:
        if not captions.is_caption(phrase) and (span := _trimmed(phrase)):
            segments = filter(None, map(names.name_in, names.segments(phrase.whole)))
            whole = [] if re.search(r"\||: ", span.text) else [span]
            yield from (NameLines([each]) for each in (*segments, *whole))
            if number := _NUMBER_AFTER_NAME.search(span.text, 1):
                yield NameLines([span.within(0, number.start())])
            yield from _extended(context, [span])
    ends, seen = (context.pages[0], context.pages[-1]), set(head)
    rest = [each for each in context.layout.phrases if each.page in ends and each not in seen]
    for phrase in sorted(rest, key=lambda phrase: not names.has_legal_form(phrase.text)):
        right = context.layout.right(phrase)
        is_item = right is not None and re.search(r"\d[.,]\d\d\b", right.text)
        for span in names.names_in(phrase.whole):
            if names.has_legal_form(span.text) or not is_item:
                yield NameLines([span])
                below = _line_below(context, span)
                if below and names.goes_on(span.text, below.phrase.text):
                    yield NameLines([span, below])


def mended(text: str) -> str:
    """Return a name without the spaces of spaced letters, and with letters for OCR's 0 and 1 in a word."""

    def as_letters(match: re.Match[str]) -> str:
        word = text[text.rfind(" ", 0, match.start()) + 1 :].split(" ")[0]
        if sum(map(str.isalpha, word)) < 2 or (len(word) < 4 and "1" in word):
            return match[0]  # "A1" and "B12" are meant
        if word.isupper():
            return match[0].translate(str.maketrans("01", "OI"))
        return match[0].translate(str.maketrans("01", "Ol" if word.startswith("0") else "ol"))

    return _SPACED_LETTERS.sub(lambda match: match[0].replace(" ", ""), _DIGITS_IN_WORD.sub(as_letters, text))


def _extended(context: Context, spans: list[Span]) -> Iterator[NameLines]:
    """Yield longer versions of the name: with the phrase to its right or the line below, and so on."""
    last = spans[-1]
    if len(spans) == _MOST_LINES or not _may_join(last):
        return
    right = context.layout.right(last.phrase)
    is_close = right and right.box.x0 - last.phrase.box.x1 < _WORD_GAP * last.phrase.letter_width
    for more in (_trimmed(right) if right and is_close else None, _line_below(context, last)):
        is_complete = names.has_legal_form(last.text)
        if more and _may_join(more) and not is_complete and not any(_repeats(each, more) for each in spans):
            yield NameLines([*spans, more])
            yield from _extended(context, [*spans, more])


def _repeats(first: Span, second: Span) -> bool:
    """Return whether two lines say nearly the same, as a logo and the name under it do."""
    keys = [key_of(each.text) for each in (first, second)]
    return first == second or (min(map(len, keys)) >= 4 and fuzz.partial_ratio(*keys) >= _SAME_WORDS)


def _is_heading(text: str) -> bool:
    """Return whether the text heads a party's block, as "Remit to" does."""
    return len(text.split()) <= 2 and bool(cues_in(text) & {"seller", "customer"})


def _may_join(span: Span) -> bool:
    text = mended(span.text)
    if _is_heading(text):
        return False
    return not (re.search(r"\d\d|:", text) or names.is_address(text) or names.is_contact(text))


def _line_below(context: Context, span: Span) -> Span | None:
    """Return the line under the span. The boxes of a logo's lines often overlap."""
    box, number = span.box, context.layout.row_number(span)
    for row in context.layout.rows[number + 1 : number + 3]:
        under = [each for each in row if each.page == span.phrase.page and each.box.overlap_x(box) > 0]
        for phrase in under:
            is_near = -phrase.box.overlap_y(box) <= _LINE_GAP * max(box.height, phrase.box.height)
            if is_near and (found := _trimmed(phrase)):
                return found
    return None


def _trimmed(phrase: Phrase) -> Span | None:
    """Return the phrase without the stars and rules around it, if it has two letters."""
    match = _ORNAMENT.match(phrase.text[:_LONGEST_LINE])
    if match is None or sum(map(str.isalpha, match[1])) < 2:
        return None
    start = 0 if phrase.text.startswith("& ") else match.start(1)
    return Span(phrase, start, len(phrase.text) if phrase.text.endswith(" &") else match.end(1))
