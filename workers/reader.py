"""From one page of a file to a `Page`."""

from dataclasses import replace
from pathlib import Path
from statistics import median

import cv2
import numpy as np
from PIL import Image

from formtree.geometry import Box
from formtree.limits import Limits
from formtree.page import Line, Page, TextSource
from workers.ocr.engine import load_engine
from workers.ocr.strips import detect_lines, read_line
from workers.pixels import find_paper, find_strokes, resize, scale_into
from workers.rules import find_rules
from workers.words import Typesetter

READER_VERSION = "1"


class PageReader:
    def __init__(
        self,
        ocr: str = "rapidocr",
        limits: Limits = Limits(),
        threads: int = 1,
        straighten: bool = True,  # noqa: B008
    ) -> None:
        cv2.setNumThreads(threads)
        self._engine = load_engine(ocr, threads)

    def read(self, path: Path, number: int) -> Page:
        with Image.open(path) as file:
            file.seek(number - 1)
            scan = np.asarray(file.convert("L"))
        scale = scale_into(scan.size, 3e6, 6e6)
        image = resize(scan, scan.shape[1] * scale, scan.shape[0] * scale)
        quads = detect_lines(self._engine, image, scan.size)
        runs = [run for quad in quads if (run := read_line(self._engine, image, quad))]
        type_height = median([g.box.height for run in runs for g in run if g.is_level] or [30])
        paper = find_paper(image, type_height)
        rules = find_rules(find_strokes(image, paper, 0.15), paper, runs, type_height)
        text = Typesetter(runs, rules)
        height, width = image.shape

        def fraction(box: Box) -> Box:
            return Box(*(min(1.0, max(0.0, v / s)) for v, s in zip(box, (width, height) * 2, strict=True)))

        lines = [Line(tuple(replace(w, box=fraction(w.box)) for w in line.words)) for line in text.lines]
        return Page(
            number,
            scan.shape[1],
            scan.shape[0],
            tuple(sorted(lines, key=lambda line: (line.box.y0, line.box.x0))),
            tuple(map(fraction, rules)),
            text_source=TextSource.OCR if lines else TextSource.NONE,
        )
