"""Carries annotations over to the words that our own reader finds on the same page."""

from contextlib import closing
from dataclasses import replace
from pathlib import Path

import numpy as np

from formtree.geometry import Box, enclose
from formtree.limits import Limits
from formtree.page import Line, Page
from model_training.data.labelled import LabelledPage
from model_training.data.placing import Placed, placed_lines, with_lines
from workers.formats.files import open_file
from workers.imaging.papers import flattening
from workers.imaging.transform import PageTransform
from workers.opencv import cv2


def straightened(labelled: LabelledPage, image: Path, read: Page) -> LabelledPage:
    """Move the annotated words to where they lie after the reader has straightened the image."""
    if not (read.rotation or read.skew or read.corners):
        return labelled
    with closing(open_file(image, Limits())) as file:
        picture, scale = file.picture(read.number)
    canvas = round(read.width * scale), round(read.height * scale)
    matrix, size = flattening(read.corners, np.asarray(picture)) if read.corners else (None, picture.size)
    transform = PageTransform(size, canvas, read.rotation // 90, read.skew)

    def moved(box: Box) -> Box:
        in_pixels = Box(*(at * side for at, side in zip(box, picture.size * 2, strict=True)))
        if matrix is not None:
            in_pixels = Box(
                *cv2.perspectiveTransform(np.reshape(in_pixels, (2, 1, 2)), matrix).ravel().tolist()
            )
        return Box(*(at / side for at, side in zip(transform.move_box(in_pixels), canvas * 2, strict=True)))

    lines = (Line(tuple(replace(w, box=moved(w.box)) for w in line.words)) for line in labelled.page.lines)
    return replace(labelled, page=replace(labelled.page, lines=tuple(lines)))


def align(labelled: LabelledPage, read: Page) -> LabelledPage:
    """Label the words of `read`. Each joins the annotated line that covers most of it, or becomes `other`."""
    annotated: dict[tuple[int, int], list[Placed]] = {}
    for item in (item for line in placed_lines(labelled) for item in line):
        annotated.setdefault((item.entity, item.line), []).append(item)
    owners = list(annotated)
    boxes = np.array([enclose(item.word.box for item in line) for line in annotated.values()]).reshape(-1, 4)
    areas = (boxes[:, 2:] - boxes[:, :2]).prod(1)

    lines = []
    spare = len(labelled.structure.entities)
    for line in read.lines:
        placed = []
        for word in line.words:
            shared = np.minimum(boxes[:, 2:], word.box[2:]) - np.maximum(boxes[:, :2], word.box[:2])
            cover = shared.clip(min=0).prod(1) / max(word.box.width * word.box.height, 1e-9)
            if cover.max(initial=0) > 0.15:
                # Where two lines cover it alike, the smaller one fits better.
                placed.append(Placed(word, *owners[(cover - areas).argmax()]))
                spare += 1
            else:
                placed.append(Placed(word, spare, 0))
        lines.append(placed)
        spare += 1
    return with_lines(replace(labelled, page=read), lines)
