"""Reads single files in the calling process, with no Prefect, Ray or database."""

import os
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import Any, BinaryIO

from flows.pipeline.chain import Chain
from flows.pipeline.lost_pages import PageResult, with_placeholders
from flows.pipeline.single_file import page_file
from formtree.document import Document
from formtree.document_types.definition import DocumentType, templates_of
from formtree.document_types.loading import read_types, shipped_types
from formtree.errors import PageError
from formtree.graph import LayoutGraph
from formtree.limits import Limits
from formtree.page import Page
from formtree.scratch import scratch_folder
from formtree.settings import Settings, load_settings
from formtree.structure import PageStructure, StructuredPage
from formtree.values import check_locale
from model_serving.checkpoints.files import thumbnail_size
from storage.sources.files import check_size
from workers.formats.files import count_pages
from workers.ocr.registry import check_engine

PathLike = str | os.PathLike[str]
PendingPage = tuple[Page, Future[PageStructure] | PageStructure] | PageError

_CHUNK_BYTES = 2**20
_reading = threading.Lock()  # PDFium is not thread-safe, even with different files


class Reader:
    """Reads forms, invoices and receipts. OCR and the model are loaded once, when the reader is made.

    Args:
        model: A bundled model's name, or a checkpoint's folder.
        ocr: The OCR engine, such as "rapidocr" or "easyocr:ru,en".
        locale: Settles numbers and dates that a document leaves open, such as "de_DE".
        types: Files of document types, which apply beside `invoices` and `receipts`.
        db: A database whose types apply, with the forms that were discovered in it. Nothing is stored.
        **settings: Any other setting, such as `limits={"pages": 10}`.

    An argument that is left out comes from the `FORMTREE_*` variables or `formtree.toml`, as for a command.

    Raises:
        SetupError: An argument is not valid, or the model cannot be loaded.

    Example:
        >>> document = Reader(locale="en_US").read("samples/invoice.pdf")
        >>> pairs = [(field.question, field.answer) for field in document.fields]
    """

    def __init__(
        self,
        model: PathLike | None = None,
        ocr: str | None = None,
        locale: str | None = None,
        types: Iterable[PathLike] | PathLike | None = None,
        db: PathLike | None = None,
        **settings: Any,
    ) -> None:
        from model_serving.predictor import Predictor
        from workers.reader import PageReader
        from workers.templates.known_forms import KnownForms

        chosen = load_settings(
            model=model and os.fspath(model), ocr=ocr, locale=locale, db=db and os.fspath(db), **settings
        )
        type_files = [types] if isinstance(types, str | os.PathLike) else types or ()
        self._stages = FileStages(
            chosen, [Path(each).expanduser() for each in type_files], chosen.db if db else None
        )
        self._page_reader = PageReader(chosen.ocr, chosen.limits, threads=chosen.workers or 1)
        self._forms = KnownForms(self._stages.templates, self._page_reader, chosen.limits, chosen.handwriting)
        self._predictor = Predictor.load(chosen.model, chosen.device, chosen.model_threads)

    def read(self, file: PathLike | bytes | bytearray | memoryview | BinaryIO) -> Document:
        """Read one file, given as a path, as bytes, or as a binary file object from its current position.

        A mail or an archive is read if it holds one document. Calls from several threads take turns.

        Raises:
            DocumentError: The file is damaged, encrypted, of another format, or past a limit.
            SetupError: There is no file at the path.
            TypeError: The argument is none of the above, or a file that was opened as text.
        """
        from workers.file_graphs import file_graphs

        stages = self._stages
        with (
            _as_path(file, stages.limits) as path,
            _reading,
            stages.opened(path) as opened,
            ThreadPoolExecutor(1) as model,
        ):
            graphs = file_graphs(self._forms, *opened, stages.thumbnail_size)
            pending = predicting(graphs, lambda graph: model.submit(self._predictor.predict, graph))
        return stages.finish(pending)


class FileStages:
    """The chain for one file at a time, wherever the model runs."""

    def __init__(self, settings: Settings, type_files: Sequence[Path], db: str | None = None) -> None:
        """The types are those of the files, beside those of `db` or else the shipped ones."""
        check_locale(settings.locale)
        check_engine(settings.ocr)
        stored = _stored_types(db) if db else ()
        given = read_types(type_files, lambda: templates_of(stored or _stored_types(settings.db)))
        kept = (each for each in stored if not each.template or each.template.key not in templates_of(given))
        by_name = {each.name: each for each in (*(kept if db else shipped_types()), *given)}
        self._types: list[DocumentType] = list(by_name.values())
        self.templates = templates_of(self._types)
        self._settings = settings
        self.thumbnail_size = thumbnail_size(settings.model)
        self.limits = settings.limits
        self.chain = Chain.of(settings)

    @contextmanager
    def opened(self, path: Path) -> Iterator[tuple[Path, int]]:
        """Yield the file that has the pages, and their count, or raise the error that says why not."""
        with page_file(path, self.limits, self._settings.plain_pdf_passwords) as pages:
            yield pages, count_pages(pages, self.limits)

    def finish(self, pending: Sequence[PendingPage]) -> Document:
        """Wait for the model, and run the stages after it."""
        results = list(map(_waited_for, pending))
        built = self.chain.build(with_placeholders(results), self._types, self._settings.locale)
        return self.chain.check([built.document], self._types)[0]


def _stored_types(db: str) -> Sequence[DocumentType]:
    from storage.database import open_database
    from storage.results.types import load_types

    with open_database(db, create=False, retry_seconds=15) as database:
        return database.read(load_types)


def predicting(
    graphs: Iterable[LayoutGraph | StructuredPage | PageError],
    predict: Callable[[LayoutGraph], Future[PageStructure]],
) -> list[PendingPage]:
    """Hand each page's graph to `predict`, which works on it while the next page is read."""
    return [(one.page, predict(one)) if isinstance(one, LayoutGraph) else one for one in graphs]


def _waited_for(pending: PendingPage) -> PageResult:
    if isinstance(pending, PageError):
        return pending
    page, structure = pending
    return page, structure.result() if isinstance(structure, Future) else structure


@contextmanager
def _as_path(file: object, limits: Limits) -> Iterator[Path]:
    """Yield the file's path. Bytes are copied to a private folder for that long."""
    if isinstance(file, str | os.PathLike):
        yield Path(file).expanduser()
        return
    stream = BytesIO(file) if isinstance(file, bytes | bytearray | memoryview) else file
    if not hasattr(stream, "read"):
        raise TypeError(f"read takes a path, bytes or a binary file object, not {type(file).__name__}.")
    if isinstance(stream.read(0), str):
        raise TypeError('The file was opened as text. Open it with mode "rb".')
    with scratch_folder() as folder:
        path = folder / "file"
        with path.open("wb") as copy:
            while chunk := stream.read(_CHUNK_BYTES):
                copy.write(chunk)
                check_size(copy.tell(), limits)
        yield path
