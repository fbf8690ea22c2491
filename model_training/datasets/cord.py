"""Reads CORD receipts (Park et al. 2019) and CORD-r (Zhang et al. 2023), the same on real OCR output."""

import json
from collections import defaultdict
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path
from statistics import fmean, mode

from formtree.structure import ColumnRole, Label, PageColumn, PageRow, PageTable, RowKind, TableKind
from model_training.data.labelled import LabelledPage, Truth
from model_training.datasets.draft import Draft, RawWord
from model_training.datasets.funsd import FORM_TRUTH, Json

_ROLES = {
    "nm": ColumnRole.DESCRIPTION,
    "cnt": ColumnRole.QUANTITY,
    "unitprice": ColumnRole.UNIT_PRICE,
    "price": ColumnRole.AMOUNT,
    "num": ColumnRole.OTHER,
}


@dataclass(frozen=True)
class _Span:
    """The words that CORD gives one category."""

    category: str
    words: list[RawWord]
    row: tuple[int, int] = (0, 0)  # its item, and its sub-item there

    @property
    def column(self) -> str | None:
        group, _, name = self.category.rpartition(".")
        return name if group.startswith("menu") and name in _ROLES else None

    @property
    def is_detail(self) -> bool:
        return self.category.startswith("menu.sub")


def read_cord(folder: Path) -> list[LabelledPage]:
    """Read a folder that holds CORD's own JSON files, directly or in `json/`."""
    pages = []
    for path in sorted([*folder.glob("*.json"), *folder.glob("json/*.json")]):
        source = json.loads(path.read_bytes())
        spans = [
            _Span(
                line["category"].replace("menu.sub_", "menu.sub."),
                [(word["text"], _quad_box(word["quad"])) for word in line["words"]],
                (line["group_id"], line.get("sub_group_id", 0)),
            )
            for line in source["valid_line"]
        ]
        size = source["meta"]["image_size"]
        pages.append(_receipt(Draft(path.stem, size["width"], size["height"]), spans))
    return pages


def read_cord_r(listing: Path) -> list[LabelledPage]:
    """Read the pages of `data.SPLIT.txt`, each line of which names an image and its JSON file."""
    names = listing.read_text("utf-8-sig").split()[1::2]
    return [_read_cord_r_page(listing.parent / name) for name in names]


def _quad_box(quad: Json) -> list[float]:
    x = [quad[f"x{corner}"] for corner in range(1, 5)]
    y = [quad[f"y{corner}"] for corner in range(1, 5)]
    return [min(x), (y[0] + y[1]) / 2, max(x), (y[2] + y[3]) / 2]


def _read_cord_r_page(path: Path) -> LabelledPage:
    source = json.loads(path.read_bytes())
    entities = sorted(source["label_entities"], key=lambda entity: entity["entity_id"])
    owner = {character: entity["entity_id"] for entity in entities for character in entity["word_idx"]}
    words: dict[int, list[RawWord]] = defaultdict(list)
    for line in source["document"]:
        for is_space, run in groupby(line["words"], lambda character: character["text"].isspace()):
            characters = list(run)
            if not is_space:
                # Only spaces end words. Ending one at an entity's edge would leak the label into the input.
                entity = mode(owner.get(character["id"]) for character in characters)
                x0, y0, x1, y1 = zip(*(character["box"] for character in characters), strict=True)
                text = "".join(character["text"] for character in characters)
                key = -1 - line["id"] if entity is None else entity
                words[key].append((text, [min(x0), fmean(y0), max(x1), fmean(y1)]))
    spans = _find_rows([_Span(entity["label"], words[entity["entity_id"]]) for entity in entities])
    spans += [_Span("", free) for key, free in words.items() if key < 0]
    receipt = _receipt(Draft(path.stem, source["img"]["width"], source["img"]["height"]), spans)
    letters = {
        character["id"]: character["text"] for line in source["document"] for character in line["words"]
    }
    texts = (
        (entity["label"], "".join(letters[index] for index in entity["word_idx"])) for entity in entities
    )
    return replace(receipt, spans=tuple(pair for pair in texts if pair[1].strip()))


def _find_rows(spans: list[_Span]) -> list[_Span]:
    """Give each span its row. CORD-r lists an item's parts together, so a repeated column starts a row."""
    rows = []
    item = detail = 0
    seen: dict[tuple[int, int], set[str]] = defaultdict(set)
    for span in spans:
        if span.column and span.is_detail:
            detail += detail == 0 or span.column in seen[item, detail]
        elif span.column and span.column in seen[item, 0]:
            item, detail = item + 1, 0
        row = (item, detail if span.is_detail else 0)
        seen[row].add(span.column or "")
        rows.append(replace(span, row=row))
    return rows


def _receipt(draft: Draft, spans: list[_Span]) -> LabelledPage:
    rows: dict[tuple[tuple[int, int], bool], dict[str, list[RawWord]]] = defaultdict(dict)
    categories = {(span.column, span.is_detail): span.category for span in spans}
    for index, span in enumerate(spans):
        if span.column and span.words:
            rows[span.row, span.is_detail].setdefault(span.column, []).extend(span.words)
        elif span.category.startswith(("total.", "sub_total.")) or "discount" in span.category:
            _add_total(draft, index, span)
        else:
            draft.add(index, Label.OTHER, span.words, span.category or None)
    for row, cells in rows.items():
        for column, words in cells.items():
            draft.add((row, column), Label.ANSWER, words, categories[column, row[1]])

    def left_edge(column: str) -> float:
        return fmean(box[0] for cells in rows.values() for _, box in cells.get(column, []))

    def top(row: tuple[tuple[int, int], bool]) -> float:
        return min(box[1] for words in rows[row].values() for _, box in words)

    columns = sorted({column for cells in rows.values() for column in cells}, key=left_edge)
    table_rows = tuple(
        PageRow(
            tuple(draft.index((row, column)) for column in columns),
            RowKind.DETAIL if row[1] else RowKind.ITEM,
        )
        for row in sorted(rows, key=top)
    )
    headless = tuple(PageColumn(None, _ROLES[column]) for column in columns)
    draft.tables.append(PageTable(TableKind.ITEMS, headless, table_rows))
    return draft.finish(FORM_TRUTH | Truth.HIERARCHY | Truth.TABLES)


def _add_total(draft: Draft, index: int, span: _Span) -> None:
    """Add a span such as `TOTAL Rp 12.000` as a question and, from the figure on its right, an answer."""
    ordered = sorted(span.words, key=lambda word: word[1][0])
    cut = len(ordered)
    if ordered and any(character.isdigit() for character in ordered[-1][0]):
        cut -= 1
        while cut and _continues_figure(ordered[cut - 1], ordered[cut]):
            cut -= 1
    draft.add((index, "key"), Label.QUESTION, ordered[:cut], span.category)
    draft.add((index, "value"), Label.ANSWER, ordered[cut:], span.category)
    draft.link((index, "key"), (index, "value"))


def _continues_figure(word: RawWord, following: RawWord) -> bool:
    (text, box), (_, next_box) = word, following
    if text.casefold().strip(".:") in ("rp", "idr", "-"):
        return True
    return not text.strip("0123456789.,-") and next_box[0] - box[2] < box[3] - box[1]
