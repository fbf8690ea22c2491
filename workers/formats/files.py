"""Opens a file by its content, whatever its name, or says why it cannot be read.

To add a format, write a class that fits `PagedFile` in a module of its own, and list it in `FORMATS`.
"""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from formtree.errors import DocumentError
from formtree.limits import Limits, check_page_count
from workers.formats.e_invoices import open_e_invoice
from workers.formats.html import open_html
from workers.formats.images import open_image
from workers.formats.paged_file import PagedFile
from workers.formats.pdf.file import open_pdf

_MEGABYTE = 1024 * 1024
_HEAD_BYTES = 2**16  # a long comment may stand before the first element of XML


class Format(NamedTuple):
    names: tuple[str, ...]  # for the message that refuses other files
    # Takes the path, the limits and the file's first bytes. Returns None for a file of another format.
    open: Callable[[Path, Limits, bytes], PagedFile | None]


# They are tried in this order. An image's comment may hold a PDF's header, which need not start its file.
FORMATS = [
    Format(("PNG", "JPEG", "TIFF", "WebP", "HEIC", "AVIF", "BMP", "GIF"), open_image),
    Format(("HTML page",), open_html),
    Format(("UBL or CII invoice",), open_e_invoice),
    Format(("PDF",), open_pdf),
]


def open_file(path: Path, limits: Limits) -> PagedFile:
    """Open the file with the first format that recognises it. Raises `DocumentError`."""
    try:
        size = path.stat().st_size
        with path.open("rb") as file:
            head = file.read(_HEAD_BYTES)
    except OSError as error:
        raise DocumentError(f"The file cannot be opened: {error.strerror}.") from error
    if not size:
        raise DocumentError("The file is empty.")
    if size > limits.file_megabytes * _MEGABYTE:
        raise DocumentError(
            f"The file is too large: {size / _MEGABYTE:,.1f} MB, and the limit is "
            f"{limits.file_megabytes:,} MB (file_megabytes)."
        )
    for candidate in FORMATS:
        if opened := candidate.open(path, limits, head):
            return opened
    *others, last = (name for candidate in FORMATS for name in candidate.names)
    raise DocumentError(
        f"The file type is unsupported: it is not a {', '.join(others)} or {last}, "
        "nor a mail, ZIP archive, Word or Excel file."
    )


def count_pages(path: Path, limits: Limits) -> int:
    """Return the number of pages. Raises `DocumentError` for any fault that shows without reading them."""
    with closing(open_file(path, limits)) as file:
        return checked_page_count(file, limits)


def checked_page_count(file: PagedFile, limits: Limits) -> int:
    check_page_count(file.page_count, limits)
    file.check()
    return file.page_count
