"""The heads for the five tasks. Two of them chain words and lines, and the others score entities."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn

from formtree.structure import ColumnRole, Label, RowKind, TableKind
from model_serving.network.geometry import Nodes, gaps
from model_serving.network.layers import PairScorer, two_layers

IMPOSSIBLE = -1e4
# Hardly any pair is linked. Starting from that bias avoids a huge loss in the first training steps.
_LINK_PRIOR = -4.0

# The columns of `EntityScores.table_parts`.
OUTSIDE, HEADING, CELL = range(3)


@dataclass(frozen=True)
class ChainScores:
    """The scores for whether each node starts a group (column 0) or follows one of its candidates."""

    candidates: Tensor  # n x k
    logits: Tensor  # n x (1 + k)


@dataclass(frozen=True)
class EntityScores:
    """The logits of the entity heads. Classes stand in their enum's order."""

    labels: Tensor
    table_parts: Tensor
    column_roles: Tensor
    row_kinds: Tensor
    table_kinds: Tensor
    parents: Tensor  # [child, parent]; the diagonal stands for having none
    links: Tensor  # [child, parent], each pair on its own: finds second parents
    same_table: Tensor
    same_row: Tensor
    same_column: Tensor
    categories: Tensor | None = None  # class 0 is for none of them


class ChainHead(nn.Module):
    """Scores each node's predecessor: a word to its left, or a line above it."""

    def __init__(self, width: int, *, vertical: bool) -> None:
        super().__init__()
        self.vertical = vertical
        self.starts = two_layers(width, 64, 1)
        self.follows = PairScorer(width, 96, 1)

    def forward(self, vectors: Tensor, pair_features: Tensor, nodes: Nodes, alone: Tensor) -> ChainScores:
        """Score each node's nearest candidates. Nodes marked `alone` join no chain."""
        gap_x, gap_y = gaps(nodes)
        x, y = ((nodes.boxes[:, :2] + nodes.boxes[:, 2:]) / 2).unbind(1)
        if self.vertical:
            count, along, distance = 12, y, 0.3 * gap_x.clamp(min=0) + gap_y.clamp(min=0)
        else:
            count, along = 5, x
            distance = 0.1 * (x[:, None] - x) + 10 * (gap_y + 0.5).clamp(min=0) + (y[:, None] - y).abs()
        # Links point in one direction only, so they cannot form a cycle.
        allowed = (along < along[:, None]) & ~alone & ~alone[:, None]
        nearest, candidates = distance.masked_fill(~allowed, torch.inf).topk(
            min(count, len(x)), largest=False
        )
        follows = self.follows(vectors, pair_features, candidates)[..., 0]
        logits = torch.cat([self.starts(vectors), follows.masked_fill(nearest.isinf(), IMPOSSIBLE)], 1)
        return ChainScores(candidates, logits)


class EntityHeads(nn.Module):
    _CLASS_COUNTS = (len(Label), 3, len(ColumnRole), len(RowKind), len(TableKind), 1)

    def __init__(self, width: int, categories: int) -> None:
        super().__init__()
        self.categories = two_layers(width, width, 1 + categories) if categories else None
        self.classes = two_layers(width, width, sum(self._CLASS_COUNTS))
        self.linking = PairScorer(width, 96, 2)
        self.tabulating = PairScorer(width, 64, 3)

    def forward(self, vectors: Tensor, pair_features: Tensor) -> EntityScores:
        labels, parts, roles, row_kinds, table_kinds, root = self.classes(vectors).split(
            self._CLASS_COUNTS, 1
        )
        parents, links = (self.linking(vectors, pair_features) + _LINK_PRIOR).unbind(2)
        together = self.tabulating(vectors, pair_features)
        same_table, same_row, same_column = (together + together.transpose(0, 1)).unbind(2)
        parents = parents.diagonal_scatter(root[:, 0])
        return EntityScores(
            labels,
            parts,
            roles,
            row_kinds,
            table_kinds,
            parents,
            links,
            same_table,
            same_row,
            same_column,
            self.categories(vectors) if self.categories else None,
        )
