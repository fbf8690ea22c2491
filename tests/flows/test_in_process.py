import shutil

import pytest

from flows.in_process import read_file
from formtree.errors import SetupError
from formtree.settings import Settings
from model_serving.checkpoints.files import BUNDLED, WEIGHTS_FILE
from tests.papers import note


def test_each_call_reads_with_the_model_that_its_folder_holds_then(tmp_path):
    (tmp_path / "note.pdf").write_bytes(note("A7"))
    model = shutil.copytree(BUNDLED / "default", tmp_path / "model")
    settings = Settings(model=str(model))
    document = read_file(tmp_path / "note.pdf", settings)
    assert "A7-1" in [entity.text for entity in document.entities]
    (model / WEIGHTS_FILE).write_bytes(b"overwritten")
    with pytest.raises(SetupError, match=WEIGHTS_FILE):
        read_file(tmp_path / "note.pdf", settings)
