"""Types with tables, sums of any length and masked columns, from the pages to their relations."""

import io
import re

import pytest
import sqlalchemy as sa
from openpyxl import load_workbook

import formtree
from console.cli import app
from formtree.corrections import Edit, Kind
from formtree.document_types.loading import read_type_file, shipped_type, shipped_types
from formtree.layout.page import read_printed_page
from formtree.tables.decision import decide_tables
from formtree.tables.ledgers import may_continue_ledger, propose_ledgers
from formtree.tables.placement import Placement
from storage.results.types import save_types
from tests.reviewed import Reviewer, chain, store
from tests.sketch import Sketch
from tests.statements import Statement
from tests.stored import rows
from tests.typescript import bill, typed_page

FIRST_PAGE = """
    ^Tideway Bank                                ^Account Statement
    Statement date:   15 January 2025
    Opening balance   1,000.00

    Date      Details                       Paid out      Paid in      Balance  ||
    30 Dec    Chandlery order                  40.00                    960.00  |
              ropes and fenders  |
              Total Marine Supplies            10.50                    949.50  |
    02 Jan    Refund                                        {refund}    1,049.50  |
              Balance carried forward                                 1,049.50  |
"""
SECOND_PAGE = """
              Balance brought forward                                 1,049.50  |
    14 Jan    Mooring                       1,100.00                  50.50 DR  |

              Closing balance                                         50.50 DR
"""


def checked(types, *texts):
    pages = [typed_page(text, number) for number, text in enumerate(texts, 1)]
    return chain().check([chain().build(pages, types, None).document], types)[0]


def errors(document):
    return {each.rule for each in document.findings if each.severity == "error"} - {"part_in_doubt"}


def test_a_statements_transactions_are_a_relation_across_its_pages(database, tmp_path):
    database.write(save_types, [shipped_type("bank_statements")])
    store(
        database,
        tmp_path / "s.pdf",
        pages=decide_tables([typed_page(FIRST_PAGE.format(refund="100.00")), typed_page(SECOND_PAGE, 2)]),
    )
    query = "SELECT row_no, CAST(date AS TEXT), description, amount, page FROM bank_statements_transactions"
    assert rows(database, f"{query} ORDER BY row_no") == [
        (1, "2024-12-30", "Chandlery order ropes and fenders", -40, 1),
        (2, "2024-12-30", "Total Marine Supplies", -10.5, 1),
        (3, "2025-01-02", "Refund", 100, 1),
        (4, "2025-01-14", "Mooring", -1100, 2),
    ]
    assert rows(database, "SELECT opening_balance, closing_balance FROM bank_statements") == [(1000, -50.5)]
    assert rows(database, "SELECT type_name, status FROM parts") == [("bank_statements", "done")]


def test_a_statement_that_does_not_reconcile_goes_to_review():
    document = checked([shipped_type("bank_statements")], FIRST_PAGE.format(refund="106.00"), SECOND_PAGE)
    assert errors(document) == {"column_sum", "row_complete"}


@pytest.mark.parametrize(
    "issued, first, second, dates",
    [
        ("01/12/2026", "12/20", "01/02", ["2025-12-20", "2026-01-02"]),
        ("12/01/2026", "20/12", "02/01", ["2025-12-20", "2026-01-02"]),
        ("04/03/2025", "Mar 01", "Mar 02", ["2025-03-01", "2025-03-02"]),
        # The full dates disagree, so the one with the same separator shows the order.
        ("01/14/2026, sent 15.01.2026", "01/02", "01/03", ["2026-01-02", "2026-01-03"]),
        # In January or in December, so the first may be of either year.
        ("01/12/2026", "Dec 20", "Jun 20", ["None", "2026-06-20"]),
    ],
)
def test_days_get_their_year_from_a_date_whose_order_is_open(issued, first, second, dates):
    document = checked(
        [shipped_type("bank_statements")],
        f"""
        ^Account Statement          Statement date: {issued}
        Opening balance   200.00
        Closing balance   250.00

        Date     Description                 Amount  ||
        {first:9}Payroll                      80.00  |
        {second:9}Groceries                   -30.00  |
        """,
    )
    assert [str(getattr(row.get("date"), "value", None)) for row in document.records[0].rows] == dates


