"""Python's cycle collector, set for processes that import very large libraries."""

import atexit
import gc


def collect_seldom() -> None:
    """At its default, the collector walks the libraries' objects again and again: a quarter of a start."""
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)  # and once more at the exit
