"""The building blocks of the network. They read one page at a time."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from formtree.graph import Relation
from model_serving.network.cues import NODE_CUES, PAIR_CUES, node_cues, pair_cues
from model_serving.network.geometry import (
    NODE_FEATURES,
    PAIR_FEATURES,
    Groups,
    Nodes,
    Rules,
    describe,
    membership,
)

_HEADS = 6
_DROPOUT = 0.1
_PAIRS_AT_ONCE = 4096


def two_layers(inputs: int, hidden: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(inputs, hidden), nn.ReLU(inplace=True), nn.Linear(hidden, outputs))


class BiasedAttention(nn.Module):
    """Pre-norm residual self-attention, with a term for each pair added to its scores."""

    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.heads = heads
        self.norm = nn.LayerNorm(width)
        self.project = nn.Linear(width, 3 * width)
        self.output = nn.Linear(width, width)

    def forward(self, vectors: Tensor, bias: Tensor) -> Tensor:
        count, width = vectors.shape
        query, key, value = (
            self.project(self.norm(vectors)).view(count, 3, self.heads, -1).permute(1, 2, 0, 3)
        )
        scores = torch.baddbmm(bias, query, key.transpose(1, 2), alpha=(width / self.heads) ** -0.5)
        # Far below the best score, a weight is a denormal number, and those are very slow on a CPU.
        scores = (scores - scores.detach().amax(-1, keepdim=True)).clamp(min=-30)
        mixed = (scores.softmax(-1) @ value).transpose(0, 1).reshape(count, width)
        return vectors + functional.dropout(self.output(mixed), _DROPOUT, self.training)


class GraphLayer(nn.Module):
    """Attention along the graph's edges, with a weight for each relation (the paper's equations 7-10)."""

    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.attention = BiasedAttention(width, heads)
        self.relation_weights = nn.Parameter(torch.zeros(heads, len(Relation)))

    def forward(self, vectors: Tensor, relations: Tensor) -> Tensor:
        weights = self.relation_weights.clone()
        weights[:, Relation.NONE] = -9e15
        mask = weights.gather(1, relations.view(1, -1).expand(len(weights), -1))
        attended: Tensor = self.attention(vectors, mask.view(-1, *relations.shape))
        return attended


class GeometryEncoder(nn.Module):
    """Transformer layers whose attention is biased by the relative position of the nodes."""

    def __init__(self, width: int, layers: int, pair_width: int, *, reads_pair_cues: bool = True) -> None:
        super().__init__()
        self.reads_pair_cues = reads_pair_cues
        self.pair_features = PAIR_FEATURES + PAIR_CUES * reads_pair_cues
        self.node_input = two_layers(NODE_FEATURES + NODE_CUES, width, width)
        self.pair_input = nn.Linear(self.pair_features, pair_width)
        self.biases = nn.Linear(pair_width, layers * _HEADS, bias=False)
        self.attentions = nn.ModuleList(BiasedAttention(width, _HEADS) for _ in range(layers))
        self.feed_forwards = nn.ModuleList(
            nn.Sequential(nn.LayerNorm(width), two_layers(width, 3 * width, width), nn.Dropout(_DROPOUT))
            for _ in range(layers)
        )
        self.norm = nn.LayerNorm(width)

    def forward(self, vectors: Tensor, nodes: Nodes, rules: Rules) -> tuple[Tensor, Tensor]:
        """Return the nodes' new vectors, and the features of each pair."""
        node_features, pair_features = describe(nodes, rules)
        node_features = torch.cat([node_features, node_cues(nodes, rules)], 1)
        if self.reads_pair_cues:
            pair_features = torch.cat([pair_features, pair_cues(nodes, rules)])
        count = len(vectors)
        # Pairs are columns here, which is how `describe` lays them out and how attention wants them.
        columns = pair_features.flatten(1)
        hidden = torch.addmm(self.pair_input.bias[:, None], self.pair_input.weight, columns).relu_()
        biases = (4 * self.biases.weight @ hidden).view(-1, _HEADS, count, count).unbind()
        vectors = vectors + self.node_input(node_features)
        for attention, feed_forward, bias in zip(self.attentions, self.feed_forwards, biases, strict=True):
            vectors = attention(vectors, bias)
            vectors = vectors + feed_forward(vectors)
        return self.norm(vectors), pair_features.permute(1, 2, 0)


class GroupPooling(nn.Module):
    """Makes one vector for each group from its first member, its last, and the mean of all."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.mix = nn.Linear(3 * width, width)

    def forward(self, vectors: Tensor, groups: Groups) -> Tensor:
        members = membership(groups, len(vectors), vectors.device)
        mean = members @ vectors / members.sum(1, keepdim=True)
        first, last = vectors[[group[0] for group in groups]], vectors[[group[-1] for group in groups]]
        pooled: Tensor = mean + self.mix(torch.cat([first, last, mean], 1))
        return pooled


class PairScorer(nn.Module):
    """Scores pairs of nodes from both vectors and the geometry between them."""

    def __init__(self, width: int, pair_features: int, hidden: int, outputs: int) -> None:
        super().__init__()
        self.sides = nn.Linear(width, 4 * hidden)
        self.geometry = nn.Linear(pair_features, hidden)
        self.score = nn.Sequential(nn.ReLU(inplace=True), two_layers(hidden, hidden // 2, outputs))

    def forward(self, vectors: Tensor, pair_features: Tensor, others: Tensor | None = None) -> Tensor:
        """Score each node against every node, or only against its row of `others`."""
        own, own_factor, other, other_factor = self.sides(vectors).chunk(4, 1)
        if others is not None:
            other, other_factor = functional.embedding(others, torch.cat([other, other_factor], 1)).chunk(
                2, 2
            )
            pair_features = pair_features[torch.arange(len(others), device=others.device)[:, None], others]
        else:
            other, other_factor = (each.expand(len(own), -1, -1) for each in (other, other_factor))
        # Each pair has a hidden vector. A few rows at a time, they take little memory and stay in the cache.
        rows = (
            len(own) if torch.is_grad_enabled() or own.is_cuda else max(1, _PAIRS_AT_ONCE // other.shape[1])
        )
        blocks = (each.split(rows) for each in (pair_features, own, own_factor, other, other_factor))
        return torch.cat([self._score_rows(*block) for block in zip(*blocks, strict=True)])

    def _score_rows(
        self, pair_features: Tensor, own: Tensor, own_factor: Tensor, other: Tensor, other_factor: Tensor
    ) -> Tensor:
        hidden = self.geometry(pair_features) + own[:, None] + other
        scores: Tensor = self.score(torch.addcmul(hidden, own_factor[:, None], other_factor))
        return scores
