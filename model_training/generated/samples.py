"""Remake the sample documents: `python -m model_training.generated.samples samples`.

The script is not in that folder, because `formtree extract samples` would take it for a document.
"""

import argparse
from pathlib import Path

import numpy as np
import pypdfium2
from PIL import Image, ImageFilter

from model_training.generated import generate

SCAN_DPI = 170
GREY_STEP = 17  # sixteen greys keep a scan small

# Training draws only seeds below 10**9, so the model has never seen these.
SAMPLES = {
    "invoice-scan.png": ("invoice", 1_000_002_020),
    "registration-scan.png": ("application", 2_000_005_977),
    "invoice.pdf": ("invoice", 1_000_002_956),
}


def scan(pdf: bytes, seed: int) -> Image.Image:
    """The first page as an office scanner gives it: grey, a little askew, soft and grainy."""
    random = np.random.default_rng(seed)
    page = pypdfium2.PdfDocument(pdf)[0].render(scale=SCAN_DPI / 72).to_pil().convert("L")
    page = page.rotate(random.uniform(-0.7, 0.7), Image.Resampling.BICUBIC, fillcolor=255)
    pixels = np.asarray(page.filter(ImageFilter.GaussianBlur(0.5)), dtype=float)
    pixels = pixels + random.normal(0, 3, pixels.shape)
    greys = np.clip(np.round(pixels / GREY_STEP) * GREY_STEP, 0, 255)
    return Image.fromarray(greys.astype(np.uint8))


def main() -> None:
    parser = argparse.ArgumentParser(description="Write the sample documents.")
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for name, (family, seed) in SAMPLES.items():
        pdf, path = generate(seed, family, "en").pdf(), folder / name
        if path.suffix == ".pdf":
            path.write_bytes(pdf)
        else:
            scan(pdf, seed).save(path, optimize=True, dpi=(SCAN_DPI, SCAN_DPI))


if __name__ == "__main__":
    main()
