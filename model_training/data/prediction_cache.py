"""Our reading of whole files and a model's output for them, kept so that each is computed once."""

import hashlib
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import TypeAdapter

from formtree.chain.versions import VERSIONS, Stage
from formtree.limits import Limits
from formtree.page import Page
from formtree.structure import PageStructure
from model_serving.checkpoints.files import model_version, thumbnail_size
from model_training.data.ocr_cache import OcrCache

if TYPE_CHECKING:
    from model_serving.predictor import Predictor

_PAGES = TypeAdapter(list[tuple[Page, PageStructure]])


class PredictionCache:
    def __init__(self, folder: Path, model: str = "default") -> None:
        self._model = model
        self._ocr = OcrCache(folder, straighten=True)  # a new model need not read the pages again
        stages = ".".join(str(VERSIONS[stage]) for stage in (Stage.READ, Stage.GRAPH, Stage.MODEL))
        self._folder = folder / f"{model_version(model)}-{stages}"

    def pages(self, file: Path) -> list[tuple[Page, PageStructure]]:
        """Return the input of `formtree.chain.document.build_document` for the file."""
        path = self._folder / f"{hashlib.sha256(file.read_bytes()).hexdigest()}.json"
        if not path.exists():
            self._folder.mkdir(parents=True, exist_ok=True)
            partial = path.with_suffix(".partial")
            partial.write_bytes(_PAGES.dump_json(self._predict(file)))
            partial.replace(path)
        return _PAGES.validate_json(path.read_bytes())

    def _predict(self, file: Path) -> list[tuple[Page, PageStructure]]:
        from workers.formats.files import count_pages
        from workers.thumbnail import graph_of

        pages = [self._ocr.read(file, number) for number in range(1, count_pages(file, Limits()) + 1)]
        size = thumbnail_size(self._model)
        return [(page, self._predictor.predict(graph_of(page, file, size))) for page in pages]

    @cached_property
    def _predictor(self) -> "Predictor":
        from model_serving.predictor import Predictor

        return Predictor.load(self._model)
