"""The tables stage with the bundled tagger, judged by the rows that assembly makes of its result."""

import random
from dataclasses import replace
from decimal import Decimal

import pytest

from formtree.chain.document import Options, build_document, rebuild_document
from formtree.corrections import Edit, Kind, describe_edit
from formtree.corrections.result import MISFIT_RULE
from formtree.structure import PageStructure
from formtree.tables.decision import decide_tables, settle_open_tables
from formtree.tables.tagger.trees import Proposal, bundled_tagger
from model_training.generated import generate
from model_training.item_rows.scoring import item_rows
from model_training.named_columns.generated_examples import generated_examples
from tests.reviewed import chain
from tests.sketch import Sketch, assemble, named
from tests.till_roll import priced, till_roll


def paid(total):
    return priced("TOTAL", total), priced("CASH", "2000.00"), priced("CHANGE", f"{2000 - Decimal(total)}")


def items_on(*rows):
    return item_rows(decide_tables([till_roll(*rows)]))


def stored_rows(*rows):
    (table,) = assemble(decide_tables([till_roll(*rows)])).tables
    return [row for row in table.rows if row.kind == "item"]


def test_items_are_found_where_the_model_saw_no_table():
    rows = priced("Rye loaf", "3.20"), priced("Salted butter", "4.15"), priced("Plum jam", "2.90")
    assert items_on(*rows, *paid("10.25")) == [("Rye loaf", 3.2), ("Salted butter", 4.15), ("Plum jam", 2.9)]


def test_a_name_above_its_figures_is_one_item():
    first, second = stored_rows(
        "Ginger lemonade",
        priced("  3 x 1.80", "5.40"),
        "Oat biscuits",
        priced("  2 x 2.35", "4.70"),
        *paid("10.10"),
    )
    assert (first.description, first.quantity, first.unit_price) == ("Ginger lemonade", 3, Decimal("1.80"))
    assert (second.description, second.amount) == ("Oat biscuits", Decimal("4.70"))


def test_a_weight_gives_the_quantity_and_is_no_item():
    _, pears, _ = stored_rows(
        priced("Rye loaf", "3.20"),
        priced("Loose pears", "2.43"),
        "  0.812 kg x 2.99 /kg",
        priced("Plum jam", "2.90"),
        *paid("8.53"),
    )
    assert (pears.description, pears.amount) == ("Loose pears", Decimal("2.43"))
    assert (pears.quantity, pears.unit_price) == (Decimal("0.812"), Decimal("2.99"))


def test_coupons_and_deposits_are_items_with_their_sign():
    assert items_on(
        priced("Spring water", "1.49"),
        priced("Deposit", "0.25"),
        priced("Ground coffee", "7.99"),
        priced("Coupon coffee", "1.00-"),
        priced("Plum jam", "2.90"),
        *paid("11.63"),
    ) == [
        ("Spring water", 1.49),
        ("Deposit", 0.25),
        ("Ground coffee", 7.99),
        ("Coupon coffee", -1.0),
        ("Plum jam", 2.9),
    ]


def test_a_wrapped_name_keeps_its_first_line():
    _, (description, amount) = items_on(
        priced("Rye loaf", "3.20"),
        "Smoked mackerel with",
        priced("horseradish cream", "8.40"),
        *paid("11.60"),
    )
    assert (description, amount) == ("Smoked mackerel with horseradish cream", 8.4)


def test_a_long_roll_gives_every_item_once():
    rng = random.Random(1)
    names = ("Rye loaf", "Plum jam", "Oat milk", "Leeks", "Brown rice", "Green soap")
    items = [(rng.choice(names), rng.randint(50, 1500) / 100) for _ in range(150)]
    total = sum(amount for _, amount in items)
    assert (
        items_on(*(priced(name, f"{amount:.2f}") for name, amount in items), *paid(f"{total:.2f}")) == items
    )


def test_a_lost_line_is_not_made_up_for_with_the_tax():
    rows = priced("Rye loaf", "3.20"), priced("Plum jam", "6.80")
    totals = priced("SUBTOTAL", "11.00"), priced("SALES TAX", "1.00"), *paid("12.00")
    assert items_on(*rows, *totals) == [("Rye loaf", 3.2), ("Plum jam", 6.8)]


def receipt_with_its_total_in_the_table():
    sketch = Sketch()
    rows = [
        ("Rye loaf", "3.20"),
        ("Plum jam", "2.90"),
        ("Leeks", "1.15"),
        ("To pay", "7.25"),
        ("Cash", "10.00"),
    ]
    sketch.table([*rows, ("Change", "2.75")], headings=None, roles=("description", "amount"))
    return sketch.page()


