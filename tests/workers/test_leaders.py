import random

import numpy as np
import pytest

from tests.workers.drawing import lines, scan, texts
from workers.ocr.leaders import wipe_leaders


@pytest.mark.parametrize("dpi", [120, 200])
@pytest.mark.parametrize("font", ["Helvetica", "Times-Roman", "Courier"])
def test_a_scanned_leader_costs_no_digit_and_leaves_no_dot(read, font, dpi):
    printed = [("Tax", 8, "7.25"), ("Total", 18, "1.10"), ("Shipping", 28, "120.00")]
    page = read(scan(lines(*(left + "." * dots + right for left, dots, right in printed), font=font), dpi))
    assert sorted(texts(page)) == sorted(text for left, _, right in printed for text in (left, right))


@pytest.mark.parametrize("font", ["Helvetica", "Times-Roman", "Courier"])
def test_a_short_word_at_the_end_of_a_leader_is_not_overlooked(read, font):
    rng = random.Random(font)
    for dpi in [100, 120, 150, 200] * 2:
        printed = {caption: str(rng.randint(2, 99)) for caption in ("Tax", "Fee", "Net", "Total")}
        rows = [caption + "." * rng.randint(8, 28) + amount for caption, amount in printed.items()]
        assert sorted(texts(read(scan(lines(*rows, font=font), dpi)))) == sorted(
            [*printed, *printed.values()]
        )


def dot_matrix(canvas):
    for letter, rows in enumerate(["#####/..#../..#../..#..", "#####/#..../#####/#...."] * 4):
        for y, row in enumerate(rows.split("/")):
            for x in (x for x, mark in enumerate(row) if mark == "#"):
                canvas.circle(30 + 12 * letter + 2 * x, 160 - 2 * y, 0.5, stroke=0, fill=1)


@pytest.mark.parametrize("draw", [lines("1.1.1.1.1.1.1", "U.S.S.R. i.i.i.i.i.i.", "wait..."), dot_matrix])
def test_other_dots_stay(draw):
    image = np.asarray(scan(draw, 200))
    assert (wipe_leaders(image, type_height=35) == image).all()
