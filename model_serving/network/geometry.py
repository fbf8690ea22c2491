"""Computes layout features for single nodes and for pairs of them.

A node is a word, a line or an entity. Lengths are in type heights, so scale and resolution do not matter.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor

Groups = Sequence[Sequence[int]]

NODE_FEATURES = 37
PAIR_FEATURES = 36
_FAR = 200.0
_GUTTER = 20.0


@dataclass(frozen=True)
class Nodes:
    boxes: Tensor  # n x 4
    sizes: Tensor  # the height of their type
    bold: Tensor
    word_counts: Tensor
    first: Tensor  # the place of their first word in reading order
    last: Tensor
    first_line: Tensor  # the OCR line of their first word
    last_line: Tensor
    styles: Tensor  # as `word_styles` gives them, with its lengths
    lengths: Tensor
    opening_styles: Tensor  # of their first word
    numbering: Tensor  # n x 2: its kind and its value

    def merged(self, groups: Groups) -> "Nodes":
        members = membership(groups, len(self.boxes), self.boxes.device)
        outside = torch.where(members > 0, 0, torch.inf)[..., None]
        low, high = (self.boxes[:, :2] + outside).amin(1), (self.boxes[:, 2:] - outside).amax(1)
        counts = members @ self.word_counts
        firsts, lasts = [group[0] for group in groups], [group[-1] for group in groups]
        return Nodes(
            torch.cat([low, high], 1),
            members @ (self.sizes * self.word_counts) / counts,
            members @ (self.bold * self.word_counts) / counts,
            counts,
            self.first[firsts],
            self.last[lasts],
            self.first_line[firsts],
            self.last_line[lasts],
            members @ (self.styles * self.lengths[:, None]) / (members @ self.lengths)[:, None],
            members @ self.lengths,
            self.opening_styles[firsts],
            self.numbering[firsts],
        )


@dataclass(frozen=True)
class Rules:
    """A page's ruling lines. Each row is one line's position, followed by its start and its end."""

    level: Tensor
    vertical: Tensor


def membership(groups: Groups, node_count: int, device: torch.device) -> Tensor:
    """Return a groups x nodes matrix that is 1 where the node is in the group."""
    members = torch.zeros(len(groups), node_count, device=device)
    rows = [index for index, group in enumerate(groups) for _ in group]
    members[rows, [node for group in groups for node in group]] = 1
    return members


def gaps(nodes: Nodes) -> tuple[Tensor, Tensor]:
    """Return the distance between each pair's boxes in x and in y; negative where they overlap."""
    x0, y0, x1, y1 = nodes.boxes.unbind(1)
    return (
        torch.maximum(x0, x0[:, None]) - torch.minimum(x1, x1[:, None]),
        torch.maximum(y0, y0[:, None]) - torch.minimum(y1, y1[:, None]),
    )


