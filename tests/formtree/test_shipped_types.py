"""Each file in invoices/ is a page, below the columns that it must give. All of them are made up."""

import random
from dataclasses import replace
from pathlib import Path

import pytest

from formtree.columns.ranking.gate import least_confidence
from formtree.columns.records import read_records
from formtree.document_types.loading import shipped_types
from formtree.structure import Label
from formtree.tables.decision import decide_tables
from formtree.thresholds import Thresholds
from model_training.generated import generate_bill
from tests.sketch import Sketch, assemble, assembled
from tests.till_roll import priced, till_roll
from tests.typescript import bill, records, typed, typed_page

EXAMPLES = sorted(Path(__file__).with_name("invoices").glob("*.txt"))


def example(path):
    columns, page = path.read_text("utf-8").split("====\n")
    return {"type": "invoices", **dict(line.split(" = ") for line in columns.splitlines())}, page


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_the_page_alone_gives_the_columns(path):
    expected, page = example(path)
    assert records(typed(page)) == [expected]


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_a_model_that_links_at_random_changes_no_number_or_total(path):
    expected, text = example(path)
    page, structure = typed_page(text)
    dice, count = random.Random(path.name), len(structure.entities)
    entities = [
        replace(entity, label=Label.QUESTION)
        if index % 2 == 0
        else replace(entity, label=Label.ANSWER, parent=dice.randrange(0, count, 2), link_confidence=0.5)
        for index, entity in enumerate(structure.entities)
    ]
    (found,) = records(assemble([(page, replace(structure, entities=tuple(entities)))]))
    for column in {"invoice_number", "total"} & expected.keys():
        assert found[column] == expected[column]


@pytest.mark.parametrize(
    "page",
    [
        "^PURCHASE ORDER\n\nBill to:\nOrion Labs\n\nNo. 4410\n\nTotal    $90.00",
        "^Quotation\n\nWe invoice monthly\n\nTotal    $90.00",
        "^Terms of sale\n\nEach invoice is payable within thirty days of the date on which it is sent.",
        "^Locker card\n\nName:    Ada\n\nItem    Qty    Price    Amount\nKey     2      1.50     3.00",
        "DELIVERY NOTE\n\nReference:    A7-1\nDate:    14 March 2021\nTotal:    $12.50",
        "^Application\n\nName:    Ada\nDate:    4 March 2024",
    ],
)
def test_other_documents_give_no_row(page):
    assert records(typed(page)) == []


def test_a_value_leads_back_to_its_place():
    document = typed("Invoice no. 1042 of 4 March 2024\n\nTotal     £12.00")
    (record,) = read_records(document, shipped_types()).records
    number, date = record.get("invoice_number"), record.get("invoice_date")
    assert (date.text, date.page, document.entity(date.entity_id).text[:7]) == ("4 March 2024", 1, "Invoice")
    words = {word.text: word.box for word in typed_page("Invoice no. 1042 of 4 March 2024")[0].words}
    assert number.box == pytest.approx(words["1042"])


def is_sure_enough(document):
    (record,) = read_records(document, shipped_types()).records
    return record.confidence >= least_confidence(Thresholds().accepted_error_rate)


def test_totals_that_nothing_reconciles_are_too_doubtful_to_post():
    assert is_sure_enough(typed(bill()))
    assert not is_sure_enough(typed(bill() + "\n        Total     £75.00"))


def test_the_sum_of_several_totals_is_the_total():
    (found,) = records(typed("Invoice no: 7\n\nTotal    $30.00\n\nTotal    $45.00\n\nTotal    $75.00"))
    assert found["total"] == "75.00"


def test_a_total_is_what_is_left_after_a_commission():
    sums = "Gross total        $400.00\nLess commission     $60.00\nNet total          $340.00"
    (found,) = records(typed(f"^INVOICE\n\nInvoice no: 7\n\n{sums}"))
    assert found["total"] == "340.00" and "tax" not in found


def test_a_receipt_that_ends_before_its_total_has_none():
    prices = {"Rye loaf": "3.20", "Salted butter": "4.15", "Plum jam": "2.90", "Ground coffee": "7.99"}
    document = assemble(decide_tables([till_roll(*(priced(*each) for each in prices.items()))]))
    (found,) = records(document)
    assert "total" not in found


def test_a_company_s_number_is_no_part_of_its_name():
    (found,) = records(typed("^Harbour Tools (5521907-K)\n12 Quay Street\n\nInvoice no: 7"))
    assert found["vendor"] == "Harbour Tools"


def test_an_iban_with_a_misread_digit_is_no_iban():
    right, wrong = (f"Invoice no: 7\nIBAN DE89 3704 0044 0532 0130 {end}" for end in ("OO", "08"))
    assert records(typed(right))[0]["iban"] == "DE89370400440532013000"
    assert "iban" not in records(typed(wrong))[0]


def test_a_misread_logo_is_no_rival_of_the_name_under_it():
    (found,) = records(typed("^harbovn\n\nHarbour Tools\n12 Quay Street\n\nInvoice no: 7"))
    assert found["vendor"] == "Harbour Tools"


def test_the_addressee_is_never_the_vendor():
    (found,) = records(typed("^INVOICE\n\nBill to:\n^Orion Labs, Inc.\n9 Pine St\n\nInvoice no: 7"))
    assert "vendor" not in found


@pytest.mark.parametrize("confidence", [0.9, 1.0])
def test_only_a_corrected_link_settles_a_dispute_with_the_value_beside_a_caption(confidence):
    sketch = Sketch()
    sketch.field("Invoice no.", "7")
    question = sketch.put("question", "Total")
    sketch.put("other", "$10.00", x=0.3)
    sketch.y += 0.2
    sketch.put("answer", "$99.00", question, x=0.7, link_confidence=confidence)
    document = assembled(sketch)
    if confidence == 1:
        total = read_records(document, shipped_types()).records[0].get("total")
        assert (str(total.value), total.confidence) == ("99.00", 1)
    else:
        assert not is_sure_enough(document)


@pytest.mark.parametrize("seed", range(30))
def test_values_of_generated_documents_lie_on_their_pages(seed):
    document = assemble([(each.page, each.structure) for each in generate_bill(seed).pages])
    found = read_records(document, shipped_types()).records
    assert found and all(len(record.values) >= 3 for record in found)
    for record in found:
        for value in record.values:
            entity = document.entity(value.entity_id)
            assert entity.page == value.page and 0 < value.confidence <= 1
            assert value.box.overlap_x(entity.box) > 0 and value.box.overlap_y(entity.box) > 0
