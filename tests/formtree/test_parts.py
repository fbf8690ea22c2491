"""Several documents in one scanned file."""

from tests.typescript import bill, records, typed

TERMS = "^Terms of sale\n\nEach invoice is payable within thirty days.\nGoods remain ours until paid."


def parts(*pages):
    return [page.part_no for page in typed(*pages).pages]


def test_each_invoice_of_a_batch_has_its_own_row_and_date_order():
    american = "Cedar Supply Inc.\nAustin, TX 78701\n\nInvoice # 88\nDate: 03/04/2024\n\nTotal    $1,250.00"
    german = "Brandt GmbH\n\nRechnung Nr. 417\nRechnungsdatum: 03.04.2024\n\nGesamtbetrag    1.250,00 €"
    document = typed(american, "", bill(date="03/04/2024"), german)
    assert [page.part_no for page in document.pages] == [1, 1, 2, 3]
    assert [(row["invoice_number"], row["invoice_date"], row["currency"]) for row in records(document)] == [
        ("88", "2024-03-04", "USD"),
        ("A-1001", "2024-04-03", "GBP"),
        ("417", "2024-04-03", "EUR"),
    ]


def test_an_invoice_keeps_its_later_pages_its_terms_and_its_copy():
    first = "^INVOICE\n\nInvoice no: 7\nDate: 4 March 2024"
    second = "^Summary\n\nTotal    £120.00"
    slip = "^Payment slip\n\nBill to: Fenwick\n\nAmount due    £120.00"
    assert parts(first, second, TERMS, slip, first, bill()) == [1, 1, 1, 1, 1, 2]
    assert records(typed(first, second, TERMS))[0]["total"] == "120.00"


def test_a_later_page_may_quote_another_invoice():
    assert parts(bill(), "Invoice no: A-0990\n@90\nPage 2 of 2") == [1, 1]
    assert parts(bill(), "Earlier payments\n\nInvoice    Paid\nA-0990     £5.00\nA-0991     £6.00") == [1, 1]


def test_two_vendors_may_use_one_number():
    assert parts(bill(), bill(date="May 9, 2024", vendor="Other Ltd")) == [1, 2]


def test_receipts_without_numbers_are_told_apart():
    def receipt(total):
        return f"Corner Market\n\nTOTAL    ${total}\nCASH     $50.00"

    assert [row["total"] for row in records(typed(receipt("12.00"), receipt("7.50")))] == ["12.00", "7.50"]
