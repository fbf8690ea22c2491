"""Writing systems."""

import re

# Kana, Han, and the punctuation and full-width forms that go with them.
_UNSPACED = re.compile("[\u3001-\u30ff\u3400-\u9fff\uf900-\ufaff\uff01-\uff9f\U00020000-\U0003ffff]")


def is_unspaced(character: str) -> bool:
    """Tell whether the character is Chinese or Japanese. Those put no spaces between words."""
    return _UNSPACED.match(character) is not None
