"""Builds the layout graph and reading order of the GraphLayoutLM paper, sections 3.2 and 3.3."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from formtree.geometry import Box
from formtree.graph import LayoutGraph, Relation
from formtree.page import Page

# In heights of the smaller line: how far below a line the next one of its paragraph may start.
_PARAGRAPH_GAP = 0.6
_PARAGRAPH_HEIGHT_RATIO = 1.6


def build_graph(page: Page) -> LayoutGraph:
    boxes = [line.box for line in page.lines]
    # Ties are settled by content, so the order in which OCR listed the lines cannot matter.
    canonical = sorted(range(len(boxes)), key=lambda index: (boxes[index], page.lines[index].text))
    paragraphs = [_by_rows(lines, boxes) for lines in _paragraphs(canonical, boxes, page.rules)]
    children = {paragraph[0]: paragraph[1:] for paragraph in paragraphs}
    heads = _by_rows([index for index in canonical if index in children], boxes)

    relations = np.zeros((len(boxes), len(boxes)), dtype=np.uint8)
    _link_siblings(relations, heads, boxes)
    for head, lines in children.items():
        relations[head, lines] = Relation.CHILD
        relations[lines, head] = Relation.PARENT
        _link_siblings(relations, lines, boxes)
    np.fill_diagonal(relations, Relation.SELF)
    order = tuple(line for head in heads for line in (head, *children[head]))
    return LayoutGraph(page, order, relations)


def _paragraphs(lines: Sequence[int], boxes: Sequence[Box], rules: Sequence[Box]) -> list[list[int]]:
    """Group lines of one size that stand closely under each other, with no rule between."""
    if not lines:
        return []
    x0, y0, x1, y1 = np.array([boxes[line] for line in lines]).T
    height, middle = y1 - y0, (y0 + y1) / 2
    level_rules = np.array([rule for rule in rules if rule.width > rule.height]).reshape(-1, 4)
    rule_y = (level_rules[:, 1] + level_rules[:, 3]) / 2
    paragraph_of = np.arange(len(lines))
    for upper in range(len(lines)):
        smaller = np.minimum(height, height[upper])
        close_below = (
            (middle > y1[upper])
            & (y0 - y1[upper] < _PARAGRAPH_GAP * smaller)
            & (np.minimum(x1, x1[upper]) > np.maximum(x0, x0[upper]))
            & (np.maximum(height, height[upper]) < _PARAGRAPH_HEIGHT_RATIO * smaller)
        )
        if not close_below.any():
            continue
        centre = (x0[upper] + x1[upper]) / 2
        under = (level_rules[:, 0] < centre) & (level_rules[:, 2] > centre) & (rule_y > middle[upper])
        for lower in np.flatnonzero(close_below & (middle < rule_y[under].min(initial=np.inf))):
            paragraph_of[paragraph_of == paragraph_of[lower]] = paragraph_of[upper]
    paragraphs = defaultdict(list)
    for line, paragraph in zip(lines, paragraph_of.tolist(), strict=True):
        paragraphs[paragraph].append(line)
    return list(paragraphs.values())


def _by_rows(lines: Sequence[int], boxes: Sequence[Box]) -> list[int]:
    """Sort lines from top to bottom, and from left to right where they are at about the same height."""
    rows: list[list[int]] = []
    for line in sorted(lines, key=lambda index: boxes[index].center_y):
        if rows and _level(boxes[rows[-1][0]], boxes[line]):
            rows[-1].append(line)
        else:
            rows.append([line])
    return [line for row in rows for line in sorted(row, key=lambda index: boxes[index].x0)]


def _level(first: Box, second: Box) -> bool:
    return abs(first.center_y - second.center_y) < min(first.height, second.height) / 2


def _link_siblings(relations: NDArray[np.uint8], siblings: Sequence[int], boxes: Sequence[Box]) -> None:
    """Add the edges of the paper's equation 5 and their inverses. Reading order settles ties."""
    if len(siblings) < 2:
        return
    x0, y0, x1, y1 = np.array([boxes[line] for line in siblings]).T
    edges = np.zeros((len(siblings), len(siblings)), dtype=np.uint8)
    directions = (
        (x0, x1, y0 + y1, Relation.BELOW, Relation.ABOVE),
        (y0, y1, x0 + x1, Relation.RIGHT, Relation.LEFT),
    )
    for start, end, along, after, before in directions:
        centre = (start + end)[:, None] / 2
        spans = (start <= centre) & (centre <= end)
        rank = along.argsort(kind="stable").argsort()
        forward = (spans | spans.T) & (rank > rank[:, None])
        edges[forward] = after
        edges[forward.T] = before
    relations[np.ix_(siblings, siblings)] = edges
