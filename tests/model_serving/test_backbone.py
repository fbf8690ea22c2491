"""The backbone for prediction, against the libraries that it stands in for."""

import pytest
import tokenizers
import torch

from formtree.errors import SetupError
from model_serving.checkpoints.files import find_checkpoint, read_config
from model_serving.checkpoints.weights import load_for_prediction, load_network
from model_serving.network.backbone.compiled import CompiledBackbone
from model_serving.network.backbone.hub import fetch_backbone
from model_serving.network.backbone.tokenizing import load_tokenizer
from model_serving.network.device import Precision, fastest_precision, has_fast_int8
from model_training.generated import generate
from workers.graph import build_graph

pytestmark = pytest.mark.slow

CPU = torch.device("cpu")
GREATEST_ERRORS = {Precision.FLOAT32: 1e-4, Precision.BFLOAT16: 0.02, Precision.INT8: 0.1}


@pytest.mark.parametrize("name", ["default", "multilingual"])
def test_the_compiled_backbone_gives_the_vectors_of_transformers(name):
    graph, plain = build_graph(generate(1).pages[0].page), load_network(name).eval()
    with torch.inference_mode():
        (wanted,) = plain.encode([plain.prepare(graph)])
        for precision in {Precision.FLOAT32, fastest_precision(CPU), *[Precision.INT8] * has_fast_int8(CPU)}:
            fast = load_for_prediction(name, CPU, precision)
            (found,) = fast.encode([fast.prepare(graph)])
            assert isinstance(fast.backbone, CompiledBackbone)
            assert (found - wanted).norm() < GREATEST_ERRORS[precision] * wanted.norm(), precision
            # The matrices that it was given have now been unloaded.
            assert fast.encode([fast.prepare(graph)])[0].equal(found)


def test_a_temporary_folder_that_cannot_be_written_is_named_as_the_cause(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "missing"))
    with pytest.raises(SetupError, match="temporary folder: No such file"):
        load_for_prediction("default", CPU, Precision.FLOAT32)


def test_a_text_is_cut_as_with_the_whole_multilingual_vocabulary():
    folder = fetch_backbone(read_config(find_checkpoint("multilingual")))
    ours, whole = load_tokenizer(folder), tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json"))
    pages = [generate(seed, None, language).pages[0].page for seed, language in enumerate(("zh", "ja", "de"))]
    texts = [line.text for page in pages for line in page.lines]
    for text in (*texts, "", "ﬁ①", "☑\U00010348\U00010348x", "Привет", "<s>"):
        wanted = whole.encode(text, add_special_tokens=False)
        assert ours.encode(text) == (wanted.ids, wanted.offsets)
    assert ours.around == whole.encode("").ids
