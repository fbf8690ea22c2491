"""Known issuers: what approvals, corrections and sheets teach, and how that is taken back."""

from dataclasses import replace

import pytest

from console.cli import app
from flows.pipeline.retyping import apply_types
from storage.database import open_database
from tests.reviewed import Reviewer, chain, store
from tests.stored import rows
from tests.typescript import typed_page

NAME = "Corner Pantry Trading Ltd"
OWN, FORGED = "GB29NWBK60161331926819", "GB33BUKB20201555555555"


def slip(number, name="CORNER PANTRY TRAOING", street="14 Mill Road", phone="0113 496 0871"):
    """The name is misread, and two other lines could be the name too."""
    return typed_page(f"""
        fresh choice

        {name}
        {street}, Leeds LS2 7HP
        Tel {phone}
        Receipt no: {4100 + number}
        Date: {13 + number}/03/2024  10:42
        Subtotal            {number}0.00
        VAT 20%             {2 * number}.00
        TOTAL              £{12 * number}.00
        Cash                100.00
        Change              {100 - 12 * number}.00
        Thank you, please come again

        Northgate Markets Ltd
    """)


def invoice(number, iban=OWN, vendor="Harbour Tools Ltd", phone="0117 496 0123", date=None):
    return typed_page(f"""
        ^{vendor:40}              ^INVOICE
        12 Quay Street
        Tel {phone}                                   Invoice no:    A-{1000 + number}
                                                            Date:          {date or f"March {number}, 2024"}
        Bill to:                                            Docket         KD-{70 + number}
        Fenwick Joinery Ltd
        @50
                                                            Total          €{number}20.00
        IBAN {iban}
        Goods remain ours until paid for
    """)


class Desk:
    def __init__(self, db, database, folder):
        self.db, self.database, self.folder, self.clerk = db, database, folder, Reviewer(database)

    def store(self, name, *pages):
        return store(self.database, self.folder / f"{name}.pdf", pages=list(pages))

    def confirm(self, source_id, **values):
        for name, value in values.items():
            self.clerk.set_column(source_id, name.replace("__", "."), value)
        self.clerk.approve(source_id)

    def run(self, *arguments):
        app([*map(str, arguments), "--db", self.db], standalone_mode=False)

    def rows(self, query):
        return rows(self.database, query)

    def read(self, name, column, relation="receipts"):
        """The column's value and the status."""
        joined = f"{relation} JOIN parts USING (uri, part_no)"
        (row,) = self.rows(f"SELECT {column}, status FROM {joined} WHERE uri LIKE '%/{name}.pdf'")
        return row


@pytest.fixture
def desk(tmp_path):
    with open_database(db := str(tmp_path / "f.db")) as database:
        yield Desk(db, database, tmp_path)


@pytest.mark.slow
def test_approvals_decide_waiting_and_later_bills_and_forgetting_takes_that_back(db, tmp_path):
    with open_database(db) as database:
        desk = Desk(db, database, tmp_path)
        first, second, _ = (desk.store(f"r{n}", slip(n)) for n in (1, 2, 3))
        desk.store("other", slip(4, "VALLEY BAKEHOUSE", "3 Bank Street", "0161 496 0222"))
        unknown, other = desk.read("r3", "merchant"), desk.read("other", "merchant")
        assert unknown[0] != NAME and unknown[1] == "review"

        desk.confirm(first, receipts__merchant=NAME)
        ((issuer_id,),) = desk.rows("SELECT issuer_id FROM issuers")
        desk.confirm(second)
        desk.store("r5", slip(5))
        assert desk.read("r3", "merchant") == desk.read("r5", "merchant") == (NAME, "done")
        assert desk.read("other", "merchant") == other
        assert desk.rows("SELECT * FROM issuers") == [(issuer_id, NAME, None, None, "GBP", 2)]
        assert desk.rows("SELECT issuer_id FROM parts ORDER BY uri") == [(None,), *[(issuer_id,)] * 4]

        desk.run("forget", tmp_path / "r1.pdf", tmp_path / "r2.pdf")
        assert desk.read("r3", "merchant") == unknown
        assert desk.rows("SELECT * FROM ft_issuer") == desk.rows("SELECT * FROM ft_confirmed") == []


@pytest.mark.slow
def test_one_wrong_approval_passes_no_bill_and_is_outvoted_or_rolled_back(desk):
    ids = [desk.store(f"r{n}", slip(n)) for n in (1, 2, 3, 4, 5)]
    unknown = desk.read("r5", "merchant")
    desk.confirm(ids[0], receipts__merchant="Quite Another Firm")
    assert desk.read("r5", "merchant") == ("Quite Another Firm", "review")
    desk.run("types", "rollback", "receipts")
    assert desk.read("r5", "merchant") == unknown and desk.rows("SELECT * FROM issuers") == []
    assert desk.read("r1", "merchant") == ("Quite Another Firm", "done")

    desk.confirm(ids[1], receipts__merchant="Quite Another Firm")
    desk.confirm(ids[2], receipts__merchant=NAME)
    assert desk.read("r5", "merchant") == (NAME, "review")
    desk.confirm(ids[3])
    assert desk.read("r5", "merchant")[0] == NAME and len(desk.rows("SELECT * FROM issuers")) == 1