@pytest.mark.parametrize("heading, continues", [("Details", True), ("Article", False)])
def test_a_page_continues_a_ledger_whose_headings_it_repeats(heading, continues):
    page, structure = typed_page(FIRST_PAGE.format(refund="100.00"))
    _, columns = propose_ledgers(read_printed_page(page, None), Placement(page, structure), ())
    following = f"""
    Date      {heading}                       Paid out      Paid in      Balance  ||
    14 Jan    Mooring                          40.00                  1,009.50  |
    15 Jan    Refund                                         5.00     1,014.50  |
    """
    assert may_continue_ledger(*typed_page(following, 2), columns) is continues


def test_sections_give_their_amounts_a_sign():
    document = checked(
        [shipped_type("bank_statements")],
        """
        ^Checking Statement          Statement date: 03/31/2025
        Beginning balance   200.00
        Ending balance      250.00

        Deposits and additions

        Date     Description                 Amount  ||
        03/14    Payroll                      80.00  |

        Withdrawals

        Date     Description                 Amount  ||
        03/02    Groceries                    30.00  |
        """,
    )
    assert [str(row.get("amount").value) for row in document.records[0].rows] == ["80.00", "-30.00"]
    assert errors(document) == set()


@pytest.mark.parametrize("seed", [3, 8])
def test_a_generated_statement_is_read_from_its_file(seed, reader_of_statements):
    statement = Statement(seed)
    (record,) = reader_of_statements.read(io.BytesIO(statement.pdf())).records
    found = [tuple(row.get(name).value for name in ("date", "description", "amount")) for row in record.rows]
    assert found == statement.transactions


@pytest.fixture(scope="module")
def reader_of_statements():
    return formtree.Reader(types="bank_statements")


def test_a_types_table_has_the_rows_and_cells_of_the_documents_grid(tmp_path):
    (tmp_path / "t.toml").write_text(
        'name = "crews"\ncolumns.ship = {}\n[tables.members.columns]\nfirst_name = {}\nlast_name = {}\n'
        'joined = { type = "date", questions = ["date"] }\n'
        'born = { type = "date", questions = ["date of birth"] }\n'
        'certified = { type = "boolean" }\nvoyages = { type = "number" }'
    )
    document = checked(
        [read_type_file(tmp_path / "t.toml")],
        """
        Member's first name   Last name   Date of birth   Date         Is certified   Voyages so far  ||
        Ida                   Moss        1990-05-27      2020-01-02   ☒              4  |
                              Quill                                    ☐  |
        Tom                                                            ☐              2  |
        """,
    )
    ((record,), (table,)) = document.records, document.tables
    assert [[value.text for value in row.values] for row in record.rows][1:] == [
        [cell.text for cell in row.cells] for row in table.rows[1:]
    ]
    assert {value.column: str(value.value) for value in record.rows[0].values} == {
        "first_name": "Ida",
        "last_name": "Moss",
        "joined": "2020-01-02",
        "born": "1990-05-27",
        "certified": "True",
        "voyages": "4",
    }


def test_a_ledgers_wrapped_lines_are_one_row_of_its_table_too():
    (table,) = checked(shipped_types(), FIRST_PAGE.format(refund="100.00"), SECOND_PAGE).tables
    assert [cell.text for cell in table.rows[0].cells] == [
        "30 Dec",
        "Chandlery order ropes and fenders",
        "40.00",
        "960.00",
    ]


def test_a_credit_under_a_debit_of_the_same_day_is_a_row_of_its_own():
    page = typed_page("""
        Date      Details                       Paid out      Paid in  ||
        30 Dec    Chandlery order                  40.00               |
                  Refund                                       100.00  |
        02 Jan    Mooring                         110.00               |
        """)
    (grid,), _ = propose_ledgers(read_printed_page(page[0], None), Placement(*page), ())
    assert [[cell.columns.start for cell in row] for row in grid.rows] == [[0, 1, 2], [1, 3], [0, 1, 2]]


