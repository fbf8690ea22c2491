"""Detects the lines in many small patches of a page at once. The detector's time grows with its picture."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from formtree.geometry import Box
from workers.imaging.pixels import WHITE, Grey, Quad, resize, window
from workers.ocr.engine import OcrEngine

# OpenVINO builds kernels for each new size of picture, so there are few sizes.
_LEAST_WIDTH, _WIDTH_STEP, _HEIGHT_STEP = 640, 320, 96
_GAP = 24  # so that no line runs on into the next patch; a third of it is enough between rows


class Patch(NamedTuple):
    picture: Grey
    left: int
    top: int


def detect_in_patches(engine: OcrEngine, patches: Sequence[Patch], scale: float) -> list[Quad]:
    """Return the lines in the page's pixels. The patches are scaled, and packed side by side in rows."""
    if not patches:
        return []
    patches = sorted(patches, key=lambda patch: -len(patch.picture))
    pictures = [
        resize(each.picture, *(scale * side for side in each.picture.shape[::-1])) for each in patches
    ]
    width = _rounded_up(max(_LEAST_WIDTH, *(picture.shape[1] for picture in pictures)), _WIDTH_STEP)
    places, x, top, bottom = [], 0, 0, 0
    for picture in pictures:
        if x + picture.shape[1] > width:
            x, top = 0, bottom + _GAP // 3
        places.append(Box(x, top, x + picture.shape[1], top + len(picture)))
        x, bottom = x + picture.shape[1] + _GAP, max(bottom, top + len(picture))
    packed = np.full((_rounded_up(bottom, _HEIGHT_STEP), width), WHITE, np.uint8)
    for picture, place in zip(pictures, places, strict=True):
        packed[window(place)] = picture
    quads = []
    for quad in engine.detect(packed):
        (x0, y0), (x1, y1) = quad.min(axis=0), quad.max(axis=0)
        for patch, place in zip(patches, places, strict=True):
            if place.x0 < x1 - _GAP / 2 and x0 + _GAP / 2 < place.x1 and place.y0 <= (y0 + y1) / 2 < place.y1:
                own = quad.clip((place.x0, -np.inf), (place.x1, np.inf)) - place[:2]
                quads.append((own / scale + (patch.left, patch.top)).astype(np.float32))
    return quads


def detect_again(
    engine: OcrEngine, image: Grey, quads: Sequence[Quad], shapes: Sequence[Box], scale: float
) -> list[Quad]:
    """Return the lines, with those in the rows of these shapes detected anew."""
    is_new, is_shown = np.zeros((2, len(image)), bool)
    for shape in shapes:
        is_new[window(shape, shape.height / 2)[0]] = is_shown[window(shape, 2 * shape.height)[0]] = True
    bands = np.flatnonzero(np.diff(is_shown, prepend=False, append=False)).reshape(-1, 2).tolist()
    found = detect_in_patches(engine, [Patch(image[top:bottom], 0, top) for top, bottom in bands], scale)

    def is_anew(quad: Quad) -> bool:
        """A line that runs down the page is cut by the bands."""
        width, height = np.ptp(quad, axis=0)
        return bool(height < 2 * width and is_new[int(np.clip(quad[:, 1].mean(), 0, len(image) - 1))])

    kept = [quad for quad in quads if not is_anew(quad)]
    return kept + [quad for quad in found if is_anew(quad)]


def _rounded_up(size: int, step: int) -> int:
    return size + -size % step
