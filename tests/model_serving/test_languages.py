"""From pixels to fields in each of SRFUND's eight languages. Chinese and Japanese need a CJK font."""

import pypdfium2
import pytest

from model_serving.predictor import Predictor
from model_serving.routing import needs_multilingual
from model_training.generated import generate
from model_training.generated_pages import TEST_SEEDS
from model_training.metrics import field_tallies, field_texts
from workers.graph import build_graph
from workers.reader import PageReader


@pytest.fixture(scope="module")
def predictor():
    return Predictor.load()


@pytest.fixture(scope="module")
def reader():
    return PageReader()


def form_in(language):
    return generate(TEST_SEEDS[0], "application", language)


@pytest.mark.parametrize("language", ["en", "zh", "ja", "de", "fr", "es", "it", "pt"])
def test_a_scanned_form_gives_its_fields(language, reader, predictor, tmp_path):
    document = form_in(language)
    pypdfium2.PdfDocument(document.pdf())[0].render(scale=200 / 72).to_pil().save(tmp_path / "scan.png")
    page = reader.read(tmp_path / "scan.png", 1)
    found = field_texts(page, predictor.predict(build_graph(page))).values()
    truth = document.pages[0]
    near = field_tallies(field_texts(truth.page, truth.structure).values(), found)["near"]
    assert near.gold >= 8
    assert near.f1 >= 0.75
    if language in ("zh", "ja"):
        assert not any(
            " " in question for question, _ in found if not any(map(str.isascii, question.split()))
        )


def test_a_batch_may_mix_the_two_checkpoints(predictor):
    graphs = [build_graph(form_in(language).pages[0].page) for language in ("zh", "en", "ja")]
    assert [needs_multilingual(graph.page) for graph in graphs] == [True, False, True]
    assert predictor.predict_batch(graphs) == [predictor.predict(graph) for graph in graphs]
    assert predictor.predict(graphs[0]) == Predictor.load("multilingual").predict(graphs[0])


@pytest.mark.parametrize("language", ["de", "fr", "es", "it", "pt"])
def test_a_bill_stays_with_the_checkpoint_that_reads_tables_best(language):
    assert not needs_multilingual(generate(TEST_SEEDS[0], "invoice", language).pages[0].page)


def test_the_permissive_model_never_routes_to_research_only_weights():
    permissive = Predictor.load("permissive")
    assert permissive.reader_for(form_in("zh").pages[0].page) is permissive.main
