"""Parts, check results, billed lines and taxes in SQL."""

from dataclasses import replace
from decimal import Decimal

import pytest

from formtree.document import BilledLine, Part, Record, Status, TaxLine
from formtree.findings import CheckResult, Finding, Outcome, Severity
from storage.results.document_rows import load_document
from storage.results.outcomes import Extracted
from tests.stored import Writer, rows
from tests.typescript import typed

BOLTS = BilledLine(1, 1, "Bolts", "B-8", Decimal(3), "box", Decimal("0.10"), Decimal(19), Decimal("0.30"))


@pytest.fixture
def document(database):
    document = replace(
        typed("First", "Second"),
        findings=(Finding("column_sum", Severity.ERROR, "It does not add up.", 2),),
        records=(
            Record(
                "invoices", 1, (), None, 0.99, (BOLTS,), (TaxLine(1, 1, Decimal(19), None, Decimal("0.06")),)
            ),
            Record("receipts", 2, (), None, 0.5, (BilledLine(1, 2, "Tea", amount=Decimal("-2.50")),)),
        ),
        parts=(Part(1, 1, 1, "invoices", Status.DONE, 0.99), Part(2, 2, 2, "receipts", Status.REVIEW, 0.5)),
        checks=(CheckResult(2, "column_sum", Outcome.FAILED, "It does not add up."),),
    )
    Writer(database).store("/a", Extracted(document))
    return document


def test_they_come_back_as_they_were_stored(database, document):
    assert database.read(load_document, "/a") == document


def test_each_relation_shows_the_rows_of_its_own_type(database, document):
    def texts(query):
        return [
            [str(float(v)) if isinstance(v, Decimal) else str(v) for v in row]
            for row in rows(database, query)
        ]

    assert rows(database, "SELECT part_no, type_name, status, confidence FROM parts ORDER BY 1") == [
        (1, "invoices", "done", 0.99),
        (2, "receipts", "review", 0.5),
    ]
    assert rows(database, "SELECT status FROM documents") == [("review",)]
    assert rows(database, "SELECT part_no, rule, outcome FROM checks") == [(2, "column_sum", "failed")]
    columns = "description, product_code, quantity, unit, unit_price, tax_rate, amount"
    assert texts(f"SELECT {columns} FROM invoice_lines") == [
        ["Bolts", "B-8", "3.0", "box", "0.1", "19.0", "0.3"]
    ]
    assert texts("SELECT part_no, description, amount FROM receipt_lines") == [["2", "Tea", "-2.5"]]
    assert texts("SELECT rate, base, amount FROM invoice_taxes") == [["19.0", "None", "0.06"]]
    assert texts("SELECT * FROM receipt_taxes") == []
