"""Small files to feed the pipeline with."""

import io

import pypdfium2
from PIL import ExifTags, Image
from reportlab.pdfgen.canvas import Canvas

from model_training.generated import generate


def generated(number, family=None):
    """A full-size document that no model has been trained on."""
    return generate(10**9 + number, family)


def note(name, pages=1):
    """A text-layer PDF whose every page names itself, as `NAME-PAGE`. The same name gives the same bytes."""
    pdf = io.BytesIO()
    canvas = Canvas(pdf, pagesize=(360, 200), invariant=True)
    for page in range(1, pages + 1):
        canvas.drawString(30, 160, "DELIVERY NOTE")
        fields = {"Reference:": f"{name}-{page}", "Date:": "14 March 2021", "Total:": f"${page}2.50"}
        for row, (question, answer) in enumerate(fields.items()):
            canvas.drawString(30, 120 - 25 * row, question)
            canvas.drawString(120, 120 - 25 * row, answer)
        canvas.showPage()
    canvas.save()
    return pdf.getvalue()


def picture_of(pdf, dpi=150):
    with pypdfium2.PdfDocument(pdf) as document:
        return document[0].render(scale=dpi / 72).to_pil().convert("L")


def scan(pdf, dpi=150):
    """Its first page as a PNG."""
    png = io.BytesIO()
    picture_of(pdf, dpi).save(png, "PNG")
    return png.getvalue()


def torn_tiff(name):
    """The second of its three pages cannot be decoded."""
    tiff, page = io.BytesIO(), picture_of(note(name))
    page.save(tiff, "TIFF", save_all=True, append_images=[page, page], compression="tiff_adobe_deflate")
    with Image.open(tiff) as pages:
        pages.seek(1)
        tiff.seek(pages.tag_v2[ExifTags.Base.StripOffsets][0])
    tiff.write(bytes(64))
    return tiff.getvalue()
