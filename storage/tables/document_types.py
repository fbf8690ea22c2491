"""The tables behind named columns. A value is a row, so a user's type needs a view and no table."""

import datetime
from decimal import Decimal

from sqlmodel import Field

from storage.tables.columns import Exact, Text
from storage.tables.core import Record, ResultRecord, metadata


class TypeRecord(Record, table=True):
    """A user's type. A shipped one has a row only once it is replaced or removed."""

    __tablename__ = "ft_type"

    name: str = Field(sa_type=Text, primary_key=True)
    key: str = Field(sa_type=Text)
    definition: str | None = Field(sa_type=Text)  # JSON; NULL turns a shipped type off


class TypingRecord(ResultRecord, table=True):
    """Names the types that an extraction's records were read with, so that stale ones can be found."""

    __tablename__ = "ft_typing"

    types_key: str = Field(sa_type=Text, index=True)
    locale: str | None = Field(sa_type=Text)
    e_invoice: str | None = Field(sa_type=Text)  # JSON


class LineRecord(ResultRecord, table=True):
    """One line of an entity that has several."""

    __tablename__ = "ft_line"

    entity_id: int = Field(primary_key=True)
    line_no: int = Field(primary_key=True)
    text: str = Field(sa_type=Text)
    x0: float
    y0: float
    x1: float
    y1: float


class RecognitionRecord(ResultRecord, table=True):
    """A part that a type has recognised."""

    __tablename__ = "ft_record"

    type_name: str = Field(sa_type=Text, primary_key=True)
    part_no: int = Field(primary_key=True)
    identity: str | None = Field(sa_type=Text, index=True)
    confidence: float | None


class NamedValueRecord(ResultRecord, table=True):
    __tablename__ = "ft_named_value"

    type_name: str = Field(sa_type=Text, primary_key=True)
    part_no: int = Field(primary_key=True)
    column_name: str = Field(sa_type=Text, primary_key=True)
    position: int
    text: str = Field(sa_type=Text)
    value_text: str | None = Field(sa_type=Text)
    value_number: Decimal | None = Field(sa_type=Exact)
    value_date: datetime.date | None
    value_checked: bool | None
    page: int
    entity_id: int
    x0: float
    y0: float
    x1: float
    y1: float
    confidence: float
    found_by: str = Field(sa_type=Text)


types = metadata.tables["ft_type"]
typings = metadata.tables["ft_typing"]
lines = metadata.tables["ft_line"]
records = metadata.tables["ft_record"]
named_values = metadata.tables["ft_named_value"]
