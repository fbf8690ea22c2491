"""Measures each stage's time for a scanned page, and compares it with this CPU's peak arithmetic rate."""

import math
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

import numpy as np
import torch
from torch.utils.flop_counter import FlopCounterMode

from benchmarks.options import Funsd
from benchmarks.timing import seconds, timed
from flows.pipeline.chain import Chain
from formtree.document_types.loading import shipped_types
from model_serving.checkpoints.weights import load_network
from model_serving.decoding.structure_reader import StructureReader
from model_serving.predictor import Predictor
from workers.graph import build_graph
from workers.imaging.pixels import Grey
from workers.ocr import int8, networks
from workers.ocr.engine import Array
from workers.ocr.openvino_graphs import openvino, opset13, read_detector, read_recogniser
from workers.reader import PageReader

operations = Counter[str]()


def operations_per_pixel(path: str) -> float:
    """Count the operations of the convolutions and weight matrices, at two for each multiplication."""
    model = read_detector(path) if path == networks.DETECTOR else read_recogniser(path)[0]
    shape = [1, 1, 384 if path == networks.DETECTOR else 32, 384]
    model.reshape(shape)
    total = 0
    for node in model.get_ordered_ops():
        kind = node.get_type_name()
        if "Convolution" in kind:
            places = node.input(0) if "Backprop" in kind else node.output(0)
            total += math.prod(node.input(1).get_shape()) * math.prod(list(places.get_shape())[2:])
        elif kind == "MatMul" and node.input_value(1).get_node().get_type_name() == "Constant":
            total += math.prod(node.input(1).get_shape()) * shape[3] // 8  # once for each frame
    return 2 * total / math.prod(shape[2:])


def meter_networks() -> None:
    """Make the OCR networks that are loaded from now on add up their time and their operations."""
    load_fast, features = networks.load_fast, len(read_recogniser(networks.RECOGNISER)[1])
    detecting, recognising = map(operations_per_pixel, (networks.DETECTOR, networks.RECOGNISER))

    def load(threads: int, precision: networks.Precision | None = None) -> networks.Networks:
        loaded = load_fast(threads, precision)

        def detect(image: Grey) -> Array:
            operations["detector"] += detecting * image.size
            return timed("detector", loaded.detector, image)

        def recognise(strips: Sequence[Grey]) -> Iterator[tuple[int, Array]]:
            results = loaded.recogniser(strips)
            while result := timed("recogniser", next, results, None):
                at, logits = result
                operations["recogniser"] += recognising * strips[at].size + 2 * features * logits.size
                yield result

        return networks.Networks(detect, recognise)

    networks.load_fast = load


def best_rate(work: Callable[[], object], operations_each: float) -> float:
    times = []
    for _ in range(15):
        began = time.process_time()
        work()
        times.append(time.process_time() - began)
    return operations_each / min(times)


def peak_rate() -> float:
    """Measure the operations a second of a large matrix product, in the networks' precision here."""
    precision = networks.fastest_precision()
    if precision is not networks.Precision.INT8:
        matrix = torch.randn(1536, 1536)
        matrix = matrix.bfloat16() if precision is networks.Precision.BFLOAT16 else matrix
        return best_rate(lambda: torch.mm(matrix, matrix), 2 * 1536**3)
    picture, weights = np.random.rand(1, 1536, 32, 48).astype("f"), np.random.randn(1536, 1536, 1, 1)
    given = opset13.parameter(picture.shape, np.float32)
    convolution = opset13.convolution(given, weights.astype("f"), [1, 1], [0, 0], [0, 0], [1, 1])
    model = openvino.Model([convolution], [given])
    int8.quantise_convolution(convolution, np.float32([[0], [1], [0.5]]).repeat(1536, axis=1))
    run = openvino.compile_model(model, "CPU", {"INFERENCE_NUM_THREADS": 1})
    return best_rate(lambda: run(picture, share_inputs=True, share_outputs=True), 2 * 1536**3)


def main(funsd: Funsd, pages: int = 10) -> None:
    images = sorted((funsd / "images").glob("*.png"))
    images = images[:: max(len(images) // pages, 1)][:pages]
    meter_networks()
    reader, predictor = PageReader(), Predictor.load(device="cpu", threads=1)
    chain, types, documents = Chain(), shipped_types(), []
    chain.load_validator()
    # Torch can count only the float network's operations.
    plain = StructureReader(load_network("default").eval())
    for image in images:
        graph = timed("layout graph", build_graph, timed("the rest of reading", reader.read, image, 1))
        structure = timed("model", predictor.predict, graph)
        documents.append(
            timed("items to records", chain.build, [(graph.page, structure)], types, None).document
        )
        with FlopCounterMode(display=False) as counter:
            plain.predict_batch([graph])
        operations["model"] += counter.get_total_flops()
    timed("validation and status", chain.check, documents, types)

    peak = peak_rate()
    print(f"The peak of one core is {peak / 1e9:.0f} billion operations a second.")
    print("| Stage | CPU s/page | Billion operations/page | Times the limit |\n|---|---|---|---|")
    rows = [(stage, spent, operations[stage]) for stage, spent in seconds.most_common()]
    for stage, spent, done in [*rows, ("all", seconds.total(), operations.total())]:
        limit = f"{done / len(images) / 1e9:.0f} | {spent * peak / done:.1f}" if done else " | "
        print(f"| {stage} | {spent / len(images):.2f} | {limit} |")
