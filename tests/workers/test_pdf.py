import re

import pytest
from reportlab.lib.pdfencrypt import StandardEncryption
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfdoc import PDFArray

from formtree.errors import PageError
from formtree.page import TextSource
from tests.workers.drawing import FORM, HEIGHT, WIDTH, edited, form, lines, marks, pdf, scan, texts, word
from workers.render import render_upright


def scanned(image):
    return lambda canvas: canvas.drawImage(ImageReader(image), 0, 0, WIDTH, HEIGHT)


def both(*drawings):
    return lambda canvas: [draw(canvas) for draw in drawings]


def shifted(content):
    def shift(match):
        return match[1] + b"<%04X>" % (int(match[2], 16) + 3)

    return re.sub(rb"(<[0-9A-F]{2}> )<([0-9A-F]{4})>", shift, content)


def unmapped(content):
    return re.sub(rb"(<[0-9A-F]{2}> <)00", rb"\1E0", content)


def test_a_text_layer_is_read_exactly(read):
    exact = ["Il1|O0 ÄÖÜ ß œ € 1.234,56", "rn m vv w"]
    page = read(pdf(lines(*exact, font="Vera")))
    assert (texts(page), page.text_source) == (exact, TextSource.TEXT_LAYER)


def test_a_text_layer_and_its_scan_look_alike(read):
    stated, recognised = read(pdf(form)), read(scan(form))
    assert texts(stated) == texts(recognised) == FORM
    for a, b in zip(stated.words, recognised.words, strict=True):
        assert (a.box.x0, a.box.x1) == pytest.approx((b.box.x0, b.box.x1), abs=3 / WIDTH)
        assert a.box.center_y == pytest.approx(b.box.center_y, abs=2 / HEIGHT)
        assert a.box.height == pytest.approx(b.box.height, rel=0.25)


@pytest.mark.parametrize("garble", [shifted, unmapped])
def test_a_garbled_font_falls_back_to_ocr(read, garble):
    page = read(garble(pdf(lines(*FORM, font="Vera"))))
    assert (texts(page), page.text_source) == (FORM, TextSource.OCR)


def test_one_garbled_font_among_good_ones(read):
    def value(canvas):
        canvas.setFont("Vera", 11)
        canvas.drawString(30, 30, "Paid on 17 March")

    assert texts(read(shifted(pdf(both(form, value))))) == [*FORM, "Paid on 17 March"]


def test_a_footer_over_a_scanned_body(read):
    page = read(
        pdf(both(scanned(scan(form)), lambda canvas: canvas.drawString(30, 20, "Received 2024-05-06")))
    )
    assert (texts(page), page.text_source) == ([*FORM, "Received 2024-05-06"], TextSource.MIXED)


def test_the_body_and_not_the_stamp_says_which_way_is_up(read):
    page = read(
        pdf(both(scanned(scan(form).rotate(180)), lambda canvas: canvas.drawString(30, 185, "Copy 17")))
    )
    assert (page.rotation, texts(page)) == (180, [*FORM, "Copy 17"])


def test_a_pasted_picture_of_text_is_read(read):
    def pasted(canvas):
        canvas.drawImage(ImageReader(scan(lines("Acme Tools")).crop((50, 50, 250, 100))), 230, 20, 96, 24)

    assert texts(read(pdf(both(form, pasted)))) == [*FORM, "Acme Tools"]


def test_text_that_does_not_show_is_left_out(read):
    def unseen(canvas):
        canvas.drawString(30, 40, "Account 12345678")
        canvas.rect(73, 35, 70, 18, stroke=0, fill=1)
        canvas.drawString(500, 40, "off the page")
        canvas.drawString(200, 160, "Cust0rner", mode=3)

    assert texts(read(pdf(both(form, unseen)))) == [*FORM, "Account"]


@pytest.mark.parametrize("rotation", [90, 180, 270])
def test_rotate_and_crop_box(read, tmp_path, rotation):
    def change(page):
        page.set_cropbox(20, 60, 220, 150)
        page.set_rotation(rotation)

    page = read(edited(pdf(form), change))
    assert (texts(page), page.rotation) == (FORM[1:], 360 - rotation)
    assert word(page, "Customer:").box.x0 == pytest.approx(10 / 200, abs=0.01)
    assert word(page, "Customer:").box.center_y == pytest.approx(14.5 / 90, abs=0.02)
    picture = render_upright(tmp_path / "page", page)
    assert picture.width / picture.height == pytest.approx(200 / 90, rel=0.01)


