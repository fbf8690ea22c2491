"""Runs RapidOCR's networks, either on the fast path or on the plain one that it is tested against.

They keep their published size: a distilled recogniser saves little time, and misreads more named values.
"""

import platform
from collections.abc import Callable, Iterator, Sequence
from enum import StrEnum
from functools import cache, partial
from importlib.resources import files
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from formtree.privacy import telemetry_off
from workers.imaging.pixels import Grey
from workers.ocr import int8
from workers.ocr.compiled import compile_once
from workers.ocr.detector_graph import simplify_detector
from workers.ocr.engine import FIRST_IDEOGRAPH, Array, as_input
from workers.ocr.openvino_graphs import core, linear_layer, read_detector, read_recogniser
from workers.ocr.packing import for_packs, pack_strips

# The detector gives a logit for each pixel. The recogniser yields each strip's index and its frames' logits.
Detector = Callable[[Grey], Array]
Recogniser = Callable[[Sequence[Grey]], Iterator[tuple[int, Array]]]

_MODELS = files("rapidocr") / "models"
DETECTOR = str(_MODELS / "PP-OCRv6_det_small.onnx")
RECOGNISER = str(_MODELS / "PP-OCRv6_rec_small.onnx")

# Where the blank or a letter has a logit this high, an ideograph hardly ever has a higher one.
_SURE_LOGIT = 17
_NEGLIGIBLE_LOGITS = 4  # below the best
# Enough for a few sizes of page. OpenVINO's default lets a worker grow by 400 MB as new sizes come.
_DETECTOR_KERNELS = 300


class Networks(NamedTuple):
    detector: Detector
    recogniser: Recogniser


class Precision(StrEnum):
    FLOAT32 = "f32"
    BFLOAT16 = "bf16"  # with the recogniser's convolutions in int8
    INT8 = "int8"  # for the convolutions; the rest stays in float32


def fastest_precision() -> Precision:
    if "BF16" in core().get_property("CPU", "OPTIMIZATION_CAPABILITIES"):
        return Precision.BFLOAT16
    return Precision.INT8 if platform.machine() in ("x86_64", "AMD64") else Precision.FLOAT32


def read_alphabet() -> list[str]:
    """Return the recogniser's classes in the order of its logits: CTC's blank first, the ideographs last."""
    return [_published_alphabet()[index] for index in _class_order()]


def load_reference(threads: int) -> Networks:
    """Load the published graphs in float32 on ONNX Runtime. They read one strip at a time."""
    detector, recogniser = (_on_onnx_runtime(path, threads) for path in (DETECTOR, RECOGNISER))

    def detect(image: Grey) -> Array:
        chances = detector(image)[0]
        logits: Array = np.log(chances / (1 - chances))
        return logits

    def recognise(strips: Sequence[Grey]) -> Iterator[tuple[int, Array]]:
        for at, strip in enumerate(strips):
            yield at, np.log(recogniser(strip)[:, _class_order()])

    return Networks(detect, recognise)


def _on_onnx_runtime(path: str, threads: int) -> Callable[[Grey], Array]:
    # ONNX Runtime reads its switch once: on import, or at the latest for the first session.
    with telemetry_off():
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.log_severity_level = 3
        session = onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
    name = session.get_inputs()[0].name

    def run(image: Grey) -> Array:
        batch = np.pad(as_input(image).repeat(3, axis=1), [(0, 0)] * 3 + [(0, -image.shape[1] % 16)])
        chances: Array = session.run(None, {name: batch})[0][0].clip(1e-12, 1 - 1e-6)
        return chances

    return run


def load_fast(threads: int, precision: Precision | None = None) -> Networks:
    """Load the graphs on OpenVINO. Each result of a network is overwritten by its next."""
    precision = precision or fastest_precision()
    return Networks(_fast_detector(threads, precision), _fast_recogniser(threads, precision))


