"""The names of months and weekdays, from the CLDR and the language files."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache

from babel import Locale

from formtree.languages import languages
from formtree.values.text import fold
from formtree.values.wordings import folded_words

_MONTH_KEYS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
_KNOWN_LOCALES = tuple(name for language in languages() for name in language.locales)
_FORMS = [(context, width) for context in ("format", "stand-alone") for width in ("wide", "abbreviated")]


@lru_cache(maxsize=256)
def month_numbers(locales: tuple[str, ...] = ()) -> Mapping[str, int]:
    """Return the month for each folded name, in the languages that have a file and in these locales.

    A name that means different months ("listopad" in Polish and Croatian) counts only if `locales` settle it.
    """
    if locales:
        return {**month_numbers(), **_unambiguous(_months(locales))}
    listed = {
        name: number for number, key in enumerate(_MONTH_KEYS, 1) for name in folded_words(f"months.{key}")
    }
    return listed | _unambiguous(_months(_KNOWN_LOCALES))


@lru_cache(maxsize=256)
def weekday_names(locales: tuple[str, ...] = ()) -> frozenset[str]:
    """Return the folded names of weekdays, in the languages that have a file and in these locales."""
    names = set(weekday_names() if locales else folded_words("dates.weekdays"))
    for locale in map(Locale.parse, locales or _KNOWN_LOCALES):
        for context, width in _FORMS:
            names.update(
                fold(name).rstrip(".").split("-")[0] for name in locale.days[context][width].values()
            )
    return frozenset(names)


def _months(locales: tuple[str, ...]) -> Iterator[tuple[str, int]]:
    for locale in map(Locale.parse, locales):
        for context, width in _FORMS:
            for number, name in locale.months[context][width].items():
                # Catalan writes "de març" and "d'abril".
                word = fold(name).rstrip(".").replace("’", " ").split()[-1]
                if len(word) >= 3 and not any(map(str.isdigit, name)):
                    yield word, number


def _unambiguous(names: Iterator[tuple[str, int]]) -> dict[str, int]:
    numbers: dict[str, set[int]] = defaultdict(set)
    for name, number in names:
        numbers[name].add(number)
    return {name: found.pop() for name, found in numbers.items() if len(found) == 1}
