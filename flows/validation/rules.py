"""The checks: an expectation on one column of facts, and the finding that a failure becomes."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

from great_expectations.expectations.core.expect_column_values_to_be_between import (
    ExpectColumnValuesToBeBetween,
)
from great_expectations.expectations.core.expect_column_values_to_be_in_set import ExpectColumnValuesToBeInSet

from formtree.checks import facts
from formtree.checks.facts import Fact
from formtree.document import Document
from formtree.findings import Severity
from formtree.structure import Label
from formtree.thresholds import Thresholds

_BOX_SLACK = 0.001

FactSource = Callable[[Document], Iterable[Fact]]


@dataclass(frozen=True)
class Rule:
    name: str
    severity: Severity
    expectation: ExpectColumnValuesToBeBetween | ExpectColumnValuesToBeInSet
    message: str  # a format string over the failed fact
    source: FactSource | None = None  # the rules of named columns all share theirs

    @property
    def column(self) -> str:
        return self.expectation.column


def between(column: str, low: float | None, high: float | None) -> ExpectColumnValuesToBeBetween:
    return ExpectColumnValuesToBeBetween(column=column, min_value=low, max_value=high)


def build_rules(thresholds: Thresholds) -> list[Rule]:
    document_facts = partial(facts.document_facts, thresholds=thresholds)
    return [
        Rule(
            "box_on_page",
            Severity.ERROR,
            between("box_excess", 0, _BOX_SLACK),
            "The box {box} does not lie on the page.",
            facts.entity_facts,
        ),
        Rule(
            "known_label",
            Severity.ERROR,
            ExpectColumnValuesToBeInSet(column="label", value_set=[label.value for label in Label]),
            "The label {label!r} is not header, question, answer or other.",
            facts.entity_facts,
        ),
        Rule(
            "parent_exists",
            Severity.ERROR,
            between("parents_missing", 0, 0),
            "The parent, entity {parent_id}, does not exist.",
            facts.entity_facts,
        ),
        Rule(
            "parents_form_tree",
            Severity.ERROR,
            between("depth_step", 1, 1),
            "The entity is not one level below its parent.",
            facts.entity_facts,
        ),
        Rule(
            "every_word_placed",
            Severity.ERROR,
            between("misplaced_words", 0, 0),
            "Words that are not in exactly one entity: {misplaced_words}.",
            facts.page_facts,
        ),
        Rule(
            "low_confidence",
            Severity.WARNING,
            between("confidence", thresholds.field_confidence, None),
            f"The field's confidence is {{confidence:.2f}}, below {thresholds.field_confidence:g}.",
            facts.field_facts,
        ),
        Rule(
            "many_doubtful_fields",
            Severity.ERROR,
            between("doubtful_share", 0, thresholds.doubtful_share),
            f"{{doubtful}} of {{fields}} fields have a confidence below {thresholds.field_confidence:g}.",
            document_facts,
        ),
        Rule(
            "has_text",
            Severity.WARNING,
            between("words", 1, None),
            "No text was found on any page.",
            document_facts,
        ),
        Rule(
            "row_arithmetic",
            Severity.ERROR,
            between("product_gap", 0, 0),
            "Table {table_no}, row {row.row_no}: {row.quantity:f} x {row.unit_price:f} "
            "is not {row.amount:f}, and no discount or tax in the row explains it.",
            facts.row_facts,
        ),
        Rule(
            "rows_sum_to_total",
            Severity.ERROR,
            between("total_gap", 0, 0),
            "The items of table {table_no} sum to {rows_sum:f}, but the printed total is {total:f}, "
            "and no printed discount, tax or charge explains it.",
            facts.total_facts,
        ),
        Rule(
            "total_follows_subtotal",
            Severity.WARNING,
            between("final_gap", 0, 0),
            "The total {total:f} does not follow from the subtotal and the amounts printed with it.",
            facts.total_facts,
        ),
    ]
