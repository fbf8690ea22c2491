"""A new OCR engine or file format takes one module and one registration."""

import subprocess
import sys

import pytest

from formtree.errors import DocumentError, SetupError
from formtree.limits import Limits
from tests.workers.drawing import FORM, form, lines, scan, texts
from workers.formats import files
from workers.formats.files import Format, count_pages
from workers.ocr.registry import ENGINES, EngineEntry, check_engine
from workers.reader import PageReader
from workers.render import render_upright

# It finds one line, around all that is dark, and reads in it the word that it was given.
ONE_WORD_ENGINE = """
import numpy as np
from workers.ocr.engine import Character

class OneWordEngine:
    def __init__(self, threads, word="nothing"):
        self.word = word

    def detect(self, image):
        rows, columns = np.nonzero(image < 128)
        x0, y0, x1, y1 = columns.min() - 9, rows.min() - 9, columns.max() + 9, rows.max() + 9
        return [np.array([[x0, y0], [x1, y0], [x1, y1], [x0, y1]], np.float32)]

    def recognise(self, strips):
        steps = [strip.shape[1] / (len(self.word) + 1) for strip in strips]
        return [[Character(one, step * at, 0.99) for at, one in enumerate(self.word, 1)] for step in steps]
"""

# A line with the format's name and the size, then each page's grey bytes.
RAW_FORMAT = """
import numpy as np
from PIL import Image
from workers.formats.paged_file import Scan

class RawFile:
    def __init__(self, path):
        header, _, pixels = path.read_bytes().partition(b"\\n")
        width, height = map(int, header.split()[1:])
        self.pages = np.frombuffer(pixels, np.uint8).reshape(-1, height, width)
        self.page_count = len(self.pages)

    def check(self): ...
    def close(self): ...

    def content(self, number, load_ocr):
        return Scan(self.pages[number - 1])

    def picture(self, number):
        return Image.fromarray(self.pages[number - 1]).convert("RGB"), 1.0

def open_raw(path, limits, head):
    return RawFile(path) if head.startswith(b"RAW ") else None
"""


def test_a_registered_engine_reads_scans(tmp_path, monkeypatch):
    (tmp_path / "one_word_engine.py").write_text(ONE_WORD_ENGINE)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setitem(ENGINES, "one-word", EngineEntry("one_word_engine:OneWordEngine", takes_options=True))

    scan(lines("Receipt")).save(tmp_path / "page.png")
    assert texts(PageReader("one-word").read(tmp_path / "page.png", 1)) == ["nothing"]
    assert texts(PageReader("one-word:Voucher").read(tmp_path / "page.png", 1)) == ["Voucher"]
    with pytest.raises(SetupError, match="easyocr or one-word"):
        check_engine("tesseract")


def test_a_registered_format_is_counted_read_and_drawn(reader, tmp_path, monkeypatch):
    pages, path = [scan(lines("Cover")), scan(form)], tmp_path / "file"
    path.write_bytes(b"RAW %d %d\n" % pages[0].size + b"".join(page.tobytes() for page in pages))
    with pytest.raises(DocumentError, match="BMP, GIF"):
        count_pages(path, Limits())

    (tmp_path / "raw_format.py").write_text(RAW_FORMAT)
    monkeypatch.syspath_prepend(tmp_path)
    from raw_format import open_raw

    monkeypatch.setattr(files, "FORMATS", [*files.FORMATS, Format(("RAW",), open_raw)])
    assert count_pages(path, Limits()) == 2
    page = reader.read(path, 2)
    assert texts(page) == FORM
    assert render_upright(path, page).convert("L").tobytes() == pages[1].tobytes()
    with pytest.raises(DocumentError, match="too many pages"):
        count_pages(path, Limits(pages=1))
    path.write_bytes(b"Dear Sir or Madam")
    with pytest.raises(DocumentError, match="PDF or RAW"):
        count_pages(path, Limits())


@pytest.mark.parametrize(
    ("name", "cause"),
    [("tesseract", "no OCR engine"), ("rapidocrr", "no OCR engine"), ("rapidocr:de", "takes no options")],
)
def test_a_mistyped_engine_is_refused(name, cause):
    with pytest.raises(SetupError, match=cause):
        PageReader(name)


def test_checking_a_name_loads_no_engine():
    script = "import sys, workers.ocr.registry as r; r.check_engine('easyocr:ru,en'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert not {"numpy", "cv2", "torch", "openvino"} & set(loaded.split())
