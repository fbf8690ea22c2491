import pytest

from formtree.geometry import Box
from workers.text.dollars import with_dollar_signs
from workers.text.glyphs import Glyph
from workers.text.words import WordBuilder


def set_line(text):
    run = [
        Glyph(character, Box(10 * index, 0, 10 * index + 10, 20), after_space=text[index - 1] == " ")
        for index, character in enumerate(text)
        if character != " "
    ]
    return WordBuilder([run], []).lines


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Ref:A7 due", ["Ref:", "A7", "due"]),
        ("Web:http://a.org/b:c", ["Web:", "http://a.org/b:c"]),
        ("Scale 1:100 at 09:15:00", ["Scale", "1:100", "at", "09:15:00"]),
        ("日付：2021年3月", ["日", "付", "：", "2021", "年", "3", "月"]),
        ("a.org· •Tel 5 N·m", ["a.org", "·", "•", "Tel", "5", "N·m"]),
        ("Wait... 1.5 -- A_B", ["Wait...", "1.5", "--", "A_B"]),
    ],
)
def test_splitting_keeps_the_printed_text(text, words):
    (line,) = set_line(text)
    assert ([word.text for word in line.words], line.text) == (words, text)


def test_a_space_that_ocr_left_out():
    lefts = [0, 10, 20, 30, 47, 57, 67]
    run = [
        Glyph(digit, Box(x, 0, x + 8, 20), stroke_width=2) for digit, x in zip("2025646", lefts, strict=True)
    ]
    assert WordBuilder([run], []).lines[0].text == "2025 646"


@pytest.mark.parametrize("filler", ["____", " . . . . ", "......", "……"])
def test_a_filler_ends_the_line(filler):
    assert [line.text for line in set_line(f"Total{filler}12.50")] == ["Total", "12.50"]


@pytest.mark.parametrize(
    ("read", "meant"),
    [
        ("$4.40 S1,204.40 -S0.50 S45 S4.40B $8.60", "$4.40 $1,204.40 -$0.50 S45 S4.40B $8.60"),
        ("Clause S4.40 costs $8.60", "Clause S4.40 costs $8.60"),
    ],
)
def test_an_s_before_an_amount_is_a_dollar_sign_among_dollars(read, meant):
    assert [line.text for line in with_dollar_signs(set_line(read))] == [meant]
