"""Who sent a document. No one sign is sure, so each name collects points."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import islice

from formtree.document_types import names
from formtree.document_types.candidates import Candidate, FoundBy, Level
from formtree.document_types.captions import Captions, Role, heads_block, plain_index
from formtree.document_types.layout import Phrase, Span
from formtree.document_types.shapes import Reading
from formtree.document_types.wordings import tokenize
from formtree.structure import Label
from formtree.values.text import fold


class _Sign(Enum):
    CORRECTED = auto()  # a person linked it to "Seller"
    ASKED = auto()  # under "Seller" or "From"
    ASKED_ALONE = auto()  # the same with no address, so perhaps a salesperson
    PAYEE = auto()
    LEGAL_FORM = auto()
    DOMAIN = auto()  # of a web or mail address on the page
    AT_TOP = auto()
    FIRST = auto()
    LARGE = auto()
    IN_FOOTER = auto()
    ADDRESS = auto()
    ONE_LINE_ADDRESS = auto()  # as above an envelope's window
    CONTACT = auto()
    REPEATED = auto()
    IN_WINDOW = auto()  # an address and nothing more, where an envelope's window would be
    SECOND_LINE = auto()
    BANK = auto()


_POINTS = {
    _Sign.CORRECTED: 30,
    _Sign.ASKED: 9,
    _Sign.ASKED_ALONE: 4.5,
    _Sign.PAYEE: 2.5,
    _Sign.LEGAL_FORM: 3,
    _Sign.DOMAIN: 3.5,
    _Sign.AT_TOP: 2,
    _Sign.FIRST: 2,
    _Sign.LARGE: 2,
    _Sign.IN_FOOTER: 1.5,
    _Sign.ADDRESS: 2,
    _Sign.ONE_LINE_ADDRESS: 2.5,
    _Sign.CONTACT: 2,
    _Sign.REPEATED: 1,
    _Sign.IN_WINDOW: -2.5,
    _Sign.SECOND_LINE: -1.5,
    _Sign.BANK: -5,
}
_ENOUGH, _CLEAR_LEAD = 3, 1
_TOP, _HEAD, _FOOT = 0.12, 0.42, 0.82
_SHORTEST_STEM = 4
_MOST_NAMES = 200


@dataclass(eq=False)
class _Mention:
    span: Span
    text: str
    core: str
    signs: set[_Sign] = field(default_factory=set)

    def is_kin(self, other: "_Mention") -> bool:
        """A logo's "acme" and a footer's "Acme Tools Ltd" name one business."""
        shorter, longer = sorted((self.core, other.core), key=len)
        if len(shorter) < _SHORTEST_STEM:
            return shorter == longer
        misread = sum(ours != theirs for ours, theirs in zip(shorter, longer, strict=False))
        return misread <= (1 if len(shorter) > _SHORTEST_STEM else 0)  # a logo's lettering trips OCR


def addressee_lines(captions: Captions) -> list[list[Span]]:
    """The blocks under "Bill to", and the address under a sender's line."""
    layout, blocks = captions.layout, list(captions.addressee_blocks)
    for phrase in layout.phrases:
        if 0.08 < phrase.box.y0 < _HEAD and _is_one_line_address(phrase.whole):
            first = layout.below(phrase.whole, 3)
            lines = [first, *islice(layout.lines_below(first.whole), 5)] if first else []
            if any(names.is_address(line.text) for line in lines[1:]) and not names.is_contact(lines[0].text):
                blocks.append([line.whole for line in lines])
    return blocks


def senders(captions: Captions, name: str, addressees: list[list[Span]]) -> list[Candidate]:
    """One name, or several if none clearly leads."""
    mentions = _mentions(captions, name, addressees)
    scores = {mention: _score(mention, mentions) for mention in mentions}
    best = max(scores.values(), default=0)
    found: list[_Mention] = []
    for mention in sorted(mentions, key=lambda each: -scores[each]):
        if best >= _ENOUGH and scores[mention] > best - _CLEAR_LEAD and not any(map(mention.is_kin, found)):
            found.append(mention)
    fullest = (max(filter(mention.is_kin, mentions), key=_fullness) for mention in found)
    return [_candidate(mention) for mention in fullest]


def _candidate(mention: _Mention) -> Candidate:
    reading = Reading(mention.span, mention.text)
    if _Sign.CORRECTED in mention.signs:
        return Candidate(reading, Level.ASKED, FoundBy.LINK, link_confidence=1)
    if mention.signs & {_Sign.ASKED, _Sign.ASKED_ALONE}:
        return Candidate(reading, Level.ASKED, FoundBy.BELOW)
    return Candidate(reading, Level.UNASKED, FoundBy.POSITION)


