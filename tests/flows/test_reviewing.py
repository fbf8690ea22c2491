import datetime
import re
from dataclasses import replace

import pytest

from formtree.corrections import Edit, Kind
from formtree.structure import PageStructure
from storage.queue import jobs
from storage.results.outcomes import Failed, Pipeline
from storage.results.removal import forget_some, prune_some
from storage.review.reviews import StaleReview
from storage.review.worklist import Filters, read_queue
from storage.sources.files import EVERYTHING
from tests.command import PROJECT
from tests.reviewed import Reviewer, extracted, misread_order, printed, publish, store
from tests.sketch import Sketch
from tests.stored import Writer, rows

NEWER = Pipeline("key-2", "rapidocr-1", "model-2")
FEE = "SELECT answer, value_number FROM fields WHERE question = 'Fee:'"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "card.pdf"


@pytest.fixture
def card(database, path):
    return store(database, path, misread_order())


@pytest.fixture
def grace(database, card):
    """She has corrected the fee."""
    reviewer = Reviewer(database)
    reviewer.correct(card, "text", "12.5O", value="12.50")
    return reviewer


def test_corrections_show_in_the_relations_and_the_models_output_is_kept(database, card, grace):
    grace.correct(card, "parent", "10 December 2015", "Joined:")
    assert rows(database, FEE) == [("12.50", 12.5)]
    assert rows(database, "SELECT question FROM unanswered") == []
    made = "SELECT kind, old_value, new_value, corrected_by FROM corrections WHERE corrected_at IS NOT NULL"
    assert rows(database, f"{made} ORDER BY correction_id") == [
        ("text", "12.5O", "12.50", "Grace"),
        ("parent", "Name:", "Joined:", "Grace"),
    ]
    assert rows(database, "SELECT kind FROM changes ORDER BY seq") == [
        ("publication",),
        *[("correction",)] * 2,
    ]
    history = "SELECT answer FROM fields_history WHERE question = 'Fee:' ORDER BY extraction_id"
    assert rows(database, history) == [("12.5O",), ("12.50",)]
    for example in re.findall(r"```sql\n(.*?)```", (PROJECT / "docs/review.md").read_text(), re.DOTALL):
        assert rows(database, example)


def test_a_correction_reaches_the_named_columns(database, path):
    sketch = Sketch()
    sketch.header("Invoice", size=0.03)
    sketch.field("Invoice number:", "A-1O7")
    sketch.field("Invoice date:", "4 March 2024")
    sketch.field("Total:", "12.50 EUR")
    Reviewer(database).correct(store(database, path, sketch), "text", "A-1O7", value="A-107")
    assert rows(database, "SELECT invoice_number FROM invoices") == [("A-107",)]


def test_they_hold_for_copies_for_a_new_model_and_for_the_old_one_again(database, path, grace):
    store(database, path.with_name("copy.pdf"), misread_order())
    assert rows(database, FEE) == [("12.50", 12.5)] * 2
    source_id = store(database, path, misread_order(), pipeline=NEWER)
    grace.correct(source_id, "text", "12.50", value="13.50")
    assert rows(database, FEE) == [("13.50", 13.5)] * 2
    store(database, path, misread_order())
    assert rows(database, f"{FEE} AND uri = '{path}'") == [("13.50", 13.5)]


def test_they_outlive_pruning_and_go_when_the_file_is_forgotten(database, card, grace):
    database.write(prune_some, datetime.timedelta(0))
    grace.service.undo(grace.look(card), grace.look(card).history.entries[0].correction_id, "Alan")
    assert rows(database, FEE) == [("12.5O", None)]
    assert rows(database, "SELECT corrected_by, undone_by FROM corrections") == [("Grace", "Alan")]
    database.write(forget_some, EVERYTHING)
    assert rows(database, "SELECT 1 FROM ft_correction UNION SELECT 1 FROM ft_prediction") == []


def test_one_that_no_longer_fits_sends_the_document_to_review(database, path, grace):
    page, _ = misread_order().page()
    store(database, path, pages=[(replace(page, lines=()), PageStructure())], pipeline=NEWER)
    errors = "SELECT status, rule FROM documents JOIN findings USING (uri) WHERE severity = 'error'"
    assert rows(database, errors) == [("review", "correction_no_longer_fits")]