def _fast_detector(threads: int, precision: Precision) -> Detector:
    def build() -> Any:
        model = read_detector(DETECTOR)
        if precision is Precision.INT8:
            int8.quantise(model, DETECTOR)
        return simplify_detector(model)

    settings = _settings(threads, precision) | {"CPU_RUNTIME_CACHE_CAPACITY": _DETECTOR_KERNELS}
    run = _as_function(compile_once(f"detector-{precision}", DETECTOR, build, settings))
    return lambda image: run(as_input(image))[0, 0]


def _fast_recogniser(threads: int, precision: Precision) -> Recogniser:
    """Nine tenths of the classes are ideographs. Their logits are left off where none is likely."""

    def build() -> Any:
        body = read_recogniser(RECOGNISER)[0]
        if precision is not Precision.FLOAT32:
            # Every processor with bfloat16 has VNNI.
            int8.quantise(body, RECOGNISER, has_vnni=precision is Precision.BFLOAT16)
        return for_packs(body)

    describe = _as_function(
        compile_once(f"recogniser-{precision}", RECOGNISER, build, _settings(threads, precision))
    )
    score_letters, ideograph_layer = map(_as_function, _classifiers(threads, precision))

    def score_ideographs(frames: Array) -> Array:
        # Each number of frames would need kernels of its own.
        count = max(4, 1 << (len(frames) - 1).bit_length())
        return ideograph_layer(np.resize(frames, (count, frames.shape[1])))[: len(frames)]

    def recognise(strips: Sequence[Grey]) -> Iterator[tuple[int, Array]]:
        for pack in pack_strips(strips):
            frames = describe(pack.inputs)[0]
            letters = score_letters(frames)
            best = letters.max(axis=1)
            may_be_ideograph = (best < _SURE_LOGIT) & pack.is_used
            if len(unsure := np.flatnonzero(may_be_ideograph)):
                ideographs = score_ideographs(frames[unsure]).max(axis=1)
                may_be_ideograph[unsure] = ideographs > best[unsure] - _NEGLIGIBLE_LOGITS
            for at, own in pack.frames.items():
                has_ideographs = may_be_ideograph[own].any()
                yield (
                    at,
                    np.hstack([letters[own], score_ideographs(frames[own])])
                    if has_ideographs
                    else letters[own],
                )

    return recognise


def _settings(threads: int, precision: Precision) -> dict[str, object]:
    return {
        "INFERENCE_NUM_THREADS": threads,
        "INFERENCE_PRECISION_HINT": "bf16" if precision is Precision.BFLOAT16 else "f32",
        "ENABLE_CPU_PINNING": False,  # else every worker process takes the same core
    }


def _as_function(compiled: Any) -> Callable[[Array | list[Array]], Array]:
    request = compiled.create_infer_request()
    return lambda inputs: request.infer(inputs, share_inputs=True, share_outputs=True)[0]


def _classifiers(threads: int, precision: Precision) -> list[Any]:
    """Return the layers that score the letters and the ideographs."""

    def build(classes: NDArray[np.intp]) -> Any:
        _, weights, bias = read_recogniser(RECOGNISER)
        return linear_layer(weights[:, classes], bias[classes])

    letters = sum(character < FIRST_IDEOGRAPH for character in _published_alphabet())
    return [
        compile_once(
            f"{name}-{precision}", RECOGNISER, partial(build, classes), _settings(threads, precision)
        )
        for name, classes in zip(("letters", "ideographs"), np.split(_class_order(), [letters]), strict=True)
    ]


@cache
def _published_alphabet() -> tuple[str, ...]:
    characters = core().read_model(RECOGNISER).get_rt_info(["framework", "character"]).astype(str)
    return ("", *characters.splitlines(), " ")


@cache
def _class_order() -> NDArray[np.intp]:
    return np.argsort([character >= FIRST_IDEOGRAPH for character in _published_alphabet()], stable=True)
