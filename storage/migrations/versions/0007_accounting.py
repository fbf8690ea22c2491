"""Adds failed attempts on stored files, ignored files, an index of identities, and the webhook's place."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
URI = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
TIME = sa.DateTime(timezone=True)


def upgrade() -> None:
    op.add_column("ft_source", sa.Column("attempt_error", sa.Text()))
    op.add_column("ft_source", sa.Column("attempt_version", sa.Text()))
    op.add_column("ft_source", sa.Column("attempt_run_id", ID))
    op.add_column("ft_source", sa.Column("attempted_at", TIME))
    op.create_index("ft_source_attempted_at_ix", "ft_source", ["attempted_at"])
    op.create_index("ft_source_copies_ix", "ft_source", ["extraction_id", "source_id"])
    op.add_column("ft_run", sa.Column("lease_seconds", sa.Float()))
    op.add_column("ft_change", sa.Column("action", sa.Text()))
    op.create_table(
        "ft_ignored",
        sa.Column("uri", URI, nullable=False),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("uri", name="ft_ignored_pk"),
    )
    op.create_table(
        "ft_delivery",
        sa.Column("receiver", sa.Text(), nullable=False),
        sa.Column("seq", ID, nullable=False),
        sa.PrimaryKeyConstraint("receiver", name="ft_delivery_pk"),
    )
    op.create_table(
        "ft_identity",
        sa.Column("identity", sa.Text(), nullable=False),
        sa.Column("source_id", ID, nullable=False),
        sa.PrimaryKeyConstraint("identity", "source_id", name="ft_identity_pk"),
        sa.ForeignKeyConstraint(
            ["source_id"], ["ft_source.source_id"], name="ft_identity_source_id_fk", ondelete="CASCADE"
        ),
    )
    op.create_index("ft_identity_source_id_ix", "ft_identity", ["source_id"])
    op.execute(
        "INSERT INTO ft_identity (identity, source_id) "
        "SELECT DISTINCT r.identity, s.source_id FROM ft_source s "
        "JOIN ft_record r ON r.extraction_id = s.extraction_id WHERE r.identity IS NOT NULL"
    )
