"""Combines several networks: every decision goes by the mean of their logits."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace

import torch
from torch import Tensor

from formtree.graph import LayoutGraph
from model_serving.network.backbone.windows import Window
from model_serving.network.geometry import Groups
from model_serving.network.graph_layout_lm import GraphLayoutLM, Level
from model_serving.network.heads import EntityScores
from model_serving.network.inputs import PageInput


@dataclass(frozen=True)
class _JointInput(PageInput):
    windows_of: tuple[list[Window], ...]  # each member has a tokenizer of its own


class Ensemble:
    """Networks with one reading order, mask and width, used as one. Their vectors are concatenated."""

    def __init__(self, members: Sequence[GraphLayoutLM]) -> None:
        self._members = members
        self.config = members[0].config

    def prepare(self, graph: LayoutGraph, lines: Sequence[int] | None = None) -> PageInput:
        pages = [member.prepare(graph, lines) for member in self._members]
        return _JointInput(**vars(pages[0]), windows_of=tuple(page.windows for page in pages))

    def encode(self, pages: Sequence[PageInput]) -> list[Tensor]:
        joint = [page for page in pages if isinstance(page, _JointInput)]
        encoded = [
            member.encode([replace(page, windows=page.windows_of[index]) for page in joint])
            for index, member in enumerate(self._members)
        ]
        return [torch.cat(parts, 1) for parts in zip(*encoded, strict=True)]

    def read_words(self, page: PageInput, encoded: Tensor) -> Level:
        parts = torch.split(encoded, [member.backbone.width for member in self._members], 1)
        return _joined(
            [member.read_words(page, own) for member, own in zip(self._members, parts, strict=True)]
        )

    def answer_chances(self, words: Level) -> Tensor:
        return _mean([member.answer_chances(own) for member, own in self._shares(words)])

    def read_lines(self, page: PageInput, words: Level, lines: Groups) -> Level:
        return _joined([member.read_lines(page, own, lines) for member, own in self._shares(words)])

    def read_entities(self, page: PageInput, lines: Level, entities: Groups) -> EntityScores:
        votes = [member.read_entities(page, own, entities) for member, own in self._shares(lines)]
        given = {field.name: [getattr(vote, field.name) for vote in votes] for field in fields(EntityScores)}
        # A checkpoint of format 1 has no head for sections.
        scores = {name: [each for each in own if each is not None] for name, own in given.items()}
        return EntityScores(**{name: _mean(own) for name, own in scores.items() if own})

    def _shares(self, level: Level) -> list[tuple[GraphLayoutLM, Level]]:
        parts = level.vectors.chunk(len(self._members), 1)
        return [
            (member, replace(level, vectors=own)) for member, own in zip(self._members, parts, strict=True)
        ]


def _joined(levels: Sequence[Level]) -> Level:
    """Combine the members' levels. Candidates follow from the geometry, so all members have the same."""
    chains = replace(levels[0].chains, logits=_mean([level.chains.logits for level in levels]))
    return Level(torch.cat([level.vectors for level in levels], 1), levels[0].nodes, chains)


def _mean(votes: list[Tensor]) -> Tensor:
    return torch.stack(votes).mean(0)
