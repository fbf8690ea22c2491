"""E-invoices and payment codes, from the file to its record."""

import datetime
import io
from decimal import Decimal

import pytest
from reportlab.graphics import renderPDF
from reportlab.graphics.barcode import createBarcodeDrawing
from reportlab.pdfgen.canvas import Canvas

import formtree
from formtree.document import Payment, Status
from formtree.errors import DocumentError
from tests.containers import cii, mail, ubl, with_attachments, zipped
from tests.papers import scan

IBAN, SWISS_IBAN = "DE02120300000000202051", "CH4431999123000889012"
STATED = {
    "vendor": "Marlow Timber Ltd",
    "invoice_number": "MT-7731",
    "invoice_date": datetime.date(2024, 6, 9),
    "currency": "EUR",
    "net": Decimal("516.00"),
    "tax": Decimal("103.20"),
    "total": Decimal("619.20"),
    "amount_due": Decimal("619.20"),
}


@pytest.fixture(scope="module")
def reader():
    return formtree.Reader()


def printed(code=None, account=None):
    file = io.BytesIO()
    canvas = Canvas(file, pagesize=(595, 480), invariant=True)
    canvas.setFont("Helvetica-Bold", 16)
    canvas.drawString(50, 440, "Marlow Timber Ltd")
    canvas.drawRightString(545, 440, "INVOICE")
    canvas.setFont("Helvetica", 10)
    rows = [
        *(
            ("Invoice No: MT-7731", ""),
            ("Invoice date: 9 June 2024", ""),
            ("", ""),
            ("Description", "Amount"),
        ),
        *(
            ("Worktop", "484.00"),
            ("Screws", "32.00"),
            ("", ""),
            ("Subtotal", "516.00"),
            ("VAT 20%", "103.20"),
        ),
        *(("Total", "€619.20"), (f"IBAN: {account}" if account else "", "")),
    ]
    for number, (left, right) in enumerate(rows):
        canvas.drawString(50, 400 - 18 * number, left)
        canvas.drawRightString(330, 400 - 18 * number, right)
    if code:
        renderPDF.draw(createBarcodeDrawing("QR", value=code, width=140, height=140), canvas, 400, 30)
        renderPDF.draw(createBarcodeDrawing("Code128", value="MT-7731", barWidth=1.2), canvas, 40, 40)
    canvas.save()
    return file.getvalue()


def values(document):
    (record,) = document.records
    return {value.column: value.value for value in record.values}


def errors(document):
    return {finding.rule for finding in document.findings if finding.severity == "error"}


FILES = {
    "UBL": (ubl, "invoice"),
    "UBL credit note": (
        lambda: ubl("CreditNote", line="CreditNoteLine", quantity="CreditedQuantity"),
        "credit_note",
    ),
    "UBL in UTF-16": (lambda: ubl().decode().replace("UTF-8", "UTF-16").encode("utf-16"), "invoice"),
    "CII with a byte order mark": (lambda: b"\xef\xbb\xbf" + cii(), "invoice"),
    "CII credit note": (lambda: cii(381), "credit_note"),
    "hybrid": (lambda: with_attachments(printed(), {"factur-x.xml": cii()}), "invoice"),
    "in an archive in a mail": (lambda: bytes(mail({"a.zip": zipped({"a.xml": ubl()})})), "invoice"),
}


@pytest.mark.parametrize("name", FILES)
def test_an_e_invoice_gives_exactly_what_it_states(reader, name):
    make, kind = FILES[name]
    document = reader.read(make())
    (record,) = document.records
    assert (values(document), document.status) == (STATED | {"kind": kind}, Status.DONE)
    assert {(value.found_by, value.confidence) for value in record.values} == {("e_invoice", 1)}
    assert [
        (one.description, one.quantity, one.unit_price, one.tax_rate, one.amount) for one in record.lines
    ] == [
        ("Worktop", 1, 484, 20, 484),
        ("Screws", 200, Decimal("0.16"), 20, 32),
    ]
    assert [(tax.rate, tax.base, tax.amount) for tax in record.taxes] == [(20, 516, Decimal("103.20"))]


@pytest.mark.parametrize("other", [{"total": "916.20"}, {"total": "516.00"}, {"number": "MT-7713"}])
def test_a_hybrid_whose_pages_say_something_else_needs_review(reader, other):
    assert errors(reader.read(with_attachments(printed(), {"factur-x.xml": cii(**other)}))) == {
        "e_invoice_mismatch"
    }


def test_a_hybrid_with_broken_xml_is_read_from_its_pages(reader):
    document = reader.read(with_attachments(printed(), {"factur-x.xml": cii()[:900]}))
    assert values(document)["total"] == STATED["total"]
    assert "e_invoice_unreadable" in errors(document)


def test_structured_data_can_be_turned_off():
    document = formtree.Reader(structured_data=False).read(
        with_attachments(printed(), {"a.xml": cii(total="1.00")})
    )
    assert values(document)["total"] == STATED["total"]
    assert "e_invoice_mismatch" not in errors(document)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'<!DOCTYPE a [<!ENTITY name "Marlow">]>' + cii(number="&name;"), "DOCTYPE"),
        (cii()[:900], "truncated"),
        (cii(total="619,20"), "GrandTotalAmount is no number"),
        (b"<order><id>7</id></order>", "unsupported"),
        (zipped({"a.xml": ubl(), "b.xml": cii()}), r"several documents \(a.xml, b.xml\)"),
    ],
    ids=range(5),
)
def test_a_refusal_names_its_cause(reader, content, cause):
    with pytest.raises(DocumentError, match=cause):
        reader.read(content)


def epc(amount):
    return "\n".join(
        ["BCD", "002", "1", "SCT", "", "Marlow Timber", IBAN, f"EUR{amount}", "", "RF18539007547034"]
    )


def swiss(amount):
    creditor = ["S", "Marlow Timber", "Seeweg", "4", "8000", "Zug", "CH"]
    ending = ["QRR", "210000000003139471430009017", "", "EPD"]
    return "\r\n".join(
        ["SPC", "0200", "1", SWISS_IBAN, *creditor, *[""] * 7, amount, "EUR", *[""] * 7, *ending]
    )


@pytest.mark.parametrize(
    ("code", "convert", "account", "reference"),
    [(epc, bytes, IBAN, "RF18539007547034"), (swiss, scan, SWISS_IBAN, "210000000003139471430009017")],
)
def test_a_payment_code_supplies_and_confirms(reader, code, convert, account, reference):
    document = reader.read(convert(printed(code("619.20"))))
    supplied = {one.column: one.value for one in document.records[0].values if one.found_by == "payment_code"}
    amounts = dict.fromkeys(("total", "amount_due"), STATED["total"])
    assert supplied == amounts | {"currency": "EUR", "iban": account, "payment_reference": reference}
    assert [(one.format, one.payment) for one in document.codes] == [
        ("QRCode", Payment(account, STATED["total"], "EUR", reference)),
        ("Code128", None),
    ]


@pytest.mark.parametrize(("amount", "account"), [("916.20", IBAN), ("619.20", "GB29 NWBK 6016 1331 9268 19")])
def test_a_payment_code_that_disagrees_needs_review(reader, amount, account):
    document = reader.read(printed(epc(amount), account))
    assert "payment_code_mismatch" in errors(document)
    assert values(document)["total"] == STATED["total"]
