"""Keeps the libraries that we import from changing a host program's environment."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager


@contextmanager
def variables_kept(*names: str) -> Iterator[None]:
    """Restore these environment variables at the end of the block. Those that were not set are removed."""
    saved = {name: os.environ.get(name) for name in names}
    try:
        yield
    finally:
        restore_environment(saved)


def restore_environment(saved: Mapping[str, str | None]) -> None:
    """Set the variables to their saved values. None stands for one that was not set."""
    for name, value in saved.items():
        if value is None:
            os.environ.pop(name, None)
        else:
            os.environ[name] = value
