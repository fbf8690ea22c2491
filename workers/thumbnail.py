"""Makes the small square picture of a page that LayoutLMv3 reads with its words."""

from dataclasses import replace
from pathlib import Path

import numpy as np
from PIL import Image

from formtree.geometry import WHOLE_PAGE, Box
from formtree.graph import LayoutGraph
from formtree.page import Page
from workers.graph import build_graph
from workers.render import render_upright


def with_thumbnail(
    graph: LayoutGraph, upright: Image.Image, size: int, frame: Box = WHOLE_PAGE
) -> LayoutGraph:
    """Add the picture to the graph. `frame` is where the image lies on a page that training has moved."""
    square = Image.new("RGB", (size, size), "white")
    fitted = upright.convert("RGB").resize((round(frame.width * size), round(frame.height * size)))
    square.paste(fitted, (round(frame.x0 * size), round(frame.y0 * size)))
    return replace(graph, image=np.asarray(square))


def graph_of(page: Page, path: Path, thumbnail_size: int | None) -> LayoutGraph:
    """Return the page's graph, with a picture from its file if the model reads one."""
    graph = build_graph(page)
    return with_thumbnail(graph, render_upright(path, page), thumbnail_size) if thumbnail_size else graph
