"""Measures the page reader's accuracy and cost.

python -m benchmarks.reading ocr FUNSD/testing_data [--pages 50]    against RapidOCR's defaults
python -m benchmarks.reading length                                 a 300-page PDF against a 30-page one
"""

import argparse
import json
import multiprocessing
import resource
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path

import numpy as np
from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from benchmarks.stock import load_rapidocr
from formtree.limits import Limits
from workers.formats.files import count_pages
from workers.reader import PageReader

Words = Callable[[Path], list[str]]


def stock_rapidocr() -> Words:
    engine = load_rapidocr(threads=1)
    return lambda path: " ".join(engine(path).txts or ()).split()


def ours(ocr: str) -> Words:
    reader = PageReader(ocr)
    return lambda path: [word.text for word in reader.read(path, 1).words]


def compare_engines(data: Path, count: int) -> None:
    """Print each engine's CPU time, and its F1 over each page's bag of case-folded words."""
    images = sorted((data / "images").glob("*.png"))[:count]
    engines = {
        "RapidOCR, defaults": stock_rapidocr(),
        **{o: ours(o) for o in ("rapidocr-reference", "rapidocr")},
    }
    right, total, seconds = Counter[str](), Counter[str](), dict.fromkeys(engines, 0.0)
    # The engines take turns on each page, so that other load on the machine affects them alike.
    for image in images:
        form = json.loads((data / "annotations" / f"{image.stem}.json").read_bytes())["form"]
        gold = Counter(
            word["text"].casefold() for one in form for word in one["words"] if word["text"].strip()
        )
        for name, read in engines.items():
            start = time.process_time()
            found = Counter(word.casefold() for word in read(image))
            seconds[name] += time.process_time() - start
            right[name] += (gold & found).total()
            total[name] += gold.total() + found.total()
    print(f"| {len(images)} pages | Word F1 | CPU s/page | Ratio |\n|---|---|---|---|")
    for name, spent in seconds.items():
        ratio = spent / seconds["RapidOCR, defaults"]
        print(f"| {name} | {2 * right[name] / total[name]:.3f} | {spent / len(images):.2f} | {ratio:.2f} |")


def write_statement(path: Path, pages: int) -> None:
    """Write a PDF with another picture on each page, to show whether the reader keeps pages in memory."""
    canvas = Canvas(str(path))
    random = np.random.default_rng(0)
    for page in range(pages):
        picture = Image.fromarray(random.integers(245, 255, (500, 500), np.uint8))
        canvas.drawImage(ImageReader(picture), 420, 700, 100, 100)
        for row in range(30):
            canvas.drawString(60, 680 - 20 * row, f"Order {page * 30 + row}: brass hinges and screws")
            canvas.drawRightString(520, 680 - 20 * row, f"{random.uniform(1, 900):.2f}")
        canvas.showPage()
    canvas.save()


def read_whole(path: Path) -> tuple[float, float]:
    """Read every page, and return the CPU seconds and peak megabytes. Call it in a process of its own."""
    reader = PageReader()
    start = time.process_time()
    for number in range(1, count_pages(path, Limits()) + 1):
        reader.read(path, number)
    return time.process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def compare_lengths() -> None:
    print("| Pages | CPU s | Peak MB |\n|---|---|---|")
    # A forked process would start with its parent's peak.
    with (
        tempfile.TemporaryDirectory() as folder,
        multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool,
    ):
        for pages in (30, 300):
            path = Path(folder, f"{pages}.pdf")
            pool.apply(write_statement, (path, pages))
            seconds, megabytes = pool.apply(read_whole, (path,))
            print(f"| {pages} | {seconds:.1f} | {megabytes:.0f} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    ocr = commands.add_parser("ocr")
    ocr.add_argument("data", type=Path, help="a folder with FUNSD's images/ and annotations/")
    ocr.add_argument("--pages", type=int, default=50)
    commands.add_parser("length")
    arguments = parser.parse_args()
    if arguments.command == "ocr":
        compare_engines(arguments.data, arguments.pages)
    else:
        compare_lengths()


if __name__ == "__main__":
    main()
