"""Adds parts, check results, billed lines and taxes, and what `--outdated` needs to skip the model."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
EXACT = sa.Numeric().with_variant(sa.Text(), "sqlite")

# An error that names no page holds for every part of its file.
PARTS_OF_STORED_FILES = """
    INSERT INTO ft_part (extraction_id, part_no, first_page, last_page, type_name, status)
    SELECT p.extraction_id, p.part_no, p.first_page, p.last_page,
        (SELECT MIN(r.type_name) FROM ft_record r
            WHERE r.extraction_id = p.extraction_id AND r.part_no = p.part_no),
        CASE WHEN EXISTS (
            SELECT 1 FROM ft_finding f WHERE f.extraction_id = p.extraction_id AND f.severity = 'error'
            AND (f.page IS NULL OR f.page BETWEEN p.first_page AND p.last_page)
        ) THEN 'review' ELSE 'done' END
    FROM (
        SELECT extraction_id, part_no, MIN(page) AS first_page, MAX(page) AS last_page
        FROM ft_page GROUP BY extraction_id, part_no
    ) p"""


def create_result_table(
    name: str, key: dict[str, Any], required: dict[str, Any], optional: dict[str, Any]
) -> None:
    op.create_table(
        name,
        sa.Column("extraction_id", ID, nullable=False),
        *(sa.Column(column, kind, nullable=False) for column, kind in (key | required).items()),
        *(sa.Column(column, kind) for column, kind in optional.items()),
        sa.PrimaryKeyConstraint("extraction_id", *key, name=f"{name}_pk"),
        sa.ForeignKeyConstraint(
            ["extraction_id"],
            ["ft_extraction.extraction_id"],
            name=f"{name}_extraction_id_fk",
            ondelete="CASCADE",
        ),
    )


def upgrade() -> None:
    number, text = sa.Integer(), sa.Text()
    op.add_column("ft_extraction", sa.Column("prediction_key", text))
    op.add_column("ft_prediction", sa.Column("model_output", sa.LargeBinary()))
    op.add_column("ft_entity", sa.Column("ocr_confidence", sa.Float()))
    op.add_column("ft_record", sa.Column("confidence", sa.Float()))
    create_result_table(
        "ft_part",
        {"part_no": number},
        {"first_page": number, "last_page": number, "status": text},
        {"type_name": text, "confidence": sa.Float()},
    )
    create_result_table(
        "ft_check",
        {"check_no": number},
        {"part_no": number, "rule": text, "outcome": text, "message": text},
        {},
    )
    line_key = {"type_name": text, "part_no": number, "line_no": number}
    billed = dict.fromkeys(("description", "product_code", "unit"), text)
    figures = dict.fromkeys(("quantity", "unit_price", "tax_rate", "amount"), EXACT)
    create_result_table("ft_billed_line", line_key, {"page": number}, {**billed, **figures})
    create_result_table(
        "ft_tax_line", line_key, {"page": number}, dict.fromkeys(("rate", "base", "amount"), EXACT)
    )
    op.execute(PARTS_OF_STORED_FILES)
    # All that is stored comes from version 1 of the graph and of the model's code.
    op.execute("UPDATE ft_extraction SET prediction_key = reader || ' ' || model_version || ' 1.1'")
