"""GraphLayoutLM with structure heads: one encoder pass, then words, lines and entities in turn."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, cast

import torch
from torch import Tensor, nn

from formtree.graph import LayoutGraph
from formtree.structure import Label
from model_serving.network.backbone.base import Backbone
from model_serving.network.config import ModelConfig
from model_serving.network.geometry import Groups, Nodes
from model_serving.network.heads import ChainHead, ChainScores, EntityHeads, EntityScores
from model_serving.network.inputs import PageInput, prepare
from model_serving.network.layers import GeometryEncoder, GraphLayer, GroupPooling
from model_serving.network.spelling import BUCKETS

if TYPE_CHECKING:
    from model_serving.network.backbone.encoder import TrainableBackbone


@dataclass(frozen=True)
class Level:
    """A page's words or lines, encoded, and how they chain into the next level's nodes."""

    vectors: Tensor
    nodes: Nodes
    chains: ChainScores


class GraphLayoutLM(nn.Module):
    def __init__(self, config: ModelConfig, backbone: Backbone) -> None:
        """Make a network with untrained heads."""
        super().__init__()
        self.config = config
        width = config.width
        self.backbone = backbone
        self.narrow = nn.Sequential(nn.Dropout(0.1), nn.Linear(self.backbone.width, width))
        self.spelling = nn.EmbeddingBag(BUCKETS, width, mode="sum")
        self.attached = nn.Embedding(2, width)
        for table in (self.spelling, self.attached):
            nn.init.normal_(table.weight, std=0.1)
        self.graph_layer = GraphLayer(width, math.gcd(width, max(self.backbone.heads // 2, 1)))

        # A page has so many pairs of words that their cues would cost more than they tell.
        self.word_encoder = GeometryEncoder(width, config.word_layers, pair_width=16, reads_pair_cues=False)
        self.word_chains = ChainHead(width, self.word_encoder.pair_features, vertical=False)
        # In training it gives the adapters a more direct gradient than the entities' labels.
        self.word_labels = nn.Linear(width, len(Label))

        self.line_pooling = GroupPooling(width)
        self.line_encoder = GeometryEncoder(width, config.line_layers, pair_width=32)
        self.line_chains = ChainHead(width, self.line_encoder.pair_features, vertical=True)

        self.entity_pooling = GroupPooling(width)
        self.entity_encoder = GeometryEncoder(width, config.entity_layers, pair_width=48)
        self.entity_heads = EntityHeads(
            width, self.entity_encoder.pair_features, len(config.categories), config.reads_sections
        )

    @property
    def device(self) -> torch.device:
        return self.attached.weight.device

    @property
    def trainable_backbone(self) -> "TrainableBackbone":
        """The backbone of a network that was made or loaded for training."""
        return cast("TrainableBackbone", self.backbone)

    def trained_parameters(self) -> dict[str, nn.Parameter]:
        return {name: value for name, value in self.named_parameters() if value.requires_grad}

    def prepare(self, graph: LayoutGraph, lines: Sequence[int] | None = None) -> PageInput:
        """Return the network's input for the whole page, or for only some of its lines."""
        return prepare(
            graph, graph.order if lines is None else lines, self.config, self.backbone.cutter, self.device
        )

    def encode(self, pages: Sequence[PageInput]) -> list[Tensor]:
        """Return the backbone's vector for each word of each page."""
        vectors = iter(self.backbone([window for page in pages for window in page.windows]))
        return [torch.cat([next(vectors) for _ in page.windows]) for page in pages]

    def read_words(self, page: PageInput, encoded: Tensor) -> Level:
        vectors = self.narrow(encoded) + self.spelling(page.spelling) + self.attached(page.attached)
        vectors = self.graph_layer(vectors, page.relations)
        vectors, pairs = self.word_encoder(vectors, page.words, page.rules)
        return Level(vectors, page.words, self.word_chains(vectors, pairs, page.words, page.check_boxes))

    def answer_chances(self, words: Level) -> Tensor:
        """Return the probability that each word belongs to an answer."""
        chances: Tensor = self.word_labels(words.vectors).softmax(1)[:, list(Label).index(Label.ANSWER)]
        return chances

    def read_lines(self, page: PageInput, words: Level, lines: Groups) -> Level:
        nodes = words.nodes.merged(lines)
        vectors, pairs = self.line_encoder(self.line_pooling(words.vectors, lines), nodes, page.rules)
        return Level(vectors, nodes, self.line_chains(vectors, pairs, nodes, page.check_boxes[nodes.first]))

    def read_entities(self, page: PageInput, lines: Level, entities: Groups) -> EntityScores:
        pooled, nodes = self.entity_pooling(lines.vectors, entities), lines.nodes.merged(entities)
        vectors, pairs = self.entity_encoder(pooled, nodes, page.rules)
        scores: EntityScores = self.entity_heads(vectors, pairs, nodes)
        return scores
