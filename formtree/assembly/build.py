"""The steps of assembly, in order."""

from collections import Counter
from collections.abc import Iterator, Sequence

from formtree.assembly.boundaries import mark_boundaries
from formtree.assembly.continuation import join_tables
from formtree.assembly.draft import Node, Sheet, draft_sheets
from formtree.assembly.ink import questions_with_ink
from formtree.assembly.rows import finish_table
from formtree.assembly.sections import continue_sections
from formtree.document import Document, DocumentPage, Entity, Field, Table
from formtree.page import Page, join_words
from formtree.structure import Label, PageStructure
from formtree.values import Conventions, find_conventions, read_value


def assemble(pages: Sequence[tuple[Page, PageStructure]], locale: str | None = None) -> Document:
    """Join one file's pages. `locale` settles only what the file itself leaves open."""
    sheets = draft_sheets(pages)
    written = [sheet for sheet in sheets if sheet.nodes]
    nodes = [node for sheet in written for node in sheet.nodes]
    mark_boundaries(written)
    continue_sections(written)
    drafts = join_tables(written)

    conventions = find_conventions(_evidence(written), locale)
    _read_values(nodes, conventions)
    tables = tuple(finish_table(number, draft, conventions) for number, draft in enumerate(drafts, 1))
    return Document(
        pages=tuple(map(_document_page, sheets)),
        entities=tuple(_entities(written)),
        fields=tuple(_fields(nodes, tables)),
        tables=tables,
        findings=tuple(finding for sheet in sheets for finding in sheet.page.findings),
    )


def _evidence(sheets: Sequence[Sheet]) -> Iterator[str]:
    """Line by line: a postcode is known by ending its line."""
    for sheet in sheets:
        for node in sheet.nodes:
            yield from _lines(node, sheet.page)


def _lines(node: Node, page: Page) -> list[str]:
    return [join_words(page.words[index] for index in line) for line in node.predicted.lines]


def _read_values(nodes: Sequence[Node], conventions: Conventions) -> None:
    for node in nodes:
        question = node.parent.text if node.parent and node.parent.label is Label.QUESTION else ""
        if node.label in (Label.ANSWER, Label.OTHER):
            node.value = read_value(node.text, conventions, question)


def _document_page(sheet: Sheet) -> DocumentPage:
    page = sheet.page
    text = "\n".join(line for node in sheet.nodes for line in _lines(node, page))
    return DocumentPage(page.number, page.text_source, page.rotation, text, len(page.words))


def _entities(sheets: Sequence[Sheet]) -> Iterator[Entity]:
    parents = {up for sheet in sheets for node in sheet.nodes for up in (node.parent, node.second_parent)}
    positions: Counter[Node | None] = Counter()
    for sheet in sheets:
        inked = questions_with_ink(sheet, [node for node in sheet.nodes if node.label is Label.QUESTION])
        for node in sheet.nodes:
            ancestors = [ancestor.text for ancestor in node.ancestors()]
            positions[node.parent] += 1
            yield Entity(
                entity_id=node.entity_id,
                page=node.page,
                parent_id=node.parent.entity_id if node.parent else None,
                depth=len(ancestors) + 1,
                position=positions[node.parent],
                label=node.label,
                text=node.text,
                path=" > ".join(reversed(ancestors)),
                box=node.box,
                confidence=node.predicted.confidence,
                words=node.predicted.words,
                value=node.value,
                has_ink=node in inked and node not in parents,
            )


def _fields(nodes: Sequence[Node], tables: Sequence[Table]) -> Iterator[Field]:
    places = {
        cell.entity_id: (table.table_no, row.row_no)
        for table in tables
        for row in table.rows
        for cell in row.cells
    }
    for node in nodes:
        if node.label is not Label.ANSWER:
            continue
        table_no, row_no = places.get(node.entity_id, (None, None))
        links = {node.second_parent: node.second_link_confidence} | {node.parent: node.link_confidence}
        for question, confidence in reversed(links.items()):
            if question and question.label is Label.QUESTION:
                yield Field(question.entity_id, node.entity_id, confidence, table_no, row_no)
