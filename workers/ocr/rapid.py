"""RapidOCR's detector and recogniser (PP-OCRv6), without the padding and the angle classifier."""

import math
import re
import unicodedata
from collections.abc import Callable

import numpy as np

from workers.imaging.pixels import Grey, Quad, resize
from workers.ocr import networks
from workers.ocr.engine import Character, decode_ctc
from workers.opencv import cv2

_DETECTOR_STRIDE = 32
_TEXT_LOGIT = math.log(0.3 / 0.7)
_LEAST_LINE_SCORE = 0.5
_UNCLIP = 1.6
_FRAME_WIDTH = 8
# OpenVINO builds kernels for each new input width, so strips are padded to a few widths.
_WIDTH_STEPS_PER_DOUBLING = 8
# Without its margins and a little smaller, a strip costs about half and nearly always reads the same.
_LOW_HEIGHT, _LOW_MARGIN, _LOW_SQUEEZE = 32, 6, 0.8
_LEAST_LOW_CONFIDENCE = 0.5
_SURE_SPACE, _CONTEXT = 0.9, 2  # a line is cut only at such a space, so many characters from any doubt
# The recogniser has the Greek letters of formulas and two of Vietnamese, but not their accented forms.
_PARTIAL_ALPHABETS = re.compile("[Α-ω∏∆∑ơưƠƯ]")


class RapidEngine:
    def __init__(
        self,
        threads: int,
        reference: bool = False,
        load: Callable[[str, int], networks.Network] | None = None,
    ) -> None:
        """Load both networks. `load`, if given, does that from a network's path and the number of threads."""
        load = load or (networks.load_reference if reference else networks.load_fast)
        self._alphabet = [_narrowed(character) for character in networks.read_alphabet()]
        self._detector = load(networks.DETECTOR, threads)
        self._recogniser = load(networks.RECOGNISER, threads)
        self._tries_low_strips = not reference

    def detect(self, image: Grey) -> list[Quad]:
        height, width = (max(1, round(side / _DETECTOR_STRIDE)) * _DETECTOR_STRIDE for side in image.shape)
        logits = self._detector(_as_batch(resize(image, width, height)))[0, 0]
        cores = cv2.dilate((logits > _TEXT_LOGIT).astype(np.uint8), np.ones((2, 2), np.uint8))
        contours, _ = cv2.findContours(cores, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
        scale = np.array([image.shape[1] / width, image.shape[0] / height], np.float32)
        quads = (_grow_line(contour, logits) for contour in contours)
        return [quad * scale for quad in quads if quad is not None]

    def recognise(self, strip: Grey) -> list[Character]:
        if not self._tries_low_strips:
            return self._read(strip, 1)
        low = resize(strip[_LOW_MARGIN:-_LOW_MARGIN], strip.shape[1] * _LOW_SQUEEZE, _LOW_HEIGHT)
        characters = self._read(low, strip.shape[1] / low.shape[1])
        if any(one.is_ideograph for one in characters):  # they need the full height
            return self._read(strip, 1)
        doubted = [at for at, one in enumerate(characters) if one.confidence < _LEAST_LOW_CONFIDENCE]
        return self._read_again(strip, characters, doubted[0], doubted[-1]) if doubted else characters

    def _read_again(self, strip: Grey, characters: list[Character], first: int, last: int) -> list[Character]:
        """Return the line with the words around these characters read at the full height."""
        spaces = [
            at
            for at, one in enumerate(characters[:-1])
            if at and one.text == " " and one.confidence > _SURE_SPACE
        ]
        start = max((at for at in spaces if at < first - _CONTEXT), default=None)
        end = min((at for at in spaces if at > last + _CONTEXT), default=None)
        left, right = (
            None if at is None else round((characters[at - 1].x + characters[at + 1].x) / 2)
            for at in (start, end)
        )
        again = [one._replace(x=one.x + (left or 0)) for one in self._read(strip[:, left:right], 1)]
        before, after = (
            [] if start is None else characters[: start + 1],
            [] if end is None else characters[end:],
        )
        return sorted([*before, *again, *after], key=lambda one: one.x)

    def _read(self, strip: Grey, stretch: float) -> list[Character]:
        width = strip.shape[1]
        step = max(16, 2 ** int(math.log2(width)) // _WIDTH_STEPS_PER_DOUBLING)
        logits = self._recogniser(_as_batch(strip, padding=-width % step))[0]
        return [
            one._replace(is_of_partial_alphabet=True) if _PARTIAL_ALPHABETS.match(one.text) else one
            for one in decode_ctc(logits, self._alphabet, _FRAME_WIDTH * stretch)
        ]


def reference_engine(threads: int) -> RapidEngine:
    """Return the engine in float32 and without shortcuts. The fast one is tested against it."""
    return RapidEngine(threads, reference=True)


def _narrowed(character: str) -> str:
    """Return a full-width digit or letter as the plain one. The recogniser picks those for wide spacing."""
    is_full_width = "０" <= character <= "ｚ" and character.isalnum()
    return unicodedata.normalize("NFKC", character) if is_full_width else character


def _as_batch(image: Grey, padding: int = 0) -> networks.Array:
    height, width = image.shape
    batch = np.zeros((1, 3, height, width + padding), np.float32)
    batch[..., :width] = image.astype(np.float32) / 127.5 - 1
    return batch


def _grow_line(core: Grey, logits: networks.Array) -> Quad | None:
    """Return the line around the shrunken core that the detector marked, or None if its score is low."""
    centre, (width, height), angle = cv2.minAreaRect(core)
    if min(width, height) < 3:
        return None
    left, top, columns, rows = cv2.boundingRect(core)
    if max(width, height) < 2 * min(width, height):
        # A short word's blob has no angle to speak of.
        centre, (width, height), angle = (
            (left + (columns - 1) / 2, top + (rows - 1) / 2),
            (columns - 1, rows - 1),
            0,
        )
    inside = np.zeros((rows, columns), np.uint8)
    corners = cv2.boxPoints((centre, (width, height), angle)) - np.array([left, top])
    cv2.fillConvexPoly(inside, corners.round().astype(np.int32), 1)
    scores = logits[top : top + rows, left : left + columns][inside > 0].clip(-20, 20)
    if np.mean(1 / (1 + np.exp(-scores))) < _LEAST_LINE_SCORE:
        return None

    quarter_turns = round(angle / 90)
    if quarter_turns % 2:
        width, height = height, width
    growth = _UNCLIP * width * height / (width + height)
    radians = math.radians(angle - 90 * quarter_turns)
    along = np.array([math.cos(radians), math.sin(radians)]) * (width + growth) / 2
    down = np.array([-math.sin(radians), math.cos(radians)]) * (height + growth) / 2
    return np.array([-along - down, along - down, along + down, down - along], np.float32) + np.array(
        centre, np.float32
    )
