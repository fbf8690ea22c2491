"""Adds corrections, approvals, and the stored model output that corrections are replayed on."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
TIME = sa.DateTime(timezone=True)


def columns(kind: Any, *names: str, nullable: bool = False) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=nullable) for name in names]


def belongs(table: str, column: str, owner: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(
        [column], [f"{owner}.{column}"], name=f"{table}_{column}_fk", ondelete="CASCADE"
    )


def upgrade() -> None:
    for table in ("ft_content", "ft_extraction"):
        op.add_column(table, sa.Column("revision", sa.Integer(), nullable=False, server_default="0"))
    op.add_column("ft_extraction", sa.Column("approved_by", sa.Text()))
    op.add_column("ft_extraction", sa.Column("approved_at", TIME))
    op.create_table(
        "ft_prediction",
        *columns(ID, "extraction_id"),
        *columns(sa.LargeBinary(), "data"),
        sa.PrimaryKeyConstraint("extraction_id", name="ft_prediction_pk"),
        belongs("ft_prediction", "extraction_id", "ft_extraction"),
    )
    op.create_table(
        "ft_correction",
        *columns(ID, "correction_id"),
        *columns(sa.Integer(), "page"),
        *columns(sa.Float(), "x0", "y0", "x1", "y1"),
        *columns(sa.Text(), "sha256", "data", "kind", "text", "corrected_by"),
        *columns(sa.Text(), "old_value", "new_value", "undone_by", nullable=True),
        *columns(TIME, "corrected_at"),
        *columns(TIME, "undone_at", nullable=True),
        sa.PrimaryKeyConstraint("correction_id", name="ft_correction_pk"),
        belongs("ft_correction", "sha256", "ft_content"),
        sqlite_autoincrement=True,
    )
    op.create_index("ft_correction_sha256_ix", "ft_correction", ["sha256"])
