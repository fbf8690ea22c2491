"""Measures the ranges that the OCR networks' int8 path needs, on generated scans.

Run `python -m model_training.ocr_ranges` whenever those networks change.
"""

import random
from collections.abc import Iterator, Sequence

from model_training.evaluation.generated_pages import TRAINING_SEEDS
from model_training.generated import generate
from model_training.generated.scanner import OFFICE_SCANNER
from model_training.generated.seeded_random import SeededRandom
from workers.imaging.pixels import Grey
from workers.ocr import int8, networks
from workers.ocr.engine import Array, as_input
from workers.ocr.openvino_graphs import read_detector, read_recogniser
from workers.ocr.rapid import RapidEngine
from workers.ocr.strips import detect_lines, read_lines

_LANGUAGES = ("en", "de", "zh", "fr", "ja", "en", "pt", "zh")
_STRIPS = 160


def _scans() -> Iterator[Grey]:
    for seed, language in zip(TRAINING_SEEDS, _LANGUAGES, strict=False):
        yield OFFICE_SCANNER.scan_pdf(generate(seed, None, language).pdf(), SeededRandom(seed))


def main() -> None:
    pages: list[Array] = []
    strips: list[Array] = []
    plain = networks.load_fast(1, networks.Precision.FLOAT32)

    def detect(image: Grey) -> Array:
        pages.append(as_input(image))
        return plain.detector(image)

    def recognise(pictures: Sequence[Grey]) -> Iterator[tuple[int, Array]]:
        strips.extend(map(as_input, pictures))
        return plain.recogniser(pictures)

    engine = RapidEngine(1, networks.Networks(detect, recognise))
    for image in _scans():
        read_lines(engine, image, detect_lines(engine, image, image.size))
    int8.save_ranges(
        {
            networks.DETECTOR: int8.measure(read_detector(networks.DETECTOR), pages),
            networks.RECOGNISER: int8.measure(
                read_recogniser(networks.RECOGNISER)[0], random.Random(0).sample(strips, _STRIPS)
            ),
        }
    )


if __name__ == "__main__":
    main()
