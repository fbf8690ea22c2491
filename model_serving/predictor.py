"""Loads a model, and predicts the structure of pages with it."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, wait
from functools import cache, cached_property, partial

import torch

from formtree.graph import LayoutGraph
from formtree.languages import Checkpoint
from formtree.page import Page
from formtree.structure import PageStructure
from model_serving.checkpoints.files import find_checkpoints, read_config
from model_serving.checkpoints.routing import Routing, by_language, routing_for
from model_serving.checkpoints.weights import load_for_prediction
from model_serving.decoding.structure_reader import StructureReader
from model_serving.network.backbone.hub import fetch_backbone
from model_serving.network.device import choose_device, fastest_precision
from model_serving.network.ensemble import Ensemble
from model_serving.network.graph_layout_lm import GraphLayoutLM


class Predictor:
    """A loaded model. `Predictor.load("default").predict(graph)` returns a page's structure."""

    def __init__(
        self,
        main: StructureReader,
        multilingual: Callable[[], StructureReader] | None = None,
        routing: Routing = by_language,
    ) -> None:
        self.main = main
        self._multilingual = multilingual
        self._routing = routing

    @classmethod
    def load(
        cls,
        name_or_dir: str = "default",
        device: str | None = None,
        threads: int | None = None,
        side_by_side: int = 1,
    ) -> "Predictor":
        """Load a bundled model by name, or a checkpoint's folder. Raises `SetupError`.

        `side_by_side` is the most pages that are predicted at once, each on `threads` threads.
        """
        if threads:
            torch.set_num_threads(threads)
        main, multilingual = find_checkpoints(name_or_dir)
        load = partial(_load_reader, device=choose_device(device), side_by_side=side_by_side)
        if multilingual is None:
            return cls(load(str(main)))
        # Fetched now, so that no later page needs the network; loaded only when a page needs it.
        fetch_backbone(read_config(multilingual))
        return cls(load(str(main)), cache(partial(load, str(multilingual))), routing_for(name_or_dir))

    def reader_for(self, page: Page) -> StructureReader:
        if self._multilingual is None:
            return self.main
        checkpoint = self._routing(page)
        if checkpoint is Checkpoint.BOTH:
            return self._both
        return self._multilingual() if checkpoint is Checkpoint.MULTILINGUAL else self.main

    @cached_property
    def _both(self) -> StructureReader:
        assert self._multilingual
        first, second = self.main.network, self._multilingual().network
        assert isinstance(first, GraphLayoutLM) and isinstance(second, GraphLayoutLM)
        return StructureReader(Ensemble([first, second]))

    def predict(self, graph: LayoutGraph) -> PageStructure:
        return self.predict_batch([graph])[0] if graph.order else PageStructure()

    def predict_side_by_side(self, graphs: Sequence[LayoutGraph], threads: Executor) -> list[PageStructure]:
        """Predict one page on each thread. On busy cores that is faster than sharing each page among them."""
        # Choosing a reader may load it, which is not safe while other threads predict.
        readers = [self.reader_for(graph.page) for graph in graphs]
        # The fullest go first, so that the threads finish together.
        order = sorted(range(len(graphs)), key=lambda index: -len(graphs[index].page.words))
        started = {index: threads.submit(readers[index].predict_batch, [graphs[index]]) for index in order}
        wait(started.values())  # also when one fails
        return [started[index].result()[0] for index in range(len(graphs))]

    def predict_batch(self, graphs: Sequence[LayoutGraph]) -> list[PageStructure]:
        routed = defaultdict(list)
        for index, graph in enumerate(graphs):
            routed[self.reader_for(graph.page)].append(index)
        structures: dict[int, PageStructure] = {}
        for reader, indices in routed.items():
            structures.update(
                zip(indices, reader.predict_batch([graphs[index] for index in indices]), strict=True)
            )
        return [structures[index] for index in range(len(graphs))]


def _load_reader(folder: str, device: torch.device, side_by_side: int) -> StructureReader:
    return StructureReader(load_for_prediction(folder, device, fastest_precision(device), side_by_side))
