import hashlib
import os
import re
import subprocess
import sys
from decimal import Decimal
from functools import cache
from itertools import combinations

import pypdfium2
import pytest

from formtree.structure import ColumnRole, Label, RowKind, TableKind
from model_training.generated import HELD_OUT_FAMILIES, LANGUAGES, TRAINING_FAMILIES, generate
from model_training.generated.author import Author
from model_training.generated.canvas import FULL_WIDTH
from model_training.generated.seeded_random import SeededRandom
from model_training.generated.vocabulary import load_vocabulary

FAMILIES = TRAINING_FAMILIES + HELD_OUT_FAMILIES


@cache
def documents(family):
    """One in each language."""
    first = 100 * FAMILIES.index(family)
    return [generate(seed, family, language) for seed, language in enumerate(LANGUAGES, first)]


def pages(family):
    return [page for document in documents(family) for page in document.pages]


def text_of(page, entity):
    return " ".join(page.page.words[word].text for word in page.structure.entities[entity].words)


def depth(entities, index):
    found = 0
    while index is not None:
        found += 1
        assert found <= len(entities), "the parents form a cycle"
        index = entities[index].parent
    return found


def test_a_seed_gives_the_same_document_whatever_came_before():
    first = generate(7)
    generate(8)
    again = generate(7, first.family, first.language)
    assert again.pages == first.pages
    assert again.pdf() == first.pdf()
    assert generate(8).pages != first.pages


def test_another_process_makes_the_same_bytes():
    script = (
        "import hashlib; from model_training.generated import LANGUAGES, generate\n"
        "for seed, language in enumerate([*LANGUAGES] * 3):\n"
        "    print(hashlib.sha256(generate(seed, 'invoice', language).pdf()).hexdigest())"
    )
    environment = os.environ | {"PYTHONHASHSEED": "12345"}
    output = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert output.split() == [
        hashlib.sha256(generate(seed, "invoice", language).pdf()).hexdigest()
        for seed, language in enumerate([*LANGUAGES] * 3)
    ]


def test_held_out_families_reports_and_cjk_come_only_when_asked_for():
    made = [generate(seed) for seed in range(200)]
    assert {document.family for document in made} == set(TRAINING_FAMILIES) - {
        "report",
        "dense_form",
        "work_sheet",
    }
    assert {document.language for document in made} == set(LANGUAGES) - {"zh", "ja"}


@pytest.mark.parametrize("arguments", [{"family": "poem"}, {"language": "tlh"}])
def test_an_unknown_name_is_refused_with_the_choices(arguments):
    with pytest.raises(ValueError, match="choose from"):
        generate(1, **arguments)


@pytest.mark.parametrize("family", FAMILIES)
def test_the_structure_is_a_tree_over_every_word(family):
    for page in pages(family):
        entities, words = page.structure.entities, page.page.words
        assert sorted(word for entity in entities for word in entity.words) == list(range(len(words)))
        for index, entity in enumerate(entities):
            assert depth(entities, index) <= 6
            for parent in {entity.parent, entity.second_parent} - {None}:
                assert (entities[parent].label, entity.label) in {
                    (Label.HEADER, Label.HEADER),
                    (Label.HEADER, Label.QUESTION),
                    (Label.QUESTION, Label.QUESTION),
                    (Label.QUESTION, Label.ANSWER),
                }
            if any(words[word].is_check_box for word in entity.words):
                assert entity.label is Label.ANSWER and len(entity.words) == 1
                assert entity.parent is not None


@pytest.mark.parametrize("family", FAMILIES)
def test_cells_hang_from_their_headings(family):
    for page in pages(family):
        entities = page.structure.entities
        used = [entity for table in page.structure.tables for entity in table.entities]
        assert len(used) == len(set(used))
        for table in page.structure.tables:
            if table.kind is TableKind.ITEMS:
                assert [column.role for column in table.columns].count(ColumnRole.AMOUNT) == 1
            for row in table.rows:
                for cell, column in zip(row.cells, table.columns, strict=True):
                    if cell is not None and column.heading is not None:
                        assert entities[cell].parent == column.heading


@pytest.mark.parametrize("family", FAMILIES)
def test_words_are_on_the_page_and_clear_of_each_other(family):
    for page in pages(family):
        boxes = [word.box for word in page.page.words]
        assert 0 < len(boxes) <= 600
        assert all(0 <= box.x0 < box.x1 <= 1 and 0 <= box.y0 < box.y1 <= 1 for box in boxes)
        for one, another in combinations(boxes, 2):
            assert one.overlap_x(another) < 1e-6 or one.overlap_y(another) < 0.3 * min(
                one.height, another.height
            ), page.name


def test_lines_are_what_a_reader_sees_and_not_the_truth():
    shared = cut = 0
    for page in pages("invoice") + pages("application"):
        entity_of = {word: entity for entity in page.structure.entities for word in entity.words}
        line_of = [number for number, line in enumerate(page.page.lines) for _ in line.words]
        shared += sum(
            line_of[word] == line_of[word - 1] and entity_of[word] is not entity_of[word - 1]
            for word in range(1, len(line_of))
        )
        cut += sum(
            line_of[line[0]] != line_of[line[-1]]
            for entity in page.structure.entities
            for line in entity.lines
        )
        assert all(
            len(line.words) == 1 for line in page.page.lines if any(word.is_check_box for word in line.words)
        )
    assert shared > 30 and cut > 0


