"""Find the questions that have unread marks, such as a signature, where their answer would be."""

from collections.abc import Sequence

from formtree.assembly.draft import DraftPage, Node
from formtree.geometry import Box

# How far from its question an answer may begin, in heights of the question's type.
_REACH_RIGHT, _REACH_BELOW, _REACH_ABOVE = 20, 3, 2


def questions_with_ink(draft_page: DraftPage, questions: Sequence[Node]) -> set[Node]:
    """Return the questions that have marks. A mark counts only for the question nearest to it."""
    aspect = draft_page.page.width / draft_page.page.height if draft_page.page.height else 1.0
    inked = set()
    for mark in draft_page.page.ink:
        distances = {
            node: found for node in questions if (found := _distance(node, mark, aspect)) is not None
        }
        if distances:
            inked.add(min(distances, key=lambda node: distances[node]))
    return inked


def _distance(question: Node, mark: Box, aspect: float) -> float | None:
    """Return a mark's distance as a share of the reach, or None if it is out of reach.

    A caption may stand left of a signature, above it or below it.
    """
    box, size = question.box, max(question.type_size, 1e-6)
    gap_x = max(-box.overlap_x(mark), 0) * aspect / size
    gap_y = max(-box.overlap_y(mark), 0) / size
    off_line = abs(mark.center_y - box.center_y) / size
    if gap_y == 0 and mark.center_x > box.x0 and gap_x <= _REACH_RIGHT:
        return (gap_x + off_line) / _REACH_RIGHT / 2
    reach = _REACH_BELOW if mark.center_y > box.center_y else _REACH_ABOVE
    if gap_y <= reach and gap_x <= (4 if mark.center_x > box.x0 else 0):
        return 0.5 + (gap_y / reach + gap_x / 4) / 4
    return None
