"""Turns a labelled page into the input of a given model."""

from PIL import Image

from formtree.graph import LayoutGraph
from model_serving.network.config import ModelConfig
from model_training.data.labelled import LabelledPage
from workers.graph import build_graph
from workers.render import render_upright
from workers.thumbnail import with_thumbnail


def graph_for(labelled: LabelledPage, config: ModelConfig) -> LayoutGraph:
    graph = build_graph(labelled.page)
    if config.image_size is None or labelled.image is None:
        return graph
    if graph.page.rotation or graph.page.skew or graph.page.corners:
        return with_thumbnail(graph, render_upright(labelled.image, graph.page), config.image_size)
    with Image.open(labelled.image) as image:
        return with_thumbnail(graph, image, config.image_size, labelled.frame)
