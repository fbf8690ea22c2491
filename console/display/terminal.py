"""Prints a document's tree, tables, findings and checks in the terminal."""

import re
from collections import defaultdict

from rich import box
from rich.console import Console
from rich.table import Table as RichTable
from rich.text import Text
from rich.tree import Tree

from formtree.document import Document, Entity, Record, Table, Value
from formtree.findings import Outcome, Severity
from formtree.structure import Label, RowKind

# Control characters could drive the terminal, and direction overrides could disguise a value.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_LABEL_STYLES = {Label.HEADER: "bold magenta", Label.QUESTION: "cyan", Label.ANSWER: "", Label.OTHER: "dim"}
_ROW_STYLES = {RowKind.ITEM: "", RowKind.DETAIL: "dim", RowKind.SUBTOTAL: "bold"}
_SEVERITY_STYLES = {Severity.WARNING: "yellow", Severity.ERROR: "bold red"}
_OUTCOME_STYLES = {Outcome.PASSED: "green", Outcome.FAILED: "bold red", Outcome.NOT_RUN: "dim"}

Children = dict[int | None, list[Entity]]


def print_document(document: Document, console: Console) -> None:
    for tree in _page_trees(document):
        console.print(tree)
    for table in document.tables:
        console.print()
        console.print(_caption(table))
        console.print(_grid(table, document))
    for record in document.records:
        console.print()
        is_batch = document.pages[-1].part_no > 1
        console.print(Text(record.type_name + (f", part {record.part_no}" if is_batch else ""), "bold green"))
        console.print(_columns(record))
    if document.findings:
        console.print()
        console.print(Text("Findings", "bold"))
        console.print(_findings(document))
    if document.records or any(each.outcome is not Outcome.NOT_RUN for each in document.checks):
        console.print()
        console.print(Text("Checks", "bold"))
        console.print(_checks(document))


def plain(text: str, style: str = "") -> Text:
    """Make a document's text safe to print, with no markup and no escape sequences."""
    return Text(_UNPRINTABLE.sub("\ufffd", re.sub(r"[\t\r\n]", " ", text)), style)


def _page_trees(document: Document) -> list[Tree]:
    """Return one tree for each page. A section's continuation is shown on the page where it began."""
    table_of = _table_members(document)
    children: Children = defaultdict(list)
    for entity in document.entities:
        children[entity.parent_id].append(entity)
    trees = {}
    for page in document.pages:
        title = Text.assemble(
            (f"Page {page.number}", "bold"), ("" if page.word_count else "  no text", "dim")
        )
        trees[page.number] = Tree(title, guide_style="dim")

    mentioned = set()
    pending = [(trees[entity.page], entity) for entity in reversed(children[None])]
    while pending:
        branch, entity = pending.pop()
        below = children[entity.entity_id]
        if table := table_of.get(entity.entity_id):
            if table.table_no not in mentioned:
                mentioned.add(table.table_no)
                branch.add(Text(f"Table {table.table_no}", "italic green"))
        elif _has_one_answer(entity, children) and below[0].entity_id not in table_of:
            branch.add(Text("  ").join([_label(entity), _label(below[0])]))
            continue
        else:
            branch = branch.add(_label(entity, unanswered=entity.label is Label.QUESTION and not below))
        pending.extend((branch, child) for child in reversed(below))
    for page in document.pages:
        if page.word_count and not trees[page.number].children:
            trees[page.number].add(Text("shown above, in the section that it continues", "dim italic"))
    return list(trees.values())


def _table_members(document: Document) -> dict[int, Table]:
    """Map cells and column headings to their tables. They are printed there, and not in the tree."""
    members = {}
    for table in document.tables:
        for cell in (cell for row in table.rows for cell in row.cells):
            members[cell.entity_id] = table
            parent_id = document.entity(cell.entity_id).parent_id
            if parent_id and document.entity(parent_id).text in table.column_names:
                members[parent_id] = table
    return members


def _has_one_answer(entity: Entity, children: Children) -> bool:
    below = children[entity.entity_id]
    is_pair = entity.label is Label.QUESTION and [child.label for child in below] == [Label.ANSWER]
    return is_pair and not children[below[0].entity_id]


def _label(entity: Entity, unanswered: bool = False) -> Text:
    label = Text.assemble(plain(entity.text, _LABEL_STYLES[entity.label]))
    if unanswered:
        label.append("  (unread ink)" if entity.has_ink else "  (blank)", "dim italic")
    elif entity.label is Label.ANSWER and (typed := typed_text(entity.value)) not in ("", entity.text):
        label.append(f"  = {typed}", "green")
    return label


def typed_text(value: Value) -> str:
    if value.date:
        return value.date.isoformat()
    return "" if value.number is None else f"{value.number:f} {value.currency or ''}".strip()


def _caption(table: Table) -> Text:
    first, last = table.page, max((row.page for row in table.rows), default=table.page)
    pages = f"page {first}" if first == last else f"pages {first} to {last}"
    title = plain(f": {table.title}" if table.title else "", "bold")
    return Text.assemble((f"Table {table.table_no}", "bold"), title, (f"  {table.kind}, {pages}", "dim"))


def _grid(table: Table, document: Document) -> RichTable:
    rows = [{cell.column_no: document.entity(cell.entity_id) for cell in row.cells} for row in table.rows]
    numbers = range(1, len(table.column_names) + 1)
    grid = RichTable(
        box=box.ROUNDED, border_style="dim", header_style="cyan", show_header=any(table.column_names)
    )
    for number, name in zip(numbers, table.column_names, strict=True):
        numeric = [cells[number].value.number is not None for cells in rows if number in cells]
        is_figures = 2 * sum(numeric) > len(numeric)
        grid.add_column(plain(name or ""), justify="right" if is_figures else "left", overflow="fold")
    for row, cells in zip(table.rows, rows, strict=True):
        texts = (plain(cells[number].text if number in cells else "") for number in numbers)
        grid.add_row(*texts, style=_ROW_STYLES[row.kind])
    return grid


def _columns(record: Record) -> RichTable:
    grid = RichTable.grid(padding=(0, 2))
    for named in record.values:
        grid.add_row(Text(named.column, "cyan"), plain(str(named.value)))
    for row in record.rows:
        cells = "; ".join(f"{named.column} {named.value}" for named in row.values)
        grid.add_row(Text(f"{row.table} {row.row_no}", "cyan"), plain(cells))
    return grid


def _findings(document: Document) -> RichTable:
    grid = RichTable.grid(padding=(0, 2))
    for finding in document.findings:
        grid.add_row(
            Text(finding.severity, _SEVERITY_STYLES[finding.severity]),
            Text(f"page {finding.page}" if finding.page else "", "dim"),
            plain(finding.rule, "dim"),
            plain(finding.message),
        )
    return grid


def _checks(document: Document) -> RichTable:
    rules: dict[tuple[int, Outcome], list[str]] = defaultdict(list)
    for check in document.checks:
        rules[check.part_no, check.outcome].append(check.rule)
    is_batch = document.pages[-1].part_no > 1
    grid = RichTable.grid(padding=(0, 2))
    for (part_no, outcome), names in rules.items():
        title = (f"part {part_no}: " if is_batch else "") + outcome.replace("_", " ")
        grid.add_row(Text(title, _OUTCOME_STYLES[outcome]), plain(", ".join(names)))
    return grid
