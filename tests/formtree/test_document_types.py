"""Types that a user writes."""

import re
from textwrap import dedent

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from formtree.document_types.definition import DocumentType
from formtree.document_types.loading import read_type_file, shipped_types
from formtree.errors import SetupError
from tests.sketch import Sketch, assembled
from tests.typescript import bill, records, typed

HEAD = 'name = "claims"\nrecognise.any = ["claim form"]\n'
VENDORS = """Id,Name,IBAN
V-1,Harbour Tools Limited,
V-2,Müller Söhne,DE89 3704 0044 0532 0130 00
V-3,Fenwick Joinery,
"""
LOOKUP = """
    extends = "invoices"
    [columns.vendor_id]
    find = "letterhead"
    lookup = { file = "vendors.csv", match = ["name", "iban"], value = "id" }
"""


@pytest.fixture
def load(tmp_path):
    def load(text, encoding="utf-8"):
        (tmp_path / "type.toml").write_text(dedent(text), encoding)
        return read_type_file(tmp_path / "type.toml")

    return load


@pytest.fixture
def value(load):
    """What one column gives for a page or a document."""

    def value(column, page):
        document = typed(f"^Claim form\n\n{page}") if isinstance(page, str) else page
        (record,) = records(document, [load(f"{HEAD}[columns.it]\n{column}")])
        return record.get("it")

    return value


@pytest.mark.parametrize(
    "page",
    [
        "Policy number: PX-204",
        "POLICY NUMBER      PX-204",
        "Policy-Number.....PX-204",
        "PolicyNumber:PX-204",
        "Po1icy Nurnber:  PX-204",
        "Polcy number:  PX-204",
        "3. Policy number (see your card):  PX-204",
        "Policy no.   PX-204",
        "Policy #PX-204",
        "Policy number     Name\nPX-204            Ada",
        "Policy\nnumber\nPX-204",
        "Date: 4 March 2024 | Policy number: PX-204 | Page 1",
    ],
)
def test_a_wording_is_found_however_it_is_printed(value, page):
    assert value('type = "identifier"\nquestions = ["policy {number,no}"]', page) == "PX-204"


@pytest.mark.parametrize(
    ("column", "page"),
    [
        ('questions = ["employee name"]', "Employer name: Acme"),
        ('type = "date"\nquestions = ["date"]', "Date of birth: 4 March 1990"),
        ('type = "date"\nquestions = ["date"]', "Birth date: 4 March 1990"),
        ('questions = ["name"]', "Name:      Address:"),
        ('type = "money"\nquestions = ["amount"]', "Amount:    none"),
    ],
)
def test_another_question_or_a_blank_gives_null(value, column, page):
    assert value(column, page) is None


@pytest.mark.parametrize(
    ("kind", "printed", "expected"),
    [
        ("text", "Ada King, Countess", "Ada King, Countess"),
        ("identifier", "007/2024", "007/2024"),
        ("number", "12.5 %", "12.5"),
        ("money", "1.234,50 €", "1234.50"),
        ("money", "($12.00)", "-12.00"),
        ("date", "4. März 2024", "2024-03-04"),
        ("date", "20240304", "2024-03-04"),
        ("boolean", "☒", "True"),
        ("boolean", "No", "False"),
        ("currency", "€", "EUR"),
        ("iban", "NL91 ABNA 0417 1643 00 BIC ABNANL2A", "NL91ABNA0417164300"),
        ("tax_id", "12-3456789", "12-3456789"),
    ],
)
def test_each_type_of_column(value, kind, printed, expected):
    assert value(f'type = "{kind}"\nquestions = "entry"', f"Entry:   {printed}") == expected


def test_a_better_rank_settles_what_one_rank_leaves_in_conflict(value):
    page = "Claimant: Ada\n\nName: Bob"
    assert value('questions = ["claimant", "name"]', page) is None
    assert value('questions = [["claimant"], ["name"]]', page) == "Ada"
    assert value('questions = ["claimant", "name"]', "Claimant: Ada\n\nName: ADA") == "Ada"


