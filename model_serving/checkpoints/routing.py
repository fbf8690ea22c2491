"""Chooses which of a bundled model's two checkpoints read a page: either one, or both.

The measurements behind the choice, on pages split off from the training sets, are in docs/accuracy.md.
"""

from collections.abc import Callable, Sequence

from formtree.languages import Checkpoint, languages
from formtree.page import Page
from formtree.values.language_detection import find_language

Routing = Callable[[Page], Checkpoint]

_MEASURED = {known.code: known.checkpoint for known in languages() if known.checkpoint}
_LAST_LATIN = "\u024f"
_ACCENTS_OF_A_LANGUAGE = 3


def routing_for(model: str) -> Routing:
    """Only the second checkpoint of `research` has seen real forms in European languages."""
    return by_language if model == "research" else by_script


def by_script(page: Page) -> Checkpoint:
    """Give the multilingual checkpoint only the scripts that the first one's vocabulary lacks."""
    texts = [line.text for line in page.lines]
    is_foreign = (
        _is_mostly_other_scripts(texts)
        or _MEASURED.get(find_language(texts) or "") is Checkpoint.MULTILINGUAL
    )
    return Checkpoint.MULTILINGUAL if is_foreign else Checkpoint.ENGLISH


def by_language(page: Page) -> Checkpoint:
    """Also let both checkpoints read a page in Latin script that is not English."""
    texts = [line.text for line in page.lines]
    if _is_mostly_other_scripts(texts):
        return Checkpoint.MULTILINGUAL
    accents = sum(letter.isalpha() and "\xc0" <= letter <= _LAST_LATIN for text in texts for letter in text)
    unmeasured = Checkpoint.BOTH if accents >= _ACCENTS_OF_A_LANGUAGE else Checkpoint.ENGLISH
    return _MEASURED.get(find_language(texts) or "", unmeasured)


def _is_mostly_other_scripts(texts: Sequence[str]) -> bool:
    letters = [character for text in texts for character in text if character.isalpha()]
    return 2 * sum(letter > _LAST_LATIN for letter in letters) > len(letters)
