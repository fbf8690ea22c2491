"""Runs the model in a child process, which loads it while the parent reads the first page."""

import atexit
import importlib
import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor
from functools import lru_cache
from typing import TYPE_CHECKING

from formtree.gc_tuning import importing_without_gc, raise_gc_threshold
from formtree.graph import LayoutGraph
from formtree.privacy import disable_telemetry
from formtree.structure import PageStructure

if TYPE_CHECKING:
    from model_serving.predictor import Predictor


def helper_process() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), initializer=_serve_parent)


def _serve_parent() -> None:
    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    disable_telemetry()
    raise_gc_threshold()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent handles Ctrl-C
    threading.Thread(target=end_with_parent, daemon=True).start()
    atexit.register(os._exit, 0)  # skip clean-up, which the parent would wait for
    os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")  # the parent needs the cores too
    with importing_without_gc():
        importlib.import_module("model_serving.predictor")


@lru_cache(maxsize=1)
def _predictor(model: str, device: str | None, threads: int | None) -> "Predictor":
    from model_serving.predictor import Predictor

    return Predictor.load(model, device, threads)


def load(model: str, device: str | None, threads: int | None) -> None:
    _predictor(model, device, threads)


def predict(model: str, device: str | None, threads: int | None, graph: LayoutGraph) -> PageStructure:
    return _predictor(model, device, threads).predict(graph)
