"""From all the candidates of a type's columns to those that lead."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from functools import cached_property
from itertools import groupby

from formtree.document import Entity
from formtree.document_types.asked import asked
from formtree.document_types.candidates import Candidate, FoundBy, Level, leaders
from formtree.document_types.captions import Captions, Role, plain_index, telling_words
from formtree.document_types.definition import Column, ColumnType, DocumentType, Find
from formtree.document_types.layout import Layout, Phrase, Span
from formtree.document_types.letterhead import addressee_lines, senders
from formtree.document_types.lookup import look_up
from formtree.document_types.shapes import Reading, readings
from formtree.document_types.sums import Sum, settle_sum, sizes_of
from formtree.document_types.unasked import by_shape, date_after, in_order
from formtree.document_types.wordings import tokenize
from formtree.structure import Label

_NEAR = 0.08  # of the page's height


class ColumnResolver:
    """Reads a column only when it is asked for."""

    def __init__(self, layout: Layout, described: DocumentType) -> None:
        self._layout, self._type = layout, described
        self._captions = Captions(layout, described)
        self._answers: dict[str, list[Candidate]] = {}
        self._chosen: dict[str, list[Candidate]] = {}

    def leaders(self, name: str) -> list[Candidate]:
        """None, the column's value, or several that conflict."""
        if name not in self._chosen:
            self._chosen[name] = []  # ends a circle of `follows`
            sums = ((total, *each.sum_of) for total, each in self._type.columns.items() if each.sum_of)
            if terms := next((terms for terms in sums if name in terms), None):
                self._settle(*terms)
            else:
                self._chosen[name] = leaders(self._candidates(name))
        return self._chosen[name]

    def _settle(self, total: str, base: str, addend: str) -> None:
        columns = Sum(self._candidates(total), self._candidates(base), self._candidates(addend))
        settled = settle_sum(columns, self._printed_amounts, self._set_apart(total))
        for name, candidates in zip((total, base, addend), settled, strict=True):
            self._chosen[name] = leaders(candidates)

    def _candidates(self, name: str) -> list[Candidate]:
        column = self._type.columns[name]
        if column.find is Find.LETTERHEAD:
            found = senders(self._captions, name, self._addressees)
        else:
            found = [self._by_nearness(each, column) for each in self._asked(name)]
            found += [*self._following(name, column), *self._borrowed(name, column)]
            if not leaders(found) and (column.find or column.search or column.region):
                unasked = by_shape(self._captions, column, self._taken(column.type))
                found += in_order(self._allowed(unasked, column), column.find)
        if column.lookup:
            theirs = self._addressee_phrases if column.of_sender or column.find is Find.LETTERHEAD else set()
            phrases = [phrase for phrase in self._layout.phrases if phrase not in theirs]
            return look_up(self._type, name, phrases, leaders(found))
        return found

    def _asked(self, name: str) -> list[Candidate]:
        if name not in self._answers:
            self._answers[name] = self._allowed(asked(self._captions, name), self._type.columns[name])
        return self._answers[name]

    def _by_nearness(self, candidate: Candidate, column: Column) -> Candidate:
        """Of two that are called "Date", the one by the invoice's number is the invoice's."""
        is_near = any(
            leader.span.phrase.page == candidate.span.phrase.page
            and abs(leader.span.box.center_y - candidate.span.box.center_y) < _NEAR
            for leader in self._followed(column)
        )
        return replace(candidate, rank=candidate.rank - 0.1) if is_near else candidate

    def _followed(self, column: Column) -> list[Candidate]:
        found = self.leaders(column.follows) if column.follows else []
        return found if len(found) == 1 else []

    def _following(self, name: str, column: Column) -> Iterator[Candidate]:
        for leader in self._followed(column):
            if column.type is ColumnType.DATE:
                twins = (each for each in self._asked(column.follows or "") if each.meaning == leader.meaning)
                for twin in twins:
                    yield from date_after(self._captions, name, twin)
            elif currency := leader.reading.currency or self._currency_beside(leader):
                yield Candidate(Reading(leader.span, currency), Level.IN_SENTENCE, FoundBy.BESIDE)
        if column.follows and column.type is ColumnType.CURRENCY and self._layout.conventions.currency:
            signs = (
                readings(column.type, each.whole, self._layout.conventions) for each in self._layout.phrases
            )
            first = (
                sign for found in signs for sign in found if sign.value == self._layout.conventions.currency
            )
            if sign := next(first, None):
                yield Candidate(sign, Level.UNASKED, FoundBy.POSITION)

    def _currency_beside(self, amount: Candidate) -> str | None:
        """As in "Total (EUR)"."""
        near = (amount.asked_at.phrase if amount.asked_at else None, self._layout.left(amount.span.phrase))
        spans = (phrase.whole for phrase in near if phrase and telling_words(phrase.text) <= 3)
        found = {
            sign.value
            for span in spans
            for sign in readings(ColumnType.CURRENCY, span, self._layout.conventions)
        }
        return str(found.pop()) if len(found) == 1 else None

    def _borrowed(self, name: str, column: Column) -> Iterator[Candidate]:
        if column.otherwise:
            apart, others = self._set_apart(name), self._asked(column.otherwise)
            left = {abs(each.value) for each in others if isinstance(each.value, Decimal)}
            for each in others:
                # In "To pay 100, paid 30, to pay 70" the first is the whole.
                is_whole = any(size - amount in left for size in sizes_of([each]) for amount in apart)
                is_barred = bool(apart) and not is_whole
                yield replace(each, level=Level.UNPROVEN if is_barred else max(each.level, Level.BORROWED))

    def _set_apart(self, name: str) -> set[Decimal]:
        """The amounts beside its `unless` wordings."""
        found = asked(self._captions, name, Role.UNLESS)
        return sizes_of(
            each for each in found if each.level is not Level.UNPROVEN or not each.reading.is_bare
        )

    def _taken(self, kind: ColumnType) -> list[Span]:
        others = [name for name, column in self._type.columns.items() if column.type is kind]
        return [each.span for name in others for each in self._asked(name)]

    def _allowed(self, candidates: Iterable[Candidate], column: Column) -> list[Candidate]:
        found = list(candidates)
        if column.of_sender:
            found = [each for each in found if not self._is_addressees(each, column)]
        if column.section:
            in_tree = [each for each in found if self._is_under(each.span.entity, column.section)]
            on_page = self._under_headings(column.section) if found and not in_tree else set()
            found = in_tree or [each for each in found if each.span.entity.entity_id in on_page]
        return found

    def _is_addressees(self, candidate: Candidate, column: Column) -> bool:
        span, asked_at = candidate.span, candidate.asked_at
        if column.type is ColumnType.IDENTIFIER and asked_at and telling_words(asked_at.text):
            return False  # "Invoice no." means the same under any heading; a bare "No." does not
        is_disowned = any(
            caption.has(Role.IGNORED) and caption.rest.overlaps(span)
            for caption in self._captions.within(span.phrase)
        )
        left = self._layout.left(span.phrase)
        if left and span.start == 0 and self._captions.is_caption(left):
            is_disowned = any(caption.has(Role.IGNORED) for caption in self._captions.within(left))
        places = {span.phrase, asked_at.phrase if asked_at else None}
        return is_disowned or not places.isdisjoint(self._addressee_phrases)

    def _is_under(self, entity: Entity, section: tuple[str, ...]) -> bool:
        return any(
            any(plain_index(section).matches(tokenize(text)))
            for text in entity.path.split(" > ")[:-1] or [entity.path]
        )

    def _under_headings(self, section: tuple[str, ...]) -> set[int]:
        """Where the model has missed the section: the entities from its heading down to the next."""
        layout = self._layout
        inside: set[int] = set()
        by_page = {page: list(own) for page, own in groupby(layout.entities, key=lambda each: each.page)}
        for phrase in layout.phrases:
            match = next(plain_index(section).matches(phrase.tokens), None)
            if match is None or len(phrase.tokens) - (match.last - match.first) > 3:
                continue
            own, entities = phrase.pieces[0].entity, by_page[phrase.page]
            others = [each for each in entities if each.label is Label.HEADER and each is not own]
            beside = [each.box.x0 for each in others if each.box.overlap_y(phrase.box) > 0]
            right = min((x for x in beside if x > phrase.box.x1), default=1.0)
            left = phrase.box.x0 - 0.02 if any(x < phrase.box.x0 for x in beside) else 0.0
            lower = (
                each.box for each in others if each.box.y0 > phrase.box.y1 and left <= each.box.x0 < right
            )
            bottom = min((box.y0 for box in lower), default=1.0)
            inside.update(
                each.entity_id
                for each in entities
                if phrase.box.y0 < each.box.center_y < bottom
                if left <= each.box.x0 < right
            )
        return inside

    @cached_property
    def _addressees(self) -> list[list[Span]]:
        return addressee_lines(self._captions)

    @cached_property
    def _addressee_phrases(self) -> set[Phrase]:
        return {line.phrase for block in self._addressees for line in block}

    @cached_property
    def _printed_amounts(self) -> dict[Decimal, Reading]:
        """By size; of equal ones, the last."""
        layout = self._layout
        found: Sequence[Reading] = [
            amount
            for phrase in layout.phrases
            for amount in readings(ColumnType.MONEY, phrase.whole, layout.conventions)
        ]
        return {
            abs(each.value): each
            for each in found
            if isinstance(each.value, Decimal) and each.value
            if not (each.is_bare and layout.conventions.shows_decimal_mark)
        }
