"""What the checks found."""

from dataclasses import dataclass
from enum import StrEnum

from formtree.pickling import PickledByArguments


class Severity(StrEnum):
    WARNING = "warning"
    ERROR = "error"  # sends the document to review


@dataclass(frozen=True, slots=True)
class Finding(PickledByArguments):
    rule: str
    severity: Severity
    message: str
    page: int | None = None
    entity_id: int | None = None


class Outcome(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    NOT_RUN = "not_run"


@dataclass(frozen=True, slots=True)
class CheckResult(PickledByArguments):
    """How one check ended on one part. A failed check also has a `Finding`."""

    part_no: int
    rule: str
    outcome: Outcome
    message: str  # what was compared, or what was missing
