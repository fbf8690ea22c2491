"""The model's reading of a table is sketched with its usual mistakes, and the rules must mend them."""

from dataclasses import replace

import pytest

from formtree.geometry import Box
from formtree.structure import Label, PageColumn, PageRow, PageTable, TableKind, TableSource
from formtree.tables.decision import decide_tables
from formtree.tables.grids import Grid, GridCell, with_grids
from formtree.tables.placement import Placement
from tests.sketch import Sketch, assemble, named

LEFT, TOP, WIDTH, HEIGHT = 0.1, 0.2, 0.2, 0.04


def level(row, first=0, last=3):
    return Box(LEFT + first * WIDTH, TOP + row * HEIGHT, LEFT + last * WIDTH, TOP + row * HEIGHT + 0.0005)


def vertical(column, first=0, last=4):
    return Box(
        LEFT + column * WIDTH, TOP + first * HEIGHT, LEFT + column * WIDTH + 0.0005, TOP + last * HEIGHT
    )


GRID = (*map(level, range(5)), *map(vertical, range(4)))
CROPS = [("Crop", "Area", "Yield"), ("Rye", "12", "3.1"), ("Oats", "0", "0"), ("Barley", "7", "4.4")]


class Sheet(Sketch):
    def at(self, row, column, text, label="answer", parent=None, line=0):
        self.y = TOP + row * HEIGHT + 0.004 + 0.015 * line
        return self.put(label, text, parent, x=LEFT + column * WIDTH + 0.01)

    def fill(self, rows, first=0, missed=(), kind="other"):
        """The first row holds the headings. The model leaves the cells in `missed` out of its table."""
        headings = [self.at(first, column, text, "question") for column, text in enumerate(rows[0])]
        body = []
        for row, texts in enumerate(rows[1:], first + 1):
            cells = []
            for column, text in enumerate(texts):
                is_known = text and (row, column) not in missed
                cells.append(self.at(row, column, text, parent=headings[column]) if is_known else None)
                if text and not is_known:
                    self.at(row, column, text, "other")
            body.append(PageRow(tuple(cells)))
        self.tables.append(PageTable(TableKind(kind), tuple(map(PageColumn, headings)), tuple(body)))
        return self

    def read(self, rules):
        page, structure = self.page()
        page = replace(page, rules=tuple(rules))
        ((_, rebuilt),) = decide_tables([(page, structure)])
        assert sorted(word for entity in rebuilt.entities for word in entity.words) == list(
            range(len(page.words))
        )
        return assemble([(page, rebuilt)])


def texts(document):
    (table,) = document.tables
    return [table.column_names, *(tuple(cell.text for cell in row.cells) for row in table.rows)]


@pytest.mark.parametrize(
    "rules",
    [
        GRID,
        (*map(level, range(5)), vertical(1), vertical(2)),  # no frame at the sides
        (*GRID, level(1.06), vertical(1.02)),  # double lines
        (*GRID, vertical(0.9, 0, 1), level(2.8, 0, 1)),  # the edges of shading that is narrower than its cell
    ],
)
def test_cells_and_rows_that_the_model_missed_join_their_table(rules):
    document = Sheet().fill(CROPS, missed={(2, 1), (2, 2), (3, 0), (3, 1), (3, 2)}).read(rules)
    assert texts(document) == CROPS
    assert ("Yield", "4.4") in {(field.question, field.answer) for field in document.fields}


def test_the_lines_of_one_cell_are_one_entity():
    sheet = Sheet().fill(CROPS)
    sheet.at(1, 0, "winter sown", "other", line=1)
    assert texts(sheet.read(GRID))[1] == ("Rye winter sown", "12", "3.1")


def test_a_sections_heading_in_the_corner_stays_the_heading_of_the_tables_fields():
    sheet = Sheet()
    section = sheet.at(0, 0, "Part 2", "header")
    headings = [sheet.at(0, column, CROPS[0][column], "question", section) for column in (1, 2)]
    rows = []
    for row, (crop, *values) in enumerate(CROPS[1:], 1):
        stub = sheet.at(row, 0, crop, "question", section)
        cells = (sheet.at(row, at + 1, text, parent=headings[at]) for at, text in enumerate(values))
        rows.append(PageRow((stub, *cells)))
    sheet.tables.append(PageTable(TableKind.OTHER, tuple(map(PageColumn, (None, *headings))), tuple(rows)))
    document = sheet.read(GRID)
    assert texts(document) == [(None, "Area", "Yield"), *CROPS[1:]]
    assert (named(document, "4.4").path, named(document, "Barley").path) == ("Part 2 > Yield", "Part 2")


