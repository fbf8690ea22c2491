"""Draws a PDF page as pixels."""

import math
from contextlib import closing

import numpy as np
import pypdfium2 as pdfium

from formtree.errors import PageError
from workers.imaging.pixels import Grey

_LONGEST_SIDE = 30_000


def scale_for(page: pdfium.PdfPage, pixels: float) -> float:
    """Return the pixels per point that give the page this many pixels. Scans state arbitrary page sizes."""
    width, height = page.get_size()
    if min(width, height) <= 0:
        raise PageError("The page is damaged: it has no area.")
    return float(min(math.sqrt(pixels / (width * height)), _LONGEST_SIDE / max(width, height)))


def render_grey(page: pdfium.PdfPage, scale: float) -> Grey:
    with closing(page.render(scale, grayscale=True)) as bitmap:
        return np.array(bitmap.to_numpy()).reshape(bitmap.height, bitmap.width)


def render_colour(page: pdfium.PdfPage, scale: float) -> Grey:
    with closing(page.render(scale)) as bitmap:
        return np.array(bitmap.to_pil().convert("RGB"))
