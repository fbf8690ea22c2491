"""Reads one file with the same stages as a batch run, with no Prefect, Ray or database."""

from collections.abc import Sequence
from concurrent.futures import BrokenExecutor, Future
from pathlib import Path

from flows.pipeline import model_process
from flows.pipeline.reader import FileStages, Reader
from formtree.document import Document
from formtree.errors import SetupError
from formtree.gc_tuning import importing_without_gc
from formtree.graph import LayoutGraph
from formtree.settings import Settings
from formtree.structure import PageStructure


def read_file(
    path: Path, settings: Settings, type_files: Sequence[Path] = (), *, helper: bool = False
) -> Document:
    """Load the model and read one file. To read several, keep a `formtree.Reader`.

    With `helper`, the model runs in a child process. That starts sooner, but imports the main module again.
    Raises `DocumentError` for a file that cannot be read.
    """
    stages = FileStages(settings, type_files)
    with stages.opened(path) as (pages, page_count):  # a bad file is refused before anything is loaded
        if helper:
            return _read_with_helper(stages, pages, page_count, settings)
        return Reader(types=type_files, **dict(settings)).read(pages)


def _read_with_helper(stages: FileStages, path: Path, page_count: int, settings: Settings) -> Document:
    model = settings.model, settings.device, settings.model_threads
    with model_process.helper_process() as executor:
        loading = executor.submit(model_process.load, *model)

        def predict(graph: LayoutGraph) -> Future[PageStructure]:
            if loading.done():
                loading.result()  # a model that cannot load fails now, not after the last page
            return executor.submit(model_process.predict, *model, graph)

        try:
            pending = stages.read_pages(path, page_count, stages.new_page_reader(), predict)
            with importing_without_gc():
                stages.chain.load_validator()  # while the model works
            return stages.finish(pending)
        except BrokenExecutor as error:
            raise SetupError("The model's process died. Check the free memory.") from error
        finally:
            executor.shutdown(cancel_futures=True)
