"""Python's cycle collector, set for processes that import very large libraries."""

import atexit
import gc
from collections.abc import Iterator
from contextlib import contextmanager


def raise_gc_threshold() -> None:
    """At its default, the collector walks the libraries' objects again and again: a quarter of a start."""
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)  # and once more at the exit


@contextmanager
def importing_without_gc() -> Iterator[None]:
    """Around a large import. Nothing is collected meanwhile, and what is alive then is never walked again."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        if was_enabled:
            gc.enable()
