import io
import struct
import zlib
from functools import partial

import pikepdf
import pytest
from PIL import Image
from reportlab.lib.utils import ImageReader

from formtree.errors import DocumentError, PageError
from formtree.limits import Limits
from tests.workers.drawing import form, lines, pdf, scan
from workers.formats.files import count_pages
from workers.reader import PageReader


def encoded(kind, pages=1, **options):
    file = io.BytesIO()
    if pages > 1:
        options |= {"save_all": True, "append_images": [scan(form)] * (pages - 1)}
    scan(form).save(file, kind, **options)
    return file.getvalue()


def cut(content, share=0.6):
    return content[: int(len(content) * share)]


def png_header(width, height):
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0)
    content = encoded("PNG")
    return content[:12] + header + struct.pack(">I", zlib.crc32(header)) + content[33:]


def tiff_cut_in_directory(into):
    """Its second page's directory follows that page's pixels, and is cut after so many bytes."""
    content = encoded("TIFF", 3, compression="tiff_lzw")
    with Image.open(io.BytesIO(content)) as image:
        image.seek(1)
        return content[: image.tag_v2.offset + into]


def signed_dynamic_xfa():
    document, file = pikepdf.open(io.BytesIO(dynamic_xfa())), io.BytesIO()
    name = pikepdf.Name
    document.pages[0].Annots = [pikepdf.Dictionary(Subtype=name.Widget, FT=name.Sig, Rect=[0, 0, 0, 0])]
    document.save(file)
    return file.getvalue()


def dynamic_xfa():
    def draw(canvas):
        canvas.drawString(30, 160, "Please wait... You need Adobe Reader to view this form.")

    marked = b"/NeedsRendering true /AcroForm << /Fields [] /XFA [] >> /Type /Catalog"
    return pdf(draw).replace(b"/Type /Catalog", marked)


REFUSED = {
    "empty": (lambda: b"", "empty"),
    "text": (lambda: b"Dear Sir or Madam", "unsupported"),
    "zip": (lambda: b"PK\x03\x04" + pdf(form), "unsupported"),
    "postscript": (lambda: b"%!PS-Adobe-3.0 EPSF-3.0\n%%BoundingBox: 0 0 9 9\n", "unsupported"),
    "xfa": (dynamic_xfa, "XFA"),
    "signed xfa": (signed_dynamic_xfa, "XFA"),
    "password": (lambda: pdf(form, encrypt="secret"), "password"),
    "cut pdf": (lambda: cut(pdf(form, form)), "truncated"),
    "cut update": (lambda: pdf(form) + b"9 0 obj\n<< /Length 900 >>\nstream\nBT", "truncated"),
    "cut png": (lambda: cut(encoded("PNG")), "truncated"),
    "cut jpeg": (lambda: cut(encoded("JPEG")), "truncated"),
    "cut webp": (lambda: cut(encoded("WEBP")), "truncated"),
    "cut tiff": (lambda: cut(encoded("TIFF")), "truncated"),
    "cut tiff pages": (lambda: cut(encoded("TIFF", 3, compression="tiff_lzw")), "truncated"),
    **{
        f"tiff directory {into}": (partial(tiff_cut_in_directory, into), "truncated")
        for into in range(1, 170, 14)
    },
    "pixels": (lambda: png_header(60_000, 60_000), "150 megapixels"),
}


@pytest.mark.filterwarnings("ignore:Corrupt EXIF", "ignore:Truncated File")
@pytest.mark.parametrize("kind", REFUSED)
def test_a_refusal_names_its_cause(tmp_path, kind):
    make, cause = REFUSED[kind]
    (tmp_path / "file.pdf").write_bytes(make())
    with pytest.raises(DocumentError, match=cause):
        count_pages(tmp_path / "file.pdf", Limits())


@pytest.mark.parametrize("make", [lambda: pdf(form, form, form), lambda: encoded("TIFF", 3)])
def test_the_page_limit(tmp_path, make):
    (tmp_path / "file").write_bytes(make())
    assert count_pages(tmp_path / "file", Limits(pages=3)) == 3
    with pytest.raises(DocumentError, match="too many pages"):
        count_pages(tmp_path / "file", Limits(pages=2))


def test_a_jpeg_that_mentions_a_pdf_is_a_jpeg(tmp_path):
    (tmp_path / "file").write_bytes(encoded("JPEG", comment="Converted from %PDF-1.7"))
    assert count_pages(tmp_path / "file", Limits()) == 1


def test_the_size_limit(tmp_path):
    (tmp_path / "file").write_bytes(encoded("PNG") + bytes(2_000_000))
    assert count_pages(tmp_path / "file", Limits()) == 1
    with pytest.raises(DocumentError, match="1 MB"):
        count_pages(tmp_path / "file", Limits(file_megabytes=1))


def test_limits_within_a_pdf_cost_one_page(tmp_path):
    def large_image(canvas):
        canvas.drawImage(ImageReader(Image.new("L", (1100, 1000))), 0, 0, 100, 100)

    path = tmp_path / "file"
    path.write_bytes(pdf(form, large_image, lines("Thank you")))
    reader = PageReader(limits=Limits(page_words=5, page_megapixels=1))
    for number, cause in [(1, "too many words"), (2, "too large"), (4, "no page 4")]:
        with pytest.raises(PageError, match=cause):
            reader.read(path, number)
    assert len(reader.read(path, 3).words) == 2


def test_a_missing_file(reader, tmp_path):
    with pytest.raises(DocumentError, match="cannot be opened"):
        reader.read(tmp_path / "gone.png", 1)