@pytest.mark.parametrize("is_linked", [True, False])
def test_a_section_tells_equal_questions_apart(value, is_linked):
    sketch = Sketch()
    sketch.header("Claim form")
    for section, name in (("A. Driver", "Ada"), ("B. Witness details", "Bob")):
        header = sketch.header(section)
        sketch.field("Name", name, header if is_linked else None)
    found = [
        value(f'questions = "name"\nsection = "{each}"', assembled(sketch)) for each in ("driver", "witness")
    ]
    assert found == ["Ada", "Bob"]


def test_a_question_with_boxes_gives_the_checked_caption(value):
    sketch = Sketch()
    sketch.header("Claim form")
    question = sketch.line("question", "Was anyone injured?")
    sketch.field("Yes", "☐", question)
    sketch.field("No", "☒", question)
    assert value('questions = "was anyone injured"', assembled(sketch)) == "No"
    assert value('type = "boolean"\nquestions = "was anyone injured"', assembled(sketch)) == "False"


def test_a_wrapped_question_and_answer_are_read_whole(value):
    sketch = Sketch()
    sketch.header("Claim form")
    sketch.field("Address of the\ninsured property", "1 High St\nLeeds", confidence=0.8)
    assert value('questions = "address of the insured property"', assembled(sketch)) == "1 High St Leeds"


def test_columns_without_a_question(value):
    page = "1 May 2024                     CL-77-A\n@80\n9 May 2024"
    assert value('type = "date"\nfind = "only"', page) is None
    assert value('type = "date"\nfind = "first"', page) == "2024-05-01"
    assert value('type = "date"\nfind = "last"', page) == "2024-05-09"
    assert value('type = "date"\nregion = [0, 0.5, 1, 1]', page) == "2024-05-09"
    assert value(r"search = 'CL-(\d+)-[A-Z]'", page) == "77"


@pytest.mark.parametrize(
    ("recognise", "expected"),
    [
        ('any = ["claim", "schaden"]', 1),
        ('all = ["claim", "policy"]', 1),
        ('all = ["claim", "vehicle"]', 0),
        ('all = ["claim"]\nnone = ["policy"]', 0),
        ('columns = ["it"]', 1),
    ],
)
def test_recognition(load, recognise, expected):
    described = load(f'name = "claims"\n[recognise]\n{recognise}\n[columns.it]\nquestions = "policy"')
    assert len(records(typed("Claim\n\nPolicy: 7"), [described])) == expected


@pytest.mark.parametrize(
    ("page", "expected"),
    [
        (bill(), "V-1"),
        (bill(vendor="HARBOUR TOOL LTD"), "V-1"),
        (bill(vendor="Unknown Ltd") + "\n        IBAN DE89370400440532013000", "V-2"),
        (bill(vendor="Unknown Ltd"), None),
    ],
)
def test_a_vendor_is_looked_up_and_the_buyer_is_not(load, tmp_path, page, expected):
    (tmp_path / "vendors.csv").write_text(VENDORS, "utf-8")
    (found,) = records(typed(page), [load(LOOKUP)])
    assert (found.get("vendor_id"), found["total"]) == (expected, "120.00")


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (VENDORS.replace(",", ";").replace("\n", "\r\n"), "cp1252"),
        (VENDORS.replace(",", "\t"), "utf-16"),
        (f"Vendors, 2024\n\n{VENDORS},,\n", "utf-8-sig"),
    ],
)
def test_lists_as_spreadsheets_save_them(load, tmp_path, text, encoding):
    (tmp_path / "vendors.csv").write_text(text, encoding, newline="")
    entries = load(LOOKUP, encoding).columns["vendor_id"].lookup.entries
    assert len(entries) == 4 and ("Müller Söhne", "V-2") in entries


