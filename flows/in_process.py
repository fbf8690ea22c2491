"""Reads one file with the same stages as a batch run, with no Prefect, Ray or database."""

from collections.abc import Sequence
from concurrent.futures import BrokenExecutor, Future, ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from flows.pipeline import helpers
from formtree.document import Document
from formtree.errors import SetupError
from formtree.gc_tuning import importing_without_gc
from formtree.graph import LayoutGraph
from formtree.settings import Settings
from formtree.structure import PageStructure


def read_file(
    path: Path, settings: Settings, type_files: Sequence[Path] = (), db: str | None = None
) -> Document:
    """Read one file for `formtree read`. OCR and the model load side by side, in child processes.

    Raises `DocumentError` for a file that cannot be read.
    """
    try:
        return _read_with_helpers(path, settings, type_files, db)
    except BrokenExecutor as error:
        raise SetupError("The process of OCR or of the model died. Check the free memory.") from error


def _read_with_helpers(
    path: Path, settings: Settings, type_files: Sequence[Path], db: str | None
) -> Document:
    model = settings.model, settings.device, settings.model_threads
    ocr = settings.ocr, settings.limits, settings.workers or 1
    with ExitStack() as stack:
        forwarding = stack.enter_context(ThreadPoolExecutor(1))
        ocr_process, model_process = (stack.enter_context(helpers.helper_processes()) for _ in range(2))
        ocr_process.submit(helpers.load_reader, *ocr)
        loading = model_process.submit(helpers.load_model, *model)

        def predict(graph: LayoutGraph) -> Future[PageStructure]:
            if loading.done():
                loading.result()  # a model that cannot load fails now, not after the last page
            return model_process.submit(helpers.predict, *model, graph)

        with importing_without_gc():
            from flows.pipeline.reader import FileStages, predicting
            from formtree.chain.preloading import preload_stages

        stages = FileStages(settings, type_files, db)
        pages, page_count = stack.enter_context(stages.opened(path))
        ocr_process.submit(helpers.use_forms, *ocr, stages.templates, settings.handwriting)
        read_page = partial(helpers.read_page, pages, stages.thumbnail_size)
        pending = forwarding.submit(predicting, ocr_process.map(read_page, range(1, page_count + 1)), predict)
        with importing_without_gc():
            preload_stages()
            stages.chain.load_validator()
        return stages.finish(pending.result())
