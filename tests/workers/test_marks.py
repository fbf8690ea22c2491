"""Words, rules, boxes and ink come out the same from a text layer and from its scan."""

import numpy as np
import pytest

from formtree.geometry import Box
from tests.workers.drawing import FORM, HEIGHT, WIDTH, form, lines, marks, pdf, scan, texts, word
from workers.marks.box_detector import BoxDetector, BoxState, DetectedBox
from workers.marks.check_boxes import read_check_boxes
from workers.marks.combs import find_combs
from workers.opencv import cv2
from workers.text.glyphs import Glyph, GlyphIndex

pytestmark = pytest.mark.slow


@pytest.fixture(params=["text layer", "scan"])
def page_of(request, read):
    return lambda draw: read(pdf(draw) if request.param == "text layer" else scan(draw, 200))


def test_keys_part_from_values_but_times_and_addresses_stay_whole(page_of):
    page = page_of(lines("Name:Keller", "Time:12:30", "https://example.com:8080/a"))
    assert [word.text for word in page.words] == [
        "Name:",
        "Keller",
        "Time:",
        "12:30",
        "https://example.com:8080/a",
    ]


def test_leaders_and_blanks_leave_the_text(page_of):
    page = page_of(lines("Total..................45.10", "Signed ______________", "file_name"))
    assert sorted(texts(page)) == ["45.10", "Signed", "Total", "file_name"]
    assert any(rule.width > 0.2 and abs(rule.center_y - 70 / HEIGHT) < 0.02 for rule in page.rules)


def test_rules_and_wide_gaps_end_lines(page_of):
    def draw(canvas):
        canvas.setFillGray(0.85)
        canvas.rect(20, 30, 300, 30, stroke=0, fill=1)
        canvas.setFillGray(0)
        canvas.grid([20, 72, 320], [110, 130, 150])
        canvas.drawRightString(69, 136, "Product")
        canvas.drawString(75, 136, "Unit price       Amount")

    page = page_of(draw)
    assert sorted(texts(page)) == ["Amount", "Product", "Unit price"]
    level = sorted(HEIGHT * rule.center_y for rule in page.rules if rule.width > 0.5)
    assert level == pytest.approx([50, 70, 90, 140, 170], abs=1)
    assert any(rule.height > 0.15 and abs(WIDTH * rule.center_x - 72) < 1 for rule in page.rules)


def test_numbers_in_tight_cells_stay_apart(page_of):
    def draw(canvas):
        canvas.setLineWidth(0.5)
        canvas.grid([20, 100, 160], [110, 126, 142, 158])
        for y, price in [(114, "42,99"), (130, "49,90"), (146, "30,88")]:
            canvas.drawRightString(98, y, price)
            canvas.drawString(102, y, "21%")

    assert sorted(texts(page_of(draw))) == ["21%", "21%", "21%", "30,88", "42,99", "49,90"]


def test_bold(page_of):
    def draw(canvas):
        form(canvas)
        canvas.setFont("Helvetica-Bold", 11)
        canvas.drawString(30, 40, "Payment overdue")

    assert [word.text for word in page_of(draw).words if word.bold] == ["Payment", "overdue"]


def test_a_column_of_single_digits(page_of):
    def draw(canvas):
        for row, quantity in enumerate("2171"):
            canvas.drawString(30, 160 - 12 * row, "Brass hinge")
            canvas.drawString(200, 160 - 12 * row, quantity)

    assert [text for text in texts(page_of(draw)) if text != "Brass hinge"] == list("2171")


def test_text_up_the_margin(page_of):
    def draw(canvas):
        form(canvas)
        canvas.rotate(90)
        canvas.drawString(20, -340, "Office copy")

    page = page_of(draw)
    assert (page.rotation, sorted(texts(page))) == (0, sorted([*FORM, "Office copy"]))


def cross(canvas, x, y):
    canvas.lines([(x - 1, y - 1, x + 11, y + 11), (x - 1, y + 11, x + 11, y - 1)])


