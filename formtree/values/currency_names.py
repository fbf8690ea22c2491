"""Currencies named in words, such as "Hong Kong dollars", from the CLDR and the language files."""

import re
from collections import defaultdict
from functools import cache

from babel import Locale
from babel.numbers import get_currency_name

from formtree.languages import languages
from formtree.scripts import is_unspaced
from formtree.values.locales import countries_by_currency, currency_of
from formtree.values.text import fold_in_place

_NAME_WORD = re.compile(r"[^\W\d_]+")
_LONGEST_NAME = 5  # words


def names_in(text: str) -> list[tuple[int, int, str]]:
    """Return the start, the end and the ISO code of each currency name in a text."""
    names, first_words = _currency_names()
    words = list(_NAME_WORD.finditer(fold_in_place(text)))
    found: list[tuple[int, int, str]] = []
    for at, first in enumerate(words):
        if first[0] in first_words and not (found and first.start() < found[-1][1]):
            for end in range(min(at + _LONGEST_NAME, len(words)), at, -1):
                if code := names.get(tuple(word[0] for word in words[at:end])):
                    found.append((first.start(), words[end - 1].end(), code))
                    break
    return found


@cache
def _currency_names() -> tuple[dict[tuple[str, ...], str], frozenset[str]]:
    """Return the code for the words of each name, and all their first words."""
    codes: dict[tuple[str, ...], set[str]] = defaultdict(set)
    for language in languages():
        for locale in map(Locale.parse, language.locales[:1] or [language.code]):
            for code in countries_by_currency():
                singular, plural = (get_currency_name(code, count, locale) for count in (1, 2))
                for name in (locale.currencies.get(code, ""), singular, plural):
                    words = tuple(_NAME_WORD.findall(fold_in_place(name)))
                    # One word, such as "real" or "sol", is too often something else.
                    if len(words) > 1 or (words and is_unspaced(name[0]) and len(name) > 1):
                        codes[words].add(code)
        for key, aliases in language.lists.items():
            for alias in aliases if key.startswith("currencies.") else ():
                codes[tuple(_NAME_WORD.findall(fold_in_place(alias)))].add(key.removeprefix("currencies."))
    # A currency keeps the name of the one that it replaces.
    current = {currency_of(countries[0]) for countries in countries_by_currency().values()}
    settled = {words: found & current or found for words, found in codes.items()}
    names = {words: found.pop() for words, found in settled.items() if len(found) == 1}
    return names, frozenset(words[0] for words in names)
