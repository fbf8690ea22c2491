"""The check `due_after_issue`: an invoice is not due before it is issued."""

from decimal import Decimal

from formtree.checks.check import Check, Comparison, NotRun
from formtree.checks.part import PartFigures
from formtree.findings import Severity


def _compare_dates(part: PartFigures) -> list[Comparison] | NotRun:
    issued, due = part.date("invoice_date"), part.date("due_date")
    if issued is None or due is None:
        return NotRun("It needs both an invoice date and a due date.")
    days_early = max((issued.value - due.value).days, 0)
    message = (
        f"The due date {due.value} is {'' if days_early else 'not '}before the invoice date {issued.value}."
    )
    return [Comparison(Decimal(days_early), message, due.page, due.entity_id)]


CHECK = Check("due_after_issue", Severity.ERROR, _compare_dates)
