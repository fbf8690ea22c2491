"""Runs the stages read and graph on a whole file, in the calling process."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from formtree.errors import PageError
from formtree.graph import LayoutGraph
from workers.reader import PageReader
from workers.thumbnail import graph_of


def file_graphs(
    reader: PageReader, path: Path, page_count: int, thumbnail_size: int | None
) -> Iterator[LayoutGraph | PageError]:
    """Yield each page's graph, or the error that cost that page. The reader closes the file at the end."""
    with closing(reader):
        for number in range(1, page_count + 1):
            yield page_graph(reader, path, number, thumbnail_size)


def page_graph(
    reader: PageReader, path: Path, number: int, thumbnail_size: int | None
) -> LayoutGraph | PageError:
    try:
        return graph_of(reader.read(path, number), path, thumbnail_size)
    except PageError as error:
        return error
