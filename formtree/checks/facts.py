"""A document as rows of facts, one for each thing to check. The suites judge them."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

from formtree.checks.reconciliation import row_gap, total_gaps
from formtree.document import Document
from formtree.structure import RowKind, TableKind
from formtree.thresholds import Thresholds

# Holds `page` and `entity_id`, the columns that are checked, and those that a message names.
Fact = dict[str, Any]


def entity_facts(document: Document) -> Iterator[Fact]:
    depths: dict[int | None, int] = {entity.entity_id: entity.depth for entity in document.entities}
    depths[None] = 0
    for entity in document.entities:
        box = entity.box
        yield {
            "page": entity.page,
            "entity_id": entity.entity_id,
            "label": str(entity.label),
            "box": tuple(round(edge, 3) for edge in box),
            # How far the box is off the page or inside out. NaN survives the sum, where max would drop it.
            "box_excess": sum(
                (abs(excess) + excess) / 2
                for excess in (-box.x0, -box.y0, box.x1 - 1, box.y1 - 1, -box.width, -box.height)
            ),
            "parent_id": entity.parent_id,
            "parents_missing": int(entity.parent_id not in depths),
            # Depth cannot grow by one at every step of a cycle.
            "depth_step": entity.depth - depths.get(entity.parent_id, entity.depth - 1),
        }


def page_facts(document: Document) -> Iterator[Fact]:
    uses: dict[int, Counter[int]] = defaultdict(Counter)
    for entity in document.entities:
        uses[entity.page].update(entity.words)
    for page in document.pages:
        counts = uses[page.number]
        placed = sum(counts[word] == 1 for word in range(page.word_count))
        unknown = sum(not 0 <= word < page.word_count for word in counts)
        yield {"page": page.number, "entity_id": None, "misplaced_words": page.word_count - placed + unknown}


def field_facts(document: Document) -> Iterator[Fact]:
    pages = {entity.entity_id: entity.page for entity in document.entities}
    for field in document.fields:
        yield {
            "page": pages.get(field.answer_id),
            "entity_id": field.answer_id,
            "confidence": field.confidence,
        }


def row_facts(document: Document) -> Iterator[Fact]:
    for table in document.tables:
        for row in table.rows:
            if table.kind is not TableKind.ITEMS or row.kind is not RowKind.ITEM:
                continue
            gap = row_gap(document, table, row)
            if gap is not None:
                yield {
                    "page": row.page,
                    "entity_id": row.cells[-1].entity_id if row.cells else None,
                    "table_no": table.table_no,
                    "row": row,
                    "product_gap": float(gap),
                }


def total_facts(document: Document) -> Iterator[Fact]:
    for check in total_gaps(document):
        yield {
            "page": check.total.page,
            "entity_id": check.total.entity_id,
            "table_no": check.table_no,
            "rows_sum": check.rows_sum,
            "total": check.total.value.number,
            "total_gap": 0.0 if check.is_final else float(check.gap),
            "final_gap": float(check.gap) if check.is_final else 0.0,
        }


def document_facts(document: Document, thresholds: Thresholds) -> Iterator[Fact]:
    doubtful = sum(not field.confidence >= thresholds.field_confidence for field in document.fields)
    yield {
        "page": None,
        "entity_id": None,
        "doubtful": doubtful,
        "fields": len(document.fields),
        "doubtful_share": doubtful / max(len(document.fields), 1),
        "words": sum(page.word_count for page in document.pages),
    }
