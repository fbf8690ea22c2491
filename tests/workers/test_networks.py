"""The fast networks, in each precision that this processor has, against the published float graphs."""

import numpy as np
import pytest
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont

from tests.workers.drawing import FORM, form, lines, scan
from workers.ocr import int8, networks
from workers.ocr.detector_graph import simplify_detector
from workers.ocr.networks import Precision
from workers.ocr.openvino_graphs import core, read_detector, read_recogniser
from workers.ocr.rapid import RapidEngine, reference_engine
from workers.ocr.strips import cut_strip, detect_lines, read_strip

pytestmark = pytest.mark.slow

pdfmetrics.registerFont(UnicodeCIDFont("STSong-Light"))


def read_texts(engine, draw):
    image = np.asarray(scan(draw, dpi=200))
    quads = sorted(detect_lines(engine, image, image.size), key=lambda quad: quad[0, 1])
    return ["".join(one.text for one in read_strip(engine, image, quad).characters) for quad in quads], quads


@pytest.fixture(scope="module")
def reference():
    return reference_engine(1)


@pytest.fixture(
    scope="module", params=sorted({Precision.FLOAT32, Precision.INT8, networks.fastest_precision()})
)
def fast(request):
    return RapidEngine(1, networks.load_fast(1, request.param))


def test_the_same_lines_in_the_same_places(fast, reference):
    (texts, quads), (wanted, wanted_quads) = read_texts(fast, form), read_texts(reference, form)
    assert texts == wanted == FORM
    assert np.array(quads) == pytest.approx(np.array(wanted_quads), abs=5)


def test_a_strip_reads_the_same_whatever_shares_its_pack():
    fast = RapidEngine(1, networks.load_fast(1, Precision.FLOAT32))
    image = np.asarray(scan(form, dpi=200))
    whole = [cut_strip(image, quad) for quad in detect_lines(fast, image, image.size)]
    pieces = [
        strip[:, start : start + 30]
        for strip in whole
        for start in range(0, 150, 30)
        if start < strip.shape[1]
    ]
    strips = [*whole, *pieces, np.hstack(whole * 2)]
    for strip, together in zip(strips, fast.recognise(strips), strict=True):
        (alone,) = fast.recognise([strip])
        assert [one[:2] for one in together] == [one[:2] for one in alone]
        assert [one.confidence for one in together] == pytest.approx(
            [one.confidence for one in alone], abs=0.001
        )


def test_a_single_ideograph_among_letters_is_not_passed_over(fast):
    printed = ["Total 1200元", "Room 12室 West", "姓名"]
    texts, _ = read_texts(fast, lines(*printed, font="STSong-Light"))
    assert [text.replace(" ", "") for text in texts] == [text.replace(" ", "") for text in printed]


def rewritten(model):
    return sum(node.get_type_name() == "FakeQuantize" for node in model.get_ordered_ops())


def test_the_bundled_ranges_are_those_of_the_installed_networks():
    models = {
        networks.DETECTOR: read_detector(networks.DETECTOR),
        networks.RECOGNISER: read_recogniser(networks.RECOGNISER)[0],
    }
    for path, model in models.items():
        int8.quantise(model, path)
        assert rewritten(model) > 25, "run python -m model_training.ocr_ranges"


def test_the_simplified_detector_gives_the_published_ones_logits():
    grey = np.asarray(scan(form, dpi=200), np.float32)[:320, :480] / 127.5 - 1
    published, simplified = (
        core().compile_model(model, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})(grey[None, None])[0]
        for model in (read_detector(networks.DETECTOR), simplify_detector(read_detector(networks.DETECTOR)))
    )
    assert published.max() > 2
    assert np.abs(simplified - published).max() < 0.01


def test_a_network_that_was_never_measured_stays_in_float(tmp_path):
    (tmp_path / "other.onnx").write_bytes(b"other weights")
    model = read_detector(networks.DETECTOR)
    int8.quantise(model, str(tmp_path / "other.onnx"))
    assert rewritten(model) == 0
