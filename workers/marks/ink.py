"""Finds marks that are neither words nor rules, such as signatures and stamps."""

from collections.abc import Iterable

from formtree.geometry import Box
from workers.imaging.pixels import Mask, components, rectangle, window
from workers.opencv import cv2


def wipe(strokes: Mask, boxes: Iterable[Box], type_height: float) -> Mask:
    left = strokes.copy()
    for box in boxes:
        left[window(box, 0.1 * type_height + 1)] = 0
    return left


def find_ink(unread: Mask, type_height: float) -> list[Box]:
    gathered = cv2.morphologyEx(unread, cv2.MORPH_CLOSE, rectangle(0.8 * type_height, 0.4 * type_height))
    return [
        box
        for box in components(gathered)
        # Specks and the stubs of rules are not marks.
        if min(box.width, box.height) > 0.35 * type_height
        and cv2.countNonZero(unread[window(box)]) > 0.08 * type_height**2
    ]
