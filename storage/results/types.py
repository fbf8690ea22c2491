"""Stores and loads the current document types.

They are kept in the database, so that every run on it gives the same columns.
"""

from collections.abc import Sequence

import sqlalchemy as sa

from formtree.document_types.definition import DocumentType
from formtree.document_types.loading import SHIPPED_NAMES, shipped_types
from formtree.errors import SetupError
from storage.tables.document_types import types
from storage.tables.type_views import create_type_view, drop_type_view, refuse_taken_names

# The latest parsed type of each name. Every batch loads the types, and a long vendor list is slow to parse.
_parsed: dict[str, tuple[str, DocumentType]] = {}


def load_types(connection: sa.Connection) -> tuple[DocumentType, ...]:
    """Return the shipped and the user's types, sorted by name."""
    in_force = {shipped.name: shipped for shipped in shipped_types()}
    for name, key in connection.execute(sa.select(types.c.name, types.c.key)).all():
        if not key:
            in_force.pop(name, None)
            continue
        known = _parsed.get(name)
        if known is None or known[0] != key:
            stored = connection.execute(sa.select(types.c.definition).where(types.c.name == name))
            known = _parsed[name] = key, DocumentType.model_validate_json(stored.scalar_one())
        in_force[name] = known[1]
    return tuple(in_force[name] for name in sorted(in_force))


def save_types(connection: sa.Connection, new: Sequence[DocumentType]) -> None:
    """Store the types, each in place of any type of the same name.

    Stored documents keep their old records until they are re-typed.
    """
    present, added = {each.name for each in load_types(connection)}, {each.name for each in new}
    refuse_taken_names(connection, added - present)
    for described in new:
        if unknown := sorted(set(described.recognise.except_types) - {*present, *added, *SHIPPED_NAMES}):
            raise SetupError(f"{described.name}: recognise.except_types: no type is named {unknown[0]}.")
        _save_type(connection, described)


def _save_type(connection: sa.Connection, described: DocumentType) -> None:
    connection.execute(types.delete().where(types.c.name == described.name))
    if described.key not in (shipped.key for shipped in shipped_types()):  # an unchanged one is not stored
        row = {"name": described.name, "key": described.key, "definition": described.as_json()}
        connection.execute(types.insert(), row)
    create_type_view(connection, described)


def remove_type(connection: sa.Connection, name: str) -> None:
    if name not in (each.name for each in load_types(connection)):
        raise SetupError(f"There is no document type named {name}. `formtree types list` names them.")
    drop_type_view(connection, name)
    connection.execute(types.delete().where(types.c.name == name))
    if name in SHIPPED_NAMES:
        connection.execute(types.insert(), {"name": name, "key": "", "definition": None})


def create_type_views(connection: sa.Connection) -> None:
    for described in load_types(connection):
        create_type_view(connection, described)