def tick(canvas, x, y):
    canvas.lines([(x + 2, y + 5, x + 4, y + 2), (x + 4, y + 2, x + 13, y + 14)])


def typed(canvas, x, y):
    canvas.drawString(x + 1.3, y + 1, "X")


def filled(canvas, x, y):
    canvas.rect(x, y, 10, 10, fill=1)


def dot(canvas, x, y):
    canvas.circle(x + 5, y + 5, 2.5, fill=1)


@pytest.mark.parametrize("mark", [cross, tick, typed, filled, dot])
def test_drawn_check_boxes(page_of, mark):
    def draw(canvas):
        canvas.setLineWidth(0.7)
        for y, question, chosen in [(150, "Married?", 120), (122, "Resident?", 190)]:
            canvas.drawString(30, y + 1, question)
            for x, caption in [(120, "Yes"), (190, "No")]:
                canvas.circle(x + 5, y + 5, 5) if mark is dot else canvas.rect(x, y, 10, 10)
                canvas.drawString(x + 15, y + 1, caption)
            mark(canvas, chosen, y)

    page = page_of(draw)
    assert marks(page) == "☒☐☐☒"
    assert sorted(texts(page)) == sorted(["Married?", "Resident?", *["Yes", "No", "☒", "☐"] * 2])


def test_check_boxes_stacked_tightly(page_of):
    def draw(canvas):
        canvas.setLineWidth(0.6)
        for row, caption in enumerate(["Own", "Rent", "Other"]):
            canvas.rect(30, 150 - 12.5 * row, 10, 10)
            canvas.drawString(46, 151 - 12.5 * row, caption)
        typed(canvas, 30, 137.5)

    page = page_of(draw)
    assert [word.text for word in page.words if word.is_check_box] == list("☐☒☐")


def test_a_large_title_holds_no_boxes_or_walls(page_of):
    def draw(canvas):
        lines(*FORM[1:])(canvas)
        canvas.setFont("Times-Bold", 22)
        canvas.drawString(30, 50, "QUOTE FOR PAYMENTS")

    assert sorted(texts(page_of(draw))) == sorted([*FORM[1:], "QUOTE FOR PAYMENTS"])


def test_typed_check_boxes(page_of):
    page = page_of(lines("[X] By post    [  ] By email", "Call f(X) today"))
    assert marks(page) == "☒☐"
    assert {"By post", "By email", "Call f(X) today"} < set(texts(page))


def test_check_box_characters(read):
    page = read(pdf(lines("❑ Cash  ■ Card")))
    assert marks(page) == "☐☒"
    assert marks(read(pdf(lines("■ First point", "● Second point")))) == ""


def shadowed(canvas, x, y):
    canvas.rect(x + 1, y - 1, 9, 9, stroke=0, fill=1)
    canvas.setFillGray(1)
    canvas.rect(x, y, 9, 9, fill=1)
    canvas.setFillGray(0)


def pale(canvas, x, y):
    canvas.setStrokeGray(0.6)
    canvas.rect(x, y, 10, 10)
    canvas.setStrokeGray(0)


BOXES = {
    "small": lambda canvas, x, y: canvas.rect(x + 2, y + 2, 6, 6),
    "large": lambda canvas, x, y: canvas.rect(x - 5, y - 5, 20, 20),
    "wide": lambda canvas, x, y: canvas.rect(x - 2, y, 14, 10),
    "rounded": lambda canvas, x, y: canvas.roundRect(x, y, 10, 10, 2.5),
    "round": lambda canvas, x, y: canvas.circle(x + 5, y + 5, 5.5),
    "shadowed": shadowed,
    "pale": pale,
}


