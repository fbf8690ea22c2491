import subprocess
import sys
from pathlib import Path

import pytest

from tests.workers.drawing import FORM, form, scan, texts, word
from workers.reader import PageReader


def test_the_fast_engine_agrees_with_the_float_reference(read, tmp_path):
    fast = read(scan(form))
    reference = PageReader("rapidocr-reference").read(tmp_path / "page", 1)
    assert texts(fast) == texts(reference) == FORM
    for a, b in zip(fast.words, reference.words, strict=True):
        assert a.box == pytest.approx(b.box, abs=0.005)
        assert a.confidence == pytest.approx(b.confidence, abs=0.03)


def test_openvino_s_telemetry_is_never_loaded():
    script = (
        "import sys, workers.reader as r; r.PageReader(); print(*filter(sys.modules.get, list(sys.modules)))"
    )
    modules = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    ).stdout
    assert "openvino" in modules.split()
    assert "openvino_telemetry" not in modules


def test_easyocr(tmp_path, monkeypatch):
    weights = Path(pytest.importorskip("easyocr_en_models").__file__).parent / "models"
    (tmp_path / "model").symlink_to(weights)
    monkeypatch.setenv("EASYOCR_MODULE_PATH", str(tmp_path))
    scan(form).rotate(180).save(tmp_path / "page.png")
    page = PageReader("easyocr").read(tmp_path / "page.png", 1)
    assert page.rotation == 180
    assert {"Delivery", "Maria", "Keller", "48213-B"} < {word.text for word in page.words}
    assert word(page, "Delivery").box.x0 == pytest.approx(30 / 360, abs=0.01)
