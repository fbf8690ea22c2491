"""The rules of a document type's columns, as facts and the checks that judge them."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal

from flows.validation.rules import Rule, between
from formtree.checks.facts import Fact
from formtree.document import Document, NamedValue
from formtree.document_types.candidates import Candidate
from formtree.document_types.definition import Column
from formtree.document_types.records import ReadPart
from formtree.findings import Severity
from formtree.values.numerals import read_numeral

COLUMN_RULE_PREFIX = "column_"
_QUOTED_RIVALS = 4
_CASH_ROUNDING = Decimal("0.05")

# A fact names its own severity, as the type file chooses it.
COLUMN_RULES = (
    Rule(
        "column_conflict",
        Severity.WARNING,
        between("column_candidates", 0, 1),
        "{name} is NULL, because the document gives several values: {rivals}.",
    ),
    Rule(
        "column_unsettled",
        Severity.WARNING,
        between("column_unsettled", 0, 0),
        "{name} is NULL, because {rivals} can be read in two ways. --locale can say which is meant.",
    ),
    Rule(
        "column_required",
        Severity.ERROR,
        between("column_missing", 0, 0),
        "{name} is required, but was not found.",
    ),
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


def column_facts(document: Document, parts: Sequence[ReadPart]) -> Iterator[Fact]:
    """One for each column of each record."""
    texts: dict[int, list[str]] = {}
    for page in document.pages:
        texts.setdefault(page.part_no, []).append(page.text)
    for part in parts:
        for name, column in part.type.columns.items():
            candidates, value = part.candidates[name], part.record.get(name)
            first = candidates[0].span if candidates else None
            limit = _broken_limit(column, value)
            shown = _shown(value) if value else ""
            yield {
                "name": f"{part.type.name}.{name}",
                "page": first.phrase.page if first else part.first_page,
                "entity_id": first.entity.entity_id if first else None,
                "severity": column.severity if value or column.required else Severity.WARNING,
                "value": shown,
                "rivals": _quoted(candidates),
                "limit": limit,
                "pattern": column.pattern,
                "column_candidates": len(candidates),
                "column_unsettled": int(len(candidates) == 1 and value is None),
                "column_missing": int(column.required and not candidates),
                "column_out_of_range": int(limit is not None),
                "column_mismatch": int(
                    bool(value and column.pattern and not re.fullmatch(column.pattern, shown))
                ),
                **_sum_fact(part, column, value, texts.get(part.record.part_no, [])),
            }


def _shown(named: NamedValue) -> str:
    return format(named.value, "f") if isinstance(named.value, Decimal) else str(named.value)


def _quoted(candidates: Sequence[Candidate]) -> str:
    texts = [f'"{each.value if isinstance(each.value, str) else each.span.text}"' for each in candidates]
    return ", ".join([*texts[:_QUOTED_RIVALS], *["..."] * (len(texts) > _QUOTED_RIVALS)])


def _broken_limit(column: Column, named: NamedValue | None) -> str | None:
    """Compared here, exactly. In the data frame they would be floats."""
    if named and column.min is not None and named.value < column.min:  # type: ignore[operator]
        return f"below the minimum {column.min}"
    if named and column.max is not None and named.value > column.max:  # type: ignore[operator]
        return f"above the maximum {column.max}"
    return None


def _sum_fact(part: ReadPart, column: Column, total: NamedValue | None, texts: Sequence[str]) -> Fact:
    """Shipping, a discount or a tip may stand between the terms and their sum."""
    named = [total, *map(part.record.get, column.sum_of or ())]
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
