"""Loads a backbone's tokenizer."""

import json
import threading
from pathlib import Path
from typing import Any

import tokenizers

Offsets = list[tuple[int, int]]


class Tokenizer:
    def __init__(self, published: dict[str, Any]) -> None:
        """Take the content of a `tokenizer.json`."""
        self._library = tokenizers.Tokenizer.from_str(
            json.dumps(published | {"padding": None, "truncation": None})
        )
        self.around: list[int] = self._library.encode("").ids  # the tokens that start and end a window

    def encode(self, text: str) -> tuple[list[int], Offsets]:
        """Return the tokens of the text, and the characters that each one covers."""
        encoding = self._library.encode(text, add_special_tokens=False)
        return encoding.ids, encoding.offsets

    def token_to_id(self, token: str) -> int | None:
        found: int | None = self._library.token_to_id(token)
        return found


class _UnigramTokenizer(Tokenizer):
    """Gives the library only the pieces that occur in each text, which it then cuts as it would with all.

    Its search tree over all pieces would take 280 MB for the multilingual backbone.
    """

    def __init__(self, published: dict[str, Any]) -> None:
        model, pieces = published["model"], published["model"]["vocab"]
        self._unknown = pieces[model["unk_id"]][0]
        super().__init__(published | {"model": model | {"vocab": [[self._unknown, 0]], "unk_id": 0}})
        self._ids = {piece: index for index, (piece, _) in enumerate(pieces)}
        self._scores = [score for _, score in pieces]
        self._longest = max(map(len, self._ids))
        self._rarest = min(pieces, key=lambda entry: entry[1])[0]  # it sets what an unknown character costs
        self._lock = threading.Lock()

    def encode(self, text: str) -> tuple[list[int], Offsets]:
        with self._lock:
            words = self._library.pre_tokenizer.pre_tokenize_str(self._library.normalizer.normalize_str(text))
            parts = (
                word[start:end]
                for word, _ in words
                for start in range(len(word))
                for end in range(start + 1, min(start + self._longest, len(word)) + 1)
            )
            pieces = dict.fromkeys([self._unknown, self._rarest, *filter(self._ids.__contains__, parts)])
            self._library.model = tokenizers.models.Unigram(
                [(each, self._scores[self._ids[each]]) for each in pieces], 0
            )
            encoding = self._library.encode(text, add_special_tokens=False)
        return [self._ids.get(each, self._ids[self._unknown]) for each in encoding.tokens], encoding.offsets

    def token_to_id(self, token: str) -> int | None:
        return self._ids.get(token)


def load_tokenizer(folder: Path) -> Tokenizer:
    if (file := folder / "tokenizer.json").is_file():
        published = json.loads(file.read_bytes())
    else:
        from model_serving.network.backbone.libraries import AutoTokenizer

        published = json.loads(AutoTokenizer.from_pretrained(folder).backend_tokenizer.to_str())
    model = published["model"]
    is_plain_unigram = (
        model.get("type") == "Unigram"
        and not model.get("byte_fallback")
        and all(published.get(step) for step in ("normalizer", "pre_tokenizer"))
    )
    return _UnigramTokenizer(published) if is_plain_unigram else Tokenizer(published)
