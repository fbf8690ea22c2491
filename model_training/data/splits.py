"""Splits pages off a training set, together with their near-duplicates."""

import random
from collections.abc import Sequence

import numpy as np
from scipy.sparse.csgraph import connected_components

from formtree.structure import Label
from model_training.data.labelled import LabelledPage
from model_training.data.text import fold

_SAME_TEMPLATE = 0.45
_SAME_RECEIPT = 0.7


def held_out_names(pages: Sequence[LabelledPage], share: float, seed: int = 0) -> set[str]:
    """Choose about `share` of the pages, in whole templates: forms with the same questions stay together."""
    questions = [
        {
            fold("".join(page.page.words[word].text for word in entity.words))
            for entity in page.structure.entities
            if entity.label is Label.QUESTION
        }
        for page in pages
    ]
    alike = np.array([[_jaccard(a, b) > _SAME_TEMPLATE for b in questions] for a in questions])
    count, template_of = connected_components(alike, directed=False)
    wanted = round(share * len(pages))
    names: set[str] = set()
    for template in random.Random(seed).sample(range(count), count):
        members = {pages[index].name for index in np.flatnonzero(template_of == template).tolist()}
        # One large template would be most of the sample.
        if len(members) <= min(wanted - len(names), max(wanted // 4, 1)):
            names |= members
    return names


def without_twins(pages: Sequence[LabelledPage], others: Sequence[LabelledPage]) -> list[LabelledPage]:
    """Return the pages that are near-duplicates of none of `others`."""
    other_words = [_words(page) for page in others]
    return [
        page
        for page, words in zip(pages, map(_words, pages), strict=True)
        if all(_jaccard(words, other) < _SAME_RECEIPT for other in other_words)
    ]


def _words(page: LabelledPage) -> set[str]:
    return {fold(word.text) for word in page.page.words}


def _jaccard(first: set[str], second: set[str]) -> float:
    return len(first & second) / max(len(first | second), 1)
