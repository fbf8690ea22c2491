"""Find the lines that describe a document's buyer, so that they are not taken for the issuer's."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol

from formtree.geometry import Box
from formtree.values.text import fold, normalize
from formtree.values.wordings import any_word

_BUYER = re.compile(rf"{any_word('parties.buyer')}(?: ?:|$)")
_ISSUER = re.compile(rf"{any_word('parties.issuer')}(?: ?:|$)")
_MOST_LINES = 8
_MOST_CAPTIONS = 8  # on one page
# In heights of the caption's line.
_LARGEST_GAP, _ALIGNED, _BESIDE = 2.5, 2.0, 8.0


class Placed(Protocol):
    """A line of text with its place in the document."""

    @property
    def text(self) -> str: ...
    @property
    def page(self) -> int: ...
    @property
    def box(self) -> Box: ...


@dataclass(frozen=True, slots=True)
class PlacedText:
    text: str
    page: int
    box: Box


def placed_lines(texts: Iterable[str | Placed]) -> list[PlacedText]:
    """Return the lines normalized. Texts that come without a place stand one below another."""
    return [
        PlacedText(normalize(line), 1, Box(0, at, 1, at + 1))
        if isinstance(line, str)
        else PlacedText(normalize(line.text), line.page, line.box)
        for at, line in enumerate(texts)
    ]


def buyer_blocks(lines: Sequence[Placed]) -> Iterator[list[int]]:
    """Yield, for each caption such as "Bill to", the indices of the lines in its block from the top down."""
    by_page: dict[int, list[int]] = defaultdict(list)
    for index, line in enumerate(lines):
        by_page[line.page].append(index)
    for indices in by_page.values():
        captions = [index for index in indices if _BUYER.match(fold(lines[index].text))]
        if captions:
            indices.sort(key=lambda index: (lines[index].box.y0, lines[index].box.x0))
        for caption in captions[:_MOST_CAPTIONS]:
            yield _block(lines, caption, indices)


def _block(lines: Sequence[Placed], caption: int, from_top: Sequence[int]) -> list[int]:
    box = lines[caption].box
    size = box.height
    # The block hangs below the caption, or below a line that starts beside it.
    beside = [
        index
        for index in from_top
        if box.y0 < lines[index].box.center_y < box.y1
        and 0 <= lines[index].box.x0 - box.x1 <= _BESIDE * size
        and not _ISSUER.match(fold(lines[index].text))
    ][:1]
    block = [caption, *beside]
    edges = [lines[index].box.x0 for index in block]
    bottom = box.y1
    for index in from_top:
        line = lines[index]
        if line.box.center_y <= box.y1:
            continue
        if line.box.y0 - bottom > _LARGEST_GAP * size or len(block) > _MOST_LINES:
            break
        if line.box.overlap_x(box) > 0 or any(abs(line.box.x0 - edge) <= _ALIGNED * size for edge in edges):
            if _ISSUER.match(fold(line.text)):
                break
            block.append(index)
            bottom = max(bottom, line.box.y1)
    return block
