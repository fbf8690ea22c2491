"""Collects one page's annotations, in pixels, into a `LabelledPage`."""

import math
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from formtree.geometry import Box
from formtree.page import CHECKED, UNCHECKED, Page, Word
from formtree.structure import Label, PageEntity, PageStructure, PageTable
from model_training.data.labelled import LabelledPage, Truth
from model_training.data.placing import Placed, as_ocr_lines, runs_of, with_lines

RawWord = tuple[str, Sequence[float]]

_CHECK_BOXES = dict.fromkeys("☑☒■", CHECKED) | dict.fromkeys("☐□", UNCHECKED)
_READER_GAP = 1.0


class Draft:
    def __init__(self, name: str, width: float, height: float) -> None:
        self.name = name
        self.tables: list[PageTable] = []
        self._page = Page(1, width, height)
        self._index: dict[Hashable, int] = {}
        self._entities: list[PageEntity] = []
        self._words: list[Placed] = []
        self._more_links: list[tuple[int, int]] = []

    def add(self, key: Hashable, label: Label, words: Iterable[RawWord], category: str | None = None) -> None:
        """Add an entity whose lines are not annotated. One with no text is left out."""
        runs = runs_of(self._place(words, 0), self._page.width / self._page.height, math.inf)
        self._add(
            key,
            PageEntity(label, (), category=category),
            [item._replace(line=line) for line, run in enumerate(runs) for item in run],
        )

    def add_lines(self, key: Hashable, label: Label, lines: Iterable[Iterable[RawWord]]) -> None:
        self._add(
            key,
            PageEntity(label, ()),
            [item for line, words in enumerate(lines) for item in self._place(words, line)],
        )

    def index(self, key: Hashable) -> int | None:
        return self._index.get(key)

    def boxes(self, key: Hashable) -> list[Box]:
        return [item.word.box for item in self._words if item.entity == self._index.get(key)]

    def link(self, parent_key: Hashable, child_key: Hashable) -> None:
        parent, child = self.index(parent_key), self.index(child_key)
        if parent is None or child is None or parent == child:
            return
        entity = self._entities[child]
        if entity.parent is None:
            self._entities[child] = replace(entity, parent=parent)
        elif entity.second_parent is None:
            self._entities[child] = replace(entity, second_parent=parent)
        else:
            self._more_links.append((parent, child))

    def finish(self, truth: Truth, image: Path | None = None) -> LabelledPage:
        if any(entity.category for entity in self._entities):
            truth |= Truth.CATEGORIES
        structure = PageStructure(tuple(self._entities), tuple(self.tables))
        labelled = LabelledPage(self.name, self._page, structure, truth, tuple(self._more_links), image)
        # The page's lines come from geometry alone, so that they do not reveal where entities end.
        runs = runs_of(self._words, self._page.width / self._page.height, _READER_GAP)
        runs.sort(key=lambda run: run[0].word.box.y0)
        return with_lines(labelled, as_ocr_lines(runs))

    def _add(self, key: Hashable, entity: PageEntity, words: list[Placed]) -> None:
        if words:
            self._index[key] = len(self._entities)
            self._entities.append(entity)
            self._words += words

    def _place(self, words: Iterable[RawWord], line: int) -> list[Placed]:
        width, height = self._page.width, self._page.height
        placed = []
        for raw_text, (x0, y0, x1, y1) in words:
            if text := raw_text.strip():
                box = Box(
                    min(x0, x1) / width, min(y0, y1) / height, max(x0, x1) / width, max(y0, y1) / height
                )
                placed.append(Placed(Word(_CHECK_BOXES.get(text, text), box), len(self._entities), line))
        return placed
