"""Gives each registered check of `formtree.checks` its expectation in the suite."""

from collections.abc import Sequence

from flows.validation.rules import Rule, between
from formtree.checks import registry
from formtree.checks.part import ColumnSum
from formtree.checks.run import CheckRun, run_checks
from formtree.document import Document
from formtree.document_types.billing import bill_type_names
from formtree.document_types.definition import DocumentType


def check_rules() -> list[Rule]:
    """Return one rule for each check: no comparison may leave a gap."""
    return [
        Rule(each.rule, each.severity, between(f"{each.rule}_gap", 0, 0), "{message}")
        for each in registry.CHECKS
    ]


def check_parts(document: Document, types: Sequence[DocumentType]) -> list[CheckRun]:
    """Run the checks on a document whose records come from these types."""
    sums = [
        ColumnSum(described.name, name, column.sum_of, column.severity)
        for described in types
        for name, column in described.columns.items()
        if column.sum_of
    ]
    return run_checks(document, bill_type_names(types), sums)
