"""Chooses which of the default model's two checkpoints read a page: either one, or both.

The measurements behind the choice, on pages split off from the training sets, are in docs/accuracy.md.
"""

import re
from collections.abc import Sequence

from formtree.languages import Checkpoint, languages
from formtree.page import Page
from formtree.values.language_detection import find_language

_ALWAYS = {known.code for known in languages() if known.checkpoint is Checkpoint.MULTILINGUAL}
# In these languages the multilingual checkpoint reads forms at least as well, but bills worse.
_FOR_FORMS = {known.code for known in languages() if known.checkpoint is Checkpoint.BOTH}
_MEASURED = {known.code for known in languages() if known.checkpoint}
_AMOUNT = re.compile(r"\d[.,]\d\d(?![\d.,/-])")
_AMOUNTS_OF_A_BILL = 3
_LAST_LATIN = "\u024f"
_ACCENTS_OF_A_LANGUAGE = 3


def needs_both(page: Page) -> bool:
    """Return whether the page is in Latin script but not English. Both together read those best."""
    texts = [line.text for line in page.lines]
    language = find_language(texts)
    if _is_mostly_other_scripts(texts):
        return False
    accents = sum(letter.isalpha() and "\xc0" <= letter <= _LAST_LATIN for text in texts for letter in text)
    return language in _FOR_FORMS or (language not in _MEASURED and accents >= _ACCENTS_OF_A_LANGUAGE)


def needs_multilingual(page: Page) -> bool:
    """Return whether the multilingual checkpoint reads the page better than the default one alone."""
    texts = [line.text for line in page.lines]
    language = find_language(texts)
    if language in _ALWAYS or _is_mostly_other_scripts(texts):
        return True
    return language in _FOR_FORMS and len(_AMOUNT.findall(" ".join(texts))) < _AMOUNTS_OF_A_BILL


def _is_mostly_other_scripts(texts: Sequence[str]) -> bool:
    letters = [character for text in texts for character in text if character.isalpha()]
    return 2 * sum(letter > _LAST_LATIN for letter in letters) > len(letters)
