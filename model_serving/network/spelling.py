"""Encodes what a word looks like, whatever its language: its shape, length and end characters."""

import re
import zlib
from functools import lru_cache

BUCKETS = 2048


@lru_cache(maxsize=20_000)
def spelling_codes(text: str) -> tuple[int, ...]:
    shape = "".join(_character_class(character) for character in text)
    # Digits are hidden everywhere: which ones they are says nothing about structure.
    plain = re.sub(r"\d", "0", text.casefold())
    traits = (
        re.sub(r"(.)\1+", r"\1", shape)[:7],
        shape[-4:],
        plain[:1],
        plain[-1:],
        str(min(len(text), 14)),
    )
    return tuple(zlib.crc32(f"{kind}{trait}".encode()) % BUCKETS for kind, trait in enumerate(traits))


def _character_class(character: str) -> str:
    if character.isdigit():
        return "0"
    if character.isalpha():
        return "A" if character.isupper() else "a"
    return character
