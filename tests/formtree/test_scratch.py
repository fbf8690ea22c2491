import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from formtree.scratch import remove_orphaned_folders, scratch_folder

HOLD = """
import pathlib, sys
from formtree.scratch import scratch_folder
with scratch_folder(pathlib.Path(sys.argv[1])) as folder:
    (folder / "copy.pdf").write_text("a document")
    print(folder, flush=True)
    sys.stdin.read()
"""


@contextmanager
def held_by_a_process(parent):
    """The process is killed at the end, and leaves its folder behind."""
    command = [sys.executable, "-c", HOLD, parent]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        yield Path(process.stdout.readline().strip())
        process.kill()


@pytest.mark.parametrize(
    "name", ["formtree-2024-invoices", "formtree-99999999-abcd1234", "formtree-abcd1234"]
)
def test_a_users_folder_is_never_removed(tmp_path, name):
    (tmp_path / name).mkdir()
    (tmp_path / name / "march.pdf").write_text("the only copy")
    with scratch_folder(tmp_path):
        pass
    assert [path.name for path in tmp_path.rglob("*")] == [name, "march.pdf"]


def test_a_folder_is_removed_only_once_its_process_is_dead(tmp_path):
    with held_by_a_process(tmp_path) as folder:
        remove_orphaned_folders(tmp_path)
        assert (folder / "copy.pdf").exists()
    assert folder.exists()
    remove_orphaned_folders(tmp_path)
    assert not folder.exists()


def test_a_folder_of_this_very_process_is_kept(tmp_path):
    with scratch_folder(tmp_path) as first, scratch_folder(tmp_path):
        assert first.exists()
    assert list(tmp_path.iterdir()) == []


def test_what_a_user_rescued_from_a_dead_process_is_kept(tmp_path):
    with held_by_a_process(tmp_path) as folder:
        pass
    copy = shutil.copytree(folder, tmp_path / "formtree-copy")
    renamed = folder.rename(tmp_path / "formtree-rescued")
    (tmp_path / "formtree-link").symlink_to(renamed)
    remove_orphaned_folders(tmp_path)
    assert (copy / "copy.pdf").exists() and (renamed / "copy.pdf").exists()
