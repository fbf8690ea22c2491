"""Groups words into lines, and lines into entities."""

from dataclasses import dataclass

import numpy as np
from scipy.optimize import linear_sum_assignment

from model_serving.decoding import Floats, to_array
from model_serving.network.heads import ChainScores


@dataclass(frozen=True)
class Chains:
    groups: list[list[int]]  # every node once, ordered by their first members
    confidences: list[float]


def decode_chains(scores: ChainScores) -> Chains:
    """Return the likeliest chains in which no node has two successors."""
    log_chances = to_array(scores.logits.log_softmax(1))
    candidates = scores.candidates.cpu().numpy()
    count = len(candidates)
    gains = np.zeros((count, count))
    np.put_along_axis(gains, candidates, np.maximum(log_chances[:, 1:] - log_chances[:, :1], 0), axis=1)
    pairs = zip(*linear_sum_assignment(gains, maximize=True), strict=True)
    successors = {int(before): int(node) for node, before in pairs if gains[node, before] > 0}

    groups = []
    for start in sorted(set(range(count)) - set(successors.values())):
        group = [start]
        while group[-1] in successors:
            group.append(successors[group[-1]])
        groups.append(group)

    follows = np.zeros((count, count))
    np.put_along_axis(follows, candidates, np.exp(log_chances[:, 1:]), axis=1)
    return Chains(groups, [_confidence(group, np.exp(log_chances[group[0], 0]), follows) for group in groups])


def _confidence(group: list[int], starts: float, follows: Floats) -> float:
    """Return the probability that the group starts, runs and ends where it does."""
    return float(starts * follows[group[1:], group[:-1]].prod() * (1 - follows[:, group[-1]].max()))
