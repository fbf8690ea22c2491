"""Loads the pages that the detector learns from, with the place of every box that is printed on them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as pdfium_c
from PIL import Image, ImageOps

from formtree.geometry import Box
from model_training.datasets.widgets import open_form, read_widgets
from model_training.generated import generate
from workers.imaging.pixels import Grey, Mask, components, find_paper, find_strokes, resize, window
from workers.opencv import cv2

# In pixels. Pages are kept larger than the detector sees them, so that marks are drawn finely.
TYPE_HEIGHT = 24
_PIXELS_PER_POINT = 2.5
# The type height of a page, over the median height of its letters.
_TYPE_PER_LETTER = 1.7
_LARGEST_BOX = 2.4 * TYPE_HEIGHT


@dataclass(frozen=True)
class BoxPage:
    """A page whose boxes are all empty."""

    name: str
    image: Grey
    # What the reader sees of a PDF with a text layer. A scan has none.
    without_text: Grey | None = None
    boxes: Sequence[Box] = ()
    # Places that may or may not hold a box. They are left out of the loss.
    unknown: Sequence[Box] = ()


def form_pages(form: Path) -> Iterator[BoxPage]:
    """Yield the pages of a blank fillable form."""
    for number, page in enumerate(open_form(form), 1):
        if page.get_rotation():
            continue
        scale, image, without_text = _render(page)
        frames = _find_frames(find_strokes(image, find_paper(image, TYPE_HEIGHT), 0.15))
        boxes, unknown = [], []
        for widget in read_widgets(form, page, number):
            if widget.is_check_box:
                place = Box(*(scale * at for at in widget.box))
                # A widget is seldom drawn exactly on its printed box, and some have none.
                box = next(
                    (frame for frame in frames if frame.contains(place.center_x, place.center_y)), None
                )
                if box is None:
                    unknown.append(place)
                elif box not in boxes:
                    boxes.append(box)
        # A form may print a box that only a pen can tick.
        unknown += [box for box, is_free_square in frames.items() if is_free_square and box not in boxes]
        yield BoxPage(f"{form.stem}-{number}", image, without_text, boxes, unknown)


def generated_page(seed: int, language: str | None = None) -> BoxPage:
    """Return the first page of a generated document, with its boxes emptied."""
    document = generate(seed, language=language)
    _, image, without_text = _render(pdfium.PdfDocument(document.pdf())[0])
    height, width = image.shape
    boxes = [
        Box(
            word.box.x0 * width - 1,
            word.box.y0 * height - 1,
            word.box.x1 * width + 1,
            word.box.y1 * height + 1,
        )
        for word in document.pages[0].page.words
        if word.is_check_box
    ]
    for box in boxes:
        for layer in (image, without_text):
            inside = layer[window(box, -2.6)]
            inside[:] = inside.max(initial=0)
    return BoxPage(document.pages[0].name, image, without_text, boxes)


def scanned_page(path: Path) -> BoxPage:
    """Return a scan that has no check boxes."""
    with Image.open(path) as file:
        image = np.array(ImageOps.exif_transpose(file).convert("L"))
    scale = _scale(image)
    return BoxPage(path.name, resize(image, scale * image.shape[1], scale * image.shape[0]))


def _render(page: pdfium.PdfPage) -> tuple[float, Grey, Grey]:
    """Return the pixels per point, and the page with and without its text."""

    def grey(scale: float) -> Grey:
        return np.array(page.render(scale).to_pil().convert("L"))

    scale = _PIXELS_PER_POINT * _scale(grey(_PIXELS_PER_POINT))
    whole = grey(scale)
    for text in page.get_objects([pdfium_c.FPDF_PAGEOBJ_TEXT]):
        pdfium_c.FPDFPageObj_SetIsActive(text.raw, False)
    return scale, whole, grey(scale)


def _scale(image: Grey) -> float:
    """Return the factor that brings the image's type to `TYPE_HEIGHT`."""
    shapes = components(find_strokes(image, find_paper(image, 2 * TYPE_HEIGHT), 0.3))
    heights = [box.height for box in shapes if 6 < box.height < 80 and 3 < box.width < 2 * box.height]
    return float(np.clip(TYPE_HEIGHT / (_TYPE_PER_LETTER * np.median(heights or [14])), 0.3, 1.3))


def _find_frames(strokes: Mask) -> dict[Box, bool]:
    """Return the outer bounds of each empty frame of a box's size, and whether it is a free square."""
    contours, hierarchy = cv2.findContours(strokes, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    frames = {}
    for index, contour in enumerate(contours):
        x, y, width, height = cv2.boundingRect(contour)
        hole = Box(x, y, x + width, y + height)
        if (
            hierarchy[0, index, 3] >= 0
            and 0.4 * TYPE_HEIGHT < height < _LARGEST_BOX
            and 0.7 < width / height < 1.5
            and not strokes[window(hole, -0.25 * height)].any()
        ):
            is_square = cv2.contourArea(contour) > 0.95 * (width - 1) * (height - 1)
            x, y, width, height = cv2.boundingRect(contours[hierarchy[0, index, 3]])
            if width < 1.6 * hole.width and height < 1.6 * hole.height:
                frames[Box(x, y, x + width, y + height)] = is_square
            else:
                frames[Box(hole.x0 - 1, hole.y0 - 1, hole.x1 + 1, hole.y1 + 1)] = False
    return frames
