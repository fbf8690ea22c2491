"""What a page break means: which pages start a new document, and what only repeats on every page."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise

from formtree.assembly.draft import DraftPage, Node
from formtree.document_types.bills import Bill
from formtree.structure import Label
from formtree.values.hints import Hint, hint_from
from formtree.values.text import any_of, fold, wording

_TOP_MARGIN, _BOTTOM_MARGIN = 0.12, 0.9
_SAME_PLACE = 0.02
_TITLE_ZONE = 0.3
_PAGE_WORD = any_of(r"page pg\.? p\. seite blatt pagina pag\.? blad folha hoja")
_PAGE_NUMBER = re.compile(rf"\b{_PAGE_WORD} ?:? ?(\d{{1,4}})(?: ?(?:/|of|von|de|sur|di|van) ?(\d{{1,4}}))?$")
_CONTINUED_WORD = any_of("continued continuation contd cont'd fortsetzung continuacion continuacao vervolg")
_CONTINUED = re.compile(rf"\b{_CONTINUED_WORD}\b|\((?:cont\.?|suite|segue|续|続き)\)")
_DOCUMENT_WORD = re.compile(
    "invoice|receipt|statement|rechnung|beleg|factu|fattura|fatura|recibo|请求|請求|发票"
)


def mark_boundaries(draft_pages: Sequence[DraftPage], bill_on: Callable[[DraftPage], Bill | None]) -> None:
    """Set `starts_document`, `part_no` and `running` on pages that are not blank."""
    if not draft_pages:
        return
    for previous, draft_page in pairwise(draft_pages):
        _mark_repeats_in_margins(previous, draft_page)
    first = draft_pages[0]
    first.starts_document = True
    first_answers = _answers(first)
    open_bill = bill_on(first) if len(draft_pages) > 1 else None
    for previous, draft_page in pairwise(draft_pages):
        answers, bill = _answers(draft_page), bill_on(draft_page)
        looks_new = _starts_document(draft_page, previous, first, answers, first_answers)
        starts_part = _starts_part(draft_page, previous, looks_new, open_bill, bill)
        open_bill = bill if starts_part or not open_bill else open_bill.continued_by(bill or open_bill)
        draft_page.part_no = previous.part_no + starts_part
        draft_page.starts_document = looks_new or starts_part
        if draft_page.starts_document:
            first, first_answers = draft_page, answers
        else:
            _mark_restated(draft_page, first, first_answers)
    for draft_page in draft_pages:
        draft_page.running.update(
            node for node in draft_page.nodes if _in_margin(node) and _is_page_number(node)
        )


def says_continued(node: Node) -> bool:
    return bool(_CONTINUED.search(fold(node.text)))


def _in_margin(node: Node) -> bool:
    return node.box.y1 <= _TOP_MARGIN or node.box.y0 >= _BOTTOM_MARGIN


def _is_page_number(node: Node) -> bool:
    return bool(re.fullmatch(_PAGE_WORD, wording(node.text)) or _PAGE_NUMBER.search(fold(node.text)))


def _mark_repeats_in_margins(previous: DraftPage, draft_page: DraftPage) -> None:
    """Digits may differ only in text that is no header: "Part 1" and "Part 2" are two sections."""

    def key(node: Node) -> str:
        return fold(node.text) if node.label is Label.HEADER else wording(node.text)

    earlier = {(key(node), node.box.y0 > 0.5): node for node in previous.loose_nodes if _in_margin(node)}
    for node in filter(_in_margin, draft_page.loose_nodes):
        twin = earlier.get((key(node), node.box.y0 > 0.5))
        if twin and abs(twin.box.y0 - node.box.y0) <= _SAME_PLACE:
            previous.running.add(twin)
            draft_page.running.add(node)


def _mark_restated(draft_page: DraftPage, first: DraftPage, first_answers: dict[str, str]) -> None:
    """Later pages often restate the title and the invoice number, though not in the same place."""
    title = _title(first)
    for node in draft_page.loose_nodes:
        if node.box.y0 > _TITLE_ZONE:
            continue
        if node.label is Label.HEADER and title and fold(node.text) == fold(title.text):
            draft_page.running.add(node)
        elif node.parent and first_answers.get(fold(node.parent.text)) == fold(node.text):
            draft_page.running.update((node, node.parent))


def _answers(draft_page: DraftPage) -> dict[str, str]:
    return {
        fold(node.parent.text): fold(node.text)
        for node in draft_page.loose_nodes
        if node.label is Label.ANSWER and node.parent and node.parent.label is Label.QUESTION
    }


def _title(draft_page: DraftPage) -> Node | None:
    headers = [node for node in draft_page.nodes if node.label is Label.HEADER and node.box.y0 < _TITLE_ZONE]
    return max(headers, key=lambda node: node.type_size, default=None)


def _page_number(draft_page: DraftPage) -> tuple[int, int | None] | None:
    """The printed "Page 2 of 3"."""
    for line in draft_page.page.lines:
        match = _PAGE_NUMBER.search(fold(line.text))
        if match and (match[2] or match.start() == 0):
            return int(match[1]), int(match[2]) if match[2] else None
    return None


def _asks_document_number(question: str) -> bool:
    return bool(_DOCUMENT_WORD.search(question)) and hint_from(question) is Hint.IDENTIFIER


def _starts_part(
    draft_page: DraftPage, previous: DraftPage, looks_new: bool, open_bill: Bill | None, bill: Bill | None
) -> bool:
    """A bill keeps its copies, its slips and the terms on its back, whatever their titles."""
    number, before = _page_number(draft_page), _page_number(previous)
    if number and number[0] > 1:
        return False
    if open_bill is None:
        return looks_new
    if bill and (is_another := open_bill.is_ended_by(bill)) is not None:
        return is_another
    is_closed = open_bill.total is not None
    is_numbered = bool(number or (before and before[0] == before[1]))
    return is_numbered or (looks_new and is_closed and bill is not None and any((bill.number, bill.date)))


def _starts_document(
    draft_page: DraftPage,
    previous: DraftPage,
    first: DraftPage,
    answers: dict[str, str],
    first_answers: dict[str, str],
) -> bool:
    if number := _page_number(draft_page):
        return number[0] == 1
    if (number := _page_number(previous)) and number[0] == number[1]:
        return True

    shared = answers.keys() & first_answers.keys()
    if numbers := [question for question in shared if _asks_document_number(question)]:
        return all(answers[question] != first_answers[question] for question in numbers)
    changed = sum(answers[question] != first_answers[question] for question in shared)
    if changed >= 2 and len(shared) > max(len(answers), len(first_answers)) / 2:
        return True  # the same form, filled in again

    title = _title(draft_page)
    if title is None or title in draft_page.running or says_continued(title):
        return False
    first_title = _title(first)
    if first_title and fold(first_title.text) == fold(title.text):
        return False
    others = sorted(node.type_size for node in draft_page.nodes if node is not title)
    stands_out = bool(others) and title.type_size >= 1.5 * others[len(others) // 2]
    return stands_out and (first_title is None or title.type_size >= 0.9 * first_title.type_size)