def _score(mention: _Mention, mentions: list[_Mention]) -> float:
    kin = [other for other in mentions if mention.is_kin(other)]
    signs = {sign for other in kin for sign in other.signs if _POINTS[sign] > 0}
    signs |= set.intersection(*(other.signs for other in kin))
    if len({other.span.phrase for other in kin}) > 1:
        signs.add(_Sign.REPEATED)
    if any(_Sign.IN_WINDOW in other.signs for other in kin) and not signs & {_Sign.CONTACT, _Sign.IN_FOOTER}:
        signs.add(_Sign.IN_WINDOW)
    return sum(_POINTS[sign] for sign in signs)


def _fullness(mention: _Mention) -> tuple[object, ...]:
    order = (_Sign.CORRECTED, _Sign.ASKED, _Sign.LEGAL_FORM, _Sign.ADDRESS)
    return *(sign in mention.signs for sign in order), -mention.span.phrase.page, len(mention.core)


def _mentions(captions: Captions, name: str, addressees: list[list[Span]]) -> list[_Mention]:
    layout = captions.layout
    theirs = {line.phrase for block in addressees for line in block}
    their_names = {
        names.core_of(found.text) for block in addressees for line in block[:2] for found in _names_in(line)
    }
    asked = dict(_asked_names(captions, name))
    ends = {layout.phrases[0].page, layout.phrases[-1].page}
    spans = [
        span
        for phrase in layout.phrases
        if phrase.page in ends and phrase not in theirs
        for span in _names_in(phrase.whole)
        if _could_be_sender(captions, span) and not any(map(span.overlaps, asked))
    ]
    mentions = [_mention(captions, span, sign) for span, sign in asked.items()]
    mentions += [_mention(captions, span) for span in spans[:_MOST_NAMES]]
    mentions = [
        each
        for each in mentions
        if each.core not in their_names or each.signs & {_Sign.ASKED, _Sign.CORRECTED}
    ]
    ours = (phrase for phrase in layout.phrases if phrase not in theirs)
    domains = {domain for phrase in ours for domain in names.domains(phrase.text)}
    by_phrase = defaultdict(list)
    for mention in mentions:
        by_phrase[mention.span.phrase].append(mention)
    for mention in mentions:
        mention.signs.update(_signs_of_name(mention, domains))
        if _Sign.PAYEE not in mention.signs:  # it may be a factor, whose IBAN follows in the footer
            mention.signs.update(_signs_of_place(captions, mention.span))
        if _Sign.ASKED in mention.signs and not mention.signs & {_Sign.ADDRESS, _Sign.LEGAL_FORM}:
            mention.signs ^= {_Sign.ASKED, _Sign.ASKED_ALONE}
        above = layout.above(mention.span, 1)
        is_later = above in by_phrase or by_phrase[mention.span.phrase][0] is not mention
        if is_later and _Sign.LEGAL_FORM not in mention.signs:
            mention.signs.add(_Sign.SECOND_LINE)
    at_head = [each for each in mentions if each.span.phrase.page == min(ends) and each.span.box.y0 < _HEAD]
    if at_head:
        min(at_head, key=lambda each: (each.span.box.y0, each.span.start)).signs.add(_Sign.FIRST)
    return mentions


def _names_in(line: Span) -> Iterator[Span]:
    """A name without a legal form must open its line, or it could be a town."""
    for index, segment in enumerate(names.segments(line)):
        found = names.name_in(segment)
        if found and (index == 0 or names.has_legal_form(found.text)):
            yield found


def _asked_names(captions: Captions, name: str) -> Iterator[tuple[Span, _Sign]]:
    layout = captions.layout
    for caption, meaning in captions.of(name, Role.QUESTION, Role.LAST_RESORT):
        is_payee = meaning.role is Role.LAST_RESORT
        if not (heads_block(caption) or (caption.is_specific and " " in caption.span.text)):
            continue
        if caption.span.text.islower() and not (caption.is_specific or caption.has_colon):
            continue  # the last word of a sentence
        sign = _Sign.PAYEE if is_payee or not caption.opens else _Sign.ASKED
        for line in captions.block(caption.span)[:4]:
            text = re.sub(
                r"(?i)^\W*(?:name|firma|firmenname|company|nom|nombre|naam|denominazione)\W*:", "", line.text
            )
            found = next(_names_in(Span(line.phrase, line.end - len(text), line.end)), None)
            is_label = found and found.rest.text.lstrip().startswith(":")
            if found and not is_label and not found.text.startswith("("):
                is_corrected = (
                    layout.certain_links.get(found.entity.entity_id) == caption.span.entity.entity_id
                )
                yield found, _Sign.CORRECTED if is_corrected and sign is _Sign.ASKED else sign
                break


