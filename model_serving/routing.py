"""The default model is two checkpoints; each page goes to the one that measures best for its language."""

from collections.abc import Sequence

from formtree.page import Page
from formtree.values.origin import find_language

# Measured on pages split off from the training sets: see docs/accuracy.md.
_MULTILINGUAL_LANGUAGES = frozenset({"zh", "ja", "ko", "fr", "es", "it", "pt"})
_LAST_LATIN = "\u024f"


def needs_multilingual(page: Page) -> bool:
    texts = [line.text for line in page.lines]
    return find_language(texts) in _MULTILINGUAL_LANGUAGES or _is_mostly_other_scripts(texts)


def _is_mostly_other_scripts(texts: Sequence[str]) -> bool:
    letters = [character for text in texts for character in text if character.isalpha()]
    return 2 * sum(letter > _LAST_LATIN for letter in letters) > len(letters)
