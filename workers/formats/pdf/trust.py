"""Tells a good text layer from a garbled one, by reading a few of its words from the pixels."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise

from rapidfuzz import fuzz

from formtree.geometry import Box, enclose
from workers.formats.pdf.text import UNKNOWN, TextObject
from workers.imaging.pixels import Grey, Quad
from workers.ocr.engine import OcrEngine
from workers.ocr.strips import quad_around, read_strips, turn_quad
from workers.text.glyphs import Run, join_runs

_SAMPLES_PER_FONT = 3
_SAMPLE_GLYPHS = 12
_LEAST_SAMPLE = 4
_LEAST_AGREEMENT = 60  # of 100
_SURE = 0.85
_CHECKED_SCRIPTS = ("LATIN", "CJK", "HIRAGANA", "KATAKANA")


def trusted_objects(objects: Sequence[TextObject], image: Grey, engine: OcrEngine) -> list[TextObject]:
    """Return the objects whose text is sound. Each font is judged by itself, as a page can mix both kinds."""
    fonts: dict[int, list[TextObject]] = defaultdict(list)
    for source in objects:
        fonts[source.font_id].append(source)
    garbled, unchecked, samples = set(), set(), {}
    for font_id, sources in fonts.items():
        text = "".join(source.text for source in sources)
        if sources[0].is_symbols or _is_other_script(text):
            unchecked.add(font_id)
        elif text.count(UNKNOWN) > 0.3 * len(text):
            garbled.add(font_id)
        else:
            samples[font_id] = _samples(sources)
    garbled |= _read_differently(samples, image, engine)
    return [
        source
        for source in objects
        if source.font_id in unchecked or not (source.font_id in garbled or _has_broken_word(source))
    ]


def _is_other_script(text: str) -> bool:
    """Return whether the text is in a script that OCR cannot check, such as Cyrillic or Thai."""
    scripts = Counter(unicodedata.name(letter, "?").split()[0] for letter in text[:400] if letter.isalpha())
    return any(
        script not in _CHECKED_SCRIPTS and count > 0.3 * min(len(text), 400)
        for script, count in scripts.items()
    )


def _has_broken_word(source: TextObject) -> bool:
    """Return whether a word has an unknown glyph. One that stands apart from the words is only a bullet."""
    return UNKNOWN in source.text and (
        len(source.glyphs) == 1
        or any(
            UNKNOWN in (before.text, after.text) and not after.after_space
            for before, after in pairwise(source.glyphs)
        )
    )


def _samples(sources: list[TextObject]) -> list[Run]:
    runs = join_runs([source.glyphs for source in sources if not source.is_diagonal])
    samples = [
        run[start : start + _SAMPLE_GLYPHS]
        for run in runs[:40]
        for start in range(0, len(run), _SAMPLE_GLYPHS)
    ]
    samples.sort(key=_variety, reverse=True)
    return [sample for sample in samples[:_SAMPLES_PER_FONT] if _variety(sample) >= _LEAST_SAMPLE]


def _read_differently(samples: dict[int, list[Run]], image: Grey, engine: OcrEngine) -> set[int]:
    """Return the fonts of which no sample reads as it is stated, and one surely reads as something else."""
    agreeing, differing = set[int](), set[int]()
    for turn in range(_SAMPLES_PER_FONT):
        due = {font: own[turn] for font, own in samples.items() if turn < len(own) and font not in agreeing}
        readings = read_strips(engine, image, list(map(_quad_of, due.values())))
        for (font, sample), reading in zip(due.items(), readings, strict=True):
            stated, seen = ("".join(one.text for one in each) for each in (sample, reading.characters))
            if fuzz.ratio(_fold(stated), _fold(seen)) >= _LEAST_AGREEMENT:
                agreeing.add(font)
            elif reading.confidence > _SURE and sum(map(str.isalnum, seen)) >= _LEAST_SAMPLE:
                differing.add(font)
    return differing - agreeing


def _variety(sample: Run) -> int:
    """Count the distinct characters. A sample that spans a wide gap is slow to read, and counts as 0."""
    box = enclose(glyph.box for glyph in sample)
    is_compact = max(box.width, box.height) < 1.2 * len(sample) * min(box.width, box.height)
    return len({glyph.text for glyph in sample}) if is_compact else 0


def _quad_of(sample: Run) -> Quad:
    x0, y0, x1, y1 = enclose(glyph.box for glyph in sample)
    return turn_quad(quad_around(Box(x0 - 2, y0 - 2, x1 + 2, y1 + 2)), sample[0].quarter_turns)


def _fold(text: str) -> str:
    return "".join(unicodedata.normalize("NFKD", text).casefold().split())
