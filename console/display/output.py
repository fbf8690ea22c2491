"""Prints results to stdout."""

import sys
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table

from console.display.terminal import plain, print_document
from formtree.document import Document
from formtree.json_text import to_json

_UNLIMITED_WIDTH = 100_000


def stdout() -> Console:
    """Return a console for stdout. It does not wrap lines that go to a pipe or a file."""
    return Console(highlight=False, width=None if sys.stdout.isatty() else _UNLIMITED_WIDTH)


def print_rows(columns: Sequence[str], rows: Sequence[Sequence[Any]]) -> None:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, header_style="cyan")
    for index, column in enumerate(columns):
        is_figures = any(isinstance(row[index], int | float | Decimal) for row in rows)
        table.add_column(plain(column), justify="right" if is_figures else "left", overflow="fold")
    for row in rows:
        table.add_row(*(plain(_cell(value)) for value in row))
    console = stdout()
    with console.capture() as captured:
        console.print(table)
    print(*(line.rstrip() for line in captured.get().splitlines()), sep="\n")


def _cell(value: Any) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, list | dict):
        return to_json(value)
    return "" if value is None else str(value)


def print_json_rows(columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    """Print the rows as one JSON array, a row on each line, as they arrive."""
    separator = "\n"
    sys.stdout.write("[")
    for row in rows:
        sys.stdout.write(separator + to_json(dict(zip(columns, row, strict=True))))
        separator = ",\n"
    sys.stdout.write("\n]\n")


def show_document(document: Document, as_json: bool) -> None:
    if as_json:
        print(to_json(document.to_dict()))
    else:
        print_document(document, stdout())
