"""Private temporary folders, named for their process so that a later one can clear up after a kill."""

import os
import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil

_NAME = re.compile(r"formtree-(\d+)-\w{8}")


@contextmanager
def scratch_folder(parent: Path | None = None) -> Iterator[Path]:
    remove_orphaned_folders(parent)
    prefix = f"formtree-{os.getpid()}-"
    with tempfile.TemporaryDirectory(prefix=prefix, dir=parent, ignore_cleanup_errors=True) as folder:
        yield Path(folder)


def remove_orphaned_folders(parent: Path | None = None) -> None:
    for folder in (parent or Path(tempfile.gettempdir())).glob("formtree-*"):
        name = _NAME.fullmatch(folder.name)
        if name and not psutil.pid_exists(int(name[1])):
            shutil.rmtree(folder, ignore_errors=True)
