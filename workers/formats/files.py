"""Opens a file by what it holds, whatever its name, or says why it cannot be read."""

from contextlib import closing
from pathlib import Path

from formtree.errors import DocumentError
from formtree.limits import Limits
from workers.formats.images import ImageFile
from workers.formats.pdf.file import PdfFile

_MEGABYTE = 1024 * 1024
_PDF_HEADER_WITHIN = 1024


def open_file(path: Path, limits: Limits) -> ImageFile | PdfFile:
    try:
        size = path.stat().st_size
        with path.open("rb") as file:
            head = file.read(_PDF_HEADER_WITHIN)
    except OSError as error:
        raise DocumentError(f"The file cannot be opened: {error.strerror}.") from error
    if not size:
        raise DocumentError("The file is empty.")
    if size > limits.file_megabytes * _MEGABYTE:
        raise DocumentError(
            f"The file is too large: {size / _MEGABYTE:,.1f} MB, and the limit is "
            f"{limits.file_megabytes:,} MB (file_megabytes)."
        )
    # An archive that starts with an uncompressed PDF is no PDF.
    is_pdf = b"%PDF-" in head and not head.startswith(b"PK")
    return PdfFile(path, limits) if is_pdf else ImageFile(path, limits, head)


def count_pages(path: Path, limits: Limits) -> int:
    """Also refuses, with a `DocumentError`, what can be told to be unreadable without reading it."""
    with closing(open_file(path, limits)) as file:
        file.check()
        return file.page_count
