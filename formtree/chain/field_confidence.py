"""The confidence of a part that has no type: the probability that its fields are right and complete."""

import json
import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from formtree.columns.ranking.scorer import CurvePoint, logistic, ocr_doubt
from formtree.document import Document

BUNDLED = Path(__file__).with_suffix(".json")
_NO_FAULTS = 1e-6


@dataclass(slots=True)
class FieldDoubts:
    """What may be wrong with one part's fields."""

    faults: float = 0  # how many of its answers are expected to be wrong or missing
    reading: float = 0  # OCR's doubt of the least sure answer that no reviewer has settled

    @property
    def features(self) -> dict[str, float]:
        return {
            "constant": 1.0,
            "log faults": math.log(self.faults + _NO_FAULTS),
            "doubt of OCR": ocr_doubt(self.reading),
        }


@dataclass(frozen=True)
class FieldGate:
    weights: Mapping[str, float]  # of `FieldDoubts.features`
    curve: Sequence[CurvePoint]

    def confidence(self, doubts: FieldDoubts) -> float:
        return logistic(doubts.features, dict(self.weights)) if doubts.faults else 1.0


@cache
def bundled_field_gate() -> FieldGate:
    keys = json.loads(BUNDLED.read_text("utf-8"))
    return FieldGate(keys["weights"], [CurvePoint(*each) for each in keys["curve"]])


def field_doubts(document: Document) -> dict[int, FieldDoubts]:
    """Return the doubts of each part, by its number."""
    part_of = {page.number: page.part_no for page in document.pages}
    doubts: dict[int, FieldDoubts] = defaultdict(FieldDoubts)
    for page in document.pages:
        doubts[page.part_no].faults += page.omissions
    confidences = answer_confidences(document)
    for entity in document.entities:
        if (confidence := confidences.get(entity.entity_id, 1)) < 1 and entity.page in part_of:
            own = doubts[part_of[entity.page]]
            own.faults += 1 - confidence
            own.reading = max(own.reading, 1 - entity.ocr_confidence)
    return doubts


def answer_confidences(document: Document) -> dict[int, float]:
    """Return each answer's confidence by its id. One under two questions has that of its surer link."""
    confidences: dict[int, float] = defaultdict(float)
    for field in document.links:
        confidences[field.answer_id] = max(confidences[field.answer_id], field.confidence)
    return confidences
