"""Signed webhooks, and the exports that other systems load."""

import base64
import hmac
import io
import json

import pytest
from openpyxl import load_workbook

from console.cli import app
from flows.runs.events import sending_events
from formtree.errors import SetupError
from formtree.settings import Settings
from storage.database import open_database
from tests.reviewed import Reviewer, misread_order, store
from tests.servers import wait_for
from tests.sketch import Sketch
from tests.stored import rows
from tests.typescript import bill, typed_page

SECRET = "a-secret-that-is-long-enough"


def test_each_step_is_posted_signed_and_in_order_across_an_outage_and_a_restart(database, tmp_path, webhook):
    settings, clerk = Settings(events_url=webhook.url, events_secret=SECRET), Reviewer(database)
    store(database, tmp_path / "before.pdf", misread_order("Earlier"))
    with sending_events(database, settings):
        source_id = store(database, tmp_path / "bill.pdf", pages=[typed_page(bill())])
        wait_for(lambda: webhook.calls, "the first event")
        webhook.status = 503
        clerk.correct(source_id, "text", "A-1001", value="A-1002")
    clerk.approve(source_id)  # while nothing is running
    webhook.status = 204
    with sending_events(database, settings):
        pass

    assert [call["event"] for call in webhook.calls] == [
        "document.stored",
        "document.corrected",
        "document.approved",
    ]
    last, (headers, body) = webhook.calls[-1], webhook.requests[-1]
    assert (last["uri"], last["status"], last["approved_by"]) == (str(tmp_path / "bill.pdf"), "done", "Grace")
    assert last["records"][0]["values"]["invoice_number"] == "A-1002"
    signed = f"{headers['webhook-id']}.{headers['webhook-timestamp']}.".encode() + body
    assert (
        headers["webhook-signature"]
        == "v1," + base64.b64encode(hmac.digest(SECRET.encode(), signed, "sha256")).decode()
    )


def test_events_need_a_secret(database, webhook):
    with (
        pytest.raises(SetupError, match="events_secret"),
        sending_events(database, Settings(events_url=webhook.url)),
    ):
        pass


def itemised_invoice():
    sketch = Sketch()
    sketch.header("Invoice", size=0.03)
    sketch.field("Invoice number:", "A-17")
    sketch.field("Invoice date:", "4 March 2024")
    sketch.table([("Atlas", "2", "1.50", "3.00"), ("Almanac", "4", "0.25", "1.00")])
    sketch.field("Total:", "4.00")
    return sketch


@pytest.mark.parametrize("bucket", ["minio"], indirect=True)
def test_a_workbook_with_lines_and_their_headers_is_written_to_s3(db, tmp_path, bucket):
    with open_database(db) as database:
        store(database, tmp_path / "a.pdf", itemised_invoice())
    command = ["export", f"{bucket.uri}/out", "--format", "xlsx", "--db", db]
    app(command, standalone_mode=False)

    def fetch(name):
        return bucket.server.client.get_object(Bucket=bucket.name, Key=f"out/{name}")["Body"].read()

    headings, *lines = load_workbook(io.BytesIO(fetch("formtree.xlsx")))["invoices_with_lines"].values
    wanted = [headings.index(name) for name in ("invoice_number", "total", "description", "amount")]
    assert [[line[at] for at in wanted] for line in lines] == [
        ["A-17", 4, "Atlas", 3],
        ["A-17", 4, "Almanac", 1],
    ]
    assert json.loads(fetch("manifest.json"))["seq"] == 1
    with pytest.raises(SetupError, match="not empty"):
        app(command, standalone_mode=False)


def test_each_duplicate_names_the_first_file_that_is_still_stored(database, tmp_path):
    for name in "cab":
        store(database, tmp_path / name, pages=[typed_page(bill())], data=name.encode())
    query = "SELECT substr(duplicate_of, length(duplicate_of)) FROM invoices ORDER BY uri"
    assert rows(database, query) == [("c",), ("c",), (None,)]
    store(database, tmp_path / "c", pages=[typed_page(bill(number="A-9"))], data=b"other")
    assert rows(database, query) == [(None,), ("a",), (None,)]
