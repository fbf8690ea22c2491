"""Whether a part is of a type."""

from collections.abc import Callable, Iterator

from formtree.document_types.captions import plain_index, telling_words
from formtree.document_types.definition import DocumentType
from formtree.document_types.layout import Layout, Phrase

_MOST_OTHER_WORDS = 5
_TITLE_SIZE = 1.25  # times the usual line


def is_of_type(layout: Layout, described: DocumentType, has_value: Callable[[str], bool]) -> bool:
    rules = described.recognise
    if not all(any(_mentions(layout, (wording,))) for wording in rules.all):
        return False
    signs = [phrase for phrase, others in _mentions(layout, rules.any) if others <= _MOST_OTHER_WORDS]
    if rules.any and not signs:
        return False
    # An invoice may quote a purchase order. What counts is which of them is the title.
    largest = max((phrase.box.height for phrase in signs), default=0)
    first_page = layout.phrases[0].page
    for phrase, others in _mentions(layout, rules.none):
        is_title = (
            others == 0
            and phrase.page == first_page
            and phrase.box.height >= _TITLE_SIZE * layout.line_height
        )
        if not rules.any or (is_title and (phrase.box.height > 1.1 * largest or phrase in signs)):
            return False
    has_title = any(
        others == 0 and phrase.box.height >= _TITLE_SIZE * layout.line_height and phrase.box.y0 < 0.4
        for phrase, others in _mentions(layout, rules.any[:1])
    )
    return not rules.columns or has_title or any(map(has_value, rules.columns))


def _mentions(layout: Layout, wordings: tuple[str, ...]) -> Iterator[tuple[Phrase, int]]:
    """The phrases that hold one of the wordings, each with the count of its other words."""
    index = plain_index(wordings)
    for phrase in layout.phrases if wordings else ():
        if match := next(index.matches(phrase.tokens), None):
            start, end = phrase.tokens[match.first].start, phrase.tokens[match.last].end
            yield phrase, telling_words(f"{phrase.text[:start]} {phrase.text[end:]}")
