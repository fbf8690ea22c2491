"""Replaces unreadable pages with placeholders, so that the rest of the file is still stored."""

from collections.abc import Sequence

from formtree.errors import DocumentError, PageError
from formtree.findings import Finding, Severity
from formtree.page import Page
from formtree.structure import PageStructure

PageResult = tuple[Page, PageStructure] | PageError


def with_placeholders(results: Sequence[PageResult]) -> tuple[tuple[Page, PageStructure], ...]:
    """Replace each lost page by an empty one with a finding. Raises `DocumentError` if all are lost."""
    if results and all(isinstance(result, PageError) for result in results):
        raise DocumentError(str(results[0]) if len(results) == 1 else f"No page can be read. {results[0]}")
    return tuple(
        _placeholder(number, result) if isinstance(result, PageError) else result
        for number, result in enumerate(results, 1)
    )


def _placeholder(number: int, error: PageError) -> tuple[Page, PageStructure]:
    finding = Finding("page_unreadable", Severity.ERROR, str(error), page=number)
    return Page(number, width=1, height=1, findings=(finding,)), PageStructure()
