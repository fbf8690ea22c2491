from dataclasses import replace

import pytest

from formtree.errors import SetupError
from formtree.tables.decision import decide_tables
from formtree.tables.tagger.trees import Tagger
from model_training.item_rows.alignment import align_items
from model_training.item_rows.documents import ItemisedBill
from model_training.item_rows.examples import read_pages
from model_training.item_rows.scoring import item_f1, item_rows
from model_training.item_rows.training import TaggerTraining
from tests.till_roll import priced, till_roll


def bill(number):
    items = (("Rye loaf", 3.2 + number), ("Plum jam", 2.9), ("Leeks", 1.15 + 2 * number))
    rows = [priced(name, f"{amount:.2f}") for name, amount in items]
    total = f"{sum(amount for _, amount in items):.2f}"
    pages = (till_roll(*rows, priced("TOTAL", total), priced("CARD", total)),)
    return ItemisedBill(f"roll-{number}", "rolls", f"shop-{number}", pages, items)


def test_known_items_are_found_without_boxes_and_in_spite_of_misread_names():
    rows = priced("Rye l0af  3.20", "3.20"), "Plum jam", priced("2 x 1.45", "2.90"), priced("TOTAL", "6.10")
    known = replace(bill(0), pages=(till_roll(*rows, head=()),))
    ((printed, _),) = pages = read_pages(known)
    loaf, jam, leeks = align_items(pages, known.items)
    assert printed.figures[loaf.figure].box.x0 > 0.8  # the amount, and not the equal price before it
    assert (jam.name_row, printed.figures[jam.figure].row, leeks) == (1, 2, None)


def test_a_tagger_learns_from_answers_and_holds_no_text_of_the_pages(tmp_path):
    TaggerTraining([bill(number) for number in range(10)]).train().save(tmp_path / "tagger")
    tagger, unseen = Tagger.load(tmp_path / "tagger"), bill(20)
    assert item_f1(item_rows(decide_tables(unseen.pages, tagger=tagger)), unseen.items) == 1
    assert "loaf" not in tagger.amounts.text + tagger.names.text


def test_an_issuer_that_is_left_out_has_no_effect():
    bills = [bill(number) for number in range(7)]
    left_out, never_given = TaggerTraining(bills).train(without={"shop-6"}), TaggerTraining(bills[:6]).train()
    assert left_out.amounts.text == never_given.amounts.text


def test_a_folder_without_answers_is_refused(tmp_path):
    with pytest.raises(SetupError, match=r"expected\.json is missing"):
        TaggerTraining.from_folder(tmp_path, tmp_path)


def test_a_row_needs_the_name_and_the_amount():
    rows = [("2 Rye loaf, sliced", 3.2), ("Plum jam", 2.8), ("Leeks", None)]
    assert item_f1(rows, [("rye loaf", 3.2), ("Plum jam", 2.9)]) == pytest.approx(2 / 5)
