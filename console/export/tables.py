"""Writes relations as CSV, Parquet and XLSX."""

import codecs
import csv
import datetime
import logging
import re
import shutil
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from itertools import chain, count, islice
from pathlib import Path
from typing import Any

from formtree.json_text import to_json
from storage.reports.exports import Content, Relation

log = logging.getLogger("formtree")

Batches = Iterator[list[list[Any]]]
Relations = Iterable[tuple[Relation, Batches]]

_FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")
# Where the list separator is a semicolon, Excel splits there even inside the quotes of a later field.
_AFTER_SEPARATOR = re.compile(r"(?<=[;\t])(?=\s*[=+\-@])")
_NEEDS_QUOTES = re.compile(r'[,;"\t\r\n]')
_SIGNED_NUMBER = re.compile(r"[+-]?[\d.,]+")
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
# A typed number has at most 18 digits, which may all stand on either side of the point.
_PRECISION, _SCALE = 38, 18
SHEET_ROWS = 1_048_575  # below the heading
_CELL_LETTERS, _TITLE_LETTERS = 32_767, 25


def write_csv(relations: Relations, folder: Path, verbatim: bool) -> None:
    def cell(value: Any) -> Any:
        if isinstance(value, str):
            is_formula = _FORMULA.match(value) and not _SIGNED_NUMBER.fullmatch(value)
            return value if verbatim else _AFTER_SEPARATOR.sub("'", f"'{value}" if is_formula else value)
        if isinstance(value, bool | list):
            return to_json(value)
        if isinstance(value, datetime.date):
            return value.isoformat()
        return format(value, "f") if isinstance(value, Decimal) else value

    for relation, batches in relations:
        path, is_ascii = folder / f"{relation.name}.csv", True
        with path.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerow(relation.columns)
            for batch in batches:
                text = "".join(",".join(_field(cell(v)) for v in row) + "\r\n" for row in batch)
                is_ascii = is_ascii and text.isascii()
                file.write(text)
        if not (verbatim or is_ascii):
            _mark_as_utf8(path)


def _mark_as_utf8(path: Path) -> None:
    """Put a byte order mark first, without which Excel garbles accents. Some loaders trip over one."""
    marked = path.with_suffix(".marked")
    with path.open("rb") as source, marked.open("wb") as target:
        target.write(codecs.BOM_UTF8)
        shutil.copyfileobj(source, target)
    marked.replace(path)


def _field(value: Any) -> str:
    """Return a CSV field. One with a semicolon or a tab is quoted too, because Excel may split it there."""
    text = "" if value is None else str(value)
    return '"' + text.replace('"', '""') + '"' if _NEEDS_QUOTES.search(text) else text


def write_parquet(relations: Relations, folder: Path) -> None:
    import pyarrow as pa
    from pyarrow import parquet

    types = {
        Content.TEXT: pa.string(),
        Content.INTEGER: pa.int64(),
        Content.FLOAT: pa.float64(),
        Content.DECIMAL: pa.decimal128(_PRECISION, _SCALE),
        Content.BOOLEAN: pa.bool_(),
        Content.DATE: pa.date32(),
        Content.TIME: pa.timestamp("us", "UTC"),
        Content.JSON: pa.list_(pa.string()),
    }
    for relation, batches in relations:
        schema = pa.schema((name, types[content]) for name, content in relation.columns.items())
        with parquet.ParquetWriter(folder / f"{relation.name}.parquet", schema) as writer:
            for batch in batches:
                writer.write_batch(pa.record_batch(list(zip(*batch, strict=True)), schema=schema))


def write_xlsx(relations: Relations, path: Path) -> None:
    from openpyxl import Workbook

    workbook = Workbook(write_only=True)
    for relation, batches in relations:
        rows = chain.from_iterable(batches)
        for number in count(1):
            first = list(islice(rows, 1))
            if number > 1 and not first:
                break
            title = relation.name[:_TITLE_LETTERS] + (f" {number}" if number > 1 else "")
            _fill_sheet(workbook.create_sheet(title), relation, chain(first, islice(rows, SHEET_ROWS - 1)))
    workbook.save(path)


def _fill_sheet(sheet: Any, relation: Relation, rows: Iterable[Sequence[Any]]) -> None:
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.utils import get_column_letter

    def cell(value: Any) -> Any:
        if isinstance(value, datetime.datetime):
            return value.replace(tzinfo=None)  # in UTC, because XLSX has no time zones
        if not isinstance(value, str | list):
            return value
        text = _NOT_IN_XML.sub("\ufffd", value if isinstance(value, str) else to_json(value))
        if len(text) > _CELL_LETTERS:
            log.warning(
                "A text in %s is cut to the %d letters that a cell holds.", sheet.title, _CELL_LETTERS
            )
        written = WriteOnlyCell(sheet, text)
        written.data_type = "s"  # never a formula or an error value
        return written

    sheet.freeze_panes = "A2"
    for number, content in enumerate(relation.columns.values(), 1):
        is_wide = content in (Content.TEXT, Content.TIME, Content.JSON)
        sheet.column_dimensions[get_column_letter(number)].width = 24 if is_wide else 13
    sheet.append(list(relation.columns))
    for row in rows:
        sheet.append([cell(value) for value in row])
