"""Creates the tables of runs, jobs, sources, contents, extractions and extracted documents."""

from typing import Any

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import JSONB

revision = "0001"
down_revision = None

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
INTEGER = sa.Integer()
FLOAT = sa.Float()
BOOLEAN = sa.Boolean()
TEXT = sa.Text()
URI = sa.Text(collation="C").with_variant(sa.Text(), "sqlite")
JSON = JSONB().with_variant(sa.JSON(), "sqlite")
EXACT = sa.Numeric().with_variant(sa.Text(), "sqlite")
TIME = sa.DateTime(timezone=True)


def required(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def optional(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind) for name in names]


def key(table: str, *columns: str) -> sa.PrimaryKeyConstraint:
    return sa.PrimaryKeyConstraint(*columns, name=f"{table}_pk")


def refers(table: str, column: str, target: str, ondelete: str | None = None) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint([column], [target], name=f"{table}_{column}_fk", ondelete=ondelete)


def index(table: str, *columns: str, unique: bool = False) -> None:
    for column in columns:
        op.create_index(f"{table}_{column}_ix", table, [column], unique=unique)


def result_table(table: str, numbered_by: list[str], *columns: sa.Column[Any]) -> None:
    op.create_table(
        table,
        *required(ID, "extraction_id"),
        *required(INTEGER, *numbered_by),
        *columns,
        key(table, "extraction_id", *numbered_by),
        refers(table, "extraction_id", "ft_extraction.extraction_id", "CASCADE"),
    )


def upgrade() -> None:
    create_work_tables()
    create_identity_tables()
    create_result_tables()


def create_work_tables() -> None:
    op.create_table(
        "ft_run",
        *required(ID, "run_id", "done", "review", "failed", "unchanged", "ignored", "pages"),
        *required(TEXT, "command", "sources", "host", "model_version", "status"),
        *optional(TEXT, "error"),
        *required(TIME, "started_at", "lease_until"),
        *optional(TIME, "finished_at"),
        key("ft_run", "run_id"),
        sqlite_autoincrement=True,
    )
    index("ft_run", "status")
    op.create_table(
        "ft_job",
        *required(URI, "uri"),
        *required(TEXT, "version", "reason"),
        *required(ID, "size"),
        *required(TIME, "modified_at", "queued_at"),
        *optional(ID, "claimed_by"),
        key("ft_job", "uri"),
        refers("ft_job", "claimed_by", "ft_run.run_id"),
    )
    index("ft_job", "claimed_by")
    op.create_table(
        "ft_change",
        *required(ID, "seq"),
        *required(URI, "uri"),
        *required(TEXT, "kind"),
        *required(TIME, "at"),
        key("ft_change", "seq"),
        sqlite_autoincrement=True,
    )


def create_identity_tables() -> None:
    op.create_table(
        "ft_content", *required(TEXT, "sha256"), *required(INTEGER, "page_count"), key("ft_content", "sha256")
    )
    op.create_table(
        "ft_content_page",
        *required(TEXT, "sha256", "reader"),
        *required(INTEGER, "page"),
        *required(sa.LargeBinary(), "data"),
        key("ft_content_page", "sha256", "reader", "page"),
        refers("ft_content_page", "sha256", "ft_content.sha256", "CASCADE"),
    )
    op.create_table(
        "ft_extraction",
        *required(ID, "extraction_id", "run_id"),
        *required(TEXT, "sha256", "pipeline", "reader", "model_version", "status"),
        *required(BOOLEAN, "complete"),
        key("ft_extraction", "extraction_id"),
        refers("ft_extraction", "sha256", "ft_content.sha256"),
        refers("ft_extraction", "run_id", "ft_run.run_id"),
        sqlite_autoincrement=True,
    )
    index("ft_extraction", "sha256")
    op.create_table(
        "ft_source",
        *required(ID, "source_id", "size", "run_id"),
        *required(URI, "uri"),
        *required(TEXT, "version"),
        *optional(TEXT, "sha256", "error"),
        *optional(ID, "extraction_id"),
        *required(TIME, "modified_at", "first_seen_at", "extracted_at"),
        key("ft_source", "source_id"),
        refers("ft_source", "extraction_id", "ft_extraction.extraction_id"),
        refers("ft_source", "run_id", "ft_run.run_id"),
        sqlite_autoincrement=True,
    )
    index("ft_source", "uri", unique=True)
    index("ft_source", "extraction_id", "run_id")
    op.create_table(
        "ft_publication",
        *required(ID, "publication_id", "source_id", "extraction_id"),
        *required(TIME, "published_at"),
        *optional(TIME, "superseded_at"),
        key("ft_publication", "publication_id"),
        refers("ft_publication", "source_id", "ft_source.source_id", "CASCADE"),
        refers("ft_publication", "extraction_id", "ft_extraction.extraction_id"),
    )
    index("ft_publication", "source_id", "extraction_id")


def create_result_tables() -> None:
    result_table(
        "ft_page",
        ["page"],
        *required(INTEGER, "part_no", "rotation", "word_count"),
        *required(TEXT, "text_source", "text"),
    )
    result_table(
        "ft_entity",
        ["entity_id"],
        *required(INTEGER, "page", "depth", "position"),
        *optional(INTEGER, "parent_id"),
        *required(FLOAT, "x0", "y0", "x1", "y1", "confidence"),
        *required(TEXT, "label", "text", "path"),
        *required(JSON, "words"),
        *optional(EXACT, "value_number"),
        *optional(sa.Date(), "value_date"),
        *optional(BOOLEAN, "value_checked"),
        *optional(TEXT, "currency", "category"),
        *required(BOOLEAN, "has_ink", "is_unanswered"),
    )
    result_table(
        "ft_field",
        ["field_no"],
        *required(INTEGER, "question_id", "answer_id"),
        *required(FLOAT, "confidence"),
        *optional(INTEGER, "table_no", "row_no"),
    )
    result_table(
        "ft_table",
        ["table_no"],
        *required(INTEGER, "page"),
        *required(TEXT, "kind"),
        *optional(TEXT, "title"),
        *required(JSON, "column_names"),
    )
    result_table(
        "ft_row",
        ["table_no", "row_no"],
        *required(INTEGER, "page"),
        *required(FLOAT, "confidence"),
        *required(TEXT, "kind"),
        *optional(TEXT, "description", "currency"),
        *optional(EXACT, "quantity", "unit_price", "amount"),
        *required(JSON, "cells"),
    )
    result_table(
        "ft_cell",
        ["table_no", "row_no", "column_no"],
        *required(INTEGER, "entity_id"),
        *optional(TEXT, "column_name"),
    )
    result_table(
        "ft_finding",
        ["finding_no"],
        *optional(INTEGER, "page", "entity_id"),
        *required(TEXT, "rule", "severity", "message"),
    )
