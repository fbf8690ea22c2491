"""Structures with a model's kind of mistakes, for pages whose true structure is known.

A scorer that learned from true structures would trust every link and label of a real prediction.
"""

import hashlib
import random
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import TypeAdapter

from formtree.page import Page
from formtree.structure import Label, PageEntity, PageStructure
from model_serving.checkpoints.files import model_version
from model_training.data.labelled import LabelledPage

if TYPE_CHECKING:
    from model_serving.predictor import Predictor

_STRUCTURE = TypeAdapter(PageStructure)
_PAGE = TypeAdapter(Page)


def imperfect_structure(labelled: LabelledPage, cache_folder: Path | None) -> PageStructure:
    """Return the default model's prediction, kept in the folder. With no folder, degrade the truth."""
    if cache_folder is None:
        return degrade(labelled.structure, random.Random(labelled.name))
    digest = hashlib.sha256(_PAGE.dump_json(labelled.page)).hexdigest()
    path = cache_folder / f"structures-{_model_version()}" / f"{digest}.json"
    if not path.exists():
        from workers.graph import build_graph

        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_suffix(".partial")
        partial.write_bytes(_STRUCTURE.dump_json(_predictor().predict(build_graph(labelled.page))))
        partial.replace(path)
    return _STRUCTURE.validate_json(path.read_bytes())


def degrade(structure: PageStructure, rng: random.Random) -> PageStructure:
    """Return the structure with some links wrong, some links, labels and tables lost, and new confidences."""
    loss = rng.choice((0.03, 0.1, 0.2, 0.4))
    tables = tuple(table for table in structure.tables if rng.random() > loss / 2)
    in_tables = {entity for table in tables for entity in table.entities}
    lost = {
        index for index in range(len(structure.entities)) if index not in in_tables and rng.random() < loss
    }

    questions = [
        index
        for index, entity in enumerate(structure.entities)
        if entity.label is Label.QUESTION and index not in lost and index not in in_tables
    ]

    def degraded(index: int, entity: PageEntity) -> PageEntity:
        doubt = rng.random() ** 4 * (0.6 if index in lost else 0.3)
        entity = replace(entity, confidence=1 - doubt, link_confidence=1 - rng.random() ** 4 * 0.4)
        if index in lost or entity.parent in lost or entity.second_parent in lost:
            entity = replace(entity, parent=None, second_parent=None)
        elif (
            entity.label is Label.ANSWER and index not in in_tables and questions and rng.random() < loss / 4
        ):
            entity = replace(entity, parent=rng.choice(questions), second_parent=None)
        return replace(entity, label=Label.OTHER) if index in lost else entity

    return PageStructure(tuple(degraded(*pair) for pair in enumerate(structure.entities)), tables)


@cache
def _model_version() -> str:
    return model_version("default")


@cache
def _predictor() -> "Predictor":
    from model_serving.predictor import Predictor

    return Predictor.load()
