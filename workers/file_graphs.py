"""Runs the stages before the model on a file's pages, in the calling process."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from formtree.errors import PageError
from formtree.graph import LayoutGraph
from formtree.structure import StructuredPage
from formtree.templates.structure import copy_structure
from workers.templates.known_forms import KnownForms
from workers.thumbnail import graph_of


def file_graphs(
    forms: KnownForms, path: Path, page_count: int, thumbnail_size: int | None
) -> Iterator[LayoutGraph | StructuredPage | PageError]:
    """Yield `page_graph` for each page. The reader closes the file at the end."""
    with closing(forms.reader):
        for number in range(1, page_count + 1):
            yield page_graph(forms, path, number, thumbnail_size)


def page_graph(
    forms: KnownForms, path: Path, number: int, thumbnail_size: int | None
) -> LayoutGraph | StructuredPage | PageError:
    """Return the page's graph, or the error that cost it. A form's copy comes with its structure instead."""
    try:
        page = forms.read(path, number)
        structure = copy_structure(page, forms.templates)
        return (page, structure) if structure else graph_of(page, path, thumbnail_size)
    except PageError as error:
        return error
