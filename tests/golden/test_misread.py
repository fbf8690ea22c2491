"""The right values for the places in the samples that are easy to misread."""

from formtree.tables.decision import decide_tables
from tests.golden.stages import load_input, predicted, structure_of

INVOICE_ROWS = [
    ("detail", "Subscriptions", None, None, None),
    ("item", "Technical support", "185", "CAD 2.99", "CAD 553.15"),
    ("subtotal", "Net Total", None, None, "CAD 553.15"),
    ("detail", "Expenses", None, None, None),
    ("item", "Labor", None, None, "CAD 2.30"),
    ("subtotal", "Untaxed Amount", None, None, "CAD 2.30"),
    ("detail", "Hardware", None, None, None),
    ("item", "Labor", "2", "CAD 56.96", "CAD 113.92"),
    ("subtotal", "Subtotal", None, None, "CAD 113.92"),
]


def tree(page, structure):
    """Each entity's text, label and parents' texts."""
    texts = [" ".join(page.words[word].text for word in entity.words) for entity in structure.entities]
    return [
        (text, entity.label, [texts[at] for at in (entity.parent, entity.second_parent) if at is not None])
        for text, entity in zip(texts, structure.entities, strict=True)
    ]


def rows(page, structure):
    return [row[1:] for row in structure_of(page, structure)["rows"]]


def test_model_gives_the_registration_every_label_and_link():
    found, right = predicted("registration-scan"), load_input("registration-scan").pages[0]
    assert sorted(tree(*found)) == sorted(tree(*right))


def test_model_gives_the_buyer_of_the_invoice_one_question():
    found = [parents for text, _, parents in tree(*predicted("invoice-pdf")) if text.startswith("Jillian")]
    assert found == [["Prepared for:"]]


def test_model_and_tables_stage_together_find_the_rows_of_the_invoice():
    """The caption of a group may be a detail row, or a header."""
    (decided,) = decide_tables([predicted("invoice-pdf")])
    headers = [text for text, label, _ in tree(*decided) if label == "header"]
    assert rows(*decided) == [row for row in INVOICE_ROWS if row[1] not in headers]
