"""Makes a worker's private copies of the files that it reads, so that none changes between two pages."""

import hashlib
import shutil
import uuid
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from formtree.errors import TransientError
from formtree.limits import Limits
from formtree.scratch import remove_orphaned_folders, scratch_folders
from storage.sources import download
from storage.sources.files import FileChanged, SourceFile, check_size

_CHUNK_BYTES = 2**20
_HOLDS = ".holds"


@dataclass(frozen=True, slots=True)
class Copy:
    file: SourceFile  # as downloaded, which may be newer than as listed
    sha256: str
    path: Path


def mark_holder(folder: Path, digests: Iterable[str]) -> None:
    """Note which contents a folder within a scratch folder holds, so that `discard_copies` finds it."""
    (folder / _HOLDS).write_text("\n".join(digests))


def discard_copies(digests: Collection[str]) -> None:
    """Delete the copies of these contents that running processes of this user keep on this machine."""
    remove_orphaned_folders()
    for note in (note for folder in scratch_folders() for note in folder.glob(f"*/{_HOLDS}")):
        with suppress(OSError):
            if any(digest in digests for digest in note.read_text().split()):
                shutil.rmtree(note.parent, ignore_errors=True)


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
