"""Draws patches that the real pages have too few of: groups of boxes, and things that look like boxes."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from formtree.geometry import Box
from model_training.check_boxes.drawing import BoxStyle, draw_box, fill, outline_of, stroke, write
from model_training.check_boxes.pages import TYPE_HEIGHT
from model_training.generated.seeded_random import SeededRandom
from workers.imaging.pixels import Grey

_LETTERS = "abcdefghijklmnopqrstuvwxyz"
_CLOSED_CHARACTERS = "DDOO00Q8B96@oa"


def insert_boxes(image: Grey, area: Box, style: BoxStyle, font: Path | None, rng: SeededRandom) -> list[Box]:
    """Draw rows of empty boxes in the area, and return them. They get captions if there is a font."""
    side = TYPE_HEIGHT * rng.pick(rng.uniform(0.5, 1.2), rng.uniform(0.7, 2), rng.uniform(1.2, 3))
    side = min(side, area.height / 1.15)
    pitch = min(area.height, max(side * rng.uniform(1.15, 2), 0.95 * TYPE_HEIGHT))
    has_captions, is_ruled = rng.chance(0.8), rng.chance(0.25)
    step = side * style.aspect + TYPE_HEIGHT * (rng.uniform(4.5, 9) if has_captions else rng.uniform(1.2, 3))
    gap, direction = TYPE_HEIGHT * rng.uniform(0.08, 0.7), rng.pick(1, 1, 1, -1)
    boxes = []
    for row in range(max(1, int(area.height / pitch))):
        y = area.y0 + (row + 0.5) * pitch
        if is_ruled:
            floor = y + rng.pick(side, pitch) / 2
            stroke(image, [(area.x0, floor), (area.x1, floor)], 1, 0)
        for column in range(max(1, int(area.width / step))):
            x = column * step + side * style.aspect / 2
            box = style.box_at(area.x0 + x if direction > 0 else area.x1 - x, y, side)
            draw_box(image, box, style)
            boxes.append(box)
            if font and has_captions:
                at, anchor = ((box.x1 + gap, y), "lm") if direction > 0 else ((box.x0 - gap, y), "rm")
                write(image, _word(rng), at, 0.85 * TYPE_HEIGHT, font, 0, anchor)
    return boxes


def insert_lookalikes(image: Grey, area: Box, fonts: Sequence[Path], rng: SeededRandom) -> None:
    """Draw something that is not a check box in the area."""
    kinds: dict[Callable[[Grey, Box, Path, SeededRandom], None], float] = {
        _words: 4,
        _lone_characters: 2,
        _grid: 3,
        _bullets: 1,
        _signature: 0.7,
        _sideways_number: 1.5,
        _rules: 1.5,
    }
    draw = rng.weighted(kinds)
    draw(image, area, rng.choice(fonts), rng)
    # Text that is typed or stamped across a table's rules closes many small frames.
    if draw is not _grid and rng.chance(0.35):
        _rules(image, area, rng.choice(fonts), rng)


def _word(rng: SeededRandom) -> str:
    letters = rng.choice(_LETTERS + "dddooo") + "".join(rng.choices(_LETTERS + "ddoo", k=rng.randint(1, 4)))
    return rng.pick(letters.title(), letters.title(), letters.upper(), letters, rng.fill("#0#.00"))


def _words(image: Grey, area: Box, font: Path, rng: SeededRandom) -> None:
    size = min(area.height, TYPE_HEIGHT * rng.pick(rng.uniform(0.8, 1.4), rng.uniform(1, 3.2)))
    for row in range(int(area.height / size)):
        words = [rng.choice(_CLOSED_CHARACTERS) if rng.chance(0.3) else _word(rng) for _ in range(8)]
        write(image, " ".join(words), (area.x0, area.y0 + (row + 0.5) * size), 0.9 * size, font, 0)


def _lone_characters(image: Grey, area: Box, font: Path, rng: SeededRandom) -> None:
    size = TYPE_HEIGHT * rng.uniform(0.8, 1.5)
    for row in range(int(area.height / size)):
        text = rng.choice(_CLOSED_CHARACTERS + "XXx@&#") + " " * rng.randint(1, 8) + _word(rng)
        write(image, text, (area.x0, area.y0 + (row + 0.5) * size), 0.9 * size, font, 0)


def _grid(image: Grey, area: Box, font: Path, rng: SeededRandom) -> None:
    """Draw a comb field or a table of small cells. Cells that stand apart always hold a character."""
    height = min(area.height, TYPE_HEIGHT * rng.uniform(1, 2.2))
    width, gap = height * rng.uniform(0.7, 1.3), rng.pick(0, 0, 0, rng.uniform(2, 12))
    filled, line_width = 1 if gap else rng.pick(0, 0.5, 1), rng.pick(1.5, 1.5, 3)
    for row in range(1 if gap else rng.randint(1, int(area.height / height))):
        for column in range(max(3, int(area.width / (width + gap)))):
            x, y = area.x0 + column * (width + gap), area.y0 + row * height
            cell = Box(x, y, x + width, y + height)
            stroke(image, outline_of(cell), line_width, 0)
            if rng.chance(filled):
                character = rng.fill(rng.pick("#", "#", "?")).replace("X", "A").replace("V", "E")
                write(image, character, (cell.center_x, cell.center_y), 0.75 * height, font, 0, "mm")


def _rules(image: Grey, area: Box, font: Path, rng: SeededRandom) -> None:
    pitch, width = TYPE_HEIGHT * rng.uniform(0.6, 1.5), rng.pick(1.5, 3)
    for y in np.arange(area.y0 + rng.uniform(0, pitch), area.y1, pitch).tolist():
        stroke(image, [(area.x0, y), (area.x1, y)], width, 0)
    if rng.chance(0.6):
        x = rng.uniform(area.x0, area.x1)
        stroke(image, [(x, area.y0), (x, area.y1)], width, 0)


def _sideways_number(image: Grey, area: Box, font: Path, rng: SeededRandom) -> None:
    turned = np.ascontiguousarray(np.rot90(image, turns := rng.pick(1, -1)))
    text = "".join(rng.choices("000123456889", k=12))
    write(turned, text, (0, len(turned) / 2), TYPE_HEIGHT * rng.uniform(0.9, 2.2), font, 0)
    image[:] = np.rot90(turned, -turns)


def _bullets(image: Grey, area: Box, font: Path, rng: SeededRandom) -> None:
    side, rounding = TYPE_HEIGHT * rng.uniform(0.15, 0.38), rng.pick(0, 0.5)
    is_hollow = rng.chance(0.3)
    for row in range(int(area.height / (1.2 * TYPE_HEIGHT))):
        y = area.y0 + (row + 0.5) * 1.2 * TYPE_HEIGHT
        points = outline_of(Box(area.x0, y - side / 2, area.x0 + side, y + side / 2), rounding)
        if is_hollow:
            stroke(image, points, 1, 0)
        else:
            fill(image, points, 0)
        write(image, _word(rng), (area.x0 + TYPE_HEIGHT, y), 0.9 * TYPE_HEIGHT, font, 0)


def _signature(image: Grey, area: Box, font: Path, rng: SeededRandom) -> None:
    points = [
        (area.x0 + area.width * (turn + rng.uniform(-2, 2)) / 14, rng.uniform(area.y0, area.y1))
        for turn in range(2, 13)
    ]
    stroke(image, points, rng.uniform(1, 3), rng.randint(0, 100))