def test_an_added_wording_outranks_the_shipped_ones_and_keeps_them(load):
    described = load('extends = "invoices"\ncolumns.invoice_number.questions = ["docket"]')
    pages = (bill(), bill() + "\n        Docket: 99")
    assert [records(typed(page), [described])[0]["invoice_number"] for page in pages] == ["A-1001", "99"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name = ", "not valid TOML.*line 1|end of document"),
        ("name = \u201corders\u201d", "line 1.*left double quotation mark"),
        ('# Orders\nname =\u00a0"orders"', "line 2.*no-break space"),
        ('name = "claims"', "columns: it is missing"),
        ('name = "claims"\nname = "other"', "line 2: it sets a key or a .table. a second time"),
        ("name = claims", 'line 1: a value must be "text in quotes"'),
        (HEAD + 'columns.a = { required = "perhaps" }', r"columns\.a\.required: it must be true or false\.$"),
        (HEAD + "columns.a = { region = [0, 0, 2, 1] }", r"columns\.a\.region: it must be at most 1\.$"),
        (HEAD + "columns.a = { region = [0, 0, 1, 1, 1] }", r"it may have at most 4\.$"),
        (HEAD + 'columns.a = { type = "date", min = "2020-13-01" }', r"columns\.a\.min: it must be a number"),
        (HEAD + 'columns.a = { type = "money", sum_of = ["-rows.b"] }', r"rows\.b is not another column"),
        (HEAD + 'columns.a = { type = "date", mask = true }', "cannot be of type date"),
        (
            HEAD + 'tables.rows.columns.a.headings = "a"',
            r"tables\.rows\.columns\.a\.headings: there is no such",
        ),
        (HEAD + 'tables.rows.columns.page.questions = "a"', "formtree fills a column named page"),
        (
            HEAD + 'columns.a.qestions = "a"',
            r"columns\.a\.qestions: there is no such key. The nearest is questions",
        ),
        (HEAD + 'columns.a = { type = "cash", questions = "a" }', r"columns\.a\.type: it must be .*'money'"),
        (HEAD + "columns.a.questions = 5", r"columns\.a\.questions: it must be a list"),
        (HEAD + 'columns.a.questions = "{a,b"', r"columns\.a\.questions: its braces"),
        (HEAD + f'columns.a.questions = "{"{a,b}" * 40}"', "more than 2,000"),
        (
            HEAD + 'columns.a = { questions = "a", pattern = "(" }',
            r"columns\.a\.pattern: it is not a regular",
        ),
        (HEAD + 'columns.a = { questions = "a", min = 1 }', "min = 1 does not fit a column of type text"),
        (HEAD + 'columns.a = { type = "money", questions = "a", min = 2, max = 1 }', "min is greater"),
        (HEAD + 'columns.a = { type = "money", questions = "a", max = nan }', r"columns\.a\.max: it must be"),
        (HEAD + 'columns.uri.questions = "a"', r"columns\.uri: formtree fills"),
        (HEAD + "columns.'a\"; DROP TABLE x; --'.questions = 'a'", "cannot name a relation or column"),
        (HEAD + 'identity = "b"\ncolumns.a.questions = "a"', "identity: there is no column named b"),
        ('extends = "invoices"\nname = "ft_source"', "reserved"),
        ('extends = "invoices"\nname = "x\'; --"', "name: .* cannot name"),
        ('extends = "orders"', "extends: it must be invoices or receipts"),
        (LOOKUP, r"columns\.vendor_id\.lookup: .*vendors\.csv cannot be read"),
    ],
)
def test_a_mistake_is_told_with_its_key_and_cause(load, text, message):
    with pytest.raises(SetupError) as raised:
        load(text)
    assert re.search(message, str(raised.value)) and "type.toml" in str(raised.value)


def test_a_list_without_the_headings_names_them(load, tmp_path):
    (tmp_path / "vendors.csv").write_text("Id,Firm\n1,Acme\n")
    with pytest.raises(SetupError, match="no row with the headings id, name, iban"):
        load(LOOKUP)


def test_a_type_is_the_same_after_it_was_stored(load):
    rules = 'columns.a = { type = "money", find = "only", min = 0.10 }\n'
    own = load(HEAD + rules + 'columns.b = { type = "date", find = "only", max = 2030-01-31 }')
    for described in (own, *shipped_types()):
        assert DocumentType.model_validate_json(described.as_json()).key == described.key


WORDS = "Invoice no. Total VAT Net 19% Date: Bill to From Ltd & , · ( ) - € 1.234 0,00 12.50 4/3/21 May # ☒"


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*WORDS.split(), "\n", "\n", "   ", "9" * 30]), max_size=50))
def test_any_text_gives_at_most_one_row(words):
    assert len(records(typed("^Invoice\n" + " ".join(words)))) <= 1
