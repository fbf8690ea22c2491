"""A form of our own, filled in many times. `python -m tests.form_copies FOLDER` writes the samples."""

import datetime
import functools
import io
import random
import sys
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pypdfium2
from faker import Faker
from PIL import Image, ImageFilter
from reportlab.pdfgen.canvas import Canvas

WIDTH, HEIGHT = 595, 842
TYPE_NAME = "allotment_garden_application"
PLOT_SIZES = {"Small": 150, "Medium": 250, "Large": 360}
CROP_COLUMNS = {"Crop": (50, 290), "Beds": (290, 400), "Budget": (400, 545)}
CROPS = ["Runner beans", "Potatoes", "Rhubarb", "Sweet peas", "Pumpkins", "Garlic", "Kale", "Strawberries"]
# Each blank's left edge, its right edge and the height of its floor, in points from the top left.
BLANKS = {
    "first": (50, 297, 160),
    "last": (297, 545, 160),
    "born": (125, 215, 195),
    "member": (395, 545, 195),
    "partner first": (50, 297, 285),
    "partner last": (297, 545, 285),
    "previous": (160, 545, 385),
    "locker": (135, 300, 415),
}


@dataclass(frozen=True)
class Filler:
    values: dict
    size: str
    crops: list
    has_signed: bool
    remark: str


def filler(number):
    rng, fake = random.Random(number), Faker()
    fake.seed_instance(number)
    has_partner = number % 4 != 0
    values = {
        "first": fake.first_name(),
        "last": fake.last_name(),
        "born": datetime.date(
            rng.randint(1950, 2000), rng.randint(1, 12), rng.randint(1, 12) + 13 * (number % 2)
        ),
        "member": str(rng.randint(10**5, 10**6 - 1)),
        "partner first": fake.first_name() if has_partner else None,
        "partner last": fake.last_name() if has_partner else None,
        "previous": "N/A" if number % 3 else fake.city(),
        "locker": None,
    }
    crops = [
        (crop, rng.randint(2, 12), f"{rng.uniform(5, 400):.2f}")
        for crop in rng.sample(CROPS, rng.randint(2, 3))
    ]
    return Filler(values, rng.choice(list(PLOT_SIZES)), crops, number % 5 != 0, fake.sentence(4).rstrip("."))


def application(who=None, pages=(1,), revision=2025, widgets=False, note=None):
    """The form as a PDF with a text layer: empty, or as `who` has typed it."""
    file = io.BytesIO()
    canvas = Canvas(file, (WIDTH, HEIGHT), invariant=True)
    for page in pages:
        (_front if page == 1 else _back)(canvas, who, revision, widgets)
        if note:
            _write(canvas, 300, 770, note, "Courier", 11)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def _write(canvas, x, y, text, font="Helvetica", size=10):
    canvas.setFont(font, size)
    canvas.drawString(x, HEIGHT - y, text)


def _rule(canvas, x0, y0, x1, y1):
    canvas.line(x0, HEIGHT - y0, x1, HEIGHT - y1)


def _frame(canvas, x0, y0, x1, y1):
    canvas.rect(x0, HEIGHT - y1, x1 - x0, y1 - y0)


def _front(canvas, who, revision, widgets):
    _write(canvas, 50, 70, "Allotment Garden Application", "Helvetica-Bold", 20)
    _write(
        canvas,
        50,
        88,
        "Please use one form for each household, and return it to the garden office before March.",
    )
    for heading, top in (("Applicant", 115), ("Partner", 240)):
        _write(canvas, 50, top, heading, "Helvetica-Bold", 13)
        for caption, left, right in (("First name", 50, 297), ("Last name", 297, 545)):
            _frame(canvas, left, top + 8, right, top + 45)
            _write(canvas, left + 4, top + 19, caption, size=9)
    _write(canvas, 50, 193, "Date of birth:")
    for left in (125, 153, 181):
        _rule(canvas, left, 195, left + (34 if left == 181 else 22), 195)
    _write(canvas, 290, 193, "Membership number:")
    for left in range(395, 515, 20):
        _frame(canvas, left, 178, left + 20, 198)
    _write(canvas, 50, 325, "Plot", "Helvetica-Bold", 13)
    _write(canvas, 50, 352, "Size of the plot:")
    for caption, left in PLOT_SIZES.items():
        _frame(canvas, left, 342, left + 12, 354)
        _write(canvas, left + 18, 352, caption)
    for caption, name in (("Previous garden, if any:", "previous"), ("Locker number:", "locker")):
        left, right, floor = BLANKS[name]
        _write(canvas, 50, floor - 2, caption)
        _rule(canvas, left, floor, right, floor)
    _write(canvas, 50, 460, "Planting", "Helvetica-Bold", 13)
    for caption, (left, right) in CROP_COLUMNS.items():
        _write(canvas, left + 4, 485, caption, "Helvetica-Bold")
        for top in range(470, 560, 24):
            _frame(canvas, left, top, right, top + 24)
    promise = "keep the paths clear" if revision == 2025 else "share all tools fairly"
    _write(canvas, 50, 610, f"I agree to {promise}, and to follow the rules of the garden society.")
    _write(canvas, 50, 668, "Signature:")
    _rule(canvas, 105, 670, 330, 670)
    _write(canvas, 50, 800, f"Garden society form G-7, edition {revision}", size=8)
    if who:
        _fill_front(canvas, who)
    elif widgets:
        _add_widgets(canvas)