@pytest.mark.parametrize("style", BOXES)
def test_boxes_of_any_style_with_a_pen_mark_across_their_edge(page_of, style):
    def draw(canvas):
        for row, caption in enumerate(["By post", "By email", "In person", "By phone"]):
            canvas.setLineWidth(0.6)
            BOXES[style](canvas, 40, 160 - 28 * row)
            canvas.drawString(62, 161 - 28 * row, caption)
        canvas.setLineWidth(1.1)
        tick(canvas, 40, 160)
        cross(canvas, 40, 104)

    page = page_of(draw)
    assert marks(page) == "☒☐☒☐"
    assert {"By post", "By email", "In person", "By phone"} < set(texts(page))


def test_a_circled_box_is_checked(page_of):
    def draw(canvas):
        canvas.setLineWidth(0.7)
        for x, caption in [(40, "Yes"), (120, "No")]:
            canvas.rect(x, 150, 10, 10)
            canvas.drawString(x + 19, 151, caption)
        canvas.circle(125, 155, 9)

    assert marks(page_of(draw)) == "☐☒"


def test_dotted_rings_with_no_empty_one_are_bullets(page_of):
    def draw(canvas):
        for row, caption in enumerate(["Wages", "Interest", "Dividends"]):
            canvas.circle(35, 165 - 28 * row, 5)
            dot(canvas, 30, 160 - 28 * row)
            canvas.drawString(48, 161 - 28 * row, caption)

    assert marks(page_of(draw)) == ""


@pytest.mark.parametrize("font", ["Helvetica", "Helvetica-Bold", "Times-Roman", "Courier", "Vera"])
def test_a_capital_d_or_o_is_a_letter(read, font):
    text = ["Harbour Dental", "Block D  Dock 8", "O Dowd & Daughters", "D 80331  OLDENBURG"]
    assert marks(read(scan(lines(*text, font=font), 200))) == ""


def test_the_detector_outweighs_ocr_only_when_it_is_certain():
    box = Box(10, 10, 26, 30)

    def boxes(read_confidence, probability):
        read = GlyphIndex([[Glyph("8", Box(10, 5, 26, 35), True, read_confidence, 2.0)]], 20)
        return len(read_check_boxes([DetectedBox(box, BoxState.MARKED, probability)], read))

    assert (boxes(1.0, 0.95), boxes(0.85, 0.95), boxes(1.0, 0.999)) == (0, 1, 1)


def test_a_doubtful_box_needs_a_sure_one_of_its_size():
    doubtful = DetectedBox(Box(10, 10, 30, 30), BoxState.EMPTY, 0.6)
    alike, larger = (DetectedBox(Box(90, 90, 90 + side, 90 + side), BoxState.EMPTY) for side in (21, 40))
    counts = [
        len(read_check_boxes([doubtful, *other], GlyphIndex([], 20))) for other in ([], [alike], [larger])
    ]
    assert counts == [0, 2, 1]


def test_what_is_not_a_check_box(page_of):
    def draw(canvas):
        canvas.setFillColorRGB(1, 1, 0)
        canvas.rect(28, 156, 14, 14, stroke=0, fill=1)
        canvas.setFillGray(0)
        lines("No DOOR 0080 good", "Blood type O or group O here", "Plan D and plan B")(canvas)
        canvas.grid([250, 266, 282], [40, 56, 72])
        canvas.rect(30, 42, 6, 6, fill=1)
        canvas.drawString(42, 42, "A bullet")

    assert marks(page_of(draw)) == ""


@pytest.mark.parametrize("style", ["cells", "ticks", "dashed", "squares"])
def test_one_character_to_a_box_is_one_word(page_of, style):
    def draw(canvas):
        canvas.setLineWidth(0.6)
        canvas.drawString(30, 150, "Tax number")
        edges = [110 + 18 * cell for cell in range(10)]
        for x, character in zip(edges, "41170B92", strict=False):
            canvas.drawCentredString(x + 9, 150, character)
        if style == "squares":
            for x in edges[:-1]:
                canvas.rect(x + 1.5, 146, 15, 15)
            return
        canvas.line(edges[0], 145, edges[-1], 145)
        if style != "ticks":
            canvas.rect(edges[0], 145, 162, 18)
        if style == "dashed":
            canvas.setDash(2, 1)
        canvas.lines([(x, 145, x, 151 if style == "ticks" else 163) for x in edges])

    assert sorted(texts(page_of(draw))) == ["41170B92", "Tax number"]