def describe(nodes: Nodes, rules: Rules) -> tuple[Tensor, Tensor]:
    """Return the features of each node and, at [:, i, j], those of node j as seen from node i."""
    x0, y0, x1, y1 = nodes.boxes.unbind(1)
    x, y, width, height = (x0 + x1) / 2, (y0 + y1) / 2, (x1 - x0).clamp(min=0.1), (y1 - y0).clamp(min=0.1)
    gap_x, gap_y = gaps(nodes)
    shared_x = (-gap_x / torch.minimum(width, width[:, None])).clamp(0, 1)
    shared_y = (-gap_y / torch.minimum(height, height[:, None])).clamp(0, 1)
    offsets = torch.stack([offsets_of(edge) for edge in (x0, x, x1, y0, y, y1)])
    left, above = (shared_y > 0.3) & (offsets[1] < 0), (shared_x > 0.05) & (offsets[4] < 0)
    near_left, near_above = _nearness(left), _nearness(above)
    rules_x, crossed_x = _nearest_rules(rules.vertical, x, y)
    rules_y, crossed_y = _nearest_rules(rules.level, y, x)
    log_size = nodes.sizes.clamp(min=0.1).log()

    pair_features = [
        *squash(offsets),
        *torch.exp(-2 * offsets.abs().clamp(max=10)),
        squash(gap_x),
        squash(gap_y),
        shared_x,
        shared_y,
        near_left,
        near_left.T,
        near_above,
        near_above.T,
        left.float(),
        left.T.float(),
        above.float(),
        above.T.float(),
        crossed_x,
        crossed_x.T,
        crossed_y,
        crossed_y.T,
        _same_rules(rules_x),
        _same_rules(rules_y),
        offsets_of(log_size),
        offsets_of(nodes.bold).abs(),
        squash(offsets_of(nodes.first).float()),
        (nodes.first[:, None] - nodes.last == 1).float(),
        (nodes.first_line[:, None] == nodes.last_line).float(),
        (nodes.last_line[:, None] == nodes.first_line).float(),
    ]

    sides = ((left, gap_x), (left.T, gap_x), (above, gap_y), (above.T, gap_y))
    to_neighbours = torch.stack([torch.where(side, gap, _FAR).amin(1) for side, gap in sides])
    to_rules = torch.stack([x0 - rules_x[0], rules_x[1] - x1, y0 - rules_y[0], rules_y[1] - y1])
    span_x, span_y = x1.max() - x0.min() + 0.1, y1.max() - y0.min() + 0.1
    node_features = [
        (x0 - x0.min()) / span_x,
        (x1 - x0.min()) / span_x,
        (y - y0.min()) / span_y,
        squash(width),
        squash(height),
        squash(height / nodes.sizes.clamp(min=0.1) - 1),
        2 * log_size,
        nodes.bold,
        squash(nodes.word_counts),
        *squash(to_neighbours) * (to_neighbours < _FAR),
        *(to_neighbours < _FAR).float(),
        *squash(to_rules.clamp(max=_FAR)) * (to_rules < _FAR),
        *(to_rules < _FAR).float(),
        *squash((offsets.abs() < 0.3).sum(2) - 1.0),  # how many others line up with each edge
        *_gutter(nodes, x0 - 0.1, offsets[0], offsets[4]),
        *_gutter(nodes, x1 + 0.1, offsets[2], offsets[4]),
    ]
    return torch.stack(node_features, -1), torch.stack(pair_features)


def offsets_of(values: Tensor) -> Tensor:
    return values - values[:, None]


def squash(values: Tensor) -> Tensor:
    return values.abs().log1p().copysign(values) / 2


def _nearness(side: Tensor) -> Tensor:
    """Return 1 for the nearest node on a side, 1/2 with one node between, and so on."""
    on_side = side.float()
    return on_side / (1 + on_side @ on_side)


def _gutter(nodes: Nodes, x: Tensor, edge_offsets: Tensor, y_offsets: Tensor) -> list[Tensor]:
    """Return how far white space runs up and down at `x`, and how many nodes line up along that stretch.

    This tells the one space between two tight columns from a space between two words.
    """
    blocks = (nodes.boxes[:, 0] < x[:, None]) & (x[:, None] < nodes.boxes[:, 2])
    up = torch.where(blocks & (y_offsets < -0.5), -y_offsets, _GUTTER).amin(1).clamp(max=_GUTTER)
    down = torch.where(blocks & (y_offsets > 0.5), y_offsets, _GUTTER).amin(1).clamp(max=_GUTTER)
    along = (-up[:, None] < y_offsets) & (y_offsets < down[:, None]) & (edge_offsets.abs() < 0.3)
    return [squash(up), squash(down), 2 * squash(along.sum(1) - 1.0)]


def _nearest_rules(rules: Tensor, across: Tensor, along: Tensor) -> tuple[Tensor, Tensor]:
    """Return the nearest rule before and after each node, and a measure of the rules between each pair."""
    passes = (rules[:, 1] <= along[:, None]) & (along[:, None] <= rules[:, 2])
    before = rules[:, 0] < across[:, None]
    none = torch.full_like(across, torch.inf)[:, None]
    nearest_before = torch.cat([torch.where(passes & before, rules[:, 0], -torch.inf), -none], 1).amax(1)
    nearest_after = torch.cat([torch.where(passes & ~before, rules[:, 0], torch.inf), none], 1).amin(1)
    crossed = (passes & before).float() @ (~before).float().T + (passes & ~before).float() @ before.float().T
    return torch.stack([nearest_before, nearest_after]), crossed / (0.5 + crossed)


def _same_rules(nearest: Tensor) -> Tensor:
    """Return 1 where two nodes stand between the same two rules, and 1/2 where they share one."""
    return ((nearest[:, None, :] - nearest[:, :, None]).abs() < 0.5).float().mean(0)
