"""Draws the picture that a page's boxes refer to."""

from contextlib import closing
from dataclasses import replace
from pathlib import Path

import numpy as np
from PIL import Image

from formtree.limits import Limits
from formtree.page import Page
from workers.formats.files import open_file
from workers.imaging.papers import flatten
from workers.imaging.transform import PageTransform


def render_upright(path: Path, page: Page, limits: Limits | None = None) -> Image.Image:
    """Return the page in colour, flattened, turned and levelled as it was when it was read."""
    with closing(open_file(path, limits or Limits())) as file:
        picture, scale = file.picture(page.number)
    image = flatten(np.asarray(picture), page.corners) if page.corners else np.asarray(picture)
    transform = PageTransform.of(image, page.rotation // 90, page.skew)
    if page.skew:
        transform = replace(transform, canvas=(round(page.width * scale), round(page.height * scale)))
    return Image.fromarray(transform.move_image(image))
