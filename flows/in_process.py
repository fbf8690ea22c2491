"""One file through the same stages as the flow, with no Prefect, Ray or database."""

from collections.abc import Sequence
from pathlib import Path

from flows.lost_pages import PageResult, with_stand_ins
from formtree.assembly import assemble
from formtree.document import Document
from formtree.document_types.loading import read_types, shipped_types
from formtree.errors import PageError, SetupError
from formtree.settings import Settings
from formtree.structure import PageStructure
from formtree.values import check_locale
from model_serving.checkpoint import thumbnail_size
from storage.sources.files import check_size
from workers.files import count_pages
from workers.reader import PageReader
from workers.thumbnail import graph_of


def read_file(path: Path, settings: Settings, type_files: Sequence[Path] = ()) -> Document:
    """Raises `DocumentError` for a file that cannot be read."""
    check_locale(settings.locale)
    types = {each.name: each for each in (*shipped_types(), *read_types(type_files))}
    picture_size = thumbnail_size(settings.model)
    if not path.is_file():
        raise SetupError(f"There is no file at {path}. `formtree extract` takes folders and S3.")
    check_size(path.stat().st_size, settings.limits)
    page_count = count_pages(path, settings.limits)

    # Slow to import, so only now that the file is known to be readable.
    from flows.validation import Validator
    from model_serving.predictor import Predictor

    reader = PageReader(settings.ocr, settings.limits, threads=settings.workers or 1)
    predictor = Predictor.load(settings.model, threads=settings.model_threads)
    results: list[PageResult] = []
    for number in range(1, page_count + 1):
        try:
            graph = graph_of(reader.read(path, number), path, picture_size)
            results.append((graph.page, predictor.predict(graph) if graph.order else PageStructure()))
        except PageError as error:
            results.append(error)
    document = assemble(with_stand_ins(results), settings.locale)
    return Validator(settings.thresholds).validate([document], list(types.values()))[0]
