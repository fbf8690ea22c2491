"""Where a scanned page's time goes, and how far that is from what this CPU's arithmetic allows.

python -m benchmarks.stages FUNSD/testing_data [--pages 10]
"""

import argparse
import math
import time
from collections import Counter
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import torch
from torch.utils.flop_counter import FlopCounterMode

from flows.validation import Validator
from formtree.assembly import assemble
from formtree.document_types.loading import shipped_types
from formtree.thresholds import Thresholds
from model_serving.device import has_fast_bfloat16
from model_serving.predictor import Predictor
from workers.graph import build_graph
from workers.ocr import networks
from workers.reader import PageReader

seconds, operations = Counter[str](), Counter[str]()


def timed(stage: str, work: Callable[..., Any], *arguments: object) -> Any:
    """Stages inside it count for themselves."""
    began, inside = time.process_time(), seconds.total()
    result = work(*arguments)
    seconds[stage] += time.process_time() - began - (seconds.total() - inside)
    return result


@cache
def operations_per_pixel(path: str) -> float:
    """Of the convolutions and weight matrices, at two for each multiplication."""
    model, shape = networks._import_openvino().Core().read_model(path), [1, 3, 48, 384]
    shape[2] = 384 if path == networks.DETECTOR else shape[2]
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


def metered_reader() -> PageReader:
    load_fast = networks.load_fast

    def load(path: str, threads: int) -> networks.Network:
        network, per_pixel = load_fast(path, threads), operations_per_pixel(path)
        stage = "detector" if path == networks.DETECTOR else "recogniser"

        def run(batch: networks.Array) -> networks.Array:
            operations[stage] += per_pixel * batch[0, 0].size
            return timed(stage, network, batch)

        return run

    networks.load_fast = load
    return PageReader()


def peak_operations_per_second() -> float:
    """The best of some large matrix products, in the precision that the networks use here."""
    precision = torch.bfloat16 if has_fast_bfloat16(torch.device("cpu")) else torch.float32
    matrix, times = torch.randn(1536, 1536).to(precision), []
    for _ in range(15):
        began = time.process_time()
        torch.mm(matrix, matrix)
        times.append(time.process_time() - began)
    return 2 * 1536**3 / min(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder with FUNSD's images/")
    parser.add_argument("--pages", type=int, default=10)
    arguments = parser.parse_args()
    images = sorted((arguments.data / "images").glob("*.png"))
    images = images[:: max(len(images) // arguments.pages, 1)][: arguments.pages]
    reader, predictor = metered_reader(), Predictor.load(device="cpu", threads=1)
    validator, documents = Validator(Thresholds()), []
    for image in images:
        graph = timed("layout graph", build_graph, timed("the rest of reading", reader.read, image, 1))
        structure = timed("model", predictor.predict, graph)
        documents.append(timed("assembly", assemble, [(graph.page, structure)]))
        with FlopCounterMode(display=False) as counter:
            predictor.predict(graph)
        operations["model"] += counter.get_total_flops()
    timed("named columns and validation", validator.validate, documents, list(shipped_types()))

    peak = peak_operations_per_second()
    print(f"The peak of one core is {peak / 1e9:.0f} GFLOP/s.")
    print("| Stage | CPU s/page | GFLOP/page | Times the limit |\n|---|---|---|---|")
    rows = [(stage, spent, operations[stage]) for stage, spent in seconds.most_common()]
    for stage, spent, done in [*rows, ("all", seconds.total(), operations.total())]:
        limit = f"{done / len(images) / 1e9:.0f} | {spent * peak / done:.1f}" if done else " | "
        print(f"| {stage} | {spent / len(images):.2f} | {limit} |")


if __name__ == "__main__":
    main()
