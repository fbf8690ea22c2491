"""What a type file may say. docs/document-types.md describes each key."""

import datetime
import hashlib
import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    model_validator,
)

from formtree.document_types.wordings import expand
from formtree.findings import Severity

MAX_COLUMNS = 200
OWN_COLUMNS = ("uri", "part_no", "duplicate_of")


class ColumnType(StrEnum):
    TEXT = "text"
    NAME = "name"
    IDENTIFIER = "identifier"
    NUMBER = "number"
    MONEY = "money"
    DATE = "date"
    BOOLEAN = "boolean"
    CURRENCY = "currency"
    IBAN = "iban"
    TAX_ID = "tax_id"

    @property
    def is_numeric(self) -> bool:
        return self in (ColumnType.NUMBER, ColumnType.MONEY)


class Find(StrEnum):
    ONLY = "only"
    FIRST = "first"
    LAST = "last"
    LETTERHEAD = "letterhead"
    KIND = "kind"


def _sql_name(name: str) -> str:
    """These names are the only text of a type file that is ever part of an SQL statement."""
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,49}", name):
        raise ValueError(
            f"{name[:60]!r} cannot name a relation or column. "
            "Use up to 50 of a-z, 0-9 and _, and start with a letter"
        )
    return name


def _wording(wording: str) -> str:
    expand(wording)
    return wording


def _regex(pattern: str) -> str:
    try:
        re.compile(pattern)
    except (re.error, RecursionError, OverflowError) as error:
        raise ValueError(f"it is not a regular expression: {error}") from None
    return pattern


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def _ranked(value: Any) -> Any:
    """A plain list is one rank."""
    is_flat = isinstance(value, list) and value and all(isinstance(item, str) for item in value)
    return [value] if is_flat or isinstance(value, str) else value


def _bound(value: Any) -> Any:
    if isinstance(value, str):
        is_date = re.fullmatch(r"\d{4}-\d\d-\d\d", value)
        if is_date or re.fullmatch(r"-?\d+(\.\d+)?", value):
            return datetime.date.fromisoformat(value) if is_date else Decimal(value)
    elif type(value) is datetime.date or (isinstance(value, Decimal) and value.is_finite()):
        return value
    elif type(value) is int:
        return Decimal(value)
    raise ValueError("it must be a number, such as 0.5, or a date, such as 2020-01-31")


SqlName = Annotated[str, AfterValidator(_sql_name)]
SqlNames = Annotated[tuple[SqlName, ...], BeforeValidator(_listed)]
Wordings = Annotated[tuple[Annotated[str, AfterValidator(_wording)], ...], BeforeValidator(_listed)]
Regex = Annotated[str, AfterValidator(_regex)]
Bound = Annotated[Decimal | datetime.date, BeforeValidator(_bound)]
Fraction = Annotated[float, Field(ge=0, le=1)]


