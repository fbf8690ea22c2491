"""Adds the rows of types' tables, what types have learned, the values that reviewers set, and their steps."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
EXACT = sa.Numeric().with_variant(sa.Text(), "sqlite")
TIME = sa.DateTime(timezone=True)


def _belongs_to(table: str, column: str, owner: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(
        [column], [f"{owner}.{column}"], name=f"{table}_{column}_fk", ondelete="CASCADE"
    )


def upgrade() -> None:
    op.add_column("ft_typing", sa.Column("reviewed_values", sa.Text()))
    key = ("extraction_id", "type_name", "part_no", "table_name", "row_no", "column_name")
    op.create_table(
        "ft_record_cell",
        sa.Column("extraction_id", ID, nullable=False),
        *(sa.Column(name, sa.Text(), nullable=False) for name in ("type_name", "table_name", "column_name")),
        *(sa.Column(name, sa.Text(), nullable=False) for name in ("text", "found_by")),
        *(sa.Column(name, sa.Integer(), nullable=False) for name in ("part_no", "row_no", "row_page")),
        *(sa.Column(name, sa.Integer(), nullable=False) for name in ("position", "page", "entity_id")),
        *(sa.Column(name, sa.Float(), nullable=False) for name in ("x0", "y0", "x1", "y1", "confidence")),
        sa.Column("value_text", sa.Text()),
        sa.Column("value_number", EXACT),
        sa.Column("value_date", sa.Date()),
        sa.Column("value_checked", sa.Boolean()),
        sa.PrimaryKeyConstraint(*key, name="ft_record_cell_pk"),
        _belongs_to("ft_record_cell", "extraction_id", "ft_extraction"),
    )
    op.create_table(
        "ft_learning",
        sa.Column("learning_id", ID, nullable=False),
        *(sa.Column(name, sa.Text(), nullable=False) for name in ("type_name", "key", "data")),
        sa.Column("learned_at", TIME, nullable=False),
        sa.PrimaryKeyConstraint("learning_id", name="ft_learning_pk"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "ft_answer",
        sa.Column("learning_id", ID, nullable=False),
        sa.Column("sha256", sa.Text(), nullable=False),
        sa.Column("part_no", sa.Integer(), nullable=False),
        sa.Column("column_name", sa.Text(), nullable=False),
        sa.Column("value", sa.Text()),
        sa.PrimaryKeyConstraint("learning_id", "sha256", "part_no", "column_name", name="ft_answer_pk"),
        _belongs_to("ft_answer", "learning_id", "ft_learning"),
        _belongs_to("ft_answer", "sha256", "ft_content"),
    )
    op.create_index("ft_answer_sha256_ix", "ft_answer", ["sha256"])
    op.create_table(
        "ft_step",
        sa.Column("sha256", sa.Text(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("seen_extraction_id", ID, nullable=False),
        *(sa.Column(name, sa.Text(), nullable=False) for name in ("action", "reviewer")),
        sa.Column("correction_id", ID),
        sa.Column("request_id", sa.Text()),
        sa.PrimaryKeyConstraint("sha256", "revision", name="ft_step_pk"),
        _belongs_to("ft_step", "sha256", "ft_content"),
    )
