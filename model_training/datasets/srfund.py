"""Reads SRFUND (Ma et al. 2024), which has lines, entities, item tables and the whole hierarchy."""

import json
from pathlib import Path
from statistics import fmean

from formtree.geometry import enclose
from formtree.structure import Label, PageColumn, PageRow, PageTable, TableKind
from model_training.data.labelled import LabelledPage, Truth
from model_training.datasets.draft import Draft
from model_training.datasets.funsd import Json, add_links, page_size, raw_words


def read_srfund(path: Path, split: str) -> list[LabelledPage]:
    """Read one split of `instance_annotation/LANG.json`. A page whose name shows no split is in all."""
    root = path.parent.parent
    tables = json.loads((root / "item_table_info.json").read_bytes())
    other_split = "_val_" if split == "train" else "_train_"
    pages = []
    for name, listed in json.loads(path.read_bytes()).items():
        if other_split in name:
            continue
        form, image_path = _unwrap(listed), root / "images" / path.stem / name
        image = image_path if image_path.is_file() else None
        draft = Draft(Path(name).stem, *page_size(image, form))
        for entity in form:
            lines = [raw_words(line["words"]) for line in entity["lines"]]
            draft.add_lines(entity["id"], Label(entity["label"].lower()), lines)
        add_links(draft, form)
        draft.tables += [_table(draft, table, form) for table in _unwrap(tables.get(name, []))]
        pages.append(draft.finish(Truth.ALL, image))
    return pages


def _unwrap(listed: Json | list[Json]) -> list[Json]:
    return listed["form"] if isinstance(listed, dict) else listed


def _table(draft: Draft, table: Json, form: list[Json]) -> PageTable:
    """Build a table. SRFUND names no columns, so cells with one parent outside the rows form a column."""
    rows = [[cell for cell in row if draft.boxes(cell)] for row in table["item_value_ids"].values()]
    cells = {cell for row in rows for cell in row}
    links = (link for entity in form for link in entity["linking"])
    heading_of = {child: parent for parent, child in links if child in cells and parent not in cells}
    grid: list[dict[tuple[int | None, int], int]] = []
    for row in rows:
        places: dict[tuple[int | None, int], int] = {}
        for cell in sorted(row, key=lambda cell: enclose(draft.boxes(cell)).x0):
            heading = heading_of.get(cell)
            places[heading, sum(taken == heading for taken, _ in places)] = cell
        grid.append(places)

    def centre(column: tuple[int | None, int]) -> float:
        return fmean(enclose(draft.boxes(row[column])).center_x for row in grid if column in row)

    columns = sorted({column for row in grid for column in row}, key=centre)
    return PageTable(
        TableKind.OTHER,
        tuple(PageColumn(draft.index(heading)) for heading, _ in columns),
        tuple(PageRow(tuple(draft.index(row.get(column)) for column in columns)) for row in grid),
    )
