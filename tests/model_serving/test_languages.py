"""From pixels to fields in each of SRFUND's eight languages. Chinese and Japanese need a CJK font."""

from dataclasses import replace

import pypdfium2
import pytest
import torch

from formtree.page import Line
from model_serving.checkpoints.routing import needs_both, needs_multilingual
from model_serving.predictor import Predictor
from model_training.evaluation.generated_pages import TEST_SEEDS
from model_training.evaluation.metrics import field_tallies, field_texts
from model_training.generated import generate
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
    graphs = [build_graph(form_in(language).pages[0].page) for language in ("zh", "en", "ja", "de", "fr")]
    assert len({predictor.reader_for(graph.page) for graph in graphs}) == 3
    assert predictor.predict_batch(graphs) == [predictor.predict(graph) for graph in graphs]
    assert predictor.predict(graphs[0]) == Predictor.load("multilingual").predict(graphs[0])


@pytest.mark.parametrize("language", ["de", "fr", "es", "it", "pt"])
def test_both_checkpoints_read_a_bill_and_the_default_is_the_better_alone(language):
    page = generate(TEST_SEEDS[0], "invoice", language).pages[0].page
    assert needs_both(page)
    assert not needs_multilingual(page)


@pytest.mark.parametrize(
    ("text", "is_for_both"),
    [
        ("Pós-Graduação Alteração Nível", True),  # none of the words that name a language
        ("Name Date Café", False),
        ("Please send the form for Zoë, Chloé and René", False),
        ("Имя Фамилия é é é", False),
    ],
)
def test_accents_stand_in_for_a_language_that_is_not_recognised(text, is_for_both):
    page = form_in("en").pages[0].page
    words = tuple(replace(page.words[0], text=word) for word in text.split())
    assert needs_both(replace(page, lines=(Line(words),))) == is_for_both


def test_a_committee_s_scores_are_the_mean_of_its_members(predictor):
    graph = build_graph(form_in("de").pages[0].page)

    def label_logits(network):
        page = network.prepare(graph)
        groups = [[word] for word in range(len(page.word_ids))]
        lines = network.read_lines(page, network.read_words(page, network.encode([page])[0]), groups)
        return network.read_entities(page, lines, groups).labels

    alone = [predictor.main.network, predictor.reader_for(form_in("zh").pages[0].page).network]
    with torch.inference_mode():
        first, second, both = map(label_logits, [*alone, predictor.reader_for(graph.page).network])
    assert not torch.allclose(first, second, atol=0.1)
    assert torch.allclose(both, (first + second) / 2, atol=1e-3)


def test_the_permissive_model_never_routes_to_research_only_weights():
    permissive = Predictor.load("permissive")
    assert permissive.reader_for(form_in("zh").pages[0].page) is permissive.main
