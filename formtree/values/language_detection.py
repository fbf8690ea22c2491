"""Tell a document's language from its script or its common words."""

import re
from collections import Counter
from collections.abc import Sequence

from formtree.languages import languages
from formtree.values.text import fold

_LANGUAGE_OF_WORD = {
    fold(word): known.code for known in languages() for word in known.lists.get("detection.common_words", ())
}
_MIN_WORDS = {known.code: known.min_common_words for known in languages()}
# In the order of their codes, which tries Japanese and Korean before Chinese, whose characters they share.
_SCRIPTS = {known.code: known.script for known in languages() if known.script}
_ANY_SCRIPT = re.compile("|".join(script.pattern for script in _SCRIPTS.values()))
_TEXT_PER_CHARACTER, _ENOUGH_CHARACTERS = 40, 10


def find_language(texts: Sequence[str]) -> str | None:
    """Return the code of the language that clearly leads, if any does."""
    text = " ".join(texts)
    if not text.isascii():
        for language, script in _SCRIPTS.items():
            if len(script.findall(text)) >= max(2, len(text) // 100):
                return language
    words = set(re.findall(r"[^\W\d_]{2,}", fold(text)))
    counts = Counter(_LANGUAGE_OF_WORD[word] for word in words if word in _LANGUAGE_OF_WORD)
    (language, count), (_, rival) = [*counts.most_common(2), ("", 0), ("", 0)][:2]
    return language if count >= max(_MIN_WORDS.get(language, 2), 2 * rival) else None


def without_stray_scripts(texts: Sequence[str]) -> Sequence[str]:
    """Return the texts without the few characters of other scripts that OCR makes of rules and logos."""
    text = "".join(texts)
    distinct = set(_ANY_SCRIPT.findall(text))
    if 0 < len(distinct) < min(len(text) // _TEXT_PER_CHARACTER, _ENOUGH_CHARACTERS):
        return [_ANY_SCRIPT.sub("", text) for text in texts]
    return texts
