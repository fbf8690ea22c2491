"""Trains the bundled detector of check boxes: `python -m model_training.check_boxes DATA`."""

import argparse
from pathlib import Path

import reportlab

from model_training.check_boxes.pages import form_pages, generated_page, scanned_page
from model_training.check_boxes.training import train_detector
from workers.marks.box_detector import WEIGHTS

_GENERATED_PAGES = 200
# Their ideographs are the characters that look most like boxes.
_IDEOGRAPHIC_PAGES = 60


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds forms/train, receipts/train and handwriting-fonts")
    parser.add_argument("--fonts", type=Path, action="append", default=[], help="a folder of more fonts")
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    parser.add_argument("--steps", type=int, default=8000)
    arguments = parser.parse_args()
    forms = sorted(arguments.data.glob("forms/train/*/*.pdf"))
    if not forms:
        parser.error(f"{arguments.data} has no forms in forms/train")
    pages = [page for form in forms for page in form_pages(form)]
    pages += map(scanned_page, sorted(arguments.data.glob("receipts/train/files/*")))
    pages += map(generated_page, range(_GENERATED_PAGES))
    pages += [
        generated_page(-seed, language) for seed in range(_IDEOGRAPHIC_PAGES) for language in ("zh", "ja")
    ]
    folders = [
        Path(reportlab.__file__).parent / "fonts",
        arguments.data / "handwriting-fonts",
        *arguments.fonts,
    ]
    fonts = sorted(font for folder in folders for font in folder.rglob("*.[ot]tf"))
    print(f"{len(pages)} pages, {sum(len(page.boxes) for page in pages)} boxes, {len(fonts)} fonts")
    train_detector(pages, fonts, arguments.output, arguments.steps)


if __name__ == "__main__":
    main()
