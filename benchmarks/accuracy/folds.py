"""Trains the kind models that `bills --folds` needs for cross-validation.

Each has not seen the issuers of one fold. The scorer's training chooses the folds, and writes the rest.
"""

import json
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Annotated
from unittest.mock import patch

from typer import Option

from benchmarks.options import Cache, Data
from formtree.boosted_trees import BoostedTrees
from formtree.columns.ranking.scorer import Scorer
from formtree.tables.tagger.trees import Tagger
from model_training.data.page_cache import PageCache
from model_training.named_columns.kind_training import KindTraining, training_examples
from model_training.scorer.training import FOLD_INDEX


class Folds:
    """A folder of held-out models."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.fold_of: dict[str, int] = json.loads((folder / FOLD_INDEX).read_text("utf-8"))
        self._stand_ins = lru_cache(self._load)

    def add_kind_models(self, data: Path, readings: Path) -> None:
        examples = training_examples(data, PageCache(readings).pages)
        training = KindTraining(examples)
        for fold in set(self.fold_of.values()):
            issuers = {each.issuer for each in examples if self.fold_of.get(each.name) == fold}
            training.train(without=issuers).save_model(self._folder / f"kind-{fold}.txt")

    @property
    def models(self) -> list[str]:
        """The models that the folder holds out: `items`, `scorer`, and perhaps `kind`."""
        return sorted(path.name.split("-")[0] for path in self._folder.glob("*-0.*"))

    @contextmanager
    def unseen_by(self, name: str) -> Iterator[None]:
        """Make the chain use models that have not seen this file's issuer, in place of the bundled ones."""
        with ExitStack() as stack:
            for loader, model in self._stand_ins(self.fold_of[name]).items() if name in self.fold_of else ():
                stack.enter_context(patch(loader, return_value=model))
            yield

    def _load(self, fold: int) -> dict[str, object]:
        """Return the fold's models, each by the function that loads the bundled one."""
        scorer = Scorer.load(self._folder / f"scorer-{fold}.json.gz")
        models: dict[str, object] = {"formtree.columns.resolver.bundled_scorer": scorer}
        if "kind" in self.models:
            kind = BoostedTrees((self._folder / f"kind-{fold}.txt").read_text("utf-8"))
            models["formtree.kinds.classifier._model"] = kind
        if "items" in self.models:
            tagger = Tagger.load(self._folder / f"items-{fold}.json.gz")
            models["formtree.tables.decision.bundled_tagger"] = tagger
        return models


def main(
    data: Data, cache: Cache, folds: Annotated[Path, Option(help="The folder that training has filled.")]
) -> None:
    Folds(folds).add_kind_models(data, cache)
