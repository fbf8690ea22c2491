"""Text layers that say something else than their page shows, and raised digits."""

import pytest

from tests.workers.drawing import lines, pdf, scan, texts


def remapped(content, shown, stated):
    """Makes the embedded font state another character for one of its glyphs."""
    old, new = (b"> <%04X>" % ord(character) for character in (shown, stated))
    assert old in content
    return content.replace(old, new)


@pytest.mark.parametrize("new", ["Total 642.00", "Total 918.50"])
def test_new_text_on_a_white_patch_replaces_the_old(read, new):
    def draw(canvas):
        canvas.drawString(30, 100, "Total 918.00")
        canvas.drawString(30, 88, "Due in May")
        canvas.setFillGray(1)
        canvas.rect(28, 98, 90, 12, stroke=0, fill=1)
        canvas.setFillGray(0)
        canvas.drawString(31, 100, new)

    assert texts(read(pdf(draw))) == [new, "Due in May"]


def test_one_patched_digit(read):
    def draw(canvas):
        canvas.setFont("Courier", 10)
        canvas.drawString(30, 100, "Account 55012388 in euros")
        canvas.setFillGray(1)
        canvas.rect(30 + 6 * 11, 97, 6, 12, stroke=0, fill=1)
        canvas.setFillGray(0)
        canvas.drawString(30 + 6 * 11, 100, "7")

    assert texts(read(pdf(draw))) == ["Account 55072388 in euros"]


def test_text_that_is_drawn_twice_is_read_once(read):
    def draw(canvas):
        for x in (30, 30, 30.3):
            canvas.drawString(x, 100, "Amount due 75.10")

    assert texts(read(pdf(draw))) == ["Amount due 75.10"]


@pytest.mark.parametrize(
    ("sign", "stated"),
    [("-", "\x01"), ("-", "\x1f"), ("-", " "), ("-", "2"), ("-", "\ue02d"), ("$", "\x02"), ("£", "L")],
)
def test_a_sign_from_a_font_of_its_own_is_what_it_shows(read, sign, stated):
    def draw(canvas):
        for y, caption, amount in ((100, "Refund", "48.20"), (80, "Balance", "131.75")):
            canvas.setFont("Helvetica", 11)
            canvas.drawString(30, y, caption)
            canvas.drawString(150, y, amount)
            canvas.setFont("Vera", 11)
            canvas.drawRightString(150, y, sign)

    page = read(remapped(pdf(draw), sign, stated))
    assert set(texts(page)) == {"Refund", f"{sign}48.20", "Balance", f"{sign}131.75"}


def test_a_digit_that_the_font_states_as_another(read):
    shown = ["Order number 48213", "Total amount 1,268.50"]
    assert texts(read(remapped(pdf(lines(*shown, font="Vera")), "8", "6"))) == shown


RAISED = [
    ("Total $1,284", "50", "Total $1,284.50"),
    ("Summe 1.284", "05", "Summe 1.284,05"),
    ("Price 38.", "95", "Price 38.95"),
    ("Each 14", "00", "Each 14.00"),
    ("Balance 642.00", "2", "Balance 642.00²"),
    ("Since 2002.", "37", "Since 2002.³⁷"),
    ("Quantity 36", "1", "Quantity 36¹"),
]


@pytest.mark.parametrize("scale", [0.55, 0.7])
@pytest.mark.parametrize("convert", [pdf, lambda draw: scan(draw, dpi=200)], ids=["text layer", "scan"])
def test_raised_digits_are_cents_or_a_footnote_s_mark(read, convert, scale):
    def draw(canvas):
        for row, (text, raised, _) in enumerate(RAISED):
            canvas.setFont("Helvetica", 12)
            canvas.drawString(30, 176 - 25 * row, text)
            x = 30.5 + canvas.stringWidth(text)
            canvas.setFont("Helvetica", 12 * scale)
            canvas.drawString(x, 180 - 25 * row, raised)

    assert texts(read(convert(draw))) == [whole for *_, whole in RAISED]
