import numpy as np

from formtree.geometry import Box
from tests.workers.drawing import lines, scan
from workers.ocr.strips import quad_around, read_lines

LINE = quad_around(Box(54, 58, 320, 92))


class FirstReadingIsDoubtful:
    """The real engine, except that its first reading is unsure of each 6, and gives `six` for it."""

    def __init__(self, engine, six):
        self.engine, self.six, self.has_read = engine, six, False

    def recognise(self, strips):
        read, is_first, self.has_read = self.engine.recognise(strips), not self.has_read, True
        doubt = {"text": self.six, "confidence": 0.9}
        return [
            [one._replace(**doubt) if is_first and one.text == "6" else one for one in line] for line in read
        ]


def confidences(reader, six):
    image = np.asarray(scan(lines("04.05.2021 Total 48.60")))
    (run,), _ = read_lines(FirstReadingIsDoubtful(reader.engine, six), image, [LINE])
    assert "".join(glyph.text for glyph in run) == f"04.05.2021Total48.{six}0"
    return [glyph.confidence for glyph in run]


def test_a_figure_that_the_second_reading_disputes_loses_its_confidence(reader):
    found = confidences(reader, six="8")
    assert max(found[-5:]) <= 0.6 < min(found[:-5])


def test_a_doubtful_figure_that_reads_the_same_again_keeps_its_confidence(reader):
    assert min(confidences(reader, six="6")) > 0.6