@pytest.mark.slow
def test_a_sheet_teaches_issuers_that_an_export_carries_and_a_rollback_removes(desk, tmp_path):
    for number in (1, 2, 3):
        desk.store(f"r{number}", slip(number))
    unknown = desk.read("r3", "merchant")
    (tmp_path / "a.csv").write_text(f"file,merchant,total\nr1,{NAME},12\nr2,{NAME},24\n")
    desk.run("types", "learn", "receipts", tmp_path / "a.csv")
    assert desk.read("r3", "merchant") == (NAME, "done")
    desk.run("types", "export", "receipts", tmp_path / "receipts.json")
    desk.run("types", "rollback", "receipts")
    assert desk.read("r3", "merchant") == unknown

    with open_database(db := str(tmp_path / "new.db")) as database:
        elsewhere = Desk(db, database, tmp_path)
        elsewhere.store("r3", slip(3))
        elsewhere.run("types", "add", tmp_path / "receipts.json")
        assert elsewhere.read("r3", "merchant") == (NAME, "done")
        elsewhere.run("types", "rollback", "receipts")
        assert elsewhere.read("r3", "merchant") == unknown


@pytest.mark.slow
def test_another_account_is_an_error_until_it_is_confirmed_twice(desk):
    def flagged():
        return [uri[-6:-4] for (uri,) in desk.rows(query)]

    query = "SELECT uri FROM findings WHERE rule = 'account_changed' AND severity = 'error' ORDER BY uri"
    desk.confirm(desk.store("i1", invoice(1)))
    ids = [desk.store(f"i{n}", invoice(n, FORGED)) for n in (2, 3, 4)]
    desk.store("i5", invoice(5))
    desk.store("i6", invoice(6, FORGED, "Moorland Timber Ltd", "0131 496 0555"))
    assert flagged() == ["i2", "i3", "i4"]
    assert desk.read("i6", "vendor", "invoices")[0] == "Moorland Timber Ltd"
    desk.confirm(ids[0])
    assert flagged() == ["i3", "i4"]
    desk.confirm(ids[1])
    assert flagged() == [] and desk.rows("SELECT iban FROM issuers") == [(FORGED,)]


@pytest.mark.slow
def test_corrections_teach_the_place_of_a_value_and_the_order_of_dates_with_no_approval(desk):
    for number in (1, 2):
        source_id = desk.store(f"i{number}", invoice(number, date=f"03/0{number}/2024"))
        desk.clerk.set_column(source_id, "invoices.invoice_number", f"KD-7{number}")
        desk.clerk.set_column(source_id, "invoices.invoice_date", f"2024-03-0{number}")
    apply_types(desk.database, chain())  # as each batch does
    desk.store("i3", invoice(7, date="03/07/2024"))
    assert desk.read("i3", "invoice_number", "invoices")[0] == "KD-77"
    assert desk.read("i3", "invoice_date", "invoices")[0] == "2024-03-07"


@pytest.mark.slow
def test_one_scan_of_several_bills_makes_one_issuer_whose_id_outlasts_reopening(desk):
    pages = [invoice(1), invoice(2)]
    source_id = desk.store(
        "batch", *((replace(page, number=n), own) for n, (page, own) in enumerate(pages, 1))
    )
    desk.confirm(source_id)
    before = desk.rows("SELECT issuer_id, confirmed_bills FROM issuers")
    assert [count for _, count in before] == [2]
    desk.clerk.service.reopen(desk.clerk.look(source_id))
    assert desk.rows("SELECT * FROM issuers") == []
    desk.confirm(source_id)
    assert desk.rows("SELECT issuer_id, confirmed_bills FROM issuers") == before


@pytest.mark.slow
def test_a_new_mask_hides_a_confirmed_account(desk, tmp_path):
    desk.confirm(desk.store("i1", invoice(1)))
    assert desk.rows("SELECT iban FROM issuers") == [(OWN,)]
    (tmp_path / "t.toml").write_text('extends = "invoices"\ncolumns.iban.mask = 4\n')
    desk.run("types", "add", tmp_path / "t.toml")
    assert desk.rows("SELECT name, iban FROM issuers") == [("Harbour Tools Ltd", None)]
    assert OWN not in str(desk.rows("SELECT data FROM ft_issuer UNION SELECT data FROM ft_confirmed"))
