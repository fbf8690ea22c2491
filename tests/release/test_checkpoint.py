"""A checkpoint that a release wrote still loads, and predicts what it did."""

from dataclasses import replace

import pytest
from pydantic import TypeAdapter

from formtree.page import Page
from formtree.structure import PageStructure
from model_serving.checkpoints.weights import load_network
from model_serving.decoding.structure_reader import StructureReader
from model_serving.predictor import Predictor
from workers.graph import build_graph


@pytest.fixture
def released(snapshot, monkeypatch):
    monkeypatch.chdir(snapshot)  # the checkpoint names its backbone by a relative path
    return TypeAdapter(tuple[Page, PageStructure]).validate_json((snapshot / "prediction.json").read_bytes())


def decisions(structure):
    entities = [(one.label, one.lines, one.parent, one.second_parent) for one in structure.entities]
    tables = [
        replace(table, rows=tuple(replace(row, confidence=1) for row in table.rows))
        for table in structure.tables
    ]
    return entities, tables


def confidences(structure):
    return [chance for one in structure.entities for chance in (one.confidence, one.link_confidence)]


def test_it_gives_the_same_structure_in_this_processors_precision(released):
    page, structure = released
    assert structure.tables
    assert decisions(Predictor.load("checkpoint").predict(build_graph(page))) == decisions(structure)


def test_it_gives_the_same_confidences_in_float32(released):
    page, structure = released
    found = Predictor(StructureReader(load_network("checkpoint").eval())).predict(build_graph(page))
    assert confidences(found) == pytest.approx(confidences(structure), abs=2e-3)
