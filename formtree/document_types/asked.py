"""The values that answer a column's questions: linked by the model, or printed beside or under them."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from formtree.document import Entity
from formtree.document_types.candidates import Candidate, FoundBy, Level
from formtree.document_types.captions import Caption, Captions, Role, telling_words
from formtree.document_types.definition import ColumnType
from formtree.document_types.layout import Phrase, Span, entity_phrase
from formtree.document_types.shapes import Reading, answers, could_be_identifier, date_places
from formtree.document_types.wordings import keys_of
from formtree.page import CHECKED, UNCHECKED
from formtree.structure import Label

_ITEM_HEADINGS = keys_of(
    "description qty quantity item product price unit rate hours beschreibung bezeichnung menge anzahl "
    "artikel einzelpreis preis pos désignation libellé qté quantité prix descripción concepto cantidad "
    "precio descrizione quantità prezzo descrição quantidade preço omschrijving aantal prijs"
)
_MOST_EXTRA_WORDS = 4
_LINES_TO_VALUE = 3
_NEAR = 0.15  # of the page's width
_TRUSTED_LINK = 0.7
_LISTED = (ColumnType.MONEY, ColumnType.NUMBER, ColumnType.DATE, ColumnType.IDENTIFIER)
_FREE_TEXT = (ColumnType.TEXT, ColumnType.NAME)


def asked(captions: Captions, name: str, *roles: Role) -> Iterator[Candidate]:
    kind = captions.type.columns[name].type
    for caption, meaning in captions.of(name, *(roles or (Role.QUESTION, Role.LAST_RESORT))):
        for candidate in _Question(captions, caption, kind).candidates():
            level = max(candidate.level, Level.LAST_RESORT) if meaning.role is Role.LAST_RESORT else None
            rank = meaning.rank + (0 if caption.is_exact else 0.25)
            yield replace(candidate, level=level or candidate.level, rank=rank, asked_at=caption.span)


class _Question:
    """One printed caption. It has one answer; further amounts in its row are left to arithmetic."""

    def __init__(self, captions: Captions, caption: Caption, kind: ColumnType) -> None:
        self._captions, self._layout = captions, captions.layout
        self._caption, self._phrase, self._kind = caption, caption.span.phrase, kind
        self._entity = Span(self._phrase, caption.span.end - 1, caption.span.end).entity

    def candidates(self) -> list[Candidate]:
        linked = list(self._linked())
        if corrected := [each for each in linked if each.link_confidence == 1]:
            return corrected
        if self._kind in (*_FREE_TEXT, ColumnType.BOOLEAN) and linked:
            return linked
        if self._kind.is_numeric and len(linked) == 1 and _spans_pieces(linked[0].span):
            return linked
        beside, below = self._beside(), self._below()
        for found in (beside, below):
            for index, each in enumerate(found):
                if twin := next((link for link in linked if link.span.entity is each.span.entity), None):
                    found[index] = replace(each, found_by=FoundBy.LINK, link_confidence=twin.link_confidence)
        if beside and below and not self._kind.is_numeric and self._prefers_below(beside[0], below[0]):
            return below
        if beside:
            return beside
        is_trusted = len(linked) == 1 and linked[0].link_confidence >= _TRUSTED_LINK
        if below and (below[0].found_by is FoundBy.LINK or not is_trusted):
            return below
        return [replace(each, level=max(each.level, Level.IN_SENTENCE)) for each in linked]

    def _prefers_below(self, beside: Candidate, below: Candidate) -> bool:
        if beside.span.phrase is self._phrase or beside.level < below.level:
            return False
        if beside.link_confidence or below.link_confidence:
            return below.link_confidence > beside.link_confidence
        return beside.span.box.x0 - self._phrase.box.x1 > _NEAR

    def _level(self, extra_words: int, reading: Reading) -> Level:
        """`extra_words` stand between the wording and the value, and may change what is asked."""
        if self._kind is ColumnType.MONEY and reading.is_bare and self._layout.conventions.shows_decimal_mark:
            return Level.UNPROVEN
        if self._caption.opens and not extra_words:
            return Level.ASKED
        is_clear = self._caption.is_specific and extra_words <= _MOST_EXTRA_WORDS
        return Level.IN_SENTENCE if is_clear else Level.UNPROVEN

    def _linked(self) -> Iterator[Candidate]:
        own_end = max(
            start + len(piece.text)
            for start, piece in zip(self._phrase.starts, self._phrase.pieces, strict=True)
            if piece.entity is self._entity
        )
        extra = _extra_words(self._phrase.text[self._caption.span.end : own_end])
        fields = self._layout.answers.get(self._entity.entity_id, [])
        for field in fields:
            answer = self._layout.by_id.get(field.answer_id)
            phrase = entity_phrase(answer) if answer else None
            for reading in self._read_answer(phrase) if phrase else []:
                level = self._level(extra, reading)
                is_cell = field.table_no is not None and phrase and phrase.box.y0 > self._phrase.box.center_y
                if is_cell and (self._heads_items() or (self._kind.is_numeric and len(fields) > 1)):
                    level = Level.UNPROVEN
                elif is_cell and self._kind is ColumnType.MONEY:
                    level = max(level, Level.UNDER_HEADING)
                yield Candidate(reading, level, FoundBy.LINK, link_confidence=field.confidence)
        yield from self._chosen_options(extra)

    def _read_answer(self, answer: Phrase) -> list[Reading]:
        found, value = self._read(answer.whole), answer.pieces[0].entity.value
        if self._kind.is_numeric and value.number is not None and len(found) != 1:  # as with cents in a box
            return [Reading(answer.whole, value.number, value.currency)]
        return found[:1]

    def _chosen_options(self, extra: int) -> Iterator[Candidate]:
        """The caption of the checked box, where the question has several: "Married? ☒ Yes ☐ No"."""
        for option in self._layout.children.get(self._entity.entity_id, []):
            for field in self._layout.answers.get(option.entity_id, []):
                box, phrase = self._layout.by_id.get(field.answer_id), entity_phrase(option)
                for reading in self._read(phrase.whole)[:1] if box and box.value.checked and phrase else []:
                    level = self._level(extra, reading)
                    yield Candidate(reading, level, FoundBy.LINK, link_confidence=field.confidence)

    def _beside(self) -> list[Candidate]:
        if self._kind is ColumnType.BOOLEAN and (box := self._box_before()):
            return [Candidate(box, self._level(0, box), FoundBy.BESIDE)]
        rest = self._caption.rest
        if self._kind is ColumnType.IDENTIFIER and re.match(
            r"[A-Z]{2,3}[-/]?\d", self._caption.span.text + rest.text
        ):
            # In "PO-3333" the wording is part of the value.
            codes = self._read(Span(self._phrase, self._caption.span.start, rest.end))
            return [Candidate(code, Level.LAST_RESORT, FoundBy.BESIDE) for code in codes]
        if self._kind in _FREE_TEXT and not self._caption.has_colon:
            colon = rest.text.find(":")
            if colon >= 0 or (rest.text.strip() and rest.within(1, 2).entity is self._entity):
                return []  # the caption goes on
        found = self._run(rest, _extra_words, 0)
        extra = _extra_words(rest.text[: found[0][0].span.start - rest.start] if found else rest.text)
        is_open = rest.end == len(self._phrase.text) and not (found and self._is_followed(found[-1][0]))
        phrase: Phrase | None = self._phrase
        while is_open and phrase and (self._kind.is_numeric or not found):
            phrase = self._layout.right(phrase)
            if phrase is None or not self._is_free(phrase):
                break
            more = self._run(phrase.whole, telling_words, extra, strict=True)
            found += more
            is_open = not self._is_followed(more[-1][0]) if more else self._is_padding(phrase)
        if self._kind is ColumnType.MONEY:  # the last of a row of figures, unless it is a tax code
            found.reverse()
            found.sort(key=lambda pair: pair[0].is_bare)
        return [
            Candidate(reading, Level.UNPROVEN if index else level, FoundBy.BESIDE)
            for index, (reading, level) in enumerate(found)
        ]

    def _below(self) -> list[Candidate]:
        if re.search(r"\d", self._caption.rest.text) and "%" not in self._caption.rest.text:
            return []
        is_whole = len(self._captions.within(self._phrase)) <= 1
        phrase = self._layout.below(self._phrase.whole if is_whole else self._caption.span, _LINES_TO_VALUE)
        if phrase is None or not self._is_free(phrase) or self._has_own_caption(phrase):
            return []
        span = phrase.whole if is_whole else _part_under(self._caption.span, phrase)
        found = self._run(span, telling_words, _extra_words(self._caption.rest.text), strict=True)
        if not found:
            return []
        reading, level = max(found, key=lambda pair: pair[0].span.box.overlap_x(self._caption.span.box))
        is_short = self._kind is ColumnType.IDENTIFIER and len(reading.span.text) <= 2
        if self._heads_items() and (self._kind.is_numeric or is_short or not self._caption.is_specific):
            level = Level.UNPROVEN
        elif is_short and not self._caption.is_specific:
            return []
        elif self._kind is ColumnType.MONEY:
            level = max(level, Level.UNDER_HEADING)
        column = self._values_under(reading) if self._kind in _LISTED else []
        if column and (self._kind.is_numeric or not self._caption.is_specific):
            level = Level.UNPROVEN
        return [Candidate(each, level, FoundBy.BELOW) for each in (reading, *column)]

    def _values_under(self, first: Reading) -> list[Reading]:
        """The further rows of a table, such as a tax summary."""
        found: list[Reading] = []
        for phrase in self._layout.lines_below(first.span):
            values = self._read(phrase.whole)
            if not values or telling_words(phrase.text[: values[0].span.start] + values[-1].span.rest.text):
                break
            if self._kind is ColumnType.IDENTIFIER and len(values[0].span.text) < len(phrase.text):
                break
            found += values[-1:]
        return found

    def _run(
        self, span: Span, count: Callable[[str], int], extra: int, strict: bool = False
    ) -> list[tuple[Reading, Level]]:
        """The values that open a text. With `strict`, no word may stand before them."""
        found: list[tuple[Reading, Level]] = []
        position = span.start
        for reading in self._read(span):
            before = span.phrase.text[position : reading.span.start]
            words = count(before)
            if words and (strict or found or re.match(r"[ .]*:.*\w.*:", before)):
                break
            if self._kind is ColumnType.IDENTIFIER:
                words += self._is_in_sentence(reading)
            extra += words
            found.append((reading, self._level(extra, reading)))
            position = reading.span.end
        return found if self._kind.is_numeric else found[:1]

    def _is_in_sentence(self, reading: Reading) -> bool:
        """Anything with a digit could be an identifier, so it must stand alone: not "No. 12 High Street"."""
        after = re.split(r"[,;|(•·]| - | / ", reading.span.rest.text)[0]
        later = [each.span.start for each in self._captions.within(reading.span.phrase)]
        ends = [start - reading.span.end for start in later if start >= reading.span.end]
        after = after[: min([*ends, *(start for start, _ in date_places(after)), len(after)])]
        allowed = 3 if self._caption.is_specific and re.search(r"[:#]", self._phrase.text) else 0
        has_date = bool(date_places(reading.span.rest.text))
        return telling_words(after) > max(allowed, 2 * has_date)

    def _read(self, span: Span) -> list[Reading]:
        found = answers(self._kind, span, self._layout.conventions)
        if self._kind is ColumnType.IDENTIFIER:
            return [each for each in found if could_be_identifier(each.span, self._caption.is_specific)]
        return found

    def _is_followed(self, reading: Reading) -> bool:
        return telling_words(reading.span.rest.text) > 0

    def _is_padding(self, phrase: Phrase) -> bool:
        """A colon, a rate or a currency between a caption and its value."""
        has_figures = self._kind is not ColumnType.MONEY and re.search(r"\d", phrase.text)
        return not has_figures and telling_words(phrase.text) == 0 and not self._captions.within(phrase)

    def _is_free(self, phrase: Phrase) -> bool:
        """It is no caption itself, and no person has given it to another question."""
        entity: Entity = phrase.pieces[0].entity
        if self._layout.certain_links.get(entity.entity_id, self._entity.entity_id) != self._entity.entity_id:
            return False
        if self._kind in _FREE_TEXT:
            asks = entity.label in (Label.QUESTION, Label.HEADER) or re.match(r"[^:]{2,40}:", phrase.text)
            return not asks and not self._captions.is_caption(phrase)
        return True

    def _has_own_caption(self, phrase: Phrase) -> bool:
        left = self._layout.left(phrase)
        is_near = left is not None and phrase.box.x0 - left.box.x1 < 2 * _NEAR
        if left is None or not is_near or not self._captions.is_caption(left):
            return False
        # In a strip, the caption at the left may only be the second line of its own heading.
        return left.text.endswith(":") or not self._caption.is_specific

    def _heads_items(self) -> bool:
        return any(
            len(phrase.tokens) <= 4 and any(token.key in _ITEM_HEADINGS for token in phrase.tokens)
            for phrase in self._layout.row(self._phrase)
            if not re.search(r"\d", phrase.text)
        )

    def _box_before(self) -> Reading | None:
        span = self._caption.span
        before = span.phrase.text[: span.start].rstrip()
        left = self._layout.left(span.phrase)
        if before.endswith((CHECKED, UNCHECKED)):
            box = Span(span.phrase, len(before) - 1, len(before))
        elif not before and left and left.text in (CHECKED, UNCHECKED) and span.box.x0 - left.box.x1 < 0.04:
            box = left.whole
        else:
            return None
        return Reading(box, box.text == CHECKED)


def _spans_pieces(amount: Span) -> bool:
    """As one with its cents in a box of their own does. Only the model can read that as one."""
    return len(amount.phrase.pieces) > 1 and amount == amount.phrase.whole


def _extra_words(text: str) -> int:
    """After a wording. Its translation behind a slash, and a further sentence, are not counted."""
    return telling_words(re.sub(r"^[ .]*[/|][^:\d]*|^\. [A-Z].*", "", text))


def _part_under(caption: Span, phrase: Phrase) -> Span:
    """Headings that stand close together read as one phrase, and so do their values."""
    words = (Span(phrase, word.start(), word.end()) for word in re.finditer(r"\S+", phrase.text))
    first = next((word for word in words if word.box.center_x > caption.box.x0), phrase.whole)
    return Span(phrase, first.start, len(phrase.text))
