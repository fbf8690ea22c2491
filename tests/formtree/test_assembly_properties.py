from hypothesis import given, settings
from hypothesis import strategies as st

from formtree.structure import ColumnRole, Label, RowKind
from tests.sketch import Sketch, assembled

texts = st.sampled_from(
    ["Total", "Qty", "Page 1", "Part (continued)", "2", "1.234", "$9.50", "25", "1,500", "☒"]
)
cells = st.lists(texts | st.just(""), min_size=3, max_size=3)


@st.composite
def sketches(draw):
    sheet = Sketch(y=draw(st.sampled_from([0.02, 0.2])))
    for _ in range(draw(st.integers(0, 5))):
        parent = draw(st.sampled_from([None, *range(len(sheet.entities))]))
        if draw(st.booleans()):
            sheet.line(draw(st.sampled_from(Label)), draw(texts), parent, draw(st.sampled_from([0.01, 0.03])))
        else:
            sheet.table(
                draw(st.lists(cells, max_size=3)),
                headings=draw(st.sampled_from([None, ("Total", "Qty", "2")])),
                roles=draw(st.lists(st.sampled_from(ColumnRole), min_size=3, max_size=3)),
                parent=parent,
                kinds={0: draw(st.sampled_from(RowKind))},
            )
    return sheet


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(sketches(), max_size=4))
def test_any_pages_join_into_a_tree_that_holds_every_word(sheets):
    document = assembled(*sheets)

    for page in document.pages:
        words = [word for entity in document.entities if entity.page == page.number for word in entity.words]
        assert sorted(words) == list(range(page.word_count))
    for entity in document.entities:
        assert entity.depth == (document.entity(entity.parent_id).depth + 1 if entity.parent_id else 1)
    for field in document.fields:
        labels = document.entity(field.question_id).label, document.entity(field.answer_id).label
        assert labels == (Label.QUESTION, Label.ANSWER)
    in_cells = [cell.entity_id for table in document.tables for row in table.rows for cell in row.cells]
    assert len(in_cells) == len(set(in_cells))
    assert [table.table_no for table in document.tables] == list(range(1, len(document.tables) + 1))
