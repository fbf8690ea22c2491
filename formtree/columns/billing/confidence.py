"""How likely a bill's lines and its taxes by rate are to be right."""

import math
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from formtree.checks.line_sums import line_amounts, lines_reach_net, lines_reach_total
from formtree.checks.part import PartFigures
from formtree.columns.candidate import Features
from formtree.columns.ranking.scorer import Scorer, log_odds, ocr_doubt
from formtree.document import Record, Row
from formtree.layout.sums import EXACT, adds_up
from formtree.structure import Arithmetic, RowKind

LINES, TAXES = "lines", "taxes"
_SURE_ROW = 0.999


def with_billing_confidence(part: PartFigures, record: Record, scorer: Scorer) -> Record:
    """Return the record with a confidence that also covers its lines and taxes."""
    judged = billing_features(part, record)
    share = math.prod(scorer.judge(subject, features) for subject, features in judged.items())
    if record.confidence is None or share == 1:
        return record
    return replace(record, confidence=record.confidence * share, line_confidence=share)


def billing_features(part: PartFigures, record: Record) -> dict[str, Features]:
    """Return the features of the lines and of the taxes, each only if it could be wrong on its own."""
    part, judged = replace(part, bill=record), {}
    if invoice := part.document.e_invoice_of(part.part_no):
        record = replace(record, lines=() if invoice.lines else record.lines, taxes=())
    rows = [row for table in part.item_tables for row in table.rows if row.kind is RowKind.ITEM]
    if record.lines and rows:
        judged[LINES] = _line_features(part, rows)
    taxes, tax = [each.amount for each in record.taxes if each.amount], part.money("tax")
    # Taxes that give the column `tax` are as sure as that is.
    if taxes and not (tax and any(adds_up(taxes, sign * tax.value, EXACT) for sign in (1, -1))):
        is_complete = all(each.rate is not None and each.base is not None for each in record.taxes)
        judged[TAXES] = {"constant": 1, "with rates and bases": is_complete}
    return judged


def _line_features(part: PartFigures, rows: Sequence[Row]) -> Features:
    total = abs(sum(line_amounts(part), Decimal(0)))
    is_exact = any(each and abs(each.value) == total for each in (part.net, part.total))
    cells = [part.layout.by_id[cell.entity_id] for row in rows for cell in row.cells]
    names = [each for each in cells if sum(map(str.isalpha, each.text)) > 2]
    doubt = max((1 - each.ocr_confidence for each in names), default=0)
    chosen_by = {each for table in part.item_tables for each in table.chosen_by}
    return {
        "constant": 1,
        "log odds of weakest row": log_odds(min(_SURE_ROW, *(row.confidence for row in rows))),
        "rows": math.log(len(rows)),
        "add up": is_exact or lines_reach_net(part) or lines_reach_total(part),
        "add up as they are": is_exact,
        "chosen by their sum": Arithmetic.SUM in chosen_by,
        "doubt of OCR": ocr_doubt(doubt),
        "a row lacks something": any(not row.description or not row.amount for row in rows),
        "a row is negative": len({row.amount > 0 for row in rows if row.amount}) > 1,
        "with details": any(row.kind is RowKind.DETAIL for table in part.item_tables for row in table.rows),
    }
