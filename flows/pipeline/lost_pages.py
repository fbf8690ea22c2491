"""A page that cannot be read costs only that page."""

from collections.abc import Sequence

from formtree.errors import DocumentError, PageError
from formtree.findings import Finding, Severity
from formtree.page import Page
from formtree.structure import PageStructure

PageResult = tuple[Page, PageStructure] | PageError


def with_placeholders(results: Sequence[PageResult]) -> tuple[tuple[Page, PageStructure], ...]:
    """A lost page stands in the document as an empty one with a finding. If all are lost, so is the file."""
    if all(isinstance(result, PageError) for result in results):
        raise DocumentError(str(results[0]) if len(results) == 1 else f"No page can be read. {results[0]}")
    return tuple(
        _placeholder(number, result) if isinstance(result, PageError) else result
        for number, result in enumerate(results, 1)
    )


def _placeholder(number: int, error: PageError) -> tuple[Page, PageStructure]:
    finding = Finding("page_unreadable", Severity.ERROR, str(error), page=number)
    return Page(number, width=1, height=1, findings=(finding,)), PageStructure()