def test_letters_drawn_one_by_one_in_any_order(read):
    def draw(canvas):
        canvas.setFont("Courier", 11)
        for column, letter in reversed(list(enumerate("Unit 1.1, bill to Lil"))):
            canvas.drawString(30 + 6.6 * column, 100, letter.strip())

    assert texts(read(pdf(draw))) == ["Unit 1.1, bill to Lil"]


def test_a_watermark_leaves_the_lines_whole(read):
    def watermark(canvas):
        canvas.setFillGray(0.8)
        canvas.setFont("Helvetica", 50)
        canvas.rotate(40)
        canvas.drawString(70, 10, "DRAFT")

    assert sorted(texts(read(pdf(both(form, watermark))))) == sorted([*FORM, "DRAFT"])


def test_an_owner_password_does_not_keep_us_out(read):
    assert texts(read(pdf(form, encrypt=StandardEncryption("", "owner", canCopy=0)))) == FORM


def test_pages_in_any_order_with_a_blank_one(reader, tmp_path):
    pages = [lines(f"Sheet number {number}") if number != 7 else lines() for number in range(1, 14)]
    (tmp_path / "long").write_bytes(pdf(*pages))
    for number in [13, *range(1, 14)]:
        assert texts(reader.read(tmp_path / "long", number)) == [f"Sheet number {number}"] * (number != 7)


def test_a_broken_scan_is_not_taken_for_a_blank_page(read):
    content = pdf(scanned(scan(form))).replace(b"/FlateDecode", b"/DCTDecode  ")
    with pytest.raises(PageError, match="damaged"):
        read(content)


def filled_form(canvas):
    fields = canvas.acroForm
    for row, caption in enumerate(["Name", "Address", "Country"]):
        canvas.drawString(30, 170 - 36 * row, caption)
    place = {"x": 90, "width": 140, "height": 18, "fontSize": 10}
    fields.textfield(name="name", value="José __ Ortega", y=165, **place)
    fields.textfield(
        name="address", value="12 Mill Lane\nLeeds", y=118, fieldFlags="multiline", **place | {"height": 32}
    )
    fields.choice(name="country", value="de", options=[("France", "fr"), ("Germany", "de")], y=93, **place)
    fields.textfield(name="unseen", value="internal", y=30, annotationFlags="hidden", **place)
    fields.checkbox(name="paid", checked=True, x=260, y=165, size=12)
    fields.checkbox(name="late", checked=False, x=300, y=165, size=12)
    for x, value in [(260, "yes"), (300, "no")]:
        fields.radio(name="resident", value=value, selected=value == "no", x=x, y=95, size=12)


@pytest.mark.parametrize("is_hybrid", [False, True])
def test_form_fields(read, reader, tmp_path, caplog, is_hybrid):
    def draw(canvas):
        filled_form(canvas)
        if is_hybrid:
            canvas.acroForm.extras["XFA"] = PDFArray([])

    page = read(pdf(draw))
    values = {"José __ Ortega", "12 Mill Lane", "Leeds", "Germany"}
    assert set(texts(page)) == {"Name", "Address", "Country", "☒", "☐"} | values
    assert marks(page) == "☒☐☐☒"
    assert word(page, "Leeds").box.center_y > word(page, "Mill").box.y1
    assert word(page, "José").box.x0 == pytest.approx(94 / WIDTH, abs=0.01)
    assert reader.read(tmp_path / "page", 1) == page
    assert "XFA" not in caplog.text


def test_a_signed_pdf(read):
    def draw(canvas):
        form(canvas)
        canvas.acroForm.textfield(
            name="signature", x=200, y=20, width=100, height=20, borderWidth=0, fillColor=None
        )

    signature = b"/FT /Sig /V << /Type /Sig /Filter /Adobe.PPKLite /ByteRange [0 0 0 0] /Contents <00> >>"
    content = pdf(draw).replace(b"/V ()", b"").replace(b"/FT /Tx", signature)
    assert signature in content
    assert texts(read(content)) == FORM


def test_a_value_that_was_set_but_never_drawn(read):
    def draw(canvas):
        canvas.drawString(30, 170, "Name")
        canvas.acroForm.textfield(name="name", value="Old value", x=90, y=165, width=140, height=18)

    assert set(texts(read(pdf(draw).replace(b"/V (Old value)", b"/V (Ann Smith)")))) == {"Name", "Ann Smith"}


def test_a_note_typed_on_a_scan(read):
    def note(canvas):
        canvas.freeTextAnnotation("Approved by J. Ng", "/Helv 10 Tf 0 g", Rect=(200, 20, 330, 40))

    assert texts(read(pdf(both(scanned(scan(form)), note)))) == [*FORM, "Approved by J. Ng"]
