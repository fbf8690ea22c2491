"""Types and basic operations for grey images, and for rectangles in their pixels."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from formtree.geometry import Box
from workers.opencv import cv2

# One byte a pixel. OpenCV's stubs do not keep the element type, so neither can we.
Grey = NDArray[Any]  # 0 is black
# The corners of a line of text as (x, y) rows, clockwise from its top left.
Quad = NDArray[np.float32]
Mask = NDArray[Any]  # non-zero where set

WHITE = 255
# Pages are read at about 180 to 250 dpi, whatever they were scanned at.
WORKING_PIXELS = (3e6, 6e6)


def resize(image: Grey, width: float, height: float) -> Grey:
    size = (max(1, round(width)), max(1, round(height)))
    if size == image.shape[::-1]:
        return image
    shrinks = size[0] * size[1] < image.size
    return cv2.resize(image, size, interpolation=cv2.INTER_AREA if shrinks else cv2.INTER_CUBIC)


def shrink(image: Grey, width: float, height: float) -> Grey:
    """Resize to a much smaller size. Halving first is several times faster than averaging by a fraction."""
    while image.shape[1] >= 2 * max(width, 1) and image.shape[0] >= 2 * max(height, 1):
        rows, columns = (side // 2 for side in image.shape)
        image = resize(image[: 2 * rows, : 2 * columns], columns, rows)
    return resize(image, width, height)


def scale_into(area: float, least: float, most: float) -> float:
    """Return the factor on both sides that brings an area into a range. It is at most 2."""
    return min(2.0, math.sqrt(min(max(area, least), most) / area))


def window(box: Box, margin: float = 0.0) -> tuple[slice, slice]:
    """Return the index of the pixels under a box."""
    return (
        slice(max(0, round(box.y0 - margin)), max(0, round(box.y1 + margin))),
        slice(max(0, round(box.x0 - margin)), max(0, round(box.x1 + margin))),
    )


def components(mask: Mask) -> list[Box]:
    """Return the bounds of each connected component."""
    contours, hierarchy = cv2.findContours(mask, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    outer = (contour for index, contour in enumerate(contours) if hierarchy[0, index, 3] < 0)
    return [Box(x, y, x + width, y + height) for x, y, width, height in map(cv2.boundingRect, outer)]


def rectangle(width: float, height: float) -> Mask:
    """Return a structuring element. Its sides are odd, so that opening and closing shift nothing."""
    return cv2.getStructuringElement(cv2.MORPH_RECT, (int(width) | 1, int(height) | 1))


def keep_straight(mask: Mask, width: float, height: float) -> Mask:
    """Return the parts of a mask that a bar of this size fits into."""
    kernel = rectangle(width, height)
    kept = cv2.erode(mask, kernel, borderType=cv2.BORDER_CONSTANT, borderValue=0)
    x, y, across, down = cv2.boundingRect(kept)
    if across:  # on most pages, far less than the whole needs to grow again
        area = window(Box(x, y, x + across, y + down), max(kernel.shape))
        kept[area] = cv2.dilate(kept[area], kernel)
    return kept


def find_paper(image: Grey, type_height: float) -> Grey:
    """Return the page's background: its paper, shading and shadows, without the strokes."""
    size = max(3.0, 0.45 * type_height)
    return cv2.morphologyEx(image, cv2.MORPH_CLOSE, rectangle(size, size))


def find_strokes(image: Grey, paper: Grey, contrast: float) -> Mask:
    """Return the pixels that are darker than the paper around them by this share."""
    relative = cv2.divide(cv2.add(image, 24), cv2.add(paper, 24), scale=WHITE)
    return cv2.threshold(relative, WHITE * (1 - contrast), WHITE, cv2.THRESH_BINARY_INV)[1]
