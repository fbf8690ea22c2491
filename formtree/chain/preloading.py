"""Loads what the stages after the model otherwise load for the first document."""

from formtree.chain.document import Options, build_document
from formtree.geometry import Box
from formtree.page import Line, Page, Word
from formtree.structure import Label, PageEntity, PageStructure

# A bill with a place, a month and a currency by name needs all the models and lists of names.
_BILL = (
    "Example Ltd, 1 High Street, London",
    "Invoice no 1001",
    "Date 2 March 2020",
    "Description Quantity Amount",
    "Paper 2 8.00",
    "Total 8.00 pounds",
)


def preload_stages() -> None:
    """Build a small bill. Call it while something else is awaited, because it takes about a second."""
    lines = tuple(
        Line((Word(text, Box(0.1, row / 20, 0.1 + len(text) / 100, row / 20 + 0.02)),))
        for row, text in enumerate(_BILL, 1)
    )
    entities = tuple(PageEntity(Label.OTHER, ((word,),)) for word in range(len(lines)))
    build_document([(Page(1, 1, 1, lines), PageStructure(entities))], Options())
