"""One file through the same stages as the flow, with no Prefect, Ray or database."""

from collections.abc import Sequence
from concurrent.futures import BrokenExecutor, Future, ThreadPoolExecutor
from contextlib import nullcontext
from pathlib import Path

from flows.pipeline import model_process
from flows.pipeline.lost_pages import PageResult, with_placeholders
from formtree.assembly import assemble
from formtree.document import Document
from formtree.document_types.loading import read_types, shipped_types
from formtree.errors import PageError, SetupError
from formtree.gc_tuning import importing_without_gc
from formtree.page import Page
from formtree.settings import Settings
from formtree.structure import PageStructure
from formtree.values import check_locale
from model_serving.checkpoints.files import thumbnail_size
from storage.sources.files import check_size
from workers.formats.files import count_pages
from workers.reader import PageReader
from workers.thumbnail import graph_of


def read_file(
    path: Path, settings: Settings, type_files: Sequence[Path] = (), *, helper: bool = False
) -> Document:
    """Raises `DocumentError` for a file that cannot be read.

    With `helper`, the model runs in a child process. That starts sooner, but imports the main module again.
    """
    check_locale(settings.locale)
    types = {each.name: each for each in (*shipped_types(), *read_types(type_files))}
    picture_size = thumbnail_size(settings.model)
    if not path.is_file():
        raise SetupError(f"There is no file at {path}. `formtree extract` takes folders and S3.")
    check_size(path.stat().st_size, settings.limits)
    page_count = count_pages(path, settings.limits)

    model = settings.model, settings.model_threads
    with model_process.helper_process() if helper else ThreadPoolExecutor(1) as executor:
        try:
            loading = executor.submit(model_process.load, *model)
            if not helper:
                loading.result()  # two threads that import the same modules can deadlock
            reader = PageReader(settings.ocr, settings.limits, threads=settings.workers or 1)
            pending: list[tuple[Page, Future[PageStructure]] | PageError] = []
            for number in range(1, page_count + 1):
                if loading.done():
                    loading.result()  # a model that cannot load ends it now, and not after the last page
                try:
                    graph = graph_of(reader.read(path, number), path, picture_size)
                    pending.append((graph.page, executor.submit(model_process.predict, *model, graph)))
                except PageError as error:
                    pending.append(error)
            with importing_without_gc() if helper else nullcontext():
                from flows.validation import Validator  # slow to import, so done while the model works

            results: list[PageResult] = [
                one if isinstance(one, PageError) else (one[0], one[1].result()) for one in pending
            ]
        except BrokenExecutor as error:
            raise SetupError("The model's process died. Check the free memory.") from error
        finally:
            executor.shutdown(cancel_futures=True)
            model_process.unload()  # its folder may hold another model by the next call
    document = assemble(with_placeholders(results), settings.locale)
    return Validator(settings.thresholds).validate([document], list(types.values()))[0]
