"""Reads the text files and the spreadsheets that users write."""

import csv
import datetime
import io
import itertools
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

from charset_normalizer import from_bytes

from formtree.errors import SetupError
from formtree.values.text import fold

MAX_SHEET_MEGABYTES = 20
_ROWS_ABOVE_HEADINGS = 20
_MOST_COLUMNS, _UNPACKED_TIMES = 1000, 20
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"

# Only a workbook has cells that are not text.
SheetCell = str | Decimal | datetime.date | bool


class SheetRow(NamedTuple):
    number: int  # as a spreadsheet program shows it
    cells: list[SheetCell]  # at least as many as there are headings


class Sheet(NamedTuple):
    headings: list[str]
    rows: list[SheetRow]  # the filled ones below the headings


def heading_key(text: str) -> str:
    """Return a key that is equal for "Invoice Number" and "invoice_number"."""
    return "".join(filter(str.isalnum, fold(text)))


def read_text(path: Path, megabytes: int) -> str:
    return _as_text(path, _read_bytes(path, megabytes))


def read_sheet(path: Path, are_headings: Callable[[Sequence[str]], bool]) -> Sheet | None:
    """Return the table of a CSV or XLSX file, or None if no row near the top of it has the headings.

    `are_headings` gets each row's `heading_key`s. That row also shows the delimiter or the worksheet.
    """
    data = _read_bytes(path, MAX_SHEET_MEGABYTES)
    tables = _worksheets(path, data) if data.startswith(b"PK") else _delimited(path, _as_text(path, data))
    for table in tables:
        rows = (
            SheetRow(number, cells) for number, cells in enumerate(table, 1) if any(c != "" for c in cells)
        )
        for _, cells in itertools.islice(rows, _ROWS_ABOVE_HEADINGS):
            if are_headings([heading_key(str(cell)) for cell in cells]):
                padded = (SheetRow(n, [*row, *[""] * (len(cells) - len(row))]) for n, row in rows)
                return Sheet(list(map(str, cells)), list(padded))
    return None


def _read_bytes(path: Path, megabytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(megabytes * 2**20 + 1)
    except OSError as error:
        raise SetupError(f"{path} cannot be read: {error.strerror}.") from None
    if len(data) > megabytes * 2**20:
        raise SetupError(f"{path} is larger than {megabytes} MB.")
    return data


def _as_text(path: Path, data: bytes) -> str:
    text = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1).best()
    if text is None or "\0" in str(text) or data.startswith(_OLD_EXCEL):
        raise SetupError(
            f"{path} is not a text file. Save it as UTF-8 text, and a spreadsheet as CSV or XLSX."
        )
    return str(text).removeprefix("\ufeff")


def _delimited(path: Path, text: str) -> Iterator[Iterable[list[SheetCell]]]:
    def rows(delimiter: str) -> Iterator[list[SheetCell]]:
        reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
        try:
            for row in reader:
                yield [cell.strip() for cell in row]
        except csv.Error:
            raise SetupError(f"{path}, line {reader.line_num}: a quote is opened and never closed.") from None

    return map(rows, "\t;|,")


def _worksheets(path: Path, data: bytes) -> Iterator[Iterable[list[SheetCell]]]:
    from openpyxl import load_workbook

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if (
                sum(each.file_size for each in archive.infolist())
                > _UNPACKED_TIMES * MAX_SHEET_MEGABYTES * 2**20
            ):
                raise SetupError(f"{path} unpacks to more than {_UNPACKED_TIMES * MAX_SHEET_MEGABYTES} MB.")
        with warnings.catch_warnings(action="ignore"):
            for sheet in load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets:
                sheet.reset_dimensions()  # exports often state them wrongly
                yield [list(map(_cell, row[:_MOST_COLUMNS])) for row in sheet.iter_rows(values_only=True)]
    except (zipfile.BadZipFile, KeyError, ValueError, SyntaxError, OSError, TypeError):
        raise SetupError(f"{path} is not an XLSX workbook, or is damaged. Save it as XLSX or CSV.") from None


def _cell(value: object) -> SheetCell:
    if isinstance(value, datetime.datetime):
        return value.date()
    if isinstance(value, bool | datetime.date):
        return value
    if isinstance(value, int | float):
        return Decimal(f"{value:.15g}") if isinstance(value, float) else Decimal(value)
    return "" if value is None else str(value).strip()
