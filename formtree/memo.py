"""Keeps a stage's results for single pages and parts, so that a correction redoes only what it changes."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

T = TypeVar("T")

Memo = dict[Hashable, Any]


def memoised(memo: Memo | None, inputs: Hashable, compute: Callable[[], T]) -> T:
    """Return `compute()`, or its earlier result. `inputs` must hold everything that the result depends on."""
    if memo is None:
        return compute()
    if inputs not in memo:
        memo[inputs] = compute()
    result: T = memo[inputs]
    return result
