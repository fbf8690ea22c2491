"""Finds the glyphs of a text layer that a viewer shows, by drawing the page with them and without them."""

from collections.abc import Callable, Sequence
from itertools import compress

import numpy as np
import pypdfium2.raw as pdfium_c

from formtree.geometry import enclose
from workers.formats.pdf.text import TextObject
from workers.imaging.pixels import Grey, window
from workers.opencv import cv2
from workers.text.glyphs import Glyph, GlyphIndex

_VISIBLE = 20  # grey levels
_OVERLAID = 0.3  # type heights that two texts must share, both across and down
_MOST_LAYERS = 3
_TYPE_HEIGHT = 20  # pixels, roughly


def show(objects: Sequence[TextObject], is_shown: bool) -> None:
    for source in objects:
        for handle in (source.handle, *source.copies):
            pdfium_c.FPDFPageObj_SetIsActive(handle, is_shown)


def drop_unseen_glyphs(objects: Sequence[TextObject], whole: Grey, render: Callable[[], Grey]) -> Grey:
    """Keep only the glyphs that change a pixel, hide all objects, and return the page without them.

    The others are another program's OCR, or lie under a redaction or under the patch of a PDF editor.
    """
    # New text on a patch changes the pixels of the old text's place too, so the lower text goes first.
    before, layers = whole, _layers(objects)
    for depth, layer in enumerate(layers, 1):
        show(layer, False)
        after = render()
        changed = cv2.absdiff(before, after) > _VISIBLE
        above = GlyphIndex([source.glyphs for upper in layers[depth:] for source in upper], _TYPE_HEIGHT)
        for source in layer:
            is_seen = [_shows(glyph, changed) and not _is_redrawn(glyph, above) for glyph in source.glyphs]
            following = zip(source.glyphs[1:], is_seen, strict=False)
            source.after_gaps = {glyph.box for glyph, follows_seen in following if not follows_seen}
            source.glyphs = list(compress(source.glyphs, is_seen))
        before = after
    return before


def _layers(objects: Sequence[TextObject]) -> list[list[TextObject]]:
    """Split the objects such that one which lies under another is in an earlier layer."""
    ordered = sorted(objects, key=lambda source: source.order)
    boxes = np.array([enclose(glyph.box for glyph in source.glyphs) for source in ordered])
    heights = (boxes[:, 2:] - boxes[:, :2]).min(1)
    depths = np.zeros(len(ordered), int)
    for index in reversed(range(len(ordered) - 1)):
        later = boxes[index + 1 :]
        shared = np.minimum(later[:, 2:], boxes[index, 2:]) - np.maximum(later[:, :2], boxes[index, :2])
        side = np.minimum(heights[index + 1 :], heights[index])
        over = (shared > _OVERLAID * side[:, None]).all(1)
        depths[index] = min(_MOST_LAYERS - 1, depths[index + 1 :][over].max(initial=-1) + 1)
    return [[ordered[at] for at in np.flatnonzero(depths == depth)] for depth in np.unique(depths)[::-1]]


def _shows(glyph: Glyph, changed: Grey) -> bool:
    # An accent has no width of its own.
    return bool(changed[window(glyph.box, 0 if min(glyph.box.width, glyph.box.height) > 3 else 3)].any())


def _is_redrawn(glyph: Glyph, above: GlyphIndex) -> bool:
    """Return whether the glyph is drawn again in nearly its place, as for a shadow or for bold type."""
    return bool(above) and any(
        other.text == glyph.text and other.box.overlap_x(glyph.box) > 0.6 * glyph.box.width
        for other in above.over(glyph.box)
    )
