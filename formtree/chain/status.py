"""The status stage: decides for each part whether it is done or needs review."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from formtree.chain.field_confidence import bundled_field_gate, field_doubts
from formtree.columns.candidate import FoundBy
from formtree.columns.ranking.gate import (
    least_confidence,
    least_confidence_if_known,
    least_line_confidence,
    threshold_on,
)
from formtree.document import Document, Part, Record, Status
from formtree.findings import Finding, Severity
from formtree.thresholds import Thresholds

DOUBT_RULE, LINES_RULE = "part_in_doubt", "lines_in_doubt"


def decide_status(document: Document, thresholds: Thresholds) -> Document:
    """Return the validated document with its parts.

    A part needs review if it has an error finding. It gets one here if its confidence is too low for the
    accepted error rate, which names the columns to check. A finding that names no page holds for every part.
    """
    findings = [finding for finding in document.findings if finding.rule not in (DOUBT_RULE, LINES_RULE)]
    part_of = {page.number: page.part_no for page in document.pages}
    findings_of: dict[int | None, list[Finding]] = defaultdict(list)
    for finding in findings:
        findings_of[part_of.get(finding.page or 0)].append(finding)
    records_of: dict[int, list[Record]] = defaultdict(list)
    for record in document.records:
        records_of[record.part_no].append(record)

    of_fields = field_doubts(document)
    parts = []
    for part_no, members in groupby(document.pages, key=lambda page: page.part_no):
        numbers, records = [page.number for page in members], records_of[part_no]
        if records:
            confidence = min(
                (each.confidence for each in records if each.confidence is not None), default=None
            )
            doubts = _doubts_of_records(records, thresholds.accepted_error_rate)
        else:
            confidence = bundled_field_gate().confidence(of_fields[part_no])
            doubts = _doubts_of_fields(confidence, thresholds.accepted_error_rate)
        for rule, message in doubts:
            findings.append(Finding(rule, Severity.ERROR, message, numbers[0]))
            findings_of[part_no].append(findings[-1])
        status = Status.given([*findings_of[None], *findings_of[part_no]])
        type_name = max(records, key=_is_from_template).type_name if records else None
        parts.append(Part(part_no, numbers[0], numbers[-1], type_name, status, confidence))
    return replace(document, findings=tuple(findings), parts=tuple(parts))


def _doubts_of_records(records: Sequence[Record], error_rate: float) -> Iterator[tuple[str, str]]:
    """Yield each finding's rule and message. The named values and the lines must each meet the rate."""
    if any(map(_has_confirmed_name, records)):
        needed = least_confidence_if_known(error_rate)
    else:
        needed = least_confidence(error_rate, is_copy=any(map(_is_from_template, records)))
    if (confidence := min(map(_value_confidence, records))) < needed:
        names = [name for record in records for name in _holding_back(record, needed)]
        advice = f"Check {', '.join(names)}. " if names else ""
        yield DOUBT_RULE, advice + _doubt("all named values are right", confidence, needed)
    needed = least_line_confidence(error_rate)
    if (confidence := min(each.line_confidence for each in records)) < needed:
        yield LINES_RULE, "Check the lines and taxes. " + _doubt("they are right", confidence, needed)


def _doubts_of_fields(confidence: float, error_rate: float) -> Iterator[tuple[str, str]]:
    if confidence < (needed := threshold_on(bundled_field_gate().curve, error_rate)):
        yield DOUBT_RULE, _doubt("the fields are right and complete", confidence, needed)


def _value_confidence(record: Record) -> float:
    return 1 if record.confidence is None else record.confidence / record.line_confidence


def _has_confirmed_name(record: Record) -> bool:
    name = record.get("vendor") or record.get("merchant")
    return bool(record.issuer_id and name and name.found_by in (FoundBy.LEARNED, FoundBy.REVIEWER))


def _is_from_template(record: Record) -> bool:
    return any(value.found_by == FoundBy.TEMPLATE for value in record.values)


def _holding_back(record: Record, needed: float) -> Iterator[str]:
    """Yield the fewest columns, as TYPE.COLUMN, that a reviewer must settle for the record to pass.

    If it would not pass even with all of them settled, only the columns' own share of the doubt counts.
    """
    if _value_confidence(record) >= needed or not record.unsure:
        return
    best = record.unsure[-1].confidence_after
    for each in record.unsure:
        yield f"{record.type_name}.{each.column}"
        if each.confidence_after >= (needed if best >= needed else needed * best):
            return


def _doubt(claim: str, confidence: float, needed: float) -> str:
    return (
        f"The probability that {claim} is {confidence:.2f}, "
        f"and the accepted error rate needs {min(needed, 1):.2f}."
    )
