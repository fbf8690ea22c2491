"""Measures what hundreds of known forms cost a scan that is a copy of none, and whether copies are found.

The templates are the print of pages of `forms/train`. The other scans are FUNSD's training pages.
"""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import psutil
from PIL import Image

from benchmarks.options import Data
from benchmarks.set_up import scratch_folder
from benchmarks.timing import seconds, timed
from formtree.limits import Limits
from formtree.templates.template import Template, TemplatePage
from model_training.generated.scanner import OFFICE_SCANNER
from model_training.generated.seeded_random import SeededRandom
from workers.formats.files import count_pages
from workers.imaging.pixels import resize
from workers.reader import PageReader
from workers.templates.canvas import Canvas, decode_picture, encode_picture
from workers.templates.known_forms import KnownForms, upright_picture

_FEWEST_WORDS = 60


def _templates(reader: PageReader, folder: Path) -> Iterator[Template]:
    for path in sorted(folder.glob("*/*.pdf")):
        for number in range(1, min(count_pages(path, Limits()), 2) + 1):
            if len((page := reader.read(path, number)).words) >= _FEWEST_WORDS:
                picture = resize(upright_picture(path, page, Limits()), *Canvas.of(page)[:2])
                yield Template(f"{path} {number}", (TemplatePage(page, (), encode_picture(picture)),))


def main(data: Data, forms: int = 300, pages: int = 20) -> None:
    reader = PageReader()
    templates = {each.key: each for each in islice(_templates(reader, data / "forms/train"), forms)}
    first, *scans = sorted((data / "funsd/training_data/images").iterdir())[: pages + 1]
    none, many = KnownForms({}, reader, Limits()), KnownForms(templates, reader, Limits())
    none.read(first, 1)
    before = psutil.Process().memory_info().rss
    timed("first", many.read, first, 1)
    megabytes = (psutil.Process().memory_info().rss - before) / 2**20
    print(
        f"{len(templates)} templates: the first scan takes {seconds['first']:.1f} s and {megabytes:.0f} MB."
    )
    taken = 0
    for at, scan in enumerate(scans):
        # They take turns at going first, which is slower.
        for name, known in [("none", none), ("many", many)][:: -1 if at % 2 else 1]:
            taken += bool(timed(name, known.read, scan, 1).copy)
    print(f"A scan of no known form takes {seconds['many'] / seconds['none']:.3f} times as long as without.")
    print(f"{taken} of {len(scans)} such scans were taken for a copy.")
    chosen, found = list(templates.values())[:: max(len(templates) // pages, 1)], 0
    with scratch_folder() as folder:
        for seed, template in enumerate(chosen):
            scanned = OFFICE_SCANNER.scan(decode_picture(template.pages[0].picture), SeededRandom(seed))
            Image.fromarray(scanned).save(folder / "scan.png")
            copy = many.read(folder / "scan.png", 1).copy
            found += bool(copy and copy.template == template.key)
    print(f"{found} of {len(chosen)} scans of the forms got their own template.")
