"""Seeded choices."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class SeededRandom(Random):
    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def pick(self, *options: T) -> T:
        """One of the options; repeat one to favour it."""
        return self.choice(options)

    def weighted(self, weights: Mapping[T, float]) -> T:
        return self.choices(list(weights), list(weights.values()))[0]

    def some(self, options: Sequence[T], count: int) -> list[T]:
        """Up to `count` of the options, in their own order."""
        chosen = self.sample(range(len(options)), min(count, len(options)))
        return [options[index] for index in sorted(chosen)]

    def shuffled(self, options: Sequence[T]) -> list[T]:
        return self.sample(options, len(options))

    def shares(self, total: float, count: int, spread: float = 2.0) -> list[float]:
        """Parts of `total`, the largest at most `spread` times the smallest."""
        weights = [self.uniform(1, spread) for _ in range(count)]
        return [total * weight / sum(weights) for weight in weights]

    def fill(self, pattern: str) -> str:
        """The pattern with a digit for each `#` and a capital for each `?`."""
        alphabets = {"#": "0123456789", "?": "ABCDEFGHJKLMNPRSTUVWXYZ"}
        return "".join(self.choice(alphabets[char]) if char in alphabets else char for char in pattern)
