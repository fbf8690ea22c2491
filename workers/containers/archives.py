"""Lists the files in a ZIP archive."""

import struct
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from formtree.errors import DocumentError
from storage.sources.files import Scope
from storage.sources.junk import is_junk
from workers.containers.contents import Contents, Member

# The ways in which `zipfile` reports damage.
DAMAGE = (BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, struct.error)
_ENCRYPTED, _UTF8 = 0x1, 0x800
_TOP = Scope("/", is_prefix=True)


def is_zip(head: bytes) -> bool:
    return head.startswith((b"PK\x03\x04", b"PK\x05\x06", b"PK\x07\x08"))


@contextmanager
def open_archive(path: Path) -> Iterator[ZipFile]:
    try:
        archive = ZipFile(path)
    except (*DAMAGE, OSError) as error:
        raise DocumentError(
            "The ZIP archive is truncated or damaged: its list of files cannot be read."
        ) from error
    with archive:
        yield archive


def archive_contents(archive: ZipFile) -> Contents:
    files = [(_name(entry), entry) for entry in archive.infolist()]
    files = [(name, entry) for name, entry in files if not name.endswith("/")]
    if not files:
        raise DocumentError("The ZIP archive is empty.")
    members = [
        Member(name, entry.file_size, partial(_open, archive, entry))
        for name, entry in files
        if not is_junk("/" + "/".join(part for part in name.split("/") if part.strip(".")), _TOP)
    ]
    return Contents(members, skipped=len(files) - len(members))


def _name(entry: ZipInfo) -> str:
    name = entry.filename
    if not entry.flag_bits & _UTF8:
        with suppress(UnicodeError):  # macOS and Linux write UTF-8 without saying so
            name = name.encode("cp437").decode()
    return name.replace("\\", "/")


def _open(archive: ZipFile, entry: ZipInfo) -> IO[bytes]:
    if entry.flag_bits & _ENCRYPTED:
        raise DocumentError("The file is encrypted in its ZIP archive. Unpack it with its password.")
    # With other methods, `zipfile` puts no bound on what a few bytes unpack to in memory.
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise DocumentError(
            "The file is packed with a method other than Deflate. Pack it as an ordinary ZIP."
        )
    if entry.header_offset < 0:
        raise BadZipFile
    return archive.open(entry)
