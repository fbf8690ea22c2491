import json
import random
from dataclasses import replace

import pypdfium2
import pytest
from safetensors.torch import load_file
from typer.testing import CliRunner

from console.cli import app
from formtree.errors import SetupError
from formtree.geometry import enclose
from model_serving.checkpoints.files import BUNDLED, WEIGHTS_FILE
from model_serving.predictor import Predictor
from model_training.data.augmentation import crop
from model_training.evaluation.metrics import links
from model_training.evaluation.scoring import Case, evaluate
from model_training.generated import generate
from model_training.training import trainer
from model_training.training.trainer import Plan, Source, Trainer

DOCUMENT = generate(11, language="en")


def small_page(rng):
    return crop(DOCUMENT.pages[0], rng, 30)


def test_a_bare_backbone_learns_a_page(tmp_path):
    page = small_page(random.Random(0))
    plan = Plan([Source("one", 1, lambda _: page)], {"one": [Case(page)]}, steps=120, rate=1e-3)
    Trainer(plan, tmp_path / "model", tmp_path / "state.pt").run()
    figures = evaluate(Predictor.load(str(tmp_path / "model")), [Case(page)]).figures()
    assert figures["class_f1"] > 0.9
    assert figures["hierarchy_f1"] > 0.8


def test_a_resumed_run_ends_with_the_weights_of_an_unbroken_one(tmp_path, monkeypatch):
    monkeypatch.setattr(trainer, "_SAVE_EVERY", 4)
    plan = Plan([Source("one", 1, small_page)], {}, steps=8, start="permissive")
    Trainer(plan, tmp_path / "unbroken", tmp_path / "unbroken.pt").run()

    drawn = []

    def interrupted(rng):
        drawn.append(rng)
        if len(drawn) == 6:
            raise KeyboardInterrupt
        return small_page(rng)

    broken = (
        replace(plan, sources=[Source("one", 1, interrupted)]),
        tmp_path / "broken",
        tmp_path / "broken.pt",
    )
    with pytest.raises(KeyboardInterrupt):
        Trainer(*broken).run()
    Trainer(*broken).run()
    assert len(drawn) == 6 + 4
    weights = [(tmp_path / name / WEIGHTS_FILE).read_bytes() for name in ("broken", "unbroken")]
    assert weights[0] == weights[1]

    with pytest.raises(SetupError, match="other data, seed or starting model"):
        Trainer(replace(plan, seed=1), *broken[1:]).run()


def test_a_pool_reads_each_page_once_and_leaves_the_lower_levels_alone(tmp_path):
    drawn = []

    def draw(rng):
        drawn.append(rng)
        return small_page(rng)

    plan = Plan([Source("one", 1, draw)], {}, steps=20, start="permissive", pool=2)
    Trainer(plan, tmp_path, tmp_path / "state.pt").run()
    before, after = (load_file(folder / WEIGHTS_FILE) for folder in (BUNDLED / "permissive", tmp_path))
    changed = {name.partition(".")[0] for name in before if not before[name].equal(after[name])}
    assert len(drawn) == 2
    assert {"line_encoder", "entity_encoder", "entity_heads"} <= changed
    assert not {"backbone", "narrow", "graph_layer", "word_encoder", "word_chains"} & changed


def write_as_funsd(document, folder):
    labelled = document.pages[0]
    image = pypdfium2.PdfDocument(document.pdf())[0].render(scale=2).to_pil()

    def pixels(box):
        return [edge * size for edge, size in zip(box, image.size * 2, strict=True)]

    form = [
        {
            "id": index,
            "label": entity.label,
            "box": pixels(enclose(labelled.page.words[word].box for word in entity.words)),
            "words": [
                {"text": labelled.page.words[word].text, "box": pixels(labelled.page.words[word].box)}
                for word in entity.words
            ],
            "linking": [link for link in links(labelled.structure) if index in link],
        }
        for index, entity in enumerate(labelled.structure.entities)
    ]
    for name in ("images", "annotations"):
        (folder / name).mkdir(parents=True)
    image.save(folder / "images" / "a.png")
    (folder / "annotations" / "a.json").write_text(json.dumps({"form": form}))


def test_train_and_evaluate_on_funsd_format_data(tmp_path):
    data, model = tmp_path / "data", str(tmp_path / "model")
    write_as_funsd(DOCUMENT, data)

    def run(*arguments):
        result = CliRunner().invoke(app, arguments, catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.stdout

    run("train", str(data), "--output", model, "--steps", "4")
    from_pixels = json.loads(run("evaluate", str(data), "--model", model, "--json"))
    given = json.loads(run("evaluate", str(data), "--model", model, "--input", "gold-entities", "--json"))
    assert (from_pixels["input"], from_pixels["pages"]) == ("pixels", 1)
    assert from_pixels["near_f1"] > 0.7
    assert min(given["class_f1"], given["link_f1"]) > 0.7
    assert "entity_f1" not in given, "what is given is not scored"
