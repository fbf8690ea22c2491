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


def dot_matrix(canvas):
    for letter, rows in enumerate(["#####/..#../..#../..#..", "#####/#..../#####/#...."] * 4):
        for y, row in enumerate(rows.split("/")):
            for x in (x for x, mark in enumerate(row) if mark == "#"):
                canvas.circle(30 + 12 * letter + 2 * x, 160 - 2 * y, 0.5, stroke=0, fill=1)


@pytest.mark.parametrize("draw", [lines("1.1.1.1.1.1.1", "U.S.S.R. i.i.i.i.i.i.", "wait..."), dot_matrix])
def test_other_dots_stay(draw):
    image = np.asarray(scan(draw, 200))
    assert (wipe_leaders(image, type_height=35) == image).all()
