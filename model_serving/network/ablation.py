"""The paper's variants of reading order and graph mask (its Tables 3 to 5)."""

import numpy as np
from numpy.typing import NDArray

from formtree.graph import LayoutGraph, Relation
from model_serving.network.config import Mask, Order

_KEPT = {
    Mask.HIERARCHY: (Relation.SELF, Relation.PARENT, Relation.CHILD),
    Mask.SIBLING: (Relation.SELF, Relation.LEFT, Relation.RIGHT, Relation.ABOVE, Relation.BELOW),
}


def ordered(graph: LayoutGraph, lines: list[int], order: Order) -> list[int]:
    """Put `lines`, which come in the graph's depth-first order, into the chosen order."""
    if order is Order.RAW:
        return sorted(lines)
    if order is Order.BREADTH_FIRST:
        return sorted(lines, key=lambda line: Relation.PARENT in graph.relations[line])
    return lines


def masked(graph: LayoutGraph, mask: Mask) -> NDArray[np.uint8]:
    if mask is Mask.NONE:
        return np.full_like(graph.relations, Relation.SELF)
    if mask is Mask.FULL:
        return graph.relations
    kept: NDArray[np.uint8] = graph.relations * np.isin(graph.relations, _KEPT[mask])
    return kept
