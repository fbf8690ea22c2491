"""Whether printed amounts add up, given the discounts, taxes and charges printed with them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import combinations, product

from formtree.checks.arithmetic import CENT, last_digit, product_slack
from formtree.checks.totals import is_final_total, names_money_total
from formtree.document import Document, Entity, Row, Table
from formtree.structure import Label, RowKind, TableKind
from formtree.values.text import fold

_PERCENT = re.compile(r"(?<![\d.,])(\d{1,2}(?:[.,]\d{1,3})?) ?%")
_PRICE_BASE = re.compile(r"(?:/|\b(?:per|pro|je|par|por)) ?(10{1,3})\b")
_PRICE_BASES = (10, 100, 1000)
# With more freedom than this, some combination would explain any misread digit.
_MAX_ADJUSTMENTS, _MAX_CANDIDATES, _MAX_RATES = 4, 8, 6
_MAX_DETAILS = 4


@dataclass(frozen=True, slots=True)
class TotalCheck:
    table_no: int
    rows_sum: Decimal
    total: Entity  # the printed total that comes closest
    gap: Decimal  # 0 when reconciled
    is_final: bool = False  # the rows reach a subtotal, and this is the total after it


def row_gap(document: Document, table: Table, row: Row) -> Decimal | None:
    """What is left unexplained between quantity x price and the amount; None if one is missing."""
    if row.quantity is None or row.unit_price is None or row.amount is None:
        return None
    gross, amount = abs(row.quantity * row.unit_price), abs(row.amount)
    slack = product_slack(row.quantity, row.unit_price, row.amount)
    if abs(gross - amount) <= slack:
        return Decimal(0)

    cells = [document.entity(cell.entity_id) for part in _with_details(table, row) for cell in part.cells]
    texts = [*(cell.text for cell in cells), *filter(None, table.column_names)]
    others = _numbers(cells)
    for own in (row.quantity, row.unit_price, row.amount):
        if abs(own) in others:
            others.remove(abs(own))
    around = _texts_around(document, table, row)
    printed_bases = _PRICE_BASE.findall(fold(" ".join([*texts, *around])))
    bases = {1, *map(int, printed_bases), *(base for base in _PRICE_BASES if base in others)}
    starts = [gross / base for base in bases] + [gross * factor for factor in others if factor]
    # A discount column may print "10" for ten percent, or an amount for each unit.
    rates = _rates(texts) + [number for number in others if 0 < number < 100]
    adjustments = others + [number * abs(row.quantity) for number in others if abs(row.quantity) != 1]
    # The row may print its discounted net amount on the way to the one with tax.
    nets = [net for net in others if net > gross / 2 and _reachable(gross, [net], [], rates, slack + CENT)]
    starts += nets
    if any(_reachable(start, [amount], adjustments[:6], rates, slack + CENT) for start in starts):
        return Decimal(0)
    # Amounts may include a tax whose rate is printed only beside the total.
    taxed = product((gross, *nets), set(_rates(around)))
    if any(_reachable(start, [amount], [], [rate], slack + CENT) for start, rate in taxed):
        return Decimal(0)
    return abs(gross - amount)


def total_gaps(document: Document) -> Iterator[TotalCheck]:
    """Checks for each item table that has a printed total after it."""
    tables = [table for table in document.tables if table.kind is TableKind.ITEMS and _amounts(table)]
    if not tables:
        return
    by_page: dict[int, list[Entity]] = defaultdict(list)
    in_items = {
        cell.entity_id
        for table in tables
        for row in table.rows
        if row.kind is RowKind.ITEM
        for cell in row.cells
    }
    for entity in document.entities:
        if entity.entity_id not in in_items:
            by_page[entity.page].append(entity)
    totals = _printed_totals(document)
    part_of = {page.number: page.part_no for page in document.pages}

    # Several tables may share one total: goods, then labour, then the sum of both.
    shared: list[Decimal] = []
    for index, table in enumerate(tables):
        last_page = table.rows[-1].page
        following = tables[index + 1] if index + 1 < len(tables) else None
        pages = dict.fromkeys((last_page, last_page + 1, table.page))
        pages = dict.fromkeys(page for page in pages if part_of.get(page) == part_of.get(table.page))
        if index and part_of.get(tables[index - 1].page) != part_of.get(table.page):
            shared = []
        nearby = [entity for page in pages for entity in by_page.get(page, ())]
        shared = [*shared[-8:], sum(_amounts(table), Decimal(0))]
        own = _between(document, table, following, nearby)
        printed = [entity for entity in own if entity.entity_id in totals]
        if not printed:
            continue
        sums = [sum(shared[start:], Decimal(0)) for start in range(len(shared))]
        targets = [entity for entity in nearby if entity.entity_id in totals]
        if _reconciles(document, table, sums, targets, own):
            yield TotalCheck(table.table_no, shared[-1], printed[0], Decimal(0))
            for total in printed[1:][-1:]:
                if total.parent_id and is_final_total(document.entity(total.parent_id).text):
                    gap = _final_gap(total, printed, own)
                    yield TotalCheck(table.table_no, shared[-1], total, gap, is_final=True)
        else:
            gaps = {total: abs(_numbers([total])[0] - abs(shared[-1])) for total in printed}
            closest = min(gaps, key=lambda total: gaps[total])
            yield TotalCheck(table.table_no, shared[-1], closest, max(gaps[closest], CENT))


def _final_gap(total: Entity, totals: Sequence[Entity], after: Sequence[Entity]) -> Decimal:
    """The last total must follow from an earlier one and the amounts between them."""
    (target,) = _numbers([total])
    starts = _numbers(earlier for earlier in totals if earlier is not total)[-_MAX_ADJUSTMENTS:]
    others = [entity for entity in after if entity is not total]
    others.sort(key=lambda entity: (entity.page != total.page, abs(entity.box.center_y - total.box.center_y)))
    adjustments = [number for number in _numbers(others) if number]
    rates = _rates(entity.text for entity in others)
    slack = 2 * CENT if target % 1 else Decimal("0.5")  # a whole total may be rounded
    if any(_reachable(start, [target], adjustments, rates, slack) for start in starts):
        return Decimal(0)
    return min(abs(target - start) for start in starts)


def _reconciles(
    document: Document, table: Table, sums: list[Decimal], totals: Sequence[Entity], after: Sequence[Entity]
) -> bool:
    amounts = _amounts(table)
    targets = _numbers(totals)
    details = [row.amount for row in table.rows if row.kind is RowKind.DETAIL and row.amount]
    # Options and discounts under an item may or may not be part of its amount.
    sums = [*sums, sums[-1] + sum(details), sums[-1] - sum(map(abs, details)), *_column_sums(document, table)]
    unit = max(map(last_digit, amounts)) if all(amount % 1 == 0 for amount in amounts) else CENT
    slack = min(unit * max(2, min(len(amounts) // 2, 5)), Decimal(1))
    if _groups_add_up(table, slack):
        return True
    total_ids = {total.entity_id for total in totals}
    others = _numbers(entity for entity in after if entity.entity_id not in total_ids)
    adjustments = [number for number in dict.fromkeys(others) if number and number not in targets]
    cells = (document.entity(cell.entity_id).text for row in table.rows[:50] for cell in row.cells)
    rates = _rates([*(entity.text for entity in after), *cells])
    return any(_reachable(abs(start), targets, adjustments, rates, slack) for start in dict.fromkeys(sums))


def _groups_add_up(table: Table, slack: Decimal) -> bool:
    """Every run of items is closed by its own subtotal, as on a statement with one group for each order."""
    group: list[Decimal] = []
    for row in table.rows:
        if row.kind is RowKind.ITEM and row.amount is not None:
            group.append(row.amount)
        elif row.kind is RowKind.SUBTOTAL and row.amount is not None and group:
            if abs(sum(group) - row.amount) > slack:
                return False
            group = []
    return not group


def _reachable(
    start: Decimal,
    targets: Sequence[Decimal],
    adjustments: Sequence[Decimal],
    rates: Sequence[Decimal],
    slack: Decimal,
) -> bool:
    """Some of the printed amounts, added or taken off, or up to two of the rates lead to a target."""

    def hits(number: Decimal) -> bool:
        return any(abs(abs(number) - target) <= slack for target in targets)

    factors = [1 + sign * rate / 100 for rate in list(dict.fromkeys(rates))[:_MAX_RATES] for sign in (1, -1)]
    if hits(start) or any(hits(start * factor) or hits(start / factor) for factor in factors):
        return True
    if any(hits(start * first * second) for first, second in combinations(factors, 2)):
        return True
    candidates = adjustments[:_MAX_CANDIDATES]
    if any(
        hits((start + sign * one) * factor) for one in candidates for sign in (1, -1) for factor in factors
    ):
        return True
    return any(
        hits(start + sum(sign * number for sign, number in zip(signs, chosen, strict=True)))
        for count in range(1, _MAX_ADJUSTMENTS + 1)
        for chosen in combinations(candidates, count)
        for signs in product((1, -1), repeat=count)
    )


def _printed_totals(document: Document) -> set[int]:
    """The entities that hold a total: answers to such a question, and figures of a row that says so."""
    found = {
        field.answer_id
        for field in document.fields
        if (
            field.table_no is None
            or document.entity(field.question_id).text not in document.tables[field.table_no - 1].column_names
        )
        and names_money_total(document.entity(field.question_id).text)
    }
    for table in document.tables:
        for row in table.rows:
            cells = [document.entity(cell.entity_id) for cell in row.cells]
            may_be_total = row.kind is RowKind.SUBTOTAL or table.kind is TableKind.OTHER
            if may_be_total and any(names_money_total(cell.text) for cell in cells):
                found.update(cell.entity_id for cell in cells)
    return {entity_id for entity_id in found if _numbers([document.entity(entity_id)])}


def _between(
    document: Document, table: Table, following: Table | None, entities: Iterable[Entity]
) -> list[Entity]:
    """What is printed below the table's last item and above the next item table."""

    def place(entity: Entity) -> tuple[int, float]:
        return entity.page, entity.box.center_y

    last_item = next(row for row in reversed(table.rows) if row.kind is RowKind.ITEM)
    start = max(place(document.entity(cell.entity_id)) for cell in last_item.cells)
    end = place(document.entity(following.rows[0].cells[0].entity_id)) if following else None
    return [entity for entity in entities if start < place(entity) and (end is None or place(entity) < end)]


