"""EasyOCR's detector and recogniser, for the scripts that RapidOCR lacks."""

from collections.abc import Sequence

import numpy as np
import torch

from formtree.errors import SetupError
from workers.imaging.pixels import Grey, Quad, resize
from workers.ocr.engine import Character, decode_ctc

_INPUT_HEIGHT = 64


class EasyEngine:
    def __init__(self, threads: int, codes: str = "en") -> None:
        """Load the networks for `codes`, which are EasyOCR's language codes joined by commas."""
        languages = codes.split(",")
        try:
            import easyocr
        except ImportError as error:
            raise SetupError("EasyOCR is not installed: install formtree[easyocr].") from error
        torch.set_num_threads(threads)
        try:
            self._reader = easyocr.Reader(languages, gpu=False, verbose=False)
        except ValueError as error:
            raise SetupError(f"EasyOCR cannot read the languages {', '.join(languages)}: {error}") from error
        except OSError as error:
            raise SetupError(
                f"EasyOCR's weights could not be fetched ({error}): put them in $EASYOCR_MODULE_PATH/model."
            ) from error
        self._alphabet = self._reader.converter.character
        unused = set(self._reader.character) - set(self._reader.lang_char) - {" "}
        self._unused = [index for index, character in enumerate(self._alphabet) if character in unused]

    def detect(self, image: Grey) -> list[Quad]:
        (level,), (tilted,) = self._reader.detect(image, min_size=8)
        corners = [[[x0, y0], [x1, y0], [x1, y1], [x0, y1]] for x0, x1, y0, y1 in level]
        return [np.array(quad, np.float32) for quad in corners + tilted]

    def recognise(self, strips: Sequence[Grey]) -> list[list[Character]]:
        return list(map(self._read, strips))

    def _read(self, strip: Grey) -> list[Character]:
        height, width = strip.shape
        image = resize(strip, max(16, width * _INPUT_HEIGHT / height), _INPUT_HEIGHT)
        with torch.inference_mode():
            logits = self._reader.recognizer(torch.tensor(image)[None, None] / 127.5 - 1, None)[0]
            logits[:, self._unused] = -torch.inf
        return decode_ctc(logits.numpy(), self._alphabet, frame_width=width / len(logits))
