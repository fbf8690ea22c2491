"""The small square picture of a page that LayoutLMv3 reads beside its words."""

from dataclasses import replace

import numpy as np
from PIL import Image

from formtree.geometry import WHOLE_PAGE, Box
from formtree.graph import LayoutGraph


def with_thumbnail(
    graph: LayoutGraph, upright: Image.Image, size: int, frame: Box = WHOLE_PAGE
) -> LayoutGraph:
    """`frame` is where the image lies on the page; training moves pages about."""
    square = Image.new("RGB", (size, size), "white")
    fitted = upright.convert("RGB").resize((round(frame.width * size), round(frame.height * size)))
    square.paste(fitted, (round(frame.x0 * size), round(frame.y0 * size)))
    return replace(graph, image=np.asarray(square))