def _texts_around(document: Document, table: Table, row: Row) -> list[str]:
    """Of the row's page, and of those where the table's totals can be."""
    last = table.rows[-1].page
    return [
        page.text for page in (*document.pages[last - 1 : last + 1], *document.pages[row.page - 1 : row.page])
    ]


def _with_details(table: Table, row: Row) -> Iterator[Row]:
    yield row
    for following in table.rows[row.row_no : row.row_no + _MAX_DETAILS]:
        if following.kind is not RowKind.DETAIL:
            break
        yield following


def _amounts(table: Table) -> list[Decimal]:
    return [row.amount for row in table.rows if row.kind is RowKind.ITEM and row.amount is not None]


def _column_sums(document: Document, table: Table) -> list[Decimal]:
    """The amounts together with each other column of figures, such as the tax on each row."""
    sums: dict[int, Decimal] = defaultdict(Decimal)
    for row in table.rows:
        for cell in row.cells if row.kind is RowKind.ITEM else ():
            number = document.entity(cell.entity_id).value.number
            if number is not None and number not in (row.quantity, row.unit_price, row.amount):
                sums[cell.column_no] += number
    total = sum(_amounts(table), Decimal(0))
    return [total + sign * extra for extra in sums.values() for sign in (1, -1)]


def _numbers(entities: Iterable[Entity]) -> list[Decimal]:
    return [
        abs(entity.value.number)
        for entity in entities
        if entity.value.number is not None
        and entity.label in (Label.ANSWER, Label.OTHER)
        and not entity.text.endswith("%")
    ]


def _rates(texts: Iterable[str]) -> list[Decimal]:
    return [Decimal(rate.replace(",", ".")) for text in texts for rate in _PERCENT.findall(text)]