def test_narrow_columns_of_a_table_are_no_comb(page_of):
    def draw(canvas):
        canvas.grid([100 + 26 * column for column in range(6)], [100, 118, 136, 154])
        canvas.drawString(30, 141, "Hours")
        for y in (105, 123, 141):
            for column, hours in enumerate("87654"):
                canvas.drawCentredString(113 + 26 * column, y, hours)

    assert sorted(texts(page_of(draw))) == sorted(["Hours", *"87654" * 3])


def test_a_signature_is_ink_and_a_blank_is_not(page_of):
    def draw(canvas):
        lines("Signature", "", "", "Witness")(canvas)
        canvas.lines([(100, 150, 300, 150), (100, 70, 300, 70)])
        canvas.bezier(120, 153, 220, 200, 90, 190, 170, 155)
        canvas.bezier(170, 155, 240, 200, 140, 170, 250, 160)

    page = page_of(draw)
    assert page.ink
    assert all(box.x0 > word(page, "Signature").box.x1 and box.y1 < 0.3 for box in page.ink)


def test_what_is_written_on_a_line_stays_apart_from_the_number_before_it(read):
    def draw(canvas):
        for row, amount in enumerate(("6,497.28", "75.00", "390.63")):
            y = 150 - 20 * row
            canvas.drawRightString(200, y, str(11 + row))
            canvas.line(201.5, y - 2, 300, y - 2)
            canvas.drawString(203, y, amount)

    assert set(texts(read(scan(draw, dpi=200)))) == {"11", "12", "13", "6,497.28", "75.00", "390.63"}


def test_boxes_keep_their_places_when_the_blank_paper_between_them_is_passed_over():
    image = np.full((1403, 1001), 255, np.uint8)
    assert BoxDetector().detect(image, 16) == []
    corners = [(30, 41), (905, 41), (501, 700), (30, 1370)]
    for x, y in corners:
        cv2.rectangle(image, (x, y), (x + 15, y + 15), 0)
    found = sorted((one.box.y0 // 100, one.box.x0, one.box.y0) for one in BoxDetector().detect(image, 16))
    assert np.array(found)[:, 1:] == pytest.approx(np.array(corners), abs=2.5)


def test_a_large_page_has_the_same_boxes_when_it_is_searched_in_bands(monkeypatch):
    image = np.full((2000, 1600), 255, np.uint8)
    corners = [(x, y + x // 40) for x in range(40, 1560, 95) for y in range(40, 1900, 61)]
    for x, y in corners:
        cv2.rectangle(image, (x, y), (x + 15, y + 15), 0)
    in_bands = sorted(one.box for one in BoxDetector().detect(image, 16))
    monkeypatch.setattr("workers.marks.box_detector._PIXELS_AT_ONCE", 10 * image.size)
    at_once = sorted(one.box for one in BoxDetector().detect(image, 16))
    assert len(in_bands) == len(corners)
    assert np.sort(in_bands, axis=0) == pytest.approx(np.sort(at_once, axis=0), abs=0.05)


def test_a_comb_of_closed_cells_on_a_rule_is_found_once():
    strokes, cells = np.zeros((120, 400), np.uint8), [Box(x, 40, x + 30, 76) for x in range(50, 230, 30)]
    for cell in cells:
        cv2.rectangle(strokes, (int(cell.x0), 40), (int(cell.x1), 76), 255, 2)
    rules = [Box(50, 39, 230, 41), Box(50, 75, 230, 77)]
    assert [len(comb) for comb in find_combs(strokes, rules, cells, 20)] == [6]
