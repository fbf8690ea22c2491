"""Table layouts that other tools are known to misread, from a PDF or its scan to the finished document."""

import io

import pytest
from reportlab.pdfgen.canvas import Canvas

import formtree
from formtree.structure import RowKind
from tests.papers import scan

ITEMS = [
    (["Oak shelf board, oiled,", "two metres long, with", "hidden brackets"], "2", "64.00", "128.00"),
    (["Wood screws"], "10", "3.20", "32.00"),
    (["Cabinet hinge, soft close,", "nickel plated"], "8", "5.75", "46.00"),
    (["Worktop in beech, cut to", "size, edges rounded and", "sanded by hand"], "1", "310.00", "310.00"),
]


@pytest.fixture(scope="module")
def reader():
    return formtree.Reader()


def pdf(draw):
    file = io.BytesIO()
    canvas = Canvas(file, pagesize=(595, 480), invariant=True)
    draw(canvas)
    canvas.save()
    return file.getvalue()


def invoice(draw_items):
    """`draw_items` returns the foot of its table."""

    def draw(canvas):
        canvas.setFont("Helvetica-Bold", 16)
        canvas.drawString(50, 440, "Marlow Timber Ltd")
        canvas.drawRightString(545, 440, "INVOICE")
        canvas.setFont("Helvetica", 10)
        canvas.drawString(50, 405, "Invoice No: 7731")
        canvas.drawString(50, 391, "Date: 9 June 2024")
        foot = draw_items(canvas)
        for row, (caption, amount) in enumerate(
            [("Subtotal", "516.00"), ("VAT 20%", "103.20"), ("Total", "619.20")]
        ):
            canvas.drawString(410, foot - 22 - 16 * row, caption)
            canvas.drawRightString(540, foot - 22 - 16 * row, amount)

    return pdf(draw)


def draw_figures(canvas, y, *figures):
    for x, figure in zip((385, 460, 540), figures, strict=True):
        canvas.drawRightString(x, y, figure)


def item_rows(document):
    return [row for table in document.tables for row in table.rows if row.kind is RowKind.ITEM]


@pytest.mark.parametrize("height", [0, 0.5, 1], ids=["top", "centred", "bottom"])
def test_figures_beside_wrapped_text_with_no_rules(reader, height):
    def draw(canvas):
        canvas.drawString(50, 350, "Item")
        draw_figures(canvas, 350, "Qty", "Price", "Amount")
        canvas.line(48, 344, 545, 344)
        y = 330
        for lines, *figures in ITEMS:
            draw_figures(canvas, y - 12 * height * (len(lines) - 1), *figures)
            for line in lines:
                canvas.drawString(50, y, line)
                y -= 12
            y -= 8
        canvas.line(48, y + 8, 545, y + 8)
        return y + 8

    rows = item_rows(reader.read(invoice(draw)))
    assert [(row.description, str(row.amount)) for row in rows] == [
        (" ".join(item[0]), item[3]) for item in ITEMS
    ]


@pytest.mark.parametrize("convert", [bytes, scan])
def test_a_cell_over_three_items_belongs_to_each(reader, convert):
    def draw(canvas):
        for x, text in ((54, "Room"), (144, "Item")):
            canvas.drawString(x, 346, text)
        draw_figures(canvas, 346, "Qty", "Price", "Amount")
        for row, (lines, *figures) in enumerate(ITEMS):
            canvas.drawString(144, 326 - 20 * row, lines[0].rstrip(","))
            draw_figures(canvas, 326 - 20 * row, *figures)
        canvas.drawString(54, 326, "Hallway")
        canvas.drawString(54, 286, "Kitchen")
        for y in range(260, 361, 20):
            canvas.line(140 if y in (280, 300) else 50, y, 545, y)
        for x in (50, 140, 345, 390, 465, 545):
            canvas.line(x, 260, x, 360)
        return 260

    rows = item_rows(reader.read(convert(invoice(draw))))
    rooms = ["Hallway", "Kitchen", "Kitchen", "Kitchen"]
    assert [(row.cells[0].text, str(row.amount)) for row in rows] == [
        (room, item[3]) for room, item in zip(rooms, ITEMS, strict=True)
    ]


@pytest.mark.parametrize("angle", [90, -90])
def test_upright_headings_that_wrap(reader, angle):
    headings = [["Pallets sent", "by road"], ["Pallets held", "at customs", "(all ports)"], ["Returned"]]
    rows = [("Antwerp", "41", "3", "2"), ("Bilbao", "17", "0", "5"), ("Cork", "28", "9", "1")]

    def draw(canvas):
        canvas.setFont("Helvetica-Bold", 14)
        canvas.drawString(50, 440, "Depot report")
        canvas.setFont("Helvetica-Bold", 10)
        canvas.drawString(54, 336, "Depot")
        for column, lines in enumerate(headings):
            canvas.saveState()
            canvas.translate(225 + 50 * column, 370)
            canvas.rotate(angle)
            for number, line in enumerate(lines):
                canvas.drawString(-35, 6 * len(lines) - 9 - 12 * number, line)
            canvas.restoreState()
        canvas.setFont("Helvetica", 10)
        for number, row in enumerate(rows):
            for x, text in zip((54, 220, 270, 320), row, strict=True):
                canvas.drawString(x, 316 - 20 * number, text)
        canvas.grid([50, 200, 250, 300, 350], [410, 330, 310, 290, 270])

    (table,) = reader.read(pdf(draw)).tables
    assert table.column_names == ("Depot", *map(" ".join, headings))
    assert [tuple(cell.text for cell in row.cells) for row in table.rows] == rows
