import random
from dataclasses import replace
from statistics import fmean

import numpy as np
import pypdfium2
import pytest
import torch

from formtree.errors import SetupError
from formtree.structure import Label
from model_serving.checkpoints.weights import load_network, new_network
from model_serving.network.backbone.hub import config_for
from model_serving.network.config import Mask, ModelConfig, Order
from model_serving.predictor import Predictor
from model_training.data.augmentation import crop
from model_training.data.graphs import graph_for
from model_training.data.labelled import Truth
from model_training.evaluation.scoring import Case, evaluate_model
from model_training.generated import generate
from model_training.training.choices import chosen_config
from model_training.training.plan import Plan, Source
from model_training.training.pretraining.image_tokens import InkTokenizer, load_image_tokenizer
from model_training.training.pretraining.loop import pretrain, read_graphs
from model_training.training.trainer import Trainer, starting_network
from tests.tiny_backbone import write_tiny_layoutlmv3

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    folder, made = tmp_path_factory.mktemp("images"), []
    for seed in range(3):
        document, image = generate(seed, language="en"), folder / f"{seed}.png"
        pypdfium2.PdfDocument(document.pdf())[0].render(scale=0.5).to_pil().save(image)
        made.append(replace(crop(document.pages[0], random.Random(1), 30), image=image))
    return made


@pytest.fixture(scope="module")
def tiny(tmp_path_factory, pages):
    words = [word.text for labelled in pages for word in labelled.page.words]
    return write_tiny_layoutlmv3(tmp_path_factory.mktemp("layoutlmv3"), words)


def with_categories(labelled):
    def category(entity):
        has_digit = any(
            letter.isdigit() for word in entity.words for letter in labelled.page.words[word].text
        )
        return ("figure" if has_digit else "wording") if entity.label is Label.ANSWER else None

    entities = tuple(replace(entity, category=category(entity)) for entity in labelled.structure.entities)
    structure = replace(labelled.structure, entities=entities)
    return replace(labelled, structure=structure, truth=Truth.ALL | Truth.CATEGORIES)


def test_layoutlmv3_overfits_a_few_pages_with_a_label_set_of_their_own(tiny, pages, tmp_path):
    labelled = list(map(with_categories, pages))
    config = chosen_config(None, tiny, categories_of=labelled)
    assert (config.image_size, config.categories) == (64, ("figure", "wording"))
    plan = Plan(
        [Source("few", 1, lambda rng: rng.choice(labelled), "few")], {}, 300, rate=1e-3, config=config
    )
    Trainer(plan, tmp_path / "model", tmp_path / "state.pt").run()
    figures = evaluate_model(Predictor.load(str(tmp_path / "model")), map(Case, labelled)).figures()
    assert min(figures[name] for name in ("class_f1", "hierarchy_f1", "category_f1")) > 0.85


def test_the_image_changes_what_layoutlmv3_gives(tiny, pages):
    network = new_network(config_for(tiny)).eval()
    graph = graph_for(pages[0], network.config)
    dark = replace(graph, image=np.zeros_like(graph.image))
    first, again, other = network.encode([network.prepare(one) for one in (graph, graph, dark)])
    assert torch.equal(first, again)
    assert not torch.allclose(first, other, atol=1e-3)


def test_all_three_objectives_of_layoutlmv3_learn(tiny, pages):
    network = starting_network(None, config_for(tiny), 0)
    history = pretrain(network, [graph_for(one, network.config) for one in pages], InkTokenizer(), 250, 0)
    assert set(history) == {"mlm", "mim", "wpa"}
    for losses in history.values():
        assert fmean(losses[-40:]) < fmean(losses[:15])


@pytest.mark.parametrize("name", ["default", "multilingual"])
def test_masked_words_train_the_adapters_alone(name, pages):
    network = load_network(name)
    before = {key: value.clone() for key, value in network.trained_parameters().items()}
    history = pretrain(network, [graph_for(pages[0], network.config)], InkTokenizer(), 3, 0)
    changed = {key for key, value in network.trained_parameters().items() if not value.equal(before[key])}
    assert set(history) == {"mlm"}
    assert changed == {key for key in before if key.startswith("backbone.")}


def test_unlabelled_pages_come_with_their_picture_and_bad_files_are_passed_over(tmp_path):
    (tmp_path / "notes.txt").write_text("no document")
    with pytest.raises(SetupError, match="No page with words"):
        read_graphs([tmp_path], 64)
    document = generate(1)
    (tmp_path / "a.pdf").write_bytes(document.pdf())
    graphs = read_graphs([tmp_path], 64)
    assert [graph.image.shape for graph in graphs] == [(64, 64, 3)] * len(document.pages)
    assert graphs[0].image.min() < 250


def test_an_image_tokenizer_is_loaded_by_name():
    tokenizer = load_image_tokenizer("model_training.training.pretraining.image_tokens:InkTokenizer")
    image = torch.ones(3, 8, 8)
    image[:, 4:, :4] = -1
    assert tokenizer(image, 2).tolist() == [0, 0, 80, 0]
    for name, cause in (("nowhere:make", "cannot be loaded"), ("builtins:dict", "no image tokenizer")):
        with pytest.raises(SetupError, match=cause):
            load_image_tokenizer(name)


def test_each_ablation_changes_the_input(tiny):
    network = new_network(config_for(tiny))
    graph = graph_for(generate(1, language="en").pages[0], ModelConfig())

    def inputs(**choice):
        network.config = config_for(tiny).model_copy(update=choice)
        return network.prepare(graph)

    orders = {tuple(inputs(order=order).word_ids) for order in Order}
    assert len(orders) == 3
    assert {tuple(sorted(order)) for order in orders} == {tuple(range(len(graph.page.words)))}
    edges = {mask: inputs(mask=mask).relations > 0 for mask in Mask}
    assert edges[Mask.NONE].all()
    assert (edges[Mask.HIERARCHY] | edges[Mask.SIBLING]).equal(edges[Mask.FULL])
    assert len({int(kept.sum()) for kept in edges.values()}) == 4
