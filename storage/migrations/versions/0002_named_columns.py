"""Adds the tables of document types and their records."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
EXACT = sa.Numeric().with_variant(sa.Text(), "sqlite")


def required(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def result_table(table: str, key: list[str], *columns: sa.Column[Any]) -> None:
    op.create_table(
        table,
        *required(ID, "extraction_id"),
        *columns,
        sa.PrimaryKeyConstraint("extraction_id", *key, name=f"{table}_pk"),
        sa.ForeignKeyConstraint(
            ["extraction_id"],
            ["ft_extraction.extraction_id"],
            name=f"{table}_extraction_id_fk",
            ondelete="CASCADE",
        ),
    )


def upgrade() -> None:
    op.create_table(
        "ft_type",
        *required(sa.Text(), "name", "key"),
        sa.Column("definition", sa.Text()),
        sa.PrimaryKeyConstraint("name", name="ft_type_pk"),
    )
    result_table("ft_typing", [], *required(sa.Text(), "types_key"), sa.Column("locale", sa.Text()))
    op.create_index("ft_typing_types_key_ix", "ft_typing", ["types_key"])
    op.execute("INSERT INTO ft_typing (extraction_id, types_key) SELECT extraction_id, '' FROM ft_extraction")
    result_table(
        "ft_line",
        ["entity_id", "line_no"],
        *required(sa.Integer(), "entity_id", "line_no"),
        *required(sa.Text(), "text"),
        *required(sa.Float(), "x0", "y0", "x1", "y1"),
    )
    result_table(
        "ft_record",
        ["type_name", "part_no"],
        *required(sa.Text(), "type_name"),
        *required(sa.Integer(), "part_no"),
        sa.Column("identity", sa.Text()),
    )
    op.create_index("ft_record_identity_ix", "ft_record", ["identity"])
    result_table(
        "ft_named_value",
        ["type_name", "part_no", "column_name"],
        *required(sa.Text(), "type_name", "column_name", "text", "found_by"),
        *required(sa.Integer(), "part_no", "position", "page", "entity_id"),
        *required(sa.Float(), "x0", "y0", "x1", "y1", "confidence"),
        sa.Column("value_text", sa.Text()),
        sa.Column("value_number", EXACT),
        sa.Column("value_date", sa.Date()),
        sa.Column("value_checked", sa.Boolean()),
    )
