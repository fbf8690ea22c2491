"""The rules of a document type's columns, as facts and the checks that judge them."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal

from flows.validation.rules import Rule, between
from formtree.checks.facts import Fact
from formtree.document import Document, NamedValue, Record
from formtree.document_types.definition import Column, DocumentType
from formtree.findings import Severity
from formtree.values.numerals import read_numeral

_CASH_ROUNDING = Decimal("0.05")

# A fact names its own severity, as the type file chooses it.
COLUMN_RULES = (
    Rule("column_range", Severity.ERROR, between("column_out_of_range", 0, 0), "{name} is {value}, {limit}."),
    Rule(
        "column_pattern",
        Severity.ERROR,
        between("column_mismatch", 0, 0),
        "{name} is {value}, which does not match {pattern}.",
    ),
    Rule(
        "column_sum",
        Severity.ERROR,
        between("column_sum_gap", 0, float(_CASH_ROUNDING)),
        "{name} is {value}, but {terms}, and no printed amount explains the difference.",
    ),
)


def column_facts(document: Document, types: Sequence[DocumentType]) -> Iterator[Fact]:
    """Yield one fact for each named value."""
    by_name = {each.name: each for each in types}
    texts: dict[int, list[str]] = {}
    for page in document.pages:
        texts.setdefault(page.part_no, []).append(page.text)
    for record in document.records:
        for value in record.values:
            column = by_name[record.type_name].columns[value.column]
            limit, shown = _broken_limit(column, value), _shown(value)
            yield {
                "name": f"{record.type_name}.{value.column}",
                "page": value.page,
                "entity_id": value.entity_id,
                "severity": column.severity,
                "value": shown,
                "limit": limit,
                "pattern": column.pattern,
                "column_out_of_range": int(limit is not None),
                "column_mismatch": int(bool(column.pattern and not re.fullmatch(column.pattern, shown))),
                **_sum_fact(record, column, value, texts.get(record.part_no, [])),
            }


def _shown(named: NamedValue) -> str:
    return format(named.value, "f") if isinstance(named.value, Decimal) else str(named.value)


def _broken_limit(column: Column, named: NamedValue | None) -> str | None:
    """Compared here, exactly. In the data frame they would be floats."""
    if named and column.min is not None and named.value < column.min:  # type: ignore[operator]
        return f"below the minimum {column.min}"
    if named and column.max is not None and named.value > column.max:  # type: ignore[operator]
        return f"above the maximum {column.max}"
    return None


def _sum_fact(record: Record, column: Column, total: NamedValue | None, texts: Sequence[str]) -> Fact:
    """Shipping, a discount or a tip may stand between the terms and their sum."""
    named = [total, *map(record.get, column.sum_of or ())]
    sizes = [abs(each.value) for each in named if each and isinstance(each.value, Decimal)]
    if len(sizes) < 3:
        return {"column_sum_gap": 0.0, "terms": ""}
    whole, base, addend = sizes
    gap = abs(whole - base - addend)
    if gap > _CASH_ROUNDING:
        numerals = (numeral for text in texts for numeral in re.findall(r"\d[\d.,']*\d|\d", text))
        printed = {number for numeral in numerals for number in read_numeral(numeral).values()}
        extras = printed - {whole, base}
        if gap in printed or any(gap - one in extras or gap + one in extras for one in extras if one % 1):
            gap = Decimal(0)
    terms = " + ".join(column.sum_of or ())
    return {"column_sum_gap": float(gap), "terms": f"{terms} is {base + addend:f}"}
