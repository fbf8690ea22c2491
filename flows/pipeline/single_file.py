"""Finds the one document in a file that is read without a database."""

import itertools
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from formtree.errors import DocumentError, SetupError
from formtree.limits import Limits
from formtree.scratch import scratch_folder
from workers.containers.unpacking import Unpacked, unpack

_NAMED = 3


@contextmanager
def page_file(path: Path, limits: Limits, passwords: Sequence[str]) -> Iterator[Path]:
    """Yield the file that has the pages: this one, or the only document that a mail or an archive holds."""
    if not path.is_file():
        raise SetupError(f"There is no file at {path}. `formtree extract` takes folders and S3.")
    with scratch_folder() as folder:
        try:
            unpacked = unpack(path, None, folder, limits, passwords)
        except OSError as error:
            raise DocumentError(f"The file cannot be opened: {error.strerror}.") from error
        found = list(itertools.islice(_documents(unpacked), _NAMED + 1))
        if not found:
            raise DocumentError("The file holds no document.")
        if len(found) > 1:
            names = ", ".join([one.name for one in found[:_NAMED]] + ["..."] * (len(found) > _NAMED))
            raise DocumentError(
                f"The file holds several documents ({names}). `formtree extract` reads them all."
            )
        yield found[0].page_file(limits)


def _documents(file: Unpacked) -> Iterator[Unpacked]:
    if file.pages or file.refusal:
        yield file
    else:
        for member in file.members:
            yield from _documents(member)