def test_totals_and_payments_leave_the_table_and_become_fields():
    pages = decide_tables([receipt_with_its_total_in_the_table()])
    assert item_rows(pages) == [("Rye loaf", 3.2), ("Plum jam", 2.9), ("Leeks", 1.15)]
    assert ("Cash", "10.00") in [(field.question, field.answer) for field in assemble(pages).fields]


def test_a_correction_that_was_made_on_the_models_table_still_replays():
    pages = [receipt_with_its_total_in_the_table()]
    seen = assemble(pages)
    corrections = [
        describe_edit(Edit(Kind.ROW_KIND, named(seen, text).entity_id, "subtotal"), seen, pages)
        for text in ("To pay", "Cash", "Change")
    ]
    _, document = build_document(pages, Options(), corrections)
    assert MISFIT_RULE not in [finding.rule for finding in document.findings]
    assert [row.kind for row in document.tables[0].rows] == ["item"] * 3 + ["subtotal"] * 3


def test_a_table_that_the_model_has_right_stays_as_it_is():
    sketch = Sketch()
    sketch.table([("Chair", "2", "10.00", "20.00"), ("Desk", "3", "50.00", "150.00")])
    sketch.field("Total", "170.00")
    assert decide_tables([sketch.page()]) == settle_open_tables([sketch.page()], None)


def test_a_form_with_amounts_gets_no_item_table():
    sketch = Sketch()
    section = sketch.header("Application for a rent allowance")
    for question, answer in (
        ("Name:", "Ida Moss"),
        ("Monthly rent:", "840.00"),
        ("Monthly wage:", "1,920.50"),
    ):
        sketch.field(question, answer, section)
    assert decide_tables([sketch.page()]) == settle_open_tables([sketch.page()], None)


@pytest.mark.parametrize("family", ["application", "tax_return", "tax_slip", "statement", "invoice"])
def test_generated_documents_keep_their_true_rows(family):
    for seed in range(9000, 9003):
        pages = [(labelled.page, labelled.structure) for labelled in generate(seed, family).pages]
        assert item_rows(decide_tables(pages)) == item_rows(pages)


@pytest.mark.parametrize("rows", [(), ("",), ("12.50",), ("0.00", "0.00"), ("Thank you",)])
def test_nearly_empty_pages_come_back_unchanged(rows):
    pages = [till_roll(*rows, head=())]
    assert decide_tables(pages) == pages


def test_each_word_stays_in_one_entity_and_each_entity_in_one_cell():
    for document in generated_examples(12):
        without_tables = [(page, replace(structure, tables=())) for page, structure in document.pages]
        for page, structure in decide_tables([*document.pages, *without_tables]):
            assert_well_formed(structure, len(page.words))


def assert_well_formed(structure: PageStructure, word_count):
    assert sorted(word for entity in structure.entities for word in entity.words) == list(range(word_count))
    in_tables = [entity for table in structure.tables for entity in table.entities]
    assert len(in_tables) == len(set(in_tables))
    assert all(len(row.cells) == len(table.columns) for table in structure.tables for row in table.rows)


def invoice_page(number, rows, total, page=1, kinds=None):
    sketch = Sketch()
    sketch.header("INVOICE")
    sketch.field("Invoice no.", number)
    sketch.field("Invoice date", "4 March 2024")
    sketch.table(rows, kinds=kinds)
    sketch.field("Total", total)
    return sketch.page(page)


def lines_of(*pages):
    document = build_document(pages, Options()).document
    lines = [(line.description, float(line.amount)) for record in document.records for line in record.lines]
    rows = [row for table in document.tables if table.kind == "items" for row in table.rows]
    assert lines == [(row.description, float(row.amount)) for row in rows if row.kind == "item"]
    return lines


GOODS = [("Chair", "4", "100.00", "400.00"), ("Desk", "2", "300.00", "600.00")]


@pytest.mark.parametrize(("second_number", "copies"), [("A-1001", 1), ("A-1002", 2)])
def test_the_copy_of_a_page_bills_nothing_again_but_another_invoice_does(second_number, copies):
    pages = invoice_page("A-1001", GOODS, "1,000.00"), invoice_page(second_number, GOODS, "1,000.00", 2)
    assert lines_of(*pages) == [("Chair", 400), ("Desk", 600)] * copies


