"""Bills with known items, which are all that the tagger learns from."""

from dataclasses import dataclass

from formtree.page import Page
from formtree.structure import PageStructure

Pages = tuple[tuple[Page, PageStructure], ...]


@dataclass(frozen=True, slots=True)
class ItemisedBill:
    """The pages of one bill as the layout model read them, with each item's name and amount."""

    name: str
    source: str  # the data set
    issuer: str  # bills of one issuer are never on both sides of a split
    pages: Pages
    items: tuple[tuple[str, float], ...]
    locale: str | None = None
