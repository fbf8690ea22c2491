"""Takes the print off an aligned copy, and groups the ink that is left into marks."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from formtree.geometry import Box, enclose
from workers.imaging.pixels import WHITE, Grey, Mask, components, keep_straight, rectangle, window
from workers.marks.codes import read_codes
from workers.opencv import cv2
from workers.templates.canvas import Canvas, darkness_of

_PRINT, _INK = 45, 70  # the darkness from which a pixel is one or the other
_PALE = 110  # the darkness of a watermark, at most
_BLACK = 90  # as a shade of grey
_WORD_GAP = 0.42  # in the height of the writing
_TALLEST, _LOWEST_CODE = 7, 1.3  # in type heights
_MOST_STROKES = 3000
_FEWEST_GAPS, _SHORTEST_STRIKE = 8, 2.5  # in columns of pixels, and in heights of the line


@dataclass(frozen=True, slots=True)
class Mark:
    """A written word, or anything else that stands together. Its box is in the canvas's pixels."""

    box: Box
    strokes: tuple[int, ...] = ()  # labels in `Writing.labels`
    word: int | None = None  # the index in `Page.words` of the word that OCR has read there


class PrintedForm:
    """The print of a template's page, prepared to be taken off its copies."""

    def __init__(self, picture: Grey, canvas: Canvas) -> None:
        self.canvas, self.has_codes = canvas, bool(read_codes(picture))
        self.darkness = darkness_of(picture, canvas.type_height)
        # Writing shows through the broad, pale strokes of a watermark, so they count as shading.
        is_pale = (self.darkness > _PRINT / 2) & (cv2.dilate(self.darkness, rectangle(7, 7)) < _PALE)
        broad = keep_straight(is_pale.astype(np.uint8), 0.2 * canvas.type_height, 0.2 * canvas.type_height)
        self.watermark = cv2.dilate(self.darkness * broad, rectangle(7, 7))
        # Solid bands have no darkness, because they count as shading too.
        mask = ((cv2.subtract(self.darkness, self.watermark) > _PRINT) | (picture < _BLACK)).astype(np.uint8)
        self.distance = cv2.distanceTransform(1 - mask, cv2.DIST_L1, 3, dstType=cv2.CV_8U)


class Writing:
    """What a filler has added to one copy."""

    def __init__(self, aligned: Grey, form: PrintedForm) -> None:
        self.aligned, self.form, unit = aligned, form, form.canvas.type_height
        self.darkness = cv2.subtract(darkness_of(aligned, unit), form.watermark)
        is_ink = self.darkness > _INK
        self._margin = _margin_of(is_ink, form.distance)
        self.mask = (is_ink & (form.distance > self._margin)).astype(np.uint8)
        # Punched holes, black bars and the sheet's edge.
        is_black = ((aligned[::2, ::2] < _BLACK) & (form.distance[::2, ::2] > 0)).astype(np.uint8)
        halved = components(keep_straight(is_black, 0.3 * unit, 0.3 * unit))
        self.blots = [Box(*(2 * edge for edge in box)) for box in halved if box.width > 0.6 * unit]
        for blot in (each for each in self.blots if each.width * each.height < 40 * unit**2):
            self.mask[window(blot, 0.3 * unit)] = 0
        # A stroke that crosses a rule or a caption goes on within it.
        bridge = 2 * self._margin + 0.2 * unit
        bridged: Mask = cv2.morphologyEx(self.mask, cv2.MORPH_CLOSE, rectangle(1, bridge))
        bridged |= cv2.morphologyEx(self.mask, cv2.MORPH_CLOSE, rectangle(bridge - 2, 1))
        bridged &= is_ink
        count, self.labels = cv2.connectedComponents(bridged, connectivity=8)
        rows, columns = np.divmod(np.flatnonzero(bridged > 0), bridged.shape[1])
        owners = self.labels[rows, columns]
        stats = _stroke_stats(owners, rows, columns, count)
        # Slivers beside the print come from a bolder scan.
        clear = np.bincount(owners[form.distance[rows, columns] > self._margin + 2], minlength=count)
        is_stroke = (clear >= 5) & (stats[:, 4] >= 0.02 * unit**2)
        # The edge of the sheet, and the pieces of a rule that the template's lacks, are no writing either.
        is_stroke &= (stats[:, 3] < _TALLEST * unit) & (
            stats[:, 2] < 12 * np.maximum(stats[:, 3], 0.2 * unit)
        )
        is_stroke[0] = False
        largest = np.flatnonzero(is_stroke)[np.argsort(-stats[is_stroke, 4])[:_MOST_STROKES]]
        self.marks = _marks(largest, stats, unit)

    @property
    def may_have_codes(self) -> bool:
        """Whether the print has a bar code, or the copy has ink that is more solid or taller than type."""
        tallest = max((mark.box.height for mark in self.marks), default=0)
        return (
            self.form.has_codes or bool(self.blots) or tallest > _LOWEST_CODE * self.form.canvas.type_height
        )

    def picture_of(self, marks: Sequence[Mark], box: Box, with_print: bool = False) -> Grey:
        """Return the box in black on white, without the strokes of other marks."""
        area = window(box)
        darkness = self.darkness[area]
        if not with_print:
            labels = self.labels[area]
            strokes = {stroke for mark in marks for stroke in mark.strokes}
            own = np.isin(labels, list(strokes)).astype(np.uint8)
            others = list(
                {stroke for mark in self.marks if _touches(mark.box, box) for stroke in mark.strokes}
                - strokes
            )
            is_kept = self.form.distance[area] > self._margin
            is_kept &= cv2.dilate(np.isin(labels, others).astype(np.uint8), rectangle(5, 5)) == 0
            is_kept |= cv2.dilate(own, rectangle(3, 2 * self._margin + 1)) > 0
            darkness = darkness * is_kept
        light: Grey = WHITE - darkness
        return light

    def share_inked(self, box: Box) -> float:
        """Return the share of a box's free paper that is written on."""
        area = window(box)
        free = int(np.count_nonzero(self.form.distance[area] > self._margin))
        return int(np.count_nonzero(self.mask[area])) / max(free, 12)

    def share_of_print_missing(self) -> float:
        """Return the share of the print that has no ink on this copy, as where it is cut off."""
        near_ink = cv2.dilate(self.darkness[::2, ::2], rectangle(3, 3)) > _PRINT
        is_print = self.form.darkness[::2, ::2] > _PALE
        return int(np.count_nonzero(is_print & ~near_ink)) / max(int(np.count_nonzero(is_print)), 1)

    def strikes_out(self, line: Box) -> bool:
        """Return whether a stroke runs through a line of the print, filling all gaps between some words."""
        middle = window(line._replace(y0=line.y0 + 0.3 * line.height, y1=line.y1 - 0.27 * line.height))
        gaps = np.flatnonzero((self.form.distance[middle] > max(self._margin, 1)).all(axis=0))
        is_filled = np.asarray(self.mask[middle].any(axis=0))[gaps]
        stretches = np.flatnonzero(np.diff(is_filled, prepend=False, append=False)).reshape(-1, 2)
        return any(
            end - start >= _FEWEST_GAPS and gaps[end - 1] - gaps[start] > _SHORTEST_STRIKE * line.height
            for start, end in stretches
        )

    def share_on_print(self, box: Box) -> float:
        patch = self.form.distance[window(box)]
        return float((patch == 0).mean()) if patch.size else 0.0


