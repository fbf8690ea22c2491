"""The layout graph of GraphLayoutLM, section 3.2: its nodes are a page's lines."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from formtree.page import Page


class Relation(IntEnum):
    """What line `b` is to line `a`, at `relations[a, b]`."""

    NONE = 0
    SELF = 1
    PARENT = 2
    CHILD = 3
    LEFT = 4
    RIGHT = 5
    ABOVE = 6
    BELOW = 7


@dataclass(frozen=True, eq=False)
class LayoutGraph:
    page: Page
    order: tuple[int, ...]  # indices of `page.lines`, in reading order
    relations: NDArray[np.uint8]  # a `Relation` for each pair of `page.lines`
    image: NDArray[np.uint8] | None = None  # an RGB thumbnail, for backbones that read one
