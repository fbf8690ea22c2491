"""A value that a column could take, and how good the evidence for it is."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum, StrEnum

from formtree.document_types.layout import Span
from formtree.document_types.shapes import Reading, Typed
from formtree.document_types.wordings import key_of


class Level(IntEnum):
    """The best first. Only candidates of one level and rank can conflict."""

    SETTLED = 0  # by arithmetic or a list
    ASKED = 1
    BORROWED = 2  # from the column that `otherwise` names
    UNDER_HEADING = 3  # an amount, which might be an item's
    IN_SENTENCE = 4
    LAST_RESORT = 5
    UNASKED = 6
    UNPROVEN = 7  # counts only if arithmetic confirms it


class FoundBy(StrEnum):
    LINK = "link"
    BESIDE = "beside"
    BELOW = "below"
    POSITION = "position"
    SUM = "sum"
    LOOKUP = "lookup"


# Where the model gives no confidence of its own. They order the kinds of evidence, and are not measured.
CONFIDENCE = {
    FoundBy.BESIDE: 0.9,
    FoundBy.BELOW: 0.8,
    FoundBy.POSITION: 0.6,
    FoundBy.SUM: 0.95,
    FoundBy.LOOKUP: 0.95,
}


@dataclass(frozen=True, slots=True)
class Candidate:
    reading: Reading
    level: Level
    found_by: FoundBy
    rank: float = 0
    link_confidence: float = 0
    asked_at: Span | None = None  # its caption

    @property
    def span(self) -> Span:
        return self.reading.span

    @property
    def value(self) -> Typed | None:
        return self.reading.value

    @property
    def standing(self) -> tuple[Level, float, bool]:
        return self.level, self.rank, self.link_confidence < 1

    @property
    def confidence(self) -> float:
        own = CONFIDENCE.get(self.found_by, 0.0)
        return max(min(own, 0.6) if self.level >= Level.IN_SENTENCE else own, self.link_confidence)

    @property
    def meaning(self) -> object:
        """Equal for candidates that agree."""
        if self.value is None:
            return self.span.text
        return (key_of(self.value) or self.value) if isinstance(self.value, str) else self.value


def leaders(candidates: Iterable[Candidate]) -> list[Candidate]:
    """The best candidate of each value that has the best standing. More than one is a conflict."""
    counted = [each for each in candidates if each.level is not Level.UNPROVEN]
    best = min((each.standing for each in counted), default=None)
    return distinct([each for each in counted if each.standing == best])


def distinct(candidates: Sequence[Candidate]) -> list[Candidate]:
    by_meaning: dict[object, Candidate] = {}
    for each in candidates:
        if each.meaning not in by_meaning or each.confidence > by_meaning[each.meaning].confidence:
            by_meaning[each.meaning] = each
    return list(by_meaning.values())
