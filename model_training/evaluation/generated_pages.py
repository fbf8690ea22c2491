"""Turns generated documents into training and evaluation pages."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pypdfium2
from PIL import Image, ImageFilter

from model_training.data.ocr_cache import OcrCache
from model_training.evaluation.scoring import Case
from model_training.generated import generate

# Seeds never overlap, so no page that is scored was trained on.
TRAINING_SEEDS = range(10**8)
SELECTION_SEEDS = range(10**8, 2 * 10**8)
TEST_SEEDS = range(2 * 10**8, 3 * 10**8)


def scanned_cases(seeds: Sequence[int], cache: OcrCache, families: Sequence[str] = ()) -> Iterator[Case]:
    """Yield each seed's first page, printed, scanned and read by our own OCR. Families take turns."""
    with TemporaryDirectory() as folder:
        image = Path(folder) / "scan.jpg"
        for turn, seed in enumerate(seeds):
            document = generate(seed, families[turn % len(families)] if families else None)
            rng = random.Random(seed)
            scan(document.pdf(), rng).save(image, quality=rng.randint(50, 90))
            yield Case.from_pixels(document.pages[0], image, cache)


def scan(pdf: bytes, rng: random.Random) -> Image.Image:
    with pypdfium2.PdfDocument(pdf) as document:
        printed = document[0].render(scale=rng.uniform(130, 200) / 72, grayscale=True).to_pil()
    blurred = np.asarray(printed.filter(ImageFilter.GaussianBlur(rng.uniform(0, 0.7))), dtype=np.float32)
    grain = np.random.default_rng(rng.getrandbits(32)).normal(0, rng.uniform(0, 6), blurred.shape)
    return Image.fromarray((blurred * rng.uniform(0.85, 1) + grain).clip(0, 255).astype(np.uint8))
