"""The default model is two checkpoints; each page goes to the one that measures best on such pages.

The measurements, on pages split off from the training sets, are in docs/accuracy.md.
"""

import re
from collections.abc import Sequence

from formtree.page import Page
from formtree.values.origin import find_language

_ALWAYS = frozenset({"zh", "ja", "ko"})
# In these, the multilingual checkpoint reads forms at least as well, and bills with their tables worse.
_FOR_FORMS = frozenset({"de", "fr", "es", "it", "pt"})
_AMOUNT = re.compile(r"\d[.,]\d\d(?![\d.,/-])")
_AMOUNTS_OF_A_BILL = 3
_LAST_LATIN = "\u024f"


def needs_multilingual(page: Page) -> bool:
    texts = [line.text for line in page.lines]
    language = find_language(texts)
    if language in _ALWAYS or _is_mostly_other_scripts(texts):
        return True
    return language in _FOR_FORMS and len(_AMOUNT.findall(" ".join(texts))) < _AMOUNTS_OF_A_BILL


def _is_mostly_other_scripts(texts: Sequence[str]) -> bool:
    letters = [character for text in texts for character in text if character.isalpha()]
    return 2 * sum(letter > _LAST_LATIN for letter in letters) > len(letters)
