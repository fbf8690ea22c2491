"""Patterns for the word lists of the language files. They match text that `fold` has prepared."""

import re
from functools import cache

from formtree.languages import words
from formtree.scripts import is_unspaced
from formtree.values.text import fold

_NEVER = "(?!)"


@cache
def folded_words(*keys: str) -> frozenset[str]:
    """Return the phrases of these lists in lower case, without accents and without `*`."""
    return frozenset(fold(phrase).strip("*") for key in keys for phrase in words(key))


@cache
def any_word(*keys: str) -> str:
    """Return a pattern for any phrase of these lists, with no word boundaries, to build larger patterns."""
    return _alternatives(folded_words(*keys))


@cache
def whole_words(*keys: str) -> re.Pattern[str]:
    """Return a pattern that finds any phrase of these lists as whole words.

    A `*` at either end of a phrase lets the word go on there. Chinese and Japanese phrases match anywhere.
    """
    groups: dict[tuple[str, str], set[str]] = {}
    for phrase in (fold(phrase) for key in keys for phrase in words(key)):
        groups.setdefault((_boundary(phrase[0]), _boundary(phrase[-1])), set()).add(phrase.strip("*"))
    # Whole words come first, so that "summe" is preferred to a match that starts or ends inside a word.
    patterns = [
        f"{left}{_alternatives(frozenset(groups[left, right]))}{right}"
        for left, right in sorted(groups, reverse=True)
    ]
    return re.compile(f"(?:{'|'.join(patterns) or _NEVER})")


def _boundary(edge: str) -> str:
    return r"\b" if edge.isalnum() and not is_unspaced(edge) else ""


def _alternatives(phrases: frozenset[str]) -> str:
    longest_first = sorted(phrases, key=lambda phrase: (-len(phrase), phrase))
    return f"(?:{'|'.join(map(re.escape, longest_first)) or _NEVER})"
