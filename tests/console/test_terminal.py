import io
from dataclasses import replace

from rich.console import Console

from console.display.pace import describe_pace
from console.display.terminal import print_document
from formtree.findings import Finding, Severity
from tests.sketch import Sketch, assembled


def printed(document):
    output = io.StringIO()
    print_document(document, Console(file=output, width=120, color_system=None))
    return output.getvalue()


def test_the_tree_shows_fields_with_their_values():
    sheet = Sketch()
    title = sheet.header("Invoice")
    sheet.field("Date", "3 May 2021", title)
    sheet.line("question", "Signature", title)
    assert printed(assembled(sheet, Sketch())).splitlines() == [
        "Page 1",
        "└── Invoice",
        "    ├── Date  3 May 2021  = 2021-05-03",
        "    └── Signature  (blank)",
        "Page 2  no text",
    ]


def test_cells_are_printed_once_in_their_table():
    sheet = Sketch()
    sheet.table([("Chair", "2", "10.00", "20.00")], parent=sheet.header("Goods"))
    output = printed(assembled(sheet))
    assert "Table 1: Goods  items, page 1" in output
    assert "│ Chair       │   2 │ 10.00 │  20.00 │" in output
    assert (output.count("Chair"), output.count("Description")) == (1, 1)


def test_document_text_is_never_markup_or_an_escape():
    text = "[red]:smile:[/x]\x1b[2J\x9b\u202e"
    sheet = Sketch()
    sheet.field(text, text)
    sheet.table([("a", text)], headings=(text, "b"), roles=("other", "other"), parent=sheet.header(text))
    output = printed(replace(assembled(sheet), findings=(Finding("rule", Severity.ERROR, text),)))
    assert output.count("[red]:smile:[/x]\ufffd[2J\ufffd\ufffd") == 7
    assert not {"\x1b", "\x9b", "\u202e"} & set(output)


def test_the_progress_line_gives_the_rate_and_the_time_left_once_they_are_known():
    assert describe_pace(0, 1200, 1, 0.5) == "0 of 1,200 files, 1 pages"
    assert describe_pace(0, 1, 30, 20) == "0 of 1 files, 30 pages, 1.5 a second"
    assert (
        describe_pace(100, 400, 250, 100) == "100 of 400 files, 250 pages, 2.5 a second, about 0:05:00 left"
    )
