"""Two ways to run RapidOCR's networks: a fast one, and the plain one that it is tested against."""

import sys
from collections.abc import Callable
from importlib.resources import files
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray

Array = NDArray[np.float32]
Network = Callable[[Array], Array]

_MODELS = files("rapidocr") / "models"
DETECTOR = str(_MODELS / "PP-OCRv6_det_small.onnx")
RECOGNISER = str(_MODELS / "PP-OCRv6_rec_small.onnx")


def read_alphabet() -> list[str]:
    """The recogniser's classes: CTC's blank, the characters, then the space."""
    metadata = _session(RECOGNISER, threads=1, optimise=False).get_modelmeta().custom_metadata_map
    return ["", *metadata["character"].splitlines(), " "]


def load_reference(path: str, threads: int) -> Network:
    """The published graph in float32 on ONNX Runtime. Gives logits, as `load_fast` does."""
    session = _session(path, threads, optimise=True)
    name = session.get_inputs()[0].name

    def run(batch: Array) -> Array:
        probabilities: Array = session.run(None, {name: batch})[0].clip(1e-12, 1 - 1e-6)
        return np.log(probabilities / (1 - probabilities) if path == DETECTOR else probabilities)

    return run


def load_fast(path: str, threads: int) -> Network:
    """The graph on OpenVINO, in bfloat16 where the CPU has it. A result lasts until the next call."""
    openvino = _import_openvino()
    core = openvino.Core()
    model = core.read_model(path)
    # The closing softmax or sigmoid costs a tenth of the time, and few of its values are needed.
    logits = model.get_results()[0].input_value(0).get_node().input_value(0)
    headless = openvino.Model([logits], model.get_parameters())
    if path == RECOGNISER:
        _free_height(headless)
    has_bfloat16 = "BF16" in core.get_property("CPU", "OPTIMIZATION_CAPABILITIES")
    settings = {
        "INFERENCE_NUM_THREADS": threads,
        "INFERENCE_PRECISION_HINT": "bf16" if has_bfloat16 else "f32",
        "ENABLE_CPU_PINNING": False,  # else every worker process takes the same core
    }
    request = core.compile_model(headless, "CPU", settings).create_infer_request()

    def run(batch: Array) -> Array:
        result: Array = request.infer(batch, share_inputs=True, share_outputs=True)[0]
        return result

    return run


def _free_height(recogniser: Any) -> None:
    """The published graph averages three rows of features. Averaging all that there are suits any height."""
    from openvino import opset13

    (pool,) = (node for node in recogniser.get_ordered_ops() if node.get_type_name() == "AvgPool")
    pool.input(0).replace_source_output(opset13.reduce_mean(pool.input_value(0), [2], True).output(0))
    pool.set_kernel([1, 2])
    recogniser.reshape([1, 3, -1, -1])


def _session(path: str, threads: int, optimise: bool) -> Any:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 3
    if not optimise:
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])


def _import_openvino() -> Any:
    # OpenVINO's model converter reports to its vendor when imported. The runtime does without it.
    sys.modules.setdefault("openvino.tools.ovc", None)  # type: ignore[arg-type]
    import openvino

    return openvino