@pytest.mark.parametrize(
    "second", [GOODS, [("Furniture", "", "", "1,000.00")], [("Payable", "", "", "1,190.00")]]
)
def test_a_copy_a_summary_or_a_totals_strip_adds_no_line(second):
    sketch = Sketch()
    sketch.header("INVOICE")
    sketch.field("Invoice no.", "A-1001")
    sketch.table(GOODS)
    for caption, amount in (("Net", "1,000.00"), ("VAT 19%", "190.00"), ("Total", "1,190.00")):
        sketch.field(caption, amount)
    sketch.table(second, headings=("Text", "Count", "Each", "Sum"), parent=sketch.header("Overview"))
    assert lines_of(sketch.page()) == [("Chair", 400), ("Desk", 600)]


@pytest.mark.parametrize(
    ("row", "kind", "total"),
    [
        (("Assembly", "", "", "30.00"), "subtotal", "1,030.00"),
        (("Coupon", "", "", "-50.00"), "detail", "950.00"),
    ],
)
def test_an_item_that_the_model_doubted_is_billed(row, kind, total):
    page, structure = invoice_page("A-1001", [*GOODS, row], total, kinds={2: kind})
    (table,) = structure.tables
    doubted = replace(table, rows=(*table.rows[:2], replace(table.rows[2], confidence=0.4)))
    assert lines_of((page, replace(structure, tables=(doubted,))))[2:] == [(row[0], float(row[3]))]


class FixedTagger:
    """Gives a row's last figure the probability that is listed for its first word."""

    def __init__(self, **is_item):
        self.is_item, self.name_items = is_item, bundled_tagger().name_items

    def propose(self, printed, _):
        last = {figure.row: figure for figure in printed.figures}
        names = [printed.rows[f.row].text.split()[0] * (last[f.row] is f) for f in printed.figures]
        return Proposal([self.is_item.get(name, 0) for name in names], [name == "Total" for name in names])


def checked_with(tagger, page):
    document = rebuild_document(decide_tables([page], tagger=tagger), Options())
    (checked,) = chain().check([document], Options().types)
    outcome = next(each.outcome for each in checked.checks if each.rule == "rows_sum_to_total")
    return [line.description for line in checked.records[0].lines], outcome


def test_a_doubtful_tagger_does_not_bill_the_models_subtotal_to_make_a_sum():
    page = invoice_page("A-1001", [*GOODS, ("Untaxed", "", "", "30.00")], "1,030.00", kinds={2: "subtotal"})
    assert checked_with(FixedTagger(Chair=0.99, Desk=0.99, Untaxed=0.2), page) == (
        ["Chair", "Desk"],
        "failed",
    )


@pytest.mark.parametrize(("chance", "outcome"), [(0.2, "not_run"), (0.9, "passed")])
def test_a_sum_that_chose_the_rows_is_no_passed_check(chance, outcome):
    page = invoice_page("A-1001", [*GOODS, ("Assembly", "", "", "30.00")], "1,030.00", kinds={2: "detail"})
    tagger = FixedTagger(Chair=0.99, Desk=0.99, Assembly=chance)
    assert checked_with(tagger, page) == (["Chair", "Desk", "Assembly"], outcome)


@pytest.mark.parametrize(
    ("second_group", "first_item"), [("Lighting\nLamp", "Chair"), ("Lamp", "Seating Chair")]
)
def test_a_line_that_opens_every_group_is_its_caption_and_no_part_of_a_name(second_group, first_item):
    sketch = Sketch()
    sketch.table(
        [
            ("Seating\nChair", "4", "100.00", "400.00"),
            ("Subtotal", "", "", "400.00"),
            (second_group, "2", "15.00", "30.00"),
            ("Subtotal", "", "", "30.00"),
        ],
        kinds={1: "subtotal", 3: "subtotal"},
        on_last_line=True,
    )
    sketch.field("Total", "430.00")
    assert item_rows(decide_tables([sketch.page()])) == [(first_item, 400), ("Lamp", 30)]


def test_a_list_price_and_its_saving_under_an_item_are_not_billed_again():
    assert items_on(
        priced("Linen shirt", "24.00"),
        priced("  Reg. price", "30.00"),
        priced("  Discount 20%", "-6.00"),
        priced("Canvas belt", "9.00"),
        priced("  Reg. price", "18.00"),
        priced("  Discount 50%", "-9.00"),
        *paid("33.00"),
    ) == [("Linen shirt", 24), ("Canvas belt", 9)]


def test_a_free_order_to_the_kitchen_is_no_item():
    rows = priced("Lamb curry", "12.50"), priced("  Extra mild", "0.00"), priced("Mango lassi", "3.80")
    assert items_on(*rows, *paid("16.30")) == [("Lamb curry", 12.5), ("Mango lassi", 3.8)]