def _fill_front(canvas, who):
    rng = random.Random(str(who))

    def typed(x, y, text):
        _write(canvas, x + rng.uniform(0, 3), y - rng.uniform(0, 1.5), str(text), "Courier", 11)

    for name, value in who.values.items():
        left, _, floor = BLANKS[name]
        if name == "born":
            for x, piece in zip((127, 155, 183), f"{value:%d %m %Y}".split(), strict=True):
                typed(x, floor - 3, piece)
        elif name == "member":
            for at, digit in enumerate(value):
                typed(left + 5 + 20 * at, floor - 2, digit)
        elif value:
            typed(left + 6, floor - 5, value)
    left = PLOT_SIZES[who.size]
    _rule(canvas, left + 2, 344, left + 10, 352)
    _rule(canvas, left + 2, 352, left + 10, 344)
    for row, crop in enumerate(who.crops):
        for (left, _), value in zip(CROP_COLUMNS.values(), crop, strict=True):
            typed(left + 6, 511 + 24 * row, value)
    for x in range(120, 230, 22) if who.has_signed else ():
        low, high = HEIGHT - 664, HEIGHT - 664 + rng.uniform(35, 55)
        canvas.bezier(x, low, x + 45, high, x - 20, high, x + 22, low)


def _add_widgets(canvas):
    plain = {"borderWidth": 0, "fillColor": None, "borderColor": None}
    places = {name: (left, right, floor - 20) for name, (left, right, floor) in BLANKS.items()}
    places |= {
        f"{caption} {row}": (*edges, 496 + 24 * row)
        for caption, edges in CROP_COLUMNS.items()
        for row in range(3)
    }
    for name, (left, right, top) in places.items():
        canvas.acroForm.textfield(
            name=name, x=left, y=HEIGHT - top - 20, width=right - left, height=20, **plain
        )
    for caption, left in PLOT_SIZES.items():
        canvas.acroForm.checkbox(name=caption, x=left, y=HEIGHT - 354, size=12, **plain)


def _back(canvas, who, _revision, _widgets):
    _write(canvas, 50, 70, "Helping in the garden", "Helvetica-Bold", 13)
    _write(
        canvas,
        50,
        95,
        "Every household gives two mornings a year to the shared hedges, compost heaps and paths.",
    )
    _write(
        canvas,
        50,
        110,
        "Tell the committee what suits you best, and whom we should call if something happens.",
    )
    answers = (who.remark, who.values["last"], who.values["first"]) if who else ("",) * 3
    for row, (caption, answer) in enumerate(
        zip(("Your skills:", "Contact's surname:", "Contact's given name:"), answers, strict=True)
    ):
        _write(canvas, 50, 160 + 40 * row, caption)
        _rule(canvas, 165, 162 + 40 * row, 545, 162 + 40 * row)
        _write(canvas, 172, 158 + 40 * row, answer, "Courier", 11)
    _write(canvas, 50, 800, "Reverse side of the garden society form", size=8)


def scanned(pdf, seed):
    """Each page a little shifted, scaled and skewed, at its own resolution."""
    rng = random.Random(seed)
    for page in pypdfium2.PdfDocument(pdf):
        image = page.render(scale=rng.uniform(150, 200) / 72, grayscale=True).to_pil()
        shift = rng.randint(-15, 15), rng.randint(-15, 15)
        moved = image.rotate(rng.uniform(-1.5, 1.5), Image.Resampling.BICUBIC, translate=shift, fillcolor=255)
        yield Image.fromarray(np.asarray(moved.filter(ImageFilter.GaussianBlur(0.5))) // 32 * 32 + 24)


def write_scans(folder, numbers, **options):
    """Writes NN.png for each filler, and returns the paths."""
    folder.mkdir(parents=True, exist_ok=True)
    for number in numbers:
        next(scanned(application(filler(number), **options), number)).save(
            folder / f"{number:02}.png", optimize=True
        )
    return [folder / f"{number:02}.png" for number in numbers]


def write_pdfs(folder, numbers, **options):
    """The same with a text layer, which needs no OCR."""
    folder.mkdir(parents=True, exist_ok=True)
    for number in numbers:
        (folder / f"{number:02}.pdf").write_bytes(application(filler(number), **options))
    return [folder / f"{number:02}.pdf" for number in numbers]


@functools.cache
def _stages():
    from model_serving.predictor import Predictor
    from workers.reader import PageReader

    return PageReader(), Predictor.load()


def extract_here(database, paths):
    """Stores the files as a run would, with the real reader and model, but without Ray."""
    from formtree.document_types.definition import templates_of
    from formtree.graph import LayoutGraph
    from formtree.limits import Limits
    from formtree.tables.decision import decide_tables
    from storage.results.types import load_types
    from tests.reviewed import store
    from workers.file_graphs import file_graphs
    from workers.formats.files import count_pages
    from workers.templates.known_forms import KnownForms

    reader, predictor = _stages()
    forms = KnownForms(templates_of(database.read(load_types)), reader, Limits())
    source_ids = []
    for path in paths:
        graphs = file_graphs(forms, path, count_pages(path, Limits()), None)
        pages = [
            (each.page, predictor.predict(each)) if isinstance(each, LayoutGraph) else each for each in graphs
        ]
        source_ids.append(store(database, path, pages=decide_tables(pages)))
    return source_ids


def types_command(db, *arguments):
    """Runs `formtree types ...` in this process, and returns what it printed."""
    from typer.testing import CliRunner

    from console.cli import app

    result = CliRunner().invoke(app, ["types", *map(str, arguments), "--db", str(db)], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


if __name__ == "__main__":
    write_scans(Path(sys.argv[1]), range(1, 9))
