"""The check `column_sum`: a column with `sum_of` is the sum of its two terms."""

from decimal import Decimal

from formtree.checks.check import Check, Comparison, NotRun, describe
from formtree.checks.part import PartFigures, named_figure
from formtree.checks.total_sums import sum_gap
from formtree.findings import Severity


def _compare_sums(part: PartFigures) -> list[Comparison] | NotRun:
    comparisons = []
    missing: list[str] = []
    for record in part.records:
        for each in (each for each in part.column_sums if each.type_name == record.type_name):
            figures = {name: named_figure(record, [name], Decimal) for name in (each.column, *each.terms)}
            total, base, addend = (figures[name] for name in (each.column, *each.terms))
            if total is None or base is None or addend is None:
                missing += (f"{record.type_name}.{name}" for name in figures if figures[name] is None)
                continue
            gap = sum_gap(part, total, base.value, addend.value)
            computed = f"{' + '.join(each.terms)} is {abs(base.value) + abs(addend.value):f}"
            message = describe(computed, f"{record.type_name}.{each.column}", total.value, gap)
            comparisons.append(Comparison(gap, message, total.page, total.entity_id, each.severity))
    reason = f"Not found: {', '.join(missing)}." if missing else "No document type with a sum recognises it."
    return comparisons or NotRun(reason)


CHECK = Check("column_sum", Severity.ERROR, _compare_sums)
