"""The types, errors and size check that all sources share."""

import datetime
from collections.abc import Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from formtree.errors import DocumentError, FormtreeError
from formtree.limits import Limits

S3_SCHEME = "s3://"
INSIDE = "!/"  # stands between the uri of a file and the name of a file in it
# A version that starts with one of these holds the reason why the listing could not describe a file.
UNLISTED, IGNORED = "unlisted: ", "ignored: "


class NoAccess(DocumentError):
    """The file's bytes cannot be had until someone changes a permission, a key or a storage class."""


class FileGone(FormtreeError):
    """The file was deleted after it was listed."""


class FileChanged(FormtreeError):
    """The file was replaced while it was being read."""


class SourceFile(NamedTuple):
    uri: str
    version: str  # differs whenever the bytes may differ
    size: int
    modified_at: datetime.datetime

    @property
    def problem(self) -> str | None:
        return self.version.removeprefix(UNLISTED) if self.version.startswith(UNLISTED) else None

    def member(self, name: str, sha256: str | None, size: int) -> "SourceFile":
        return SourceFile(f"{self.uri}{INSIDE}{name}", sha256 or self.version, size, self.modified_at)


@dataclass(frozen=True, slots=True)
class Scope:
    """One file with the files inside it, or all whose uri starts with a prefix."""

    uri: str
    is_prefix: bool

    def covers(self, uri: str) -> bool:
        return uri.startswith(self.uri) if self.is_prefix else uri == self.uri


EVERYTHING = Scope("", is_prefix=True)


class Source(Protocol):
    @property
    def scope(self) -> Scope: ...

    def files(self) -> Iterator[SourceFile]:
        """Yield every file, junk included, without holding the whole listing in memory."""


class Readable(Protocol):
    def read(self, size: int, /) -> bytes: ...


# An open stream of a file's bytes, with the version that belongs to those bytes.
Download = AbstractContextManager[tuple[SourceFile, Readable]]


def check_size(size: int, limits: Limits) -> None:
    if size == 0:
        raise DocumentError("The file is empty.")
    if size > limits.file_megabytes * 2**20:
        raise DocumentError(
            f"The file is too large: {size / 2**20:,.1f} MB, and the limit is {limits.file_megabytes:,} MB "
            "(the setting limits.file_megabytes)."
        )