def test_the_second_of_two_reviewers_does_not_overwrite_the_first(database, card, grace):
    seen = grace.look(card)
    Reviewer(database, "Alan").correct(card, "text", "12.50", value="99.00")
    with pytest.raises(StaleReview):
        grace.service.correct(seen, Edit(Kind.TEXT, 1, "Other"), "Grace")
    with pytest.raises(StaleReview):
        grace.service.approve(seen, "Grace")
    assert rows(database, "SELECT new_value FROM corrections ORDER BY correction_id") == [
        ("12.50",),
        ("99.00",),
    ]


def test_a_run_that_missed_a_correction_does_its_job_again(database, path, card):
    result = extracted(database, path, [misread_order().page()])
    Reviewer(database).correct(card, "text", "12.5O", value="12.50")
    publish(Writer(database, pipeline=NEWER), path, result)
    assert rows(database, FEE) == [("12.50", 12.5)]
    assert rows(database, "SELECT uri, run_id FROM queue") == [(str(path), None)]


def test_an_approval_holds_until_the_bytes_change(database, path):
    sketch = Sketch()
    sketch.field("Fee:", "12.50", confidence=0.1)
    source_id, grace = store(database, path, sketch), Reviewer(database)
    state = "SELECT status, approved_by, model_version FROM documents"
    assert rows(database, state) == [("review", None, "model-1")]
    grace.approve(source_id)
    assert database.write(jobs.enqueue_outdated, [EVERYTHING], NEWER.key) == 0
    store(database, path, misread_order(), pipeline=NEWER)
    assert rows(database, state) == [("done", "Grace", "model-1")]

    grace.service.reopen(grace.look(source_id))
    assert rows(database, state) == [("review", None, "model-1")]
    grace.approve(source_id)
    store(database, path, sketch, data=printed([sketch.page()]) + b"\n", pipeline=NEWER)
    assert rows(database, state) == [("review", None, "model-2")]


def test_the_queue_is_worst_first_and_can_be_searched(database, tmp_path):
    ids = {}
    for name, confidences in {"a": [1], "b": [1, 1, 1, 0.2], "c": [0.2], "d_100%": [1]}.items():
        sketch = Sketch()
        for confidence in confidences:
            sketch.field("Name:", f"MÜLLER{name[0] * 4}", confidence=confidence)
        ids[name] = store(database, tmp_path / f"{name}.pdf", sketch)
    Reviewer(database).approve(ids["a"])

    def found(search="", **query):
        queue = database.read(read_queue, filters=Filters(search), **query)
        return [document["source_id"] for document in queue.documents]

    assert found() == [ids["c"], ids["b"], ids["d_100%"]]
    assert found(approved=True) == [ids["a"]]
    assert found(search="name müllerbbbb") == [ids["b"]]
    assert found(search="%") == [ids["d_100%"]]


def prune_all(database):
    while database.write(prune_some, datetime.timedelta(0)):
        pass


@pytest.mark.parametrize("mishap", ["replaced", "unreadable"])
@pytest.mark.parametrize("is_approved", [True, False])
def test_prune_keeps_a_reviewers_work_for_when_the_file_comes_back(
    database, path, card, grace, mishap, is_approved
):
    if is_approved:
        grace.approve(card)
    original = path.read_bytes()
    if mishap == "replaced":
        other = misread_order("Mary Somerville")
        store(database, path, other, data=printed([other.page()]))
    else:
        Writer(database).store(str(path), Failed("It is damaged."), version="cut short")
    prune_all(database)
    assert rows(database, "SELECT COUNT(*) FROM extractions WHERE superseded_at IS NOT NULL") == [(1,)]

    store(database, path, misread_order(), data=original, pipeline=NEWER)
    assert rows(database, FEE) == [("12.50", 12.5)]
    assert rows(database, "SELECT corrected_by FROM corrections") == [("Grace",)]
    assert rows(database, "SELECT approved_by FROM documents") == [("Grace" if is_approved else None,)]


def test_forget_removes_the_work_that_prune_kept(database, path, card, grace):
    other = misread_order("Mary Somerville")
    store(database, path, other, data=printed([other.page()]))
    prune_all(database)
    assert rows(database, "SELECT COUNT(*) FROM ft_correction") == [(1,)]
    database.write(forget_some, EVERYTHING)
    for table in ("ft_correction", "ft_content", "ft_extraction"):
        assert rows(database, f"SELECT COUNT(*) FROM {table}") == [(0,)]