class Definition(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Lookup(Definition):
    file: str
    match: Annotated[tuple[str, ...], BeforeValidator(_listed), Field(min_length=1)]
    value: str
    # The file's rows, as (a cell to match, its row's value). They are stored with the type.
    entries: tuple[tuple[str, str], ...] = ()


class Column(Definition):
    type: ColumnType = ColumnType.TEXT

    questions: Annotated[tuple[Wordings, ...], BeforeValidator(_ranked)] = ()  # the best rank first
    last_resort: Wordings = ()
    section: Wordings = ()
    of_sender: bool = False

    find: Find | None = None
    search: Regex | None = None
    region: tuple[Fraction, Fraction, Fraction, Fraction] | None = None
    lookup: Lookup | None = None

    follows: SqlName | None = None
    sum_of: tuple[SqlName, SqlName] | None = None
    otherwise: SqlName | None = None
    unless: Wordings = ()

    required: bool = False
    min: Bound | None = None
    max: Bound | None = None
    pattern: Regex | None = None
    severity: Severity = Severity.ERROR

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if not (self.questions or self.find or self.search or self.region or self.lookup or self.follows):
            raise ValueError("nothing says where its value is. Give it questions, find, search or lookup")
        wanted = datetime.date if self.type is ColumnType.DATE else Decimal if self.type.is_numeric else None
        for key, bound in (("min", self.min), ("max", self.max)):
            if bound is not None and type(bound) is not wanted:
                raise ValueError(f"{key} = {bound} does not fit a column of type {self.type}")
        if self.min is not None and self.max is not None and self.min > self.max:  # type: ignore[operator]
            raise ValueError("min is greater than max")
        if self.region and not (self.region[0] < self.region[2] and self.region[1] < self.region[3]):
            raise ValueError("region is [left, top, right, bottom], as fractions of the page")
        is_text = self.type in (ColumnType.TEXT, ColumnType.NAME, ColumnType.IDENTIFIER)
        if (self.lookup or self.find in (Find.LETTERHEAD, Find.KIND)) and not is_text:
            raise ValueError(f"a look-up, a letterhead or a kind gives text, not a value of type {self.type}")
        if self.follows and self.type not in (ColumnType.DATE, ColumnType.CURRENCY):
            raise ValueError("only a column of type date or currency can follow another")
        if self.sum_of and not self.type.is_numeric:
            raise ValueError("only a column of type money or number can have sum_of")
        return self


class Recognition(Definition):
    kinds: Annotated[tuple[Literal["invoice", "credit_note", "receipt"], ...], BeforeValidator(_listed)] = ()
    any: Wordings = ()
    all: Wordings = ()
    none: Wordings = ()
    columns: SqlNames = ()
    except_types: SqlNames = ()

    @model_validator(mode="after")
    def _can_match(self) -> Self:
        if not (self.kinds or self.any or self.all or self.columns):
            raise ValueError("it needs kinds, any, all or columns")
        return self


class DocumentType(Definition):
    name: SqlName
    recognise: Recognition
    identity: SqlNames = ()
    ignore: Wordings = ()
    addressee: Wordings = ()
    columns: Annotated[dict[SqlName, Column], Field(min_length=1, max_length=MAX_COLUMNS)]

    @model_validator(mode="after")
    def _names_its_own_columns(self) -> Self:
        if self.name.startswith(("ft_", "pg_", "sqlite_")):
            raise ValueError("name: names that start with ft_, pg_ or sqlite_ are reserved")
        if taken := [name for name in OWN_COLUMNS if name in self.columns]:
            raise ValueError(f"columns.{taken[0]}: formtree fills a column of that name itself")
        for key, name in self._references():
            if name not in self.columns:
                raise ValueError(f"{key}: there is no column named {name}")
        for name, column in self.columns.items():
            for other in filter(None, [*(column.sum_of or ()), column.otherwise]):
                if other == name or column.type is not self.columns[other].type:
                    raise ValueError(f"columns.{name}: {other} must be another column of the same type")
        return self

    def _references(self) -> Iterator[tuple[str, str]]:
        yield from (("identity", name) for name in self.identity)
        yield from (("recognise.columns", name) for name in self.recognise.columns)
        for name, column in self.columns.items():
            yield from ((f"columns.{name}.sum_of", other) for other in column.sum_of or ())
            for key, other in (("follows", column.follows), ("otherwise", column.otherwise)):
                if other:
                    yield f"columns.{name}.{key}", other

    def as_json(self) -> str:
        return self.model_dump_json(exclude_defaults=True)

    @cached_property
    def key(self) -> str:
        return hashlib.sha256(self.as_json().encode()).hexdigest()[:16]

    def __hash__(self) -> int:
        return hash(self.key)


def types_key(types: Iterable[DocumentType]) -> str:
    return hashlib.sha256(" ".join(sorted(each.key for each in types)).encode()).hexdigest()[:16]
