from dataclasses import fields
from itertools import product

import numpy as np
import pytest
import torch

from formtree.structure import ColumnRole, Label
from model_serving.decoding.chains import decode_chains
from model_serving.decoding.hierarchy import decode_hierarchy, spanning_tree
from model_serving.decoding.tables import decode_tables
from model_serving.network.heads import CELL, HEADING, IMPOSSIBLE, OUTSIDE, ChainScores, EntityScores


def is_tree(parents):
    for node in range(len(parents)):
        for _ in parents:
            node = node if node is None else parents[node]
        if node is not None:
            return False
    return True


def random_scores(count, seed):
    torch.manual_seed(seed)
    widths = {
        "labels": 4,
        "table_parts": 3,
        "column_roles": 5,
        "row_kinds": 3,
        "table_kinds": 2,
        "categories": 3,
    }
    scores = {one.name: 4 * torch.randn(count, widths.get(one.name, count)) for one in fields(EntityScores)}
    return EntityScores(**scores)


@pytest.mark.parametrize("seed", range(40))
def test_the_spanning_tree_is_the_best_of_all_trees(seed):
    rng = np.random.default_rng(seed)
    scores, roots = rng.normal(size=(4, 4)), rng.normal(-1, size=4)

    def total(parents):
        return sum(roots[child] if up is None else scores[child, up] for child, up in enumerate(parents))

    found = spanning_tree(scores, roots)
    assert is_tree(found)
    assert total(found) == pytest.approx(
        max(map(total, filter(is_tree, product([None, *range(4)], repeat=4))))
    )


@pytest.mark.parametrize("seed", range(60))
def test_any_scores_decode_to_a_tree_and_to_tables_that_share_no_entity(seed):
    rng = np.random.default_rng(seed)
    count = 1 + seed % 25
    scores = random_scores(count, seed)
    tables = decode_tables(scores, rng.random((count, 4))).tables
    members = [entity for table in tables for entity in table.entities]
    assert len(members) == len(set(members))

    headings = {
        cell: column.heading
        for table in tables
        for row in table.rows
        for cell, column in zip(row.cells, table.columns, strict=True)
        if cell is not None
    }
    chances = (scores.labels.softmax(1), scores.parents.softmax(1), scores.links.sigmoid())
    tree = decode_hierarchy(*(one.double().numpy() for one in chances), rng.random(count) < 0.2, headings)
    assert is_tree(tree.parents)
    for label, parent in zip(tree.labels, tree.parents, strict=True):
        if parent is not None:
            assert tree.labels[parent] in (Label.HEADER, Label.QUESTION)
            assert label is not Label.OTHER


@pytest.mark.parametrize("seed", range(20))
def test_chains_hold_every_node_once(seed):
    torch.manual_seed(seed)
    count = 1 + seed
    candidates = torch.arange(count).repeat(count, 1)
    follows = (3 * torch.randn(count, count)).masked_fill(candidates >= candidates.T, IMPOSSIBLE)
    chains = decode_chains(ChainScores(candidates, torch.cat([torch.randn(count, 1), follows], 1)))
    assert sorted(node for group in chains.groups for node in group) == list(range(count))
    assert all(0 <= confidence <= 1 for confidence in chains.confidences)


def test_a_table_is_laid_out_by_position_and_a_wrapped_cell_is_reported():
    # (row, column); row 0 is the heading, and the last two are pieces of one cell.
    places = torch.tensor([(1, 1), (0, 1), (0, 0), (1, 0), (2, 1), (9, 9), (2, 0), (2, 0)])
    parts = torch.tensor([CELL, HEADING, HEADING, CELL, CELL, OUTSIDE, CELL, CELL])
    roles = [
        list(ColumnRole).index(ColumnRole.AMOUNT if column else ColumnRole.DESCRIPTION)
        for _, column in places
    ]
    same_row, same_column = (18.0 * (places == places[:, None]) - 9).unbind(2)
    nothing = torch.zeros(8, 8)
    scores = EntityScores(
        labels=nothing[:, :4],
        table_parts=9 * torch.eye(3)[parts],
        column_roles=9 * torch.eye(5)[roles],
        row_kinds=nothing[:, :3],
        table_kinds=nothing[:, :2],
        parents=nothing,
        links=nothing,
        same_table=nothing + 9,
        same_row=same_row,
        same_column=same_column,
    )
    boxes = places.flip(1).repeat(1, 2).double().numpy()
    boxes[7, [1, 3]] += 0.4
    decoded = decode_tables(scores, boxes)
    (table,) = decoded.tables
    assert [(column.heading, column.role) for column in table.columns] == [(2, "description"), (1, "amount")]
    assert [row.cells for row in table.rows] == [(3, 0), (6, 4)]
    assert decoded.shared_cells == [[6, 7]]
