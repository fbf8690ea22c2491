"""From a TOML file to a document type, with a message for each mistake."""

import csv
import difflib
import io
import re
import tomllib
import unicodedata
from collections.abc import Sequence
from decimal import Decimal
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from charset_normalizer import from_bytes
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from formtree.document_types.definition import Column, Definition, DocumentType, Lookup, Recognition
from formtree.errors import SetupError
from formtree.values.text import fold, normalize

SHIPPED_NAMES = ("invoices", "receipts")
MAX_TYPE_MEGABYTES = 1
MAX_LIST_MEGABYTES = 20
_ROWS_ABOVE_HEADINGS = 20
_CAUSES = {
    "missing": "it is missing",
    "tuple_type": 'it must be a list, such as ["one", "two"]',
    "model_type": "it must be a table of keys",
    "dict_type": "it must be a table of keys",
    "string_type": "it must be text in quotes",
}


def shipped_text(name: str) -> str:
    return (files("formtree.document_types") / "shipped" / f"{name}.toml").read_text("utf-8")


@cache
def shipped_types() -> tuple[DocumentType, ...]:
    return tuple(DocumentType.model_validate(_shipped_keys(name)) for name in SHIPPED_NAMES)


def read_types(paths: Sequence[Path]) -> list[DocumentType]:
    """A shipped type's name stands for its file."""
    shipped = {each.name: each for each in shipped_types()}
    found = [shipped.get(str(path)) or read_type_file(path) for path in paths]
    names = [each.name for each in found]
    if twice := [name for name in names if names.count(name) > 1]:
        raise SetupError(f"Two of the files describe a type named {twice[0]}. Give each its own name.")
    return found


def read_type_file(path: Path) -> DocumentType:
    """The lists that it names are read too, and become part of it."""
    text = _read_text(path, MAX_TYPE_MEGABYTES)
    try:
        keys = tomllib.loads(text, parse_float=Decimal)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise SetupError(f"{path} is not valid TOML: {error}.{_odd_character(text, str(error))}") from None
    if "extends" in keys:
        base = keys.pop("extends")
        if base not in SHIPPED_NAMES:
            raise SetupError(f"{path}: extends: it must be {' or '.join(SHIPPED_NAMES)}.")
        keys = _merged(_shipped_keys(base), keys)
    try:
        described = DocumentType.model_validate(keys)
    except ValidationError as error:
        # A misspelt key is the cause of the one that is then missing.
        problem = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
        raise SetupError(f"{path}: {_explain(problem)}.") from None

    columns = dict(described.columns)
    for name, column in columns.items():
        if column.lookup:
            try:
                entries = _read_list(path.parent / Path(column.lookup.file).expanduser(), column.lookup)
            except SetupError as error:
                raise SetupError(f"{path}: columns.{name}.lookup: {error}") from None
            lookup = column.lookup.model_copy(update={"entries": entries})
            columns[name] = column.model_copy(update={"lookup": lookup})
    return described.model_copy(update={"columns": columns})


def _odd_character(text: str, error: str) -> str:
    """Name the character at the error if it only looks like a space or a quote, as in pasted text."""
    place = re.search(r"line (\d+), column (\d+)", error)
    character = text.split("\n")[int(place[1]) - 1][int(place[2]) - 1 :][:1] if place else ""
    if character.isascii() or character.isalnum():
        return ""
    name = unicodedata.name(character, "control character").lower()
    return f" A {name} (U+{ord(character):04X}) stands there. Type plain spaces and straight quotes."


def _shipped_keys(name: str) -> dict[str, Any]:
    return tomllib.loads(shipped_text(name), parse_float=Decimal)


def _merged(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    """Tables are merged key by key. Added questions rank above the inherited ones."""
    merged = dict(base)
    for key, value in changes.items():
        inherited = base.get(key)
        if isinstance(value, dict) and isinstance(inherited, dict):
            merged[key] = _merged(inherited, value)
        elif (
            key in ("questions", "any", "ignore", "addressee") and inherited and isinstance(value, list | str)
        ):
            added = [value] if isinstance(value, str) else value
            is_ranked = key == "questions"
            merged[key] = [*_ranks(added), *_ranks(inherited)] if is_ranked else [*added, *inherited]
        else:
            merged[key] = value
    return merged


def _ranks(questions: list[Any]) -> list[Any]:
    return [questions] if all(isinstance(question, str) for question in questions) else questions


def _explain(problem: ErrorDetails) -> str:
    place = [str(part) for part in problem["loc"] if isinstance(part, str) and part != "[key]"]
    if problem["type"] == "extra_forbidden":
        owners: dict[int, type[Definition]] = {1: DocumentType, 2: Recognition, 3: Column}
        close = difflib.get_close_matches(place[-1], list(owners.get(len(place), Lookup).model_fields), 1)
        cause = f"there is no such key{f'. The nearest is {close[0]}' if close else ''}"
    elif problem["type"] == "missing" and isinstance(problem["loc"][-1], int):
        cause = "its list is too short"
    else:
        message = problem["msg"].removeprefix("Value error, ").replace("Input should", "it must")
        cause = _CAUSES.get(problem["type"], message)
    return f"{'.'.join(place)}: {cause}" if place else cause


def _read_text(path: Path, megabytes: int) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(megabytes * 2**20 + 1)
    except OSError as error:
        raise SetupError(f"{path} cannot be read: {error.strerror}.") from None
    if len(data) > megabytes * 2**20:
        raise SetupError(f"{path} is larger than {megabytes} MB.")
    text = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1).best()
    if text is None or "\0" in str(text):
        raise SetupError(f"{path} is not a text file. Save it as UTF-8 text, and a spreadsheet as CSV.")
    return str(text).removeprefix("\ufeff")


def _read_list(path: Path, lookup: Lookup) -> tuple[tuple[str, str], ...]:
    """The row that holds the wanted headings shows the delimiter, and where the table begins."""
    text = _read_text(path, MAX_LIST_MEGABYTES)
    wanted = [_heading(name) for name in (lookup.value, *lookup.match)]
    for delimiter in "\t;|,":
        rows = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
        try:
            for _, row in zip(range(_ROWS_ABOVE_HEADINGS), rows, strict=False):
                headings = [_heading(cell) for cell in row]
                if set(wanted) <= set(headings):
                    places = [headings.index(name) for name in wanted]
                    return _entries(path, ([*row, *[""] * len(headings)] for row in rows), places)
        except csv.Error as error:
            raise SetupError(f"{path}, line {rows.line_num}: {error}.") from None
    named = ", ".join(dict.fromkeys([lookup.value, *lookup.match]))
    raise SetupError(f"{path} has no row with the headings {named}. Check match and value.")


def _heading(text: str) -> str:
    return "".join(filter(str.isalnum, fold(text)))


def _entries(path: Path, rows: Any, places: list[int]) -> tuple[tuple[str, str], ...]:
    entries = {}
    for row in rows:
        value, *cells = (normalize(row[place]) for place in places)
        entries.update(dict.fromkeys((cell, value) for cell in cells if cell and value))
    if not entries:
        raise SetupError(f"{path} has no rows below its headings.")
    return tuple(entries)
