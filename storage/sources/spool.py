"""Makes a worker's private copies of the files that it reads, so that none changes between two pages."""

import hashlib
import uuid
from dataclasses import dataclass
from pathlib import Path

from formtree.errors import TransientError
from formtree.limits import Limits
from storage.sources import download
from storage.sources.files import FileChanged, SourceFile, check_size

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

    def fetch(self, uri: str) -> Copy:
        """Download the file as it is now. The caller owns the copy."""
        path = self._folder / uuid.uuid4().hex
        try:
            return self._download(uri, path)
        except BaseException:
            path.unlink(missing_ok=True)
            raise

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