def _touches(first: Box, second: Box) -> bool:
    return first.overlap_x(second) > 0 and first.overlap_y(second) > 0


def _margin_of(is_ink: NDArray[np.bool_], distance: Grey) -> int:
    """Return how many pixels this copy's print reaches beyond the template's."""
    inked, whole = (
        np.bincount(each.ravel(), minlength=6)[:6] for each in (distance[is_ink], distance[::2, ::2])
    )
    shares = inked / np.maximum(4 * whole, 1)
    return next((margin for margin in (0, 1, 2) if shares[margin + 1] < shares[5] + 0.03), 3)


def _stroke_stats(
    owners: NDArray[Any], rows: NDArray[Any], columns: NDArray[Any], count: int
) -> NDArray[Any]:
    """Return each stroke's left, top, width, height and area. OpenCV would visit the blank paper too."""
    starts, ends = np.full((2, count), np.iinfo(np.int32).max, np.intp), np.zeros((2, count), np.intp)
    for start, end, places in zip(starts, ends, (columns, rows), strict=True):
        np.minimum.at(start, owners, places)
        np.maximum.at(end, owners, places + 1)
    return np.column_stack([*starts, *(ends - starts), np.bincount(owners, minlength=count)])


def _marks(strokes: NDArray[np.intp], stats: NDArray[Any], unit: float) -> list[Mark]:
    """Join the strokes that stand on one line with less than a space between them."""
    if not len(strokes):
        return []
    x0, y0, width, height = stats[strokes, :4].T.astype(np.float32)
    x1, y1 = x0 + width, y0 + height
    gap = np.maximum(x0[:, None], x0) - np.minimum(x1[:, None], x1)
    shared = np.minimum(y1[:, None], y1) - np.maximum(y0[:, None], y0)
    lower, higher = np.minimum(height[:, None], height), np.maximum(height[:, None], height)
    is_beside = (gap < _WORD_GAP * higher.clip(0.6 * unit, unit)) & (shared > 0.5 * lower)
    is_beside &= (higher < 2.5 * unit) | (lower > 0.4 * higher)
    is_dot = (gap < 0) & (shared > -0.2 * unit) & (lower < 0.25 * unit) & (higher < 2.5 * unit)
    groups = connected_components(coo_array(is_beside | is_dot), directed=False)[1]
    boxes = list(map(Box, x0.tolist(), y0.tolist(), x1.tolist(), y1.tolist()))
    members = [np.flatnonzero(groups == group).tolist() for group in range(groups.max() + 1)]
    marks = (Mark(enclose(boxes[at] for at in own), tuple(strokes[own].tolist())) for own in members)
    return list(marks)
