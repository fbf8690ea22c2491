"""The cache of compiled networks."""

import numpy as np
import pytest

from workers.ocr.compiled import compile_once
from workers.ocr.openvino_graphs import linear_layer


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_cache_path", lambda name: tmp_path / "cache" / name)
    return tmp_path / "cache" / "formtree"


@pytest.fixture
def load(tmp_path):
    """Return what a network makes of 3, and whether it had to be built. It multiplies by `factor`."""

    def run(factor, threads=1):
        source, built = tmp_path / f"{factor}.onnx", []
        source.write_text(str(factor))

        def build():
            built.append(True)
            return linear_layer(np.float32([[factor]]), np.float32([0]))

        network = compile_once("layer", str(source), build, {"INFERENCE_NUM_THREADS": threads})
        return network(np.float32([[3]]))[0].item(), bool(built)

    return run


def test_a_network_is_built_again_only_when_what_it_depends_on_has_changed(folder, load):
    assert [load(2), load(2), load(4), load(4)] == [(6, True), (6, False), (12, True), (12, False)]
    assert load(4, threads=2) == (12, True)
    assert [file.name for file in folder.iterdir()] == ["layer.blob"]


@pytest.mark.parametrize("damage", [lambda _: b"", lambda blob: blob[:-9], lambda blob: blob[:-1] + b"\xfe"])
def test_a_damaged_file_is_replaced(folder, load, damage):
    load(2)
    (folder / "layer.blob").write_bytes(damage((folder / "layer.blob").read_bytes()))
    assert [load(2), load(2)] == [(6, True), (6, False)]


def test_it_works_where_nothing_can_be_kept(folder, load):
    folder.parent.write_text("a file in the folder's place")
    assert [load(2), load(2)] == [(6, True), (6, True)]
