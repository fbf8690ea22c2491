"""The tables of a file's parts: their status, their checks and codes, and the lines and taxes of bills."""

from decimal import Decimal

from sqlmodel import Field

from storage.tables.columns import Exact, Text
from storage.tables.core import ResultRecord, metadata


class PartRecord(ResultRecord, table=True):
    __tablename__ = "ft_part"

    part_no: int = Field(primary_key=True)
    first_page: int
    last_page: int
    type_name: str | None = Field(sa_type=Text)
    status: str = Field(sa_type=Text)
    confidence: float | None


class CheckRecord(ResultRecord, table=True):
    __tablename__ = "ft_check"

    check_no: int = Field(primary_key=True)
    part_no: int
    rule: str = Field(sa_type=Text)
    outcome: str = Field(sa_type=Text)
    message: str = Field(sa_type=Text)


class CodeRecord(ResultRecord, table=True):
    __tablename__ = "ft_code"

    code_no: int = Field(primary_key=True)
    page: int
    format: str = Field(sa_type=Text)
    text: str = Field(sa_type=Text)
    x0: float
    y0: float
    x1: float
    y1: float
    iban: str | None = Field(sa_type=Text)
    amount: Decimal | None = Field(sa_type=Exact)
    currency: str | None = Field(sa_type=Text)
    reference: str | None = Field(sa_type=Text)


class _LineOfRecord(ResultRecord):
    type_name: str = Field(sa_type=Text, primary_key=True)
    part_no: int = Field(primary_key=True)
    line_no: int = Field(primary_key=True)
    page: int
    amount: Decimal | None = Field(sa_type=Exact)


class BilledLineRecord(_LineOfRecord, table=True):
    __tablename__ = "ft_billed_line"

    description: str | None = Field(sa_type=Text)
    product_code: str | None = Field(sa_type=Text)
    quantity: Decimal | None = Field(sa_type=Exact)
    unit: str | None = Field(sa_type=Text)
    unit_price: Decimal | None = Field(sa_type=Exact)
    tax_rate: Decimal | None = Field(sa_type=Exact)


class TaxLineRecord(_LineOfRecord, table=True):
    __tablename__ = "ft_tax_line"

    rate: Decimal | None = Field(sa_type=Exact)
    base: Decimal | None = Field(sa_type=Exact)


parts = metadata.tables["ft_part"]
checks = metadata.tables["ft_check"]
codes = metadata.tables["ft_code"]
billed_lines = metadata.tables["ft_billed_line"]
tax_lines = metadata.tables["ft_tax_line"]
