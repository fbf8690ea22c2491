"""Finds the one document in a file that is read without a database."""

import itertools
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from formtree.errors import DocumentError, SetupError
from formtree.limits import Limits
from formtree.scratch import scratch_folder
from workers.actor import OpenedFile
from workers.containers.unpacking import Unpacked, unpack

Opened = TypeVar("Opened", Unpacked, OpenedFile)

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
        yield only_document(unpacked).page_file(limits)


def only_document(file: Opened) -> Opened:
    """Return the file or the member that has pages. Raises `DocumentError` unless there is just one."""
    found = list(itertools.islice(_documents(file), _NAMED + 1))
    if not found:
        raise DocumentError("The file holds no document.")
    if len(found) > 1:
        names = ", ".join([one.name for one in found[:_NAMED]] + ["..."] * (len(found) > _NAMED))
        raise DocumentError(f"The file holds several documents ({names}). `formtree extract` reads them all.")
    if found[0].refusal:
        raise DocumentError(found[0].refusal)
    return found[0]


def _documents(file: Opened) -> Iterator[Opened]:
    if file.refusal or (file.has_pages if isinstance(file, OpenedFile) else file.pages):
        yield file
    else:
        for member in file.members:
            yield from _documents(member)
