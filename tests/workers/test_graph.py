from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from formtree.geometry import Box
from formtree.graph import Relation
from formtree.page import Line, Page, Word
from workers.graph import build_graph

INVERSE = {Relation.PARENT: Relation.CHILD, Relation.LEFT: Relation.RIGHT, Relation.ABOVE: Relation.BELOW}
INVERSE |= {b: a for a, b in INVERSE.items()} | {Relation.NONE: Relation.NONE, Relation.SELF: Relation.SELF}


def line(text, x, y, width=0.2, height=0.02):
    return Line((Word(text, Box(x, y, x + width, y + height)),))


# A coarse grid makes ties and overlaps common.
step = st.integers(0, 12).map(lambda value: value / 80)
pages = st.lists(st.builds(line, st.sampled_from("abc"), step, step, step, step), max_size=25).map(
    lambda lines: Page(1, 100, 140, tuple(lines))
)
seeded = settings(derandomize=True, deadline=None, max_examples=150)


@seeded
@given(pages, st.randoms())
def test_order_is_a_permutation_that_ignores_the_order_of_the_input(page, random):
    shuffled = replace(page, lines=tuple(random.sample(page.lines, len(page.lines))))
    order, other_order = build_graph(page).order, build_graph(shuffled).order
    assert sorted(order) == list(range(len(page.lines)))
    assert [page.lines[index] for index in order] == [shuffled.lines[index] for index in other_order]


@seeded
@given(pages)
def test_every_edge_has_its_inverse(page):
    relations = build_graph(page).relations
    assert [[INVERSE[edge] for edge in row] for row in relations] == relations.T.tolist()


def test_a_paragraph_is_read_whole_before_the_one_beside_it():
    lines = (line("b2", 0.6, 0.125), line("a2", 0.1, 0.125), line("b1", 0.6, 0.1), line("a1", 0.1, 0.1))
    graph = build_graph(Page(1, 100, 140, (*lines, line("c", 0.1, 0.5))))
    assert graph.order == (3, 1, 2, 0, 4)
    assert graph.relations[3].tolist() == [
        Relation.NONE,
        Relation.CHILD,
        Relation.RIGHT,
        Relation.SELF,
        Relation.BELOW,
    ]


def test_a_rule_ends_a_paragraph():
    lines = (line("a", 0.1, 0.1), line("b", 0.1, 0.125))
    graph = build_graph(Page(1, 100, 140, lines, rules=(Box(0, 0.122, 1, 0.123),)))
    assert graph.relations[0, 1] == Relation.BELOW
