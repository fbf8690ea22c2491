"""A scan of a known form is read without its print, and gives what reading all of it would."""

import io

import numpy as np
import pypdfium2
import pytest
import zxingcpp
from PIL import Image, ImageDraw, ImageFont

from formtree.document_types.definition import templates_of
from formtree.limits import Limits
from formtree.page import join_words
from model_training.generated import generate
from storage.database import open_database
from storage.results.types import load_types
from tests.form_copies import application, filler, scanned, types_command
from workers.reader import PageReader
from workers.templates.known_forms import KnownForms
from workers.templates.picture_index import PictureIndex

SCALE = 200 / 72


@pytest.fixture(scope="module")
def forms(tmp_path_factory):
    folder = tmp_path_factory.mktemp("known")
    (folder / "blank.pdf").write_bytes(application(widgets=True))
    types_command(folder / "db", "add", folder / "blank.pdf")
    with open_database(str(folder / "db")) as database:
        return KnownForms(templates_of(database.read(load_types)), PageReader(), Limits())


@pytest.fixture
def both_ways(forms, tmp_path):
    """Returns the picture as a run reads it, and as it is read from all its words."""

    def read(picture):
        picture.save(path := tmp_path / "scan.png")
        return forms.read(path, 1), forms.read_by_words(forms.reader.read(path, 1), path)

    return read


def fillings(page):
    return [
        (" ".join(join_words(page.words[at] for at in line) for line in each.lines), each.has_ink)
        for each in page.copy.fillings
    ]


def sheet(**options):
    return pypdfium2.PdfDocument(application(filler(3), **options))[0].render(SCALE, grayscale=True).to_pil()


def test_the_print_of_a_copy_is_not_read(forms, tmp_path, monkeypatch):
    recognise, texts = forms.reader.engine.recognise, []

    def recording(strips):
        texts.extend("".join(one.text for one in line) for line in recognise(strips))
        return recognise(strips)

    monkeypatch.setattr(forms.reader.engine, "recognise", recording)
    next(scanned(application(filler(1)), 1)).save(tmp_path / "scan.png")
    page = forms.read(tmp_path / "scan.png", 1)
    assert filler(1).values["last"] in texts and not any("garden" in text for text in texts)
    assert "household," in [word.text for word in page.words]


@pytest.mark.parametrize("degrees", [0, 90, 186])
def test_a_copy_has_the_same_values_in_the_same_places_however_it_lies(both_ways, degrees):
    scan = next(scanned(application(filler(2)), 2))
    quick, whole = both_ways(scan.rotate(degrees, Image.Resampling.BICUBIC, expand=True, fillcolor=248))
    assert fillings(quick) == fillings(whole) and (filler(2).values["first"], False) in fillings(quick)
    assert quick.rotation == whole.rotation and quick.skew == pytest.approx(whole.skew, abs=0.25)
    assert np.array([word.box for word in quick.words]) == pytest.approx(
        np.array([word.box for word in whole.words]), abs=0.006
    )


def test_a_note_in_the_margin_and_a_sticker_are_kept(both_ways):
    picture = sheet(note="Received on Monday")
    code = zxingcpp.create_barcode("case 4417", zxingcpp.BarcodeFormat.QRCode).to_image(scale=5)
    picture.paste(Image.fromarray(np.array(code)), (1350, 1950))
    quick, whole = both_ways(picture)
    assert quick.copy and "Received on Monday" in [line.text for line in quick.lines]
    assert [each.text for each in quick.codes] == ["case 4417"]
    assert quick.codes[0].box == pytest.approx(whole.codes[0].box, abs=0.005)


@pytest.mark.parametrize(
    "place, size, text",
    [((131.5, 800), 8, "G-7, edition 2026"), ((50, 352), 10, "Rent of the plot:")],
    ids=["year", "word"],
)
def test_a_page_whose_print_differs_in_one_word_is_no_copy(both_ways, place, size, text):
    picture, (x, y) = sheet(), (SCALE * at for at in place)
    font, canvas = ImageFont.load_default(SCALE * size), ImageDraw.Draw(picture)
    canvas.rectangle((x - 4, y - 30, x + 240, y + 10), 255)
    canvas.text((x, y), text, 0, font, "ls")
    quick, whole = both_ways(picture)
    assert quick.copy is None and quick == whole


def test_a_copy_with_a_line_of_its_print_struck_out_is_in_doubt(both_ways):
    picture = sheet()
    clean = both_ways(picture)
    ImageDraw.Draw(picture).line([SCALE * at for at in (48, 606, 365, 607.5)], 0, 3)
    assert all(page.copy.confidence > 0.95 for page in clean)
    assert all(page.copy.confidence < 0.5 for page in both_ways(picture))


def test_text_beyond_the_sheet_makes_the_whole_scan_be_read(both_ways):
    picture = Image.new("L", (1654, 2500), 255)
    picture.paste(sheet(), (0, 150))
    ImageDraw.Draw(picture).text((100, 60), "FAX FROM THE TOWN HALL 14:02", 0, ImageFont.load_default(30))
    quick, whole = both_ways(picture)
    assert quick == whole


def test_each_scan_is_found_among_many_forms_and_no_other_is():
    pdfs = [generate(seed, "application").pdf() for seed in range(34)]
    prints = (pypdfium2.PdfDocument(io.BytesIO(pdf))[0].render(1.5, grayscale=True) for pdf in pdfs[:30])
    index = PictureIndex(np.asarray(each.to_pil()) for each in prints)
    found = [index.find(np.asarray(next(scanned(pdfs[seed], seed)))) for seed in range(26, 34)]
    assert [each and each.picture for each in found] == [26, 27, 28, 29, None, None, None, None]