def test_a_heading_over_several_columns_is_the_parent_of_theirs():
    sheet = Sheet().fill(CROPS[:3], first=1)
    sheet.at(0, 1, "Last harvest", "other")
    document = sheet.read(
        (level(0), level(1, 1), *map(level, (2, 3, 4)), *map(vertical, (0, 1, 3)), vertical(2, 1))
    )
    assert texts(document) == CROPS[:3]
    assert named(document, "3.1").path == "Last harvest > Yield"
    assert named(document, "Rye").path == "Crop"


def test_a_title_and_notes_in_the_frame_are_no_rows():
    sheet = Sheet().fill(CROPS[:2], first=1)
    sheet.at(0, 0, "Harvest by crop", "header")
    sheet.at(3, 0, "Areas are in hectares", "other")
    document = sheet.read(
        (*map(level, range(5)), vertical(0), vertical(3), vertical(1, 1, 3), vertical(2, 1, 3))
    )
    assert texts(document) == CROPS[:2]
    assert named(document, "Harvest by crop").label is Label.HEADER


@pytest.mark.parametrize(
    "rules",
    [
        (level(0), level(1), level(4), *map(vertical, range(4))),
        (*map(level, range(5)), vertical(0), vertical(1), vertical(3)),
    ],
)
def test_rules_between_only_some_rows_or_columns_join_no_cells(rules):
    assert texts(Sheet().fill(CROPS).read(rules)) == CROPS


def test_a_form_s_boxes_under_a_table_keep_their_fields():
    sheet = Sheet().fill(CROPS[:3])
    sheet.at(3, 0, "Ada Holt", parent=sheet.at(3, 0, "Farmer", "question"), line=1)
    sheet.at(3, 1, "May", parent=sheet.at(3, 1, "Month", "question"), line=1)
    document = sheet.read(GRID)
    assert texts(document) == CROPS[:3]
    assert named(document, "Ada Holt").path == "Farmer"


def test_totals_in_the_frame_of_an_item_table_are_no_items():
    sheet = Sheet().fill(CROPS[:3], kind="items")
    sheet.at(3, 2, "3.1", parent=sheet.at(3, 1, "Tax", "question"))
    assert texts(sheet.read(GRID)) == CROPS[:3]


SPANNED = [("Field", "Crop", "Area"), ("", "Rye", "12"), ("Hill", "Oats", "5"), ("", "Flax", "7")]


@pytest.mark.parametrize("sides", [(), (0, 1, 2, 3)])
def test_a_cell_over_three_rows_belongs_to_each(sides):
    rules = (level(0), level(1), level(2, 1), level(3, 1), level(4), *map(vertical, sides))
    assert [row[0] for row in texts(Sheet().fill(SPANNED).read(rules))] == ["Field", "Hill", "Hill", "Hill"]


@pytest.mark.parametrize(
    "rules", [GRID, (level(0), level(1), level(4)), (level(0), level(1), level(2, 2), level(3, 2), level(4))]
)
def test_an_empty_cell_stays_empty(rules):
    assert [len(row) for row in texts(Sheet().fill(SPANNED).read(rules))] == [3, 2, 3, 2]


@pytest.mark.parametrize(
    "ruled_from", [0, 2], ids=["question in the second column", "question beside the rules"]
)
def test_a_form_s_lines_keep_their_questions(ruled_from):
    sheet, body = Sheet(), []
    headings = [sheet.at(0, column, text, "question") for column, text in ((2, "Yours"), (3, "Joint"))]
    for row, text in enumerate(["Wages", "Interest", "Rents"], 1):
        sheet.at(row, 0, f"{row}a", "other")
        question = sheet.at(row, 1, text, "question")
        body.append(
            PageRow(tuple(sheet.at(row, column, f"{row}{column}0", parent=question) for column in (2, 3)))
        )
    sheet.tables.append(PageTable(TableKind.OTHER, tuple(map(PageColumn, headings)), tuple(body)))
    rules = (*(level(row, ruled_from, 4) for row in range(5)), *map(vertical, range(ruled_from, 5)))
    asked = {each.question for each in sheet.read(rules).fields if each.answer == "230"}
    assert asked == {"Joint", "Interest"}


def test_rows_under_a_break_in_the_rules_keep_the_headings_of_the_rows_above():
    page, structure = Sheet().fill(CROPS).page()

    def cells(row):
        return [GridCell(range(row, row + 1), range(at, at + 1), (3 * row + at,)) for at in range(3)]

    upper = Grid(TableSource.RULES, 1, TableKind.OTHER, cells(0), [cells(1)])
    lower = Grid(TableSource.RULES, 1, TableKind.OTHER, [], [cells(2), cells(3)])
    document = assemble([(page, with_grids(Placement(page, structure), [upper, lower]))])
    links = {
        document.entity(one.answer_id).text: document.entity(one.question_id).text for one in document.links
    }
    assert (links["3.1"], links["4.4"], links["Barley"]) == ("Yield", "Yield", "Crop")