def _could_be_sender(captions: Captions, span: Span) -> bool:
    layout, entity = captions.layout, span.entity
    if entity.entity_id in layout.item_cells:
        return False
    if names.has_legal_form(span.text):
        return True
    is_question = entity.label is Label.QUESTION and any(
        field.confidence > 0.8 for field in layout.answers.get(entity.entity_id, [])
    )
    if is_question or span.rest.text.lstrip().startswith(":") or captions.is_caption(span.phrase):
        return False
    is_captioned = any(
        each.span.start <= span.start and (each.is_specific or re.search(r"\d", each.rest.text))
        for each in captions.within(span.phrase)
    )
    above = layout.above(span, 1)
    if above and names.STREET.search(fold(above.text)) and span.box.height < 1.2 * above.box.height:
        return False  # a town
    if _is_title(captions, span):
        return False
    left = layout.left(span.phrase)
    is_value = left and left.text.endswith(":") and span.box.x0 - left.box.x1 < 0.2
    return not is_captioned and not is_value and not _HEAD < span.box.y0 < _FOOT


def _is_title(captions: Captions, span: Span) -> bool:
    tokens = tokenize(span.text)
    match = plain_index(captions.type.recognise.any).exact(tokens, 0)
    return match is not None and match.last == len(tokens) - 1


def _mention(captions: Captions, span: Span, *signs: _Sign) -> _Mention:
    below = captions.layout.below(span, 0.8) if span.end == len(span.phrase.text) else None
    is_wrapped = below and (names.goes_on(span.text, below.text) or _is_one_logotype(captions, span, below))
    text = f"{span.text} {below.text}" if below and is_wrapped else span.text
    return _Mention(span, text, names.core_of(text), set(signs))


def _is_one_logotype(captions: Captions, span: Span, below: Phrase) -> bool:
    """Two lines in the same large type."""
    lower, higher = sorted((span.box.height, below.box.height))
    if lower < 1.4 * captions.layout.line_height or higher > 1.08 * lower or names.has_legal_form(span.text):
        return False
    second = names.name_in(below.whole)
    is_repeated = names.core_of(below.text).startswith(names.core_of(span.text))
    return second is not None and not is_repeated and not _is_title(captions, second)


def _signs_of_name(mention: _Mention, domains: set[str]) -> Iterator[_Sign]:
    text, core = mention.text, mention.core
    if names.has_legal_form(text):
        yield _Sign.LEGAL_FORM
    if any(
        core == each or (min(len(core), len(each)) >= 4 and (each in core or core in each))
        for each in domains
    ):
        yield _Sign.DOMAIN
    if names.is_bank(text) and mention.span.box.y0 > _TOP:
        yield _Sign.BANK


def _signs_of_place(captions: Captions, span: Span) -> Iterator[_Sign]:
    layout, box = captions.layout, span.box
    is_head = span.phrase.page == layout.phrases[0].page and box.y0 < _HEAD
    is_large = is_head and box.height >= 1.25 * layout.line_height
    block: list[Phrase] = list(islice(layout.lines_below(span), 7))
    has_address = any(names.is_address(text) for text in (span.rest.text, *(line.text for line in block[:3])))
    has_contact = any(names.is_contact(text) for text in (span.rest.text, *(line.text for line in block)))
    is_one_line = _is_one_line_address(Span(span.phrase, span.start, len(span.phrase.text)))
    signs = {
        _Sign.AT_TOP: is_head and box.y0 < _TOP,
        _Sign.LARGE: is_large,
        _Sign.IN_FOOTER: box.y0 > _FOOT,
        _Sign.ADDRESS: has_address,
        _Sign.ONE_LINE_ADDRESS: is_one_line,
        _Sign.CONTACT: has_contact,
        _Sign.IN_WINDOW: is_head
        and box.y0 >= _TOP
        and has_address
        and not (has_contact or is_large or is_one_line),
    }
    return (sign for sign, holds in signs.items() if holds)


def _is_one_line_address(line: Span) -> bool:
    parts = list(names.segments(line))
    if len(parts) < 2 or ":" in line.text[: parts[1].start - line.start] or not names.name_in(parts[0]):
        return False
    has_street = len(parts) >= 3 and sum(bool(re.search(r"\d", part.text)) for part in parts[1:]) >= 2
    return has_street and any(names.is_address(part.text) for part in parts[1:])
