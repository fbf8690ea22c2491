"""Joins the lines of a text that reads upwards or downwards and wraps."""

from collections.abc import Sequence

from formtree.geometry import Box, enclose
from workers.text.glyphs import Run, along_line

_LINE_GAP = 0.4  # in type heights
# A longer stack of lines is a turned list or table, and no heading.
_MOST_LINES = 5


def upright_paragraphs(runs: Sequence[Run], rules: Sequence[Box]) -> list[list[Run]]:
    """Group the runs that follow each other closely with no rule between, each group in reading order."""
    turned = sorted(((enclose(map(along_line, run)), run) for run in runs), key=lambda pair: pair[0].y0)
    paragraphs: list[list[Run]] = []
    unfinished: list[tuple[Box, list[Run]]] = []  # each with the box of its last line
    for box, run in turned:
        unfinished = [
            (last, lines) for last, lines in unfinished if box.y0 - last.y1 < _LINE_GAP * last.height
        ]
        for index, (last, lines) in enumerate(unfinished):
            if (
                lines[-1][0].quarter_turns == run[0].quarter_turns
                and last.overlap_x(box) > 0.5 * min(last.width, box.width)
                and not _is_ruled_off(lines[-1], run, rules)
            ):
                lines.append(run)
                unfinished[index] = box, lines
                break
        else:
            paragraphs.append([run])
            unfinished.append((box, paragraphs[-1]))
    return [
        group
        for lines in paragraphs
        for group in ([lines] if len(lines) <= _MOST_LINES else [[line] for line in lines])
    ]


def _is_ruled_off(first: Run, second: Run, rules: Sequence[Box]) -> bool:
    one, other = (enclose(glyph.box for glyph in run) for run in (first, second))
    left, right = sorted((one.center_x, other.center_x))
    return any(left < rule.center_x < right and rule.overlap_y(other) > 0.8 * other.height for rule in rules)