@pytest.mark.parametrize("family", HELD_OUT_FAMILIES)
def test_held_out_documents_are_deep_and_have_items(family):
    for document in documents(family):
        structures = [page.structure for page in document.pages]
        assert (
            max(depth(one.entities, index) for one in structures for index in range(len(one.entities))) >= 4
        )
        assert any(table.kind is TableKind.ITEMS for one in structures for table in one.tables)


def test_a_long_table_goes_on_over_the_page():
    made = (generate(seed, "invoice") for seed in range(200))
    long = [document for document in made if document.pages[1:] and document.pages[1].structure.tables]
    headings = {document.pages[1].structure.tables[0].columns[-1].heading is None for document in long}
    assert headings == {True, False}


def test_quantity_times_price_is_the_amount():
    checked = 0
    for page in (page for seed in range(60) for page in generate(seed, "receipt", "fr").pages):
        [table] = (table for table in page.structure.tables if table.kind is TableKind.ITEMS)
        for row in table.rows:
            cells = {column.role: cell for column, cell in zip(table.columns, row.cells, strict=True)}
            figures = [
                cells.get(role) for role in (ColumnRole.QUANTITY, ColumnRole.UNIT_PRICE, ColumnRole.AMOUNT)
            ]
            if row.kind is RowKind.ITEM and None not in figures:
                quantity, price, amount = (
                    Decimal(re.sub(r"\D", "", text_of(page, cell))) for cell in figures
                )
                assert quantity * price == amount
                checked += 1
    assert checked > 20


@pytest.mark.parametrize("family", FAMILIES)
def test_the_pdf_has_each_word_in_its_box(family):
    for document in documents(family)[:2]:
        pdf = pypdfium2.PdfDocument(document.pdf())
        for labelled, drawn in zip(document.pages, pdf, strict=True):
            text, (width, height) = drawn.get_textpage(), drawn.get_size()
            characters = []
            for index in range(text.count_chars()):
                code = pypdfium2.raw.FPDFText_GetUnicode(text, index)
                # PDFium reports a hyphen that ends a line as this control character.
                character = "-" if code == 2 else chr(code)
                if not character.isspace():
                    left, bottom, right, top = text.get_charbox(index)
                    characters.append(
                        (character, (left + right) / 2 / width, 1 - (bottom + top) / 2 / height)
                    )
            words = [word for word in labelled.page.words if not word.is_check_box]
            assert len(characters) == sum(len(word.text) for word in words)
            for word in words:
                inside = "".join(character for character, x, y in characters if word.box.contains(x, y))
                assert inside == word.text


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_vocabulary_is_complete_and_printable(language):
    english, vocabulary = load_vocabulary("en"), load_vocabulary(language)
    assert vocabulary.phrases.keys() == english.phrases.keys()
    assert vocabulary.keys.keys() == english.keys.keys()
    FULL_WIDTH.sub("", repr(vocabulary)).encode("cp1252")
    values = Author(SeededRandom(0), language, 9, blank_form=False).values
    assert all(values.of(concept.kind) for topic in vocabulary.keys.values() for concept in topic)


@pytest.mark.parametrize("language", ["zh", "ja"])
def test_each_chinese_or_japanese_character_is_a_word(language):
    document = generate(3, "application", language)
    page = document.pages[0].page
    characters = [word for word in page.words if FULL_WIDTH.search(word.text)]
    assert len(characters) > 50 and all(len(word.text) == 1 for word in characters)
    assert sum(word.attached for word in characters) > len(characters) / 2
    drawn = pypdfium2.PdfDocument(document.pdf())[0].get_textpage().get_text_range()
    assert sorted(FULL_WIDTH.findall(drawn)) == sorted(word.text for word in characters)


def test_some_tables_are_so_tight_that_cells_share_a_line():
    tight = 0
    for page in (generate(seed, "invoice").pages[0] for seed in range(40)):
        line_of = [number for number, line in enumerate(page.page.lines) for _ in line.words]
        for table in page.structure.tables:
            cells = [page.structure.entities[cell] for cell in table.rows[0].cells if cell is not None]
            tight += len({line_of[cell.words[0]] for cell in cells}) < len(cells)
    assert 2 < tight < 25


def test_levies_are_detail_rows_and_long_totals_are_pairs():
    phrases = load_vocabulary("en").phrases
    levies = sums = 0
    for page in (page for seed in range(60) for page in generate(seed, "electronic_invoice", "en").pages):
        tables = page.structure.tables
        kinds = {cell: row.kind for table in tables for row in table.rows for cell in row.cells}
        for index, entity in enumerate(page.structure.entities):
            text = text_of(page, index)
            if text.startswith(phrases["included"]) and text.endswith(phrases["levy"]):
                assert kinds[index] is RowKind.DETAIL
                levies += 1
            if text.rstrip(" :") in phrases["allowance_sum"]:
                assert entity.label is Label.QUESTION
                assert not any(index in table.entities for table in tables)
                sums += 1
    assert levies and sums
