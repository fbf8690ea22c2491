"""Column types that behave alike on SQLite and PostgreSQL."""

import datetime
from decimal import Decimal
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import JSONB
from sqlalchemy.types import TypeDecorator, TypeEngine


def storable(text: str) -> str:
    """Return the text with NULs and lone surrogates replaced, because the databases reject them."""
    return text.replace("\0", "\ufffd").encode(errors="replace").decode()


class Id(TypeDecorator[int]):
    """A 64-bit id. On SQLite it is declared INTEGER, because only such a column is numbered automatically."""

    impl = sa.BigInteger
    cache_ok = True

    def load_dialect_impl(self, dialect: sa.Dialect) -> TypeEngine[Any]:
        return sa.Integer() if dialect.name == "sqlite" else sa.BigInteger()


class Text(TypeDecorator[str]):
    impl = sa.Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: sa.Dialect) -> str | None:
        return None if value is None else storable(value)


class Uri(TypeDecorator[str]):
    """A uri. It sorts by bytes, so that the uris with one prefix are a range of the index.

    Only the migration names PostgreSQL's collation "C". Named here, it would end up in every parameter's
    cast.
    """

    impl = sa.Text
    cache_ok = True


class Json(TypeDecorator[Any]):
    impl = sa.JSON
    cache_ok = True

    def load_dialect_impl(self, dialect: sa.Dialect) -> TypeEngine[Any]:
        return dialect.type_descriptor(sa.JSON() if dialect.name == "sqlite" else JSONB())


class Exact(TypeDecorator[Decimal]):
    """An exact decimal. SQLite has no decimal type, so it stores the digits as text."""

    impl = sa.Numeric
    cache_ok = True

    def load_dialect_impl(self, dialect: sa.Dialect) -> TypeEngine[Any]:
        return dialect.type_descriptor(sa.Text() if dialect.name == "sqlite" else sa.Numeric())

    def process_bind_param(self, value: Decimal | None, dialect: sa.Dialect) -> Any:
        return format(value, "f") if value is not None and dialect.name == "sqlite" else value

    def process_result_value(self, value: Any, dialect: sa.Dialect) -> Decimal | None:
        return None if value is None else Decimal(value)


class UtcTime(TypeDecorator[datetime.datetime]):
    impl = sa.DateTime(timezone=True)
    cache_ok = True

    def process_bind_param(self, value: datetime.datetime | None, dialect: sa.Dialect) -> Any:
        return value and value.astimezone(datetime.UTC)

    def process_result_value(self, value: Any, dialect: sa.Dialect) -> datetime.datetime | None:
        if value is None:
            return None
        time: datetime.datetime = value
        return time.astimezone(datetime.UTC) if time.tzinfo else time.replace(tzinfo=datetime.UTC)
