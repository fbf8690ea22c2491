"""The one decision about a file's tables: their cells, rows, columns, roles and kinds."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal

from formtree.kinds.classifier import Kind, classify
from formtree.layout.page import PrintedPage, read_printed_page
from formtree.layout.part import layout_of
from formtree.page import Page
from formtree.structure import (
    Arithmetic,
    PageStructure,
    PageTable,
    RowKind,
    StructuredPage,
    TableKind,
    TableSource,
)
from formtree.tables.grids import with_grids
from formtree.tables.group_captions import with_group_captions
from formtree.tables.item_choice import choose_items
from formtree.tables.ledgers import LedgerColumn, may_continue_ledger, propose_ledgers
from formtree.tables.placement import Placement
from formtree.tables.ruled import propose_ruled
from formtree.tables.settling import settle_tables
from formtree.tables.tagger.predicted import Predicted
from formtree.tables.tagger.rebuilding import with_items
from formtree.tables.tagger.trees import Tagger, bundled_tagger
from formtree.values import find_conventions
from formtree.values.text import fold
from formtree.values.wordings import whole_words

# From this confidence on, a grid is taken in place of the model's cells.
_LEAST_CONFIDENCE = {TableSource.RULES: 0.3, TableSource.LEDGER: 0.7}
# A page skips the tagger only if it is this likely to be no bill. The tagger also knows pages with no items.
_SURELY_OTHER = 0.8


def decide_tables(
    predicted: Sequence[StructuredPage],
    locale: str | None = None,
    reviewed_pages: Collection[int] = (),
    tagger: Tagger | None = None,
) -> list[StructuredPage]:
    """Return the pages with their final tables.

    Cells come from ruling lines or a ledger's alignment where those are confident, and else from the model.
    On a bill, the tagger's items are weighed against the rows of those tables. `reviewed_pages` keep the
    model's cells, because corrections were made on them. A form's copy keeps its template's tables.
    """
    chosen: list[StructuredPage] = []
    ledger: Sequence[LedgerColumn] = ()
    ledger_kind = TableKind.OTHER
    bills: set[int] = set()
    for page, structure in predicted:
        if page.has_template_tree:
            chosen.append((page, structure))
            continue
        has_items = any(table.kind is TableKind.ITEMS for table in structure.tables)
        goes_on = has_items and page.number - 1 in bills
        # A statement's later pages have no head, so they look like receipts.
        in_ledger = page.number - 1 not in bills and may_continue_ledger(page, structure, ledger)
        if is_bill := goes_on or (not in_ledger and classify(layout_of([page]))[Kind.OTHER] < _SURELY_OTHER):
            bills.add(page.number)
        if page.number not in reviewed_pages and (structure.tables or (is_bill and structure.entities)):
            printed, model = read_printed_page(page, locale), Placement(page, structure)
            ledgers, ledger = ([], ()) if is_bill and has_items else propose_ledgers(printed, model, ledger)
            if ledgers:
                ledgers[0] = replace(ledgers[0], kind=ledger_kind) if in_ledger else ledgers[0]
                ledger_kind = ledgers[-1].kind
            grids = [*propose_ruled(model), *ledgers]
            confident = [grid for grid in grids if grid.confidence >= _LEAST_CONFIDENCE[grid.source]]
            structure = with_grids(model, confident)
            if is_bill and printed.figures:
                structure = _with_bill_items(printed, structure, tagger or bundled_tagger())
            structure = with_group_captions(printed, structure)
        chosen.append((page, structure))
    return list(_without_copies(settle_open_tables(chosen, locale), bills))


def settle_open_tables(pages: Sequence[StructuredPage], locale: str | None) -> list[StructuredPage]:
    """Settle the roles and kinds of the tables that are new, or that a reviewer has changed."""
    result, items_sum = [], Decimal(0)
    for page, structure in pages:
        if all(table.is_settled for table in structure.tables):
            items_sum = Decimal(0)
        else:
            conventions = find_conventions((line.text for line in page.lines), locale)
            settled = settle_tables(page, structure, conventions, items_sum)
            structure = replace(structure, tables=tuple(each.table for each in settled))
            items_sum = settled[-1].items_sum
        result.append((page, structure))
    return result


def _with_bill_items(printed: PrintedPage, structure: PageStructure, tagger: Tagger) -> PageStructure:
    """Return the structure with the items that the tagger and the page's tables choose together."""
    tables = Predicted(printed, structure)
    if any(column.sign < 0 for table in tables.structure.tables for column in table.columns):
        return structure  # a running balance has shown what each row moves
    choice = choose_items(printed.figures, tagger.propose(printed, tables), tables)
    items = tagger.name_items(printed, tables, choice.confidences)
    if not items:
        return structure
    rebuilt = with_items(printed, tables, items, choice.adds_up)
    if not choice.is_by_sum:
        return rebuilt
    marked = (replace(table, chosen_by=(*table.chosen_by, Arithmetic.SUM)) for table in rebuilt.tables)
    return replace(rebuilt, tables=tuple(marked))


def _without_copies(pages: Sequence[StructuredPage], bills: Collection[int]) -> Iterator[StructuredPage]:
    """Yield the pages. Where a bill's page repeats an earlier one, its rows become details, and not items."""
    seen = set()
    for page, structure in pages:
        if page.number in bills and (figures := _figures_on(page, structure)):
            if figures in seen:
                structure = replace(structure, tables=tuple(map(_as_copy, structure.tables)))
            seen.add(figures)
        yield page, structure


def _as_copy(table: PageTable) -> PageTable:
    return replace(table, rows=tuple(replace(row, kind=RowKind.DETAIL, is_pinned=True) for row in table.rows))


def _figures_on(page: Page, structure: PageStructure) -> tuple[str, ...]:
    """Return the words with digits, except the page number. Return none if only the tables have any."""
    lines = (line for line in page.lines if not whole_words("pages.page").search(fold(line.text)))
    figures = sorted(word.text for line in lines for word in line.words if any(map(str.isdigit, word.text)))
    cells = (page.words[word].text for word in Placement(page, structure).places)
    return tuple(figures) if set(figures).difference(cells) else ()
