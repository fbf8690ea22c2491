"""Keeps a worker's private copies of the files that it reads, so that none changes between two pages."""

import hashlib
import uuid
from dataclasses import dataclass
from pathlib import Path

from formtree.errors import TransientError
from formtree.limits import Limits
from storage.sources import download
from storage.sources.files import FileChanged, SourceFile, check_size

# Pages are handed out oldest document first, so a worker seldom returns to an earlier file.
_COPIES_KEPT = 3
_CHUNK_BYTES = 2**20


@dataclass(frozen=True, slots=True)
class Copy:
    file: SourceFile  # as downloaded, which may be newer than as listed
    sha256: str
    path: Path


class Spool:
    def __init__(self, folder: Path, limits: Limits) -> None:
        self._folder = folder
        self._limits = limits
        self._copies: list[Copy] = []  # the most recently used comes last

    def fetch(self, uri: str) -> Copy:
        """Download the file as it is now."""
        while len(self._copies) >= _COPIES_KEPT:
            self._copies.pop(0).path.unlink(missing_ok=True)
        path = self._folder / uuid.uuid4().hex
        try:
            copy = self._download(uri, path)
        except BaseException:
            path.unlink(missing_ok=True)
            raise
        self._copies.append(copy)
        return copy

    def path_of(self, uri: str, sha256: str) -> Path:
        """Return the path of a copy with this digest.

        Raises `FileChanged` if the file has other bytes now.
        """
        copy = next((copy for copy in self._copies if copy.sha256 == sha256), None) or self.fetch(uri)
        if copy.sha256 != sha256:
            raise FileChanged(uri)
        self._copies.remove(copy)
        self._copies.append(copy)
        return copy.path

    def _download(self, uri: str, path: Path) -> Copy:
        digest = hashlib.sha256()
        try:
            with download(uri) as (file, stream), path.open("wb") as target:
                check_size(file.size, self._limits)
                while chunk := stream.read(_CHUNK_BYTES):
                    digest.update(chunk)
                    target.write(chunk)
                    if target.tell() > file.size:
                        raise FileChanged(uri)
        except OSError as error:
            raise TransientError(f"{uri} cannot be copied to {self._folder}: {error.strerror}.") from error
        return Copy(file, digest.hexdigest(), path)
