"""Cuts a page's words into windows of tokens that fit the backbone."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor

from formtree.page import Word
from formtree.scripts import is_unspaced
from model_serving.network.backbone.tokenizing import load_tokenizer

GRID = 1000  # boxes are whole numbers up to this
_WINDOW_TOKENS = 512
# Long numbers and codes would fill the window, and their middle says little. With fewer tokens, or with one
# vector for a word in the upper layers, the bundled weights lose item rows.
_TOKENS_PER_WORD = 4
_PHRASE_WORDS = 16
# Few distinct lengths keep the cache of compiled CPU kernels small.
_LENGTH_STEP = 32


@dataclass(frozen=True)
class Window:
    """A run of words, padded. Special tokens belong to no word."""

    tokens: Tensor
    boxes: Tensor
    attended: Tensor
    pooling: Tensor  # words x tokens: the mean of each word's tokens
    image: Tensor | None = None


class _Phrase(NamedTuple):
    """One word, or a stretch of Chinese or Japanese, where a token may span several of our words."""

    tokens: list[int]
    places: list[list[int]]  # each word's tokens


class WindowCutter:
    def __init__(self, folder: Path, padding: int) -> None:
        self.tokenizer = load_tokenizer(folder)
        self._start, self._end = self.tokenizer.around
        self._padding = padding
        self._phrase = lru_cache(maxsize=20_000)(self._tokenize)

    def cut(self, words: Sequence[Word], image: Tensor | None) -> list[Window]:
        """Return windows of about equal length, in the words' order. No word is left out."""
        phrases = [self._phrase(texts) for texts in _phrases(words)]
        ends = list(accumulate(len(phrase.tokens) for phrase in phrases))
        longest = max(len(phrase.tokens) for phrase in phrases)
        count = math.ceil(ends[-1] / (_WINDOW_TOKENS - 2 - longest))
        members = defaultdict(list)
        for phrase, end in zip(phrases, ends, strict=True):
            members[(end - 1) * count // ends[-1]].append(phrase)
        boxes = (torch.tensor([word.box for word in words]).clamp(0, 1) * GRID).long()
        sizes = [sum(len(phrase.places) for phrase in run) for run in members.values()]
        return [
            self._window(*part, image)
            for part in zip(members.values(), torch.split(boxes, sizes), strict=True)
        ]

    def _tokenize(self, texts: tuple[str, ...]) -> _Phrase:
        # The space tells byte-level tokenizers that a word starts.
        found, offsets = self.tokenizer.encode(" " + "".join(texts))
        tokens = found or [self._end]
        if len(texts) == 1:
            if len(tokens) > _TOKENS_PER_WORD:
                tokens = [*tokens[: _TOKENS_PER_WORD - 1], tokens[-1]]
            return _Phrase(tokens, [list(range(len(tokens)))])
        places = [
            [place for place, (start, end) in enumerate(offsets) if start <= character < end] or [0]
            for character in range(1, len(texts) + 1)
        ]
        return _Phrase(tokens, places)

    def _window(self, phrases: Sequence[_Phrase], boxes: Tensor, image: Tensor | None) -> Window:
        tokens = [self._start]
        places: list[list[int]] = []
        for phrase in phrases:
            places += [[len(tokens) + place for place in word] for word in phrase.places]
            tokens += phrase.tokens
        tokens.append(self._end)
        length = math.ceil(len(tokens) / _LENGTH_STEP) * _LENGTH_STEP
        owners = [index for index, word in enumerate(places) for _ in word]
        pooling = torch.zeros(len(places), length)
        pooling[owners, [place for word in places for place in word]] = 1
        token_boxes = boxes[pooling.argmax(0)] * pooling.any(0)[:, None]
        token_boxes[len(tokens) - 1] = GRID
        return Window(
            torch.tensor(tokens + [self._padding] * (length - len(tokens))),
            token_boxes,
            (torch.arange(length) < len(tokens)).long(),
            pooling / pooling.sum(1, keepdim=True),
            image,
        )


def _phrases(words: Sequence[Word]) -> Iterator[tuple[str, ...]]:
    phrase: list[str] = []
    for word in words:
        goes_on = word.attached and _is_character(word.text) and len(phrase) < _PHRASE_WORDS
        if phrase and not (goes_on and _is_character(phrase[-1])):
            yield tuple(phrase)
            phrase = []
        phrase.append(word.text)
    yield tuple(phrase)


def _is_character(text: str) -> bool:
    return len(text) == 1 and is_unspaced(text)
