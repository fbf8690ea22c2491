"""Finds words by region, puts them in reading order, and gives them new text."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from formtree.geometry import Box, enclose
from formtree.page import Word, join_words


@dataclass(eq=False, slots=True)
class Slot:
    """A word with a stable identity. Its index changes when words are added or removed."""

    word: Word


Lines = list[list[Slot]]


def flatten(lines: Iterable[Iterable[Slot]]) -> list[Slot]:
    return [slot for line in lines for slot in line]


def text_of(lines: Lines) -> str:
    return " ".join(join_words(slot.word for slot in line) for line in lines)


def box_of(slots: Iterable[Slot]) -> Box:
    return enclose(slot.word.box for slot in slots)


def without(lines: Lines, slots: Iterable[Slot]) -> Lines:
    gone = set(slots)
    return [kept for line in lines if (kept := [slot for slot in line if slot not in gone])]


def covered(slots: Iterable[Slot], boxes: Sequence[Box]) -> list[Slot]:
    """Return the words that lie mostly inside the boxes."""
    extent = enclose(boxes)

    def is_covered(word: Box) -> bool:
        if word.overlap_y(extent) <= 0 or word.overlap_x(extent) <= 0:
            return False
        shared = sum(max(word.overlap_x(box), 0) * max(word.overlap_y(box), 0) for box in boxes)
        return 2 * shared > word.width * word.height

    return [slot for slot in slots if is_covered(slot.word.box)]


def in_reading_order(slots: Iterable[Slot]) -> Lines:
    lines: Lines = []
    for slot in sorted(slots, key=lambda slot: slot.word.box.center_y):
        if lines and slot.word.box.center_y <= lines[-1][0].word.box.y1:
            lines[-1].append(slot)
        else:
            lines.append([slot])
    return [sorted(line, key=lambda slot: slot.word.box.center_x) for line in lines]


def retyped(lines: Lines, text: str) -> list[list[Word]]:
    """Return the words of `text`, line by line.

    If the number of words is unchanged they keep the old boxes. Otherwise they are spread over the lines.
    """
    tokens = text.split()
    if len(tokens) == len(flatten(lines)):
        remaining = iter(tokens)
        return [
            [
                Word(
                    next(remaining),
                    slot.word.box,
                    bold=slot.word.bold,
                    attached=not at and slot.word.attached,
                )
                for at, slot in enumerate(line)
            ]
            for line in lines
        ]
    line_ends = _shares([len(text_of([line])) + 1 for line in lines])
    token_ends = _shares([len(token) + 1 for token in tokens])
    per_line: list[list[str]] = [[] for _ in lines]
    for token, start, end in zip(tokens, [0.0, *token_ends], token_ends, strict=False):
        per_line[sum(line_end < (start + end) / 2 for line_end in line_ends)].append(token)
    return [
        [replace(word, bold=line[0].word.bold) for word in spread(own, box_of(line))]
        for line, own in zip(lines, per_line, strict=True)
    ]


def spread(tokens: Sequence[str], box: Box) -> list[Word]:
    """Return words that fill the box from left to right, each as wide as its share of the letters."""
    step = box.width / max(len(" ".join(tokens)), 1)
    words, left = [], box.x0
    for token in tokens:
        right = min(left + step * len(token), box.x1)
        words.append(Word(token, Box(left, box.y0, right, box.y1)))
        left = right + step
    return words


def _shares(lengths: Sequence[int]) -> list[float]:
    total = sum(lengths)
    return [end / total for end in accumulate(lengths)]
