"""Private temporary folders, and the removal of those that a killed process left behind.

A folder's name proves nothing, so each holds a marker file with the folder's own inode number. Its process
keeps that file locked. The system lifts the lock when the process ends, however it ends.
"""

import fcntl
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_PREFIX = "formtree-"
_MARKER = ".formtree-scratch"


@contextmanager
def scratch_folder(parent: Path | None = None) -> Iterator[Path]:
    """Yield a new private folder, and remove it afterwards. It holds only its hidden marker file."""
    remove_orphaned_folders(parent)
    with tempfile.TemporaryDirectory(prefix=_PREFIX, dir=parent, ignore_cleanup_errors=True) as name:
        folder = Path(name)
        with (folder / _MARKER).open("wb") as marker:
            # Where the file system has no locks, the marker stays empty, and nobody else removes the folder.
            with suppress(OSError):
                fcntl.flock(marker, fcntl.LOCK_EX)
                marker.write(_proof(folder))
                marker.flush()
            yield folder


def scratch_folders(parent: Path | None = None) -> Iterator[Path]:
    """Yield this user's scratch folders."""
    for folder in (parent or Path(tempfile.gettempdir())).glob(f"{_PREFIX}*"):
        with suppress(OSError):
            if (
                not folder.is_symlink()
                and folder.stat().st_uid == os.geteuid()
                and (folder / _MARKER).is_file()
            ):
                yield folder


def remove_orphaned_folders(parent: Path | None = None) -> None:
    """Remove the scratch folders of this user's processes that have ended."""
    for folder in scratch_folders(parent):
        with suppress(OSError), (folder / _MARKER).open("r+b") as marker:
            fcntl.flock(marker, fcntl.LOCK_EX | fcntl.LOCK_NB)  # raises while its process lives
            if marker.read(200) == _proof(folder):
                shutil.rmtree(folder, ignore_errors=True)


def _proof(folder: Path) -> bytes:
    """Return the marker's content. It does not fit a folder that someone has copied or renamed."""
    return os.fsencode(f"formtree scratch folder {folder.name} {folder.stat().st_ino}\n")