def test_a_purchase_order_has_its_lines():
    (record,) = checked(
        [*shipped_types(), shipped_type("purchase_orders")],
        """
        ^Fenwick Joinery Ltd                         ^PURCHASE ORDER
        PO number:    4417
        Order date:   4 March 2024

        Item no.    Description            Qty     Unit price     Amount  ||
        H-20        Brass hinges            40           1.25      50.00  |
        S-7         Oak dowel, 2 m           3           4.00      12.00  |
                                                      Subtotal     62.00  |
        """,
    ).records
    assert (record.type_name, record.get("po_number").value) == ("purchase_orders", "4417")
    assert [[str(each.value) for each in row.values] for row in record.rows] == [
        ["H-20", "Brass hinges", "40", "1.25", "50.00"],
        ["S-7", "Oak dowel, 2 m", "3", "4.00", "12.00"],
    ]


@pytest.mark.parametrize(("paid", "expected"), [("870.00", set()), ("880.00", {"column_sum"})])
def test_a_sum_may_have_any_number_of_terms_and_take_some_off(tmp_path, paid, expected):
    columns = "".join(
        f'columns.{n} = {{ type = "money", questions = "{n}" }}\n' for n in ("wage", "bonus", "dues", "fines")
    )
    (tmp_path / "t.toml").write_text(
        f'name = "pay"\n{columns}'
        'columns.paid = { type = "money", questions = "paid", sum_of = ["wage", "bonus", "-dues", "-fines"] }'
    )
    page = f"Wage:   800.00\nBonus:   100.00\nDues:   30.00\nPaid:   {paid}"
    assert errors(checked([read_type_file(tmp_path / "t.toml")], page)) == expected


def test_a_type_that_extends_another_does_not_double_its_findings(tmp_path):
    (tmp_path / "t.toml").write_text(
        'extends = "invoices"\nname = "ours"\ncolumns.job = { questions = "job", required = true }'
    )
    page = bill(date="") + "\n        Net   90.00\n        VAT   20.00"
    alone, both = (
        checked(types, page)
        for types in (shipped_types(), [*shipped_types(), read_type_file(tmp_path / "t.toml")])
    )
    assert len(both.records) == 2 and "column_required" in errors(alone)
    added = {each.message for each in both.findings if each.rule != "part_in_doubt"} - {
        each.message for each in alone.findings
    }
    assert added == {"ours.job is required, but was not found."}


def w2():
    sketch = Sketch()
    sketch.header("Wage and Tax Statement", size=0.03)
    for question, answer in {
        "a Employee's social security number": "512-34-9876",
        "b Employer identification number (EIN)": "12-3456789",
        "1 Wages, tips, other compensation": "48,200.00",
        "2 Federal income tax withheld": "6,100.00",
    }.items():
        sketch.field(question, answer, confidence=0.95)
    sketch.line("other", "Payroll key 512 34 9876")
    return sketch


def test_a_masked_value_is_in_no_relation_and_no_export(database, db, tmp_path):
    source_id, clerk = store(database, tmp_path / "w2.pdf", w2()), Reviewer(database)
    clerk.correct(source_id, "label", "512-34-9876", value="answer")
    app(["types", "add", "w2", "--db", db], standalone_mode=False)
    edit = Edit(Kind.COLUMN, value="512-34-9876", named_column="w2.employee_ssn")
    clerk.service.correct(clerk.look(source_id), edit, "Grace")
    clerk.approve(source_id)
    app(["types", "add", "purchase_orders", "--db", db], standalone_mode=False)  # applies all types again
    assert rows(database, "SELECT employee_ssn, employer_ein, wages, federal_tax FROM w2") == [
        ("•••-••-9876", "12-3456789", 48200, 6100)
    ]

    views = database.read(lambda connection: sa.inspect(connection).get_view_names())
    texts = [str(rows(database, f'SELECT * FROM "{view}"')) for view in views]
    for file_format in ("json", "csv", "funsd", "xlsx"):
        app(
            ["export", str(tmp_path / file_format), "--format", file_format, "--db", db],
            standalone_mode=False,
        )
    texts += [
        path.read_text() for kind in ("json", "csv", "funsd") for path in (tmp_path / kind).rglob("*.*")
    ]
    texts += [str(list(sheet.values)) for sheet in load_workbook(tmp_path / "xlsx" / "formtree.xlsx")]
    assert any("Payroll key ••• •• 9876" in text for text in texts)
    assert [text for text in texts if re.search(r"512\W?34", text)] == []
