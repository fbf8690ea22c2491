"""Adds the files inside other files, mails, QR and bar codes, what e-invoices state, and choices."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
EXACT = sa.Numeric().with_variant(sa.Text(), "sqlite")
URI = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
TIME = sa.DateTime(timezone=True)


def upgrade() -> None:
    op.add_column("ft_source", sa.Column("parent_uri", URI))
    op.add_column("ft_source", sa.Column("skipped_files", sa.Integer()))
    op.add_column("ft_source", sa.Column("removed_at", TIME))
    op.add_column("ft_field", sa.Column("choice", sa.Text()))
    op.add_column("ft_typing", sa.Column("e_invoice", sa.Text()))
    op.create_table(
        "ft_mail",
        sa.Column("source_id", ID, nullable=False),
        *(sa.Column(name, sa.Text()) for name in ("sender", "sender_name", "recipients", "subject")),
        sa.Column("sent_at", TIME),
        sa.PrimaryKeyConstraint("source_id", name="ft_mail_pk"),
        sa.ForeignKeyConstraint(
            ["source_id"], ["ft_source.source_id"], name="ft_mail_source_id_fk", ondelete="CASCADE"
        ),
    )
    op.create_table(
        "ft_code",
        sa.Column("extraction_id", ID, nullable=False),
        *(sa.Column(name, sa.Integer(), nullable=False) for name in ("code_no", "page")),
        *(sa.Column(name, sa.Text(), nullable=False) for name in ("format", "text")),
        *(sa.Column(name, sa.Float(), nullable=False) for name in ("x0", "y0", "x1", "y1")),
        *(sa.Column(name, sa.Text()) for name in ("iban", "currency", "reference")),
        sa.Column("amount", EXACT),
        sa.PrimaryKeyConstraint("extraction_id", "code_no", name="ft_code_pk"),
        sa.ForeignKeyConstraint(
            ["extraction_id"],
            ["ft_extraction.extraction_id"],
            name="ft_code_extraction_id_fk",
            ondelete="CASCADE",
        ),
    )
