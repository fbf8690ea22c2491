"""Keeps a library from importing modules that it needs only for features that we do not use."""

import importlib
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType
from typing import Any


class _Deferred(ModuleType):
    """Stands for a module, and imports it when one of its names is used."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):  # the import system and inspection ask for these
            raise AttributeError(name)
        _withdraw(self)
        return getattr(importlib.import_module(self.__name__), name)


@contextmanager
def deferring(*names: str) -> Iterator[None]:
    """Give stand-ins to the imports of these modules inside the context. Later imports are as ever."""
    stand_ins = [sys.modules.setdefault(name, _Deferred(name)) for name in names if name not in sys.modules]
    try:
        yield
    finally:
        for stand_in in stand_ins:
            _withdraw(stand_in)


@contextmanager
def hiding(name: str) -> Iterator[None]:
    """Make a module seem not to be installed inside the context, unless it has been imported already."""
    sys.modules.setdefault(name, None)  # type: ignore[arg-type]
    try:
        yield
    finally:
        if sys.modules[name] is None:
            del sys.modules[name]


def _withdraw(stand_in: ModuleType) -> None:
    if sys.modules.get(stand_in.__name__) is stand_in:
        del sys.modules[stand_in.__name__]
