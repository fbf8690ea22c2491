"""Compares what each further page costs in `extract` and in stock OCR alone.

A short run is subtracted from a longer one, which leaves out what a run does only once. The two programs take
turns, because a machine's speed drifts.
"""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from benchmarks.options import Funsd
from benchmarks.speed.costs import Cost, extract, stock
from benchmarks.speed.stock_ocr import load_rapidocr

_FIRST_PAGES = 10


def _core_seconds(measure: Callable[[list[Path]], Cost], images: list[Path]) -> float:
    """Return the clock's seconds for each page after the first few, times the number of cores."""
    short, long = (len(some) / measure(some).pages_per_second for some in (images[:_FIRST_PAGES], images))
    return len(os.sched_getaffinity(0)) * (long - short) / (len(images) - _FIRST_PAGES)


def main(funsd: Funsd, rounds: int = 3) -> None:
    images = sorted((funsd.resolve() / "images").iterdir())
    theirs, ours = [], []
    for _ in range(rounds):
        theirs.append(_core_seconds(partial(stock, load_rapidocr), images))
        ours.append(_core_seconds(extract, images))
        print(
            f"RapidOCR {theirs[-1]:.2f} s, extract {ours[-1]:.2f} s: {ours[-1] / theirs[-1]:.3f}", flush=True
        )
    print(f"All rounds: {sum(ours) / sum(theirs):.3f}")
