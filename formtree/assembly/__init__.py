"""Splits the pages of one file into parts, and joins them into a document."""

from collections.abc import Sequence

from formtree.assembly.build import assemble_parts
from formtree.assembly.split import split_pages
from formtree.document import Document
from formtree.page import Page
from formtree.structure import PageStructure

__all__ = ["assemble", "assemble_parts", "split_pages"]


def assemble(pages: Sequence[tuple[Page, PageStructure]], locale: str | None = None) -> Document:
    """Split and join one file's pages. `locale` settles only what the file itself leaves open."""
    return assemble_parts(pages, split_pages(pages, locale=locale), locale)
