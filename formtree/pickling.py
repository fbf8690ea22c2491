"""Makes the small values that a page has by the hundred cheap to send between processes."""

from typing import Any


class PickledByArguments:
    """A base for a frozen dataclass with slots, whose own way of pickling takes twice as long.

    All of its fields must be positional.
    """

    __slots__ = ()

    def __reduce__(self) -> tuple[Any, ...]:
        kind: Any = type(self)
        return kind, tuple(map(self.__getattribute__, kind.__match_args__))
