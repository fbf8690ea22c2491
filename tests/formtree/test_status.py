"""The status stage: which parts are done, and which need review."""

from dataclasses import replace

import pytest

from formtree.chain.field_confidence import bundled_field_gate
from formtree.chain.status import decide_status
from formtree.columns.ranking.gate import threshold_on
from formtree.document import Field, Record
from formtree.findings import Finding, Severity
from formtree.thresholds import Thresholds
from tests.typescript import typed


def two_parts(confidences=(1.0, 1.0), findings=()):
    """Pages 1 and 2 are one part, and page 3 is another."""
    document = typed("One", "Two", "Three")
    pages = tuple(replace(page, part_no=1 + (page.number == 3)) for page in document.pages)
    records = tuple(Record("invoices", no, (), confidence=each) for no, each in enumerate(confidences, 1))
    return replace(document, pages=pages, records=records, findings=tuple(findings))


@pytest.mark.parametrize(
    ("severity", "page", "statuses"),
    [
        (Severity.WARNING, 2, ["done", "done"]),
        (Severity.ERROR, 2, ["review", "done"]),
        (Severity.ERROR, 3, ["done", "review"]),
        (Severity.ERROR, None, ["review", "review"]),
    ],
)
def test_an_error_sends_its_own_part_to_review(severity, page, statuses):
    decided = decide_status(two_parts(findings=[Finding("rule", severity, "Look.", page)]), Thresholds())
    assert [(part.first_page, part.last_page) for part in decided.parts] == [(1, 2), (3, 3)]
    assert [part.status for part in decided.parts] == statuses
    assert decided.status == ("review" if "review" in statuses else "done")


def test_the_accepted_error_rate_decides_about_a_doubtful_part():
    strict = decide_status(two_parts((1.0, 0.4)), Thresholds())
    assert [(part.status, part.confidence) for part in strict.parts] == [("done", 1.0), ("review", 0.4)]
    assert [(finding.rule, finding.page) for finding in strict.findings] == [("part_in_doubt", 3)]
    assert decide_status(strict, Thresholds()) == strict

    lenient = decide_status(strict, Thresholds(accepted_error_rate=1))
    assert lenient.status == "done" and not lenient.findings


def form(confidences, omissions=0.0):
    """One page of no type, whose fields have these confidences."""
    document = typed("Name  Ada\n" * max(1, len(confidences)))
    fields = (Field(2 * row + 1, 2 * row + 2, confidence) for row, confidence in enumerate(confidences))
    return replace(document, fields=tuple(fields), pages=(replace(document.pages[0], omissions=omissions),))


@pytest.mark.parametrize(
    ("confidences", "omissions", "status"),
    [
        ([0.999] * 5, 0, "done"),
        ([], 0, "done"),
        ([0.999] * 4 + [0.55], 0, "review"),
        ([0.97] * 40, 0, "review"),
        ([0.999] * 5, 0.6, "review"),
    ],
    ids=["sure", "no fields", "one doubtful field", "many fairly sure ones", "a likely omission"],
)
def test_a_part_of_no_type_is_done_if_its_fields_are_likely_right_and_complete(
    confidences, omissions, status
):
    document = form(confidences, omissions)
    (part,) = decide_status(document, Thresholds()).parts
    needed = threshold_on(bundled_field_gate().curve, Thresholds().accepted_error_rate)
    assert part.status == status and (part.confidence >= needed) == (status == "done")
    assert decide_status(document, Thresholds(accepted_error_rate=1)).status == "done"


def test_an_answer_that_ocr_doubts_lowers_the_confidence_until_a_reviewer_has_settled_it():
    def confidence(of_field, of_ocr):
        document = form([of_field, 0.95], 0)
        question, answer, *others = document.entities
        entities = (question, replace(answer, ocr_confidence=of_ocr), *others)
        return decide_status(replace(document, entities=entities), Thresholds()).parts[0].confidence

    assert confidence(0.95, 0.7) < confidence(0.95, 1)
    assert confidence(1, 0.7) == confidence(1, 1)
