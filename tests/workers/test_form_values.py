"""Reading one copy against its template: what the pixels give, and what the confidence sees."""

import math

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from formtree.columns.ranking.gate import least_confidence
from formtree.limits import Limits
from formtree.page import CHECKED, join_words
from formtree.templates.template import Template
from formtree.thresholds import Thresholds
from tests.form_copies import BLANKS, HEIGHT, PLOT_SIZES, WIDTH, application
from workers.reader import PageReader
from workers.templates.blank_forms import survey_blank_page
from workers.templates.handwriting import HandwritingReader, better_reading
from workers.templates.known_forms import upright_picture
from workers.templates.reading import CopyReader
from workers.templates.shapes import borrowed_shape, in_shape, shape_of

SCALE = 2.6
NEEDED = least_confidence(Thresholds().accepted_error_rate, is_copy=True)


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    """Reads the form with what `write` has drawn on it. Returns the texts by blank, and the confidence."""
    import pypdfium2

    folder, reader = tmp_path_factory.mktemp("blank"), PageReader()
    (folder / "blank.pdf").write_bytes(application())
    form = survey_blank_page(reader, folder / "blank.pdf", 1, Limits())

    def key_at(x, y):
        return next(b.key for b in form.blanks if any(r.contains(x / WIDTH, y / HEIGHT) for r in b.regions))

    keys = {name: key_at(left + 10, floor - 5) for name, (left, _, floor) in BLANKS.items()}
    keys |= {size: key_at(left + 6, 348) for size, left in PLOT_SIZES.items()}

    def read_copy(write):
        image = pypdfium2.PdfDocument(application())[0].render(scale=SCALE, grayscale=True).to_pil()
        write(image)
        image.rotate(0.7, Image.Resampling.BICUBIC, fillcolor=255).save(path := folder / "copy.png")
        page = reader.read(path, 1)
        copy = CopyReader(reader.engine).read(
            page, upright_picture(path, page, Limits()), Template("", (form,)), 1
        )
        lines = {each.blank: each.lines for each in copy.copy.fillings}
        texts = {
            name: " ".join(join_words(copy.words[at] for at in line) for line in lines[key])
            for name, key in keys.items()
        }
        return texts, copy.copy.confidence * math.prod(each.confidence for each in copy.copy.fillings)

    return read_copy


def put(image, x, y, text, size=11):
    ImageDraw.Draw(image).text((x * SCALE, y * SCALE), text, 20, ImageFont.load_default(size * SCALE), "ls")


def test_values_on_a_rule_past_an_edge_and_beside_a_box(read):
    def write(image):
        put(image, 170, 388, "Northgate Meadows")  # the rule runs through it
        put(image, 225, 413, "Behind the second shed")  # far past the rule's end
        put(image, 56, 141, "Josephine")  # it touches its caption
        put(image, 238, 353, "X", 13)

    texts, _ = read(write)
    assert (texts["previous"], texts["locker"], texts["first"]) == (
        "Northgate Meadows",
        "Behind the second shed",
        "Josephine",
    )
    assert [size for size in PLOT_SIZES if texts[size] == CHECKED] == ["Medium"] and texts["last"] == ""


def test_a_lone_initial_is_not_lost(read):
    texts, _ = read(lambda image: put(image, 70, 155, "I"))
    assert texts["first"] in ("I", "1")  # an empty form has no values that could tell the two apart


def test_a_sideways_stamp_is_no_answer(read):
    def write(image):
        stamp = Image.new("L", (round(75 * SCALE), round(30 * SCALE)), 255)
        put(stamp, 2, 12, "RECEIVED BY")
        put(stamp, 2, 26, "THE OFFICE")
        stamp = stamp.rotate(90, expand=True)
        image.paste(stamp, (round(470 * SCALE), round(225 * SCALE)), Image.fromarray(np.asarray(stamp) < 128))
        put(image, 305, 280, "Okafor")

    assert read(write)[0]["partner last"] == "Okafor"


def clean(image):
    put(image, 60, 155, "Josephine")


def smudged(image):
    put(image, 60, 155, "Josephine")
    put(image, 63, 156, "Wilhelmina")


def blacked_out(image):
    ImageDraw.Draw(image).rectangle([edge * SCALE for edge in (60, 142, 130, 156)], 0)


def outside_the_blanks(image):
    put(image, 380, 415, "Key 2207")


@pytest.mark.parametrize("write", [clean, smudged, blacked_out, outside_the_blanks])
def test_the_confidence_sees_what_was_not_read(read, write):
    assert (read(write)[1] >= NEEDED) == (write is clean)


@pytest.mark.parametrize(
    ("others", "text", "mended"),
    [
        (["12-A3456", "77-K0912", "40-B1111"], "62-07156", "62-O7156"),
        (["1200", "35", "480"], "I5O", "150"),
        (["1200", "35", "480"], "None", "None"),
        (["Ann", "Ravi", "Mei"], "Wi1son", "Wilson"),
        (["A", "K", "M"], "1", "I"),
    ],
)
def test_a_columns_shape_chooses_among_look_alikes(others, text, mended):
    assert in_shape(text, shape_of(others))[0] == mended


def test_a_code_borrows_the_pattern_of_a_like_one_on_its_copy():
    others = ["Ann Lee", "12-A3456", "555-0100"]
    assert [borrowed_shape(text, others) for text in ("62-07156", "62-77156", "620-7156")] == [
        "99-A9999",
        None,
        None,
    ]


@pytest.mark.parametrize(
    ("first", "second", "chosen"),
    [
        ("Weitrl", "Weitzel .", "Weitzel"),
        ("12 Elrn Street", "19 Elm Street", "12 Elm Street"),
        ("Flat 4B", "displaystyle 1961 62", "Flat 4B"),
        ("Okafor", "the first time", "Okafor"),
    ],
)
def test_the_reader_of_handwriting_may_mend_words_but_no_numbers(first, second, chosen):
    assert better_reading(first, second) == chosen


@pytest.mark.slow
def test_the_reader_of_handwriting_reads_a_line():
    line = Image.new("L", (300, 50), 255)
    ImageDraw.Draw(line).text((10, 5), "garden society", 20, ImageFont.load_default(36))
    assert better_reading("garclen society", HandwritingReader().read(line)).lower() == "garden society"
