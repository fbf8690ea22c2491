from dataclasses import replace
from itertools import product

from formtree.geometry import Box, enclose
from formtree.page import Line, Page, Word
from formtree.templates.comparison import compare_with_print

SYLLABLES = ("ba", "de", "fi", "go", "ku", "lam", "mer", "nis")


def long_print():
    texts = iter(map("".join, product(SYLLABLES, repeat=3)))
    lines = (
        Line(tuple(Word(next(texts), Box(at / 11, top, at / 11 + 0.08, top + 0.015)) for at in range(10)))
        for top in (0.05 + 0.03 * row for row in range(30))
    )
    return Page(1, 600, 800, tuple(lines))


def with_other_word(page, row, count):
    """Return the page with one word in place of the first few of a row."""
    lines, words = list(page.lines), page.lines[row].words
    lines[row] = Line((Word("xyzzwqvx", enclose(word.box for word in words[:count])), *words[count:]))
    return replace(page, lines=tuple(lines))


def test_words_that_a_stamp_runs_into_one_count_as_one_change():
    printed = long_print()
    compared = compare_with_print(printed, with_other_word(printed, 12, 2))
    assert len(compared.rivals) == 2
    assert compared.is_copy


def test_the_same_new_word_in_two_places_is_another_revision():
    printed = long_print()
    assert not compare_with_print(printed, with_other_word(with_other_word(printed, 12, 1), 20, 1)).is_copy
