"""Compares `extract` on copies of known forms with stock OCR alone, on the same pages, in one run.

The forms are discovered from the scans in the folder FIRST. Those in LATER, of one page each, are timed.
"""

from pathlib import Path

from benchmarks.speed.costs import HEADINGS, extract, stock
from benchmarks.speed.stock_ocr import load_rapidocr


def main(first: Path, later: Path) -> None:
    scans = sorted(later.resolve().iterdir())
    ours = extract(scans, before=[("extract", first.resolve()), ("types", "discover")])
    theirs = stock(load_rapidocr, scans)
    print(f"| {len(scans)} copies | {HEADINGS}")
    print(theirs.row("RapidOCR, defaults"), ours.row("extract"), ours.against(theirs), sep="\n")
