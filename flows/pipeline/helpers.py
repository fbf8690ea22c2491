"""Runs OCR and the model in child processes, so that their libraries load side by side."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from formtree.errors import PageError
from formtree.gc_tuning import importing_without_gc, raise_gc_threshold
from formtree.graph import LayoutGraph
from formtree.limits import Limits
from formtree.privacy import disable_telemetry
from formtree.structure import PageStructure, StructuredPage
from formtree.templates.template import Template

if TYPE_CHECKING:
    from model_serving.predictor import Predictor
    from workers.reader import PageReader
    from workers.templates.known_forms import KnownForms

_known_forms: Callable[[], "KnownForms"]


@contextmanager
def helper_processes(count: int = 1) -> Iterator[ProcessPoolExecutor]:
    """Start processes, and kill them at the end. They hold nothing that is worth waiting for."""
    others = set(multiprocessing.active_children())
    with ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _serve_parent) as executor:
        for _ in range(count):
            executor.submit(os.getpid)  # each of the first tasks starts one
        own = set(multiprocessing.active_children()) - others
        try:
            yield executor
        finally:
            for process in own:
                process.kill()


def _serve_parent() -> None:
    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    disable_telemetry()
    raise_gc_threshold()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent handles Ctrl-C
    threading.Thread(target=end_with_parent, daemon=True).start()
    os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")  # the other processes need the cores too


@lru_cache(maxsize=1)
def _predictor(model: str, device: str | None, threads: int | None) -> "Predictor":
    with importing_without_gc():
        from model_serving.predictor import Predictor

        return Predictor.load(model, device, threads)


def load_model(model: str, device: str | None, threads: int | None) -> None:
    _predictor(model, device, threads)


def predict(model: str, device: str | None, threads: int | None, graph: LayoutGraph) -> PageStructure:
    return _predictor(model, device, threads).predict(graph)


@lru_cache(maxsize=1)
def page_reader(ocr: str, limits: Limits, threads: int) -> "PageReader":
    with importing_without_gc():
        from workers.reader import PageReader

        return PageReader(ocr, limits, threads)


def load_reader(ocr: str, limits: Limits, threads: int) -> None:
    page_reader(ocr, limits, threads)


def use_forms(
    ocr: str, limits: Limits, threads: int, templates: Mapping[str, Template], handwriting: bool
) -> None:
    """Take the known forms for the calls of `read_page` that follow."""
    from workers.templates.known_forms import KnownForms

    # They are loaded for the first page, so that it gets the error if they cannot be.
    global _known_forms
    _known_forms = cache(
        lambda: KnownForms(templates, page_reader(ocr, limits, threads), limits, handwriting)
    )


def read_page(
    path: Path, thumbnail_size: int | None, number: int
) -> LayoutGraph | StructuredPage | PageError:
    from workers.file_graphs import page_graph

    return page_graph(_known_forms(), path, number, thumbnail_size)
