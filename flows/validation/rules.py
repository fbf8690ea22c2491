"""The rules of the suite. A rule turns each fact that fails into a finding."""

from dataclasses import dataclass
from functools import cached_property

from great_expectations.expectations.core.expect_column_values_to_be_between import (
    ExpectColumnValuesToBeBetween,
)
from great_expectations.expectations.core.expect_column_values_to_be_in_set import ExpectColumnValuesToBeInSet

from formtree.checks import registry
from formtree.findings import Severity
from formtree.structure import Label
from formtree.thresholds import Thresholds

_BOX_SLACK = 0.001


@dataclass(frozen=True)
class Rule:
    """An expectation on one column. It applies to every fact that has this column."""

    name: str
    severity: Severity
    expectation: ExpectColumnValuesToBeBetween | ExpectColumnValuesToBeInSet
    message: str  # a format string over the failed fact

    @property
    def column(self) -> str:
        return self.expectation.column

    @cached_property
    def condition(self) -> str:
        """Equal for rules that expect the same of their columns."""
        return repr(sorted((self.expectation.configuration.kwargs | {"column": ""}).items()))


def between(column: str, low: float | None, high: float | None) -> ExpectColumnValuesToBeBetween:
    return ExpectColumnValuesToBeBetween(column=column, min_value=low, max_value=high)


def build_rules(thresholds: Thresholds) -> list[Rule]:
    """Return the rules for the tree and its confidences, for the registered checks, and for named columns."""
    # No comparison of a check may leave a gap.
    checks = [
        Rule(each.rule, each.severity, _none(f"{each.rule}_gap"), "{message}") for each in registry.CHECKS
    ]
    # The type file chooses the severity, so each of these facts carries its own.
    columns = [
        Rule("column_range", Severity.ERROR, _none("column_out_of_range"), "{name} is {value}, {limit}."),
        Rule(
            "column_pattern",
            Severity.ERROR,
            _none("column_mismatch"),
            "{name} is {value}, which does not match {pattern}.",
        ),
    ]
    return [*_structure_rules(thresholds), *checks, *columns]


def _none(column: str) -> ExpectColumnValuesToBeBetween:
    return between(column, 0, 0)


def _structure_rules(thresholds: Thresholds) -> list[Rule]:
    return [
        Rule(
            "box_on_page",
            Severity.ERROR,
            between("box_excess", 0, _BOX_SLACK),
            "The box {box} does not lie on the page.",
        ),
        Rule(
            "known_label",
            Severity.ERROR,
            ExpectColumnValuesToBeInSet(column="label", value_set=[label.value for label in Label]),
            "The label {label!r} is not header, question, answer or other.",
        ),
        Rule(
            "parent_exists",
            Severity.ERROR,
            _none("parents_missing"),
            "The parent, entity {parent_id}, does not exist.",
        ),
        Rule(
            "parents_form_tree",
            Severity.ERROR,
            between("depth_step", 1, 1),
            "The entity is not one level below its parent.",
        ),
        Rule(
            "every_word_placed",
            Severity.ERROR,
            _none("misplaced_words"),
            "Words that are not in exactly one entity: {misplaced_words}.",
        ),
        Rule(
            "low_confidence",
            Severity.WARNING,
            between("confidence", thresholds.field_confidence, None),
            f"The field's confidence is {{confidence:.2f}}, below {thresholds.field_confidence:g}.",
        ),
        Rule(
            "many_doubtful_fields",
            Severity.ERROR,
            between("doubtful_share", 0, thresholds.doubtful_share),
            f"{{doubtful}} of {{fields}} fields have a confidence below {thresholds.field_confidence:g}.",
        ),
        Rule(
            "has_text",
            Severity.WARNING,
            between("words", 1, None),
            "No text was found on any page.",
        ),
    ]
