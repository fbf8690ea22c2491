"""Small pages, drawn as PDFs and scanned from those."""

import io

import pypdfium2 as pdfium
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

WIDTH, HEIGHT = 360, 200
FORM = ["Delivery note", "Customer: Maria Keller", "Order number: 48213-B", "Total amount: 1,269.12"]

pdfmetrics.registerFont(TTFont("Vera", "Vera.ttf"))


def pdf(*pages, size=(WIDTH, HEIGHT), **options):
    """Each page is a function that draws on a canvas."""
    file = io.BytesIO()
    canvas = Canvas(file, pagesize=size, pageCompression=0, invariant=True, **options)
    for draw in pages:
        canvas.setFont("Helvetica", 11)
        draw(canvas)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def lines(*texts, font="Helvetica"):
    def draw(canvas):
        canvas.setFont(font, 11)
        for row, text in enumerate(texts):
            canvas.drawString(30, 160 - 28 * row, text)

    return draw


form = lines(*FORM)


def scan(draw, dpi=150):
    document = pdfium.PdfDocument(pdf(draw))
    document.init_forms()
    return document[0].render(dpi / 72).to_pil().convert("L")


def edited(content, change):
    document = pdfium.PdfDocument(content)
    change(document[0])
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def texts(page):
    return [line.text for line in page.lines]


def word(page, text):
    (found,) = (word for word in page.words if word.text == text)
    return found


def marks(page):
    """The check boxes, row by row."""
    boxes = [word for word in page.words if word.is_check_box]
    boxes.sort(key=lambda word: (round(word.box.center_y * HEIGHT / 14), word.box.x0))
    return "".join(word.text for word in boxes)
