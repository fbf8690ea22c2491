"""Compares the whole pipeline with stock OCR alone, on the same pages and cores, in one run."""

from functools import partial

from benchmarks.known import known_fields
from benchmarks.options import Funsd, Only, is_chosen
from benchmarks.set_up import scratch_folder
from benchmarks.speed.costs import HEADINGS, Cost, extract, stock
from benchmarks.speed.stock_ocr import load_easyocr, load_rapidocr
from model_training.datasets import read_dataset
from tests import papers

GENERATED_PAGES = 100
OURS, PINNED = "(c) extract", "extract, pinned to one core"
SCANS, TEXT_PDFS = "generated pages as scans", "generated pages as text PDFs"


def extract_generated(scanned: bool) -> Cost:
    documents = (papers.generated(number) for number in range(10 * GENERATED_PAGES))
    pdfs = [document.pdf() for document in documents if len(document.pages) == 1][:GENERATED_PAGES]
    with scratch_folder() as folder:
        files = [folder / str(number) for number in range(len(pdfs))]
        for file, pdf in zip(files, pdfs, strict=True):
            file.write_bytes(papers.scan(pdf, dpi=200) if scanned else pdf)
        return extract(files)


def print_ratios(costs: dict[str, Cost]) -> None:
    if ours := costs.get(OURS):
        for name, cost in costs.items():
            if "OCR" in name:
                print(f"(c) against {name}: {ours.against(cost)}")
        around = ours.cpu - ours.cpu_by_role["workers"] - ours.cpu_by_role["model"]
        print(f"Prefect, Ray and the driver, which validates and stores: {around / ours.cpu:.1%} of (c)")
        print(f"The driver alone: {1000 * ours.cpu_by_role['driver']:.0f} ms a page")
    for faster, slower in ((OURS, PINNED), (TEXT_PDFS, SCANS)):
        if faster in costs and slower in costs:
            ratio = costs[faster].pages_per_second / costs[slower].pages_per_second
            print(f"Pages a second, {faster} over {slower}: {ratio:.2f}")


def main(funsd: Funsd, pages: int = 50, only: Only = None) -> None:
    labelled = read_dataset(funsd.resolve())[:pages]
    images, gold = [page.image for page in labelled if page.image], known_fields(labelled)
    rows = {
        "(a) EasyOCR, defaults": partial(stock, load_easyocr, images),
        "(b) RapidOCR, defaults": partial(stock, load_rapidocr, images),
        "RapidOCR, one thread": partial(stock, partial(load_rapidocr, 1), images),
        OURS: partial(extract, images, gold),
        PINNED: partial(extract, images, gold, pinned=True),
        SCANS: partial(extract_generated, scanned=True),
        TEXT_PDFS: partial(extract_generated, scanned=False),
    }
    print(f"| {len(images)} pages | {HEADINGS}")
    costs = {}
    for name, measure in rows.items():
        if is_chosen(name, only):
            costs[name] = measure()
            print(costs[name].row(name), flush=True)
    print_ratios(costs)
