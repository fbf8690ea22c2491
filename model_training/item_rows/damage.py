"""Damaged copies of a page, which teach the tagger not to depend on any one sign."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from formtree.page import Line, Page
from formtree.renumbering import with_entities
from formtree.structure import PageStructure


def without_words(page: Page, structure: PageStructure, words: Collection[int]) -> tuple[Page, PageStructure]:
    """Return the page as if OCR had missed these words."""
    numbers = {
        word: at for at, word in enumerate(word for word in range(len(page.words)) if word not in words)
    }
    indices = iter(range(len(page.words)))
    lines = [tuple(word for word in line.words if next(indices) in numbers) for line in page.lines]
    kept = {}
    for index, entity in enumerate(structure.entities):
        parts = (tuple(numbers[word] for word in line if word in numbers) for line in entity.lines)
        if filled := tuple(filter(None, parts)):
            kept[index] = replace(entity, lines=filled)
    return replace(page, lines=tuple(Line(line) for line in lines if line)), with_entities(
        kept, structure.tables
    )


def with_texts(page: Page, texts: Mapping[int, str]) -> Page:
    """Return the page as if OCR had read other texts for some words."""
    indices = iter(range(len(page.words)))
    lines = (
        tuple(replace(word, text=texts.get(next(indices), word.text)) for word in line.words)
        for line in page.lines
    )
    return replace(page, lines=tuple(map(Line, lines)))
