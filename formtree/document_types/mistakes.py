"""Says what is wrong with a type's file, in our own words."""

import difflib
import re
import unicodedata

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from formtree.document_types.definition import (
    Column,
    Definition,
    DocumentType,
    Lookup,
    Recognition,
    Table,
    TableColumn,
)

_LIST = 'it must be a list, such as ["one", "two"]'
_CAUSES = {
    "missing": "it is missing",
    "tuple_type": _LIST,
    "model_type": "it must be a table of keys",
    "dict_type": "it must be a table of keys",
    "string_type": "it must be text in quotes",
    "bool_type": "it must be true or false",
    "bool_parsing": "it must be true or false",
    "float_type": "it must be a number",
    "float_parsing": "it must be a number",
    "int_type": "it must be a whole number",
    "int_parsing": "it must be a whole number",
    "int_from_float": "it must be a whole number",
    "enum": "it must be {expected}",
    "literal_error": "it must be {expected}",
    "too_short": "it needs at least {min_length}",
    "too_long": "it may have at most {max_length}",
    "greater_than_equal": "it must be at least {ge:g}",
    "less_than_equal": "it must be at most {le:g}",
}
_SYNTAX = {
    "overwrite|twice|[Dd]uplicate|redefine|immutable": "it sets a key or a [table] a second time",
    "Unescaped|hex value|scalar": "a backslash needs 'single quotes' around its text",
    "Unterminated|Illegal character|Expected \"'": "a quote is not closed",
    "Unclosed|Expected ']": "a bracket is not closed, or a comma is missing",
    "Expected '='|Invalid statement|key part": "a line must be key = value, a [table] or a # comment",
}


def explain_keys(error: ValidationError) -> str:
    # A misspelt key is the cause of the one that is then missing.
    problem = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
    place = [part for part in problem["loc"] if isinstance(part, str) and part != "[key]"]
    cause = _cause(problem, place)
    return f"{'.'.join(place)}: {cause}" if place else cause


def _cause(problem: ErrorDetails, place: list[str]) -> str:
    kind = problem["type"]
    if kind == "extra_forbidden":
        close = difflib.get_close_matches(place[-1], list(_owner(place).model_fields), 1)
        return f"there is no such key{f'. The nearest is {close[0]}' if close else ''}"
    if kind == "missing" and isinstance(problem["loc"][-1], int):
        return "its list is too short"
    if kind == "value_error":  # our own
        return problem["msg"].removeprefix("Value error, ")
    return _CAUSES.get(kind, "its value does not fit this key").format_map(problem.get("ctx", {}))


def _owner(place: list[str]) -> type[Definition]:
    if place[0] == "tables" and len(place) > 1:
        return Table if len(place) == 3 else TableColumn
    owners: dict[int, type[Definition]] = {1: DocumentType, 2: Recognition, 3: Column}
    return owners.get(len(place), Lookup)


def explain_syntax(text: str, error: Exception) -> str:
    """Return the place and the likely cause of a mistake in TOML."""
    lines, place = text.split("\n"), re.search(r"line (\d+), column (\d+)", str(error))
    number = int(place[1]) if place else len(text.rstrip().split("\n"))
    character = lines[number - 1][int(place[2]) - 1 :][:1] if place else ""
    if not (character.isascii() or character.isalnum()):  # it only looks like a space or a quote
        name = unicodedata.name(character, "control character").lower()
        found = f"a {name} (U+{ord(character):04X})"
        return f"line {number}: {found} stands there. Type plain spaces and straight quotes"
    causes = (cause for pattern, cause in _SYNTAX.items() if re.search(pattern, str(error)))
    cause = next(causes, 'a value must be "text in quotes", a number, a date, true, false or a [list]')
    return f"line {number}: {cause}"
