"""The commands that need no Ray, and what the others do with bad input."""

import json
import os
import secrets
import subprocess
import sys

import psycopg
import pytest
import sqlalchemy as sa

from console import cli
from formtree.document_types.loading import shipped_types
from storage.results.outcomes import Extracted, Failed
from tests.reviewed import chain
from tests.servers import free_port
from tests.stored import Writer, form, rows
from tests.typescript import bill, typed


@pytest.fixture
def formtree(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(cli, "stop_on_signals", lambda: None)

    def call(*arguments, expect=0):
        monkeypatch.setattr(sys, "argv", ["formtree", *map(str, arguments)])
        with pytest.raises(SystemExit) as ending:
            cli.main()
        output = capsys.readouterr()
        assert ending.value.code == expect, output.err
        return output

    return call


@pytest.fixture
def filled(database, db, tmp_path, monkeypatch):
    monkeypatch.setenv("FORMTREE_DB", db)
    writer = Writer(database)
    writer.store(f"{tmp_path}/in/a.pdf", form("[red]Ada\x1b[2J 100%"))
    writer.store(f"{tmp_path}/in/bad.pdf", Failed("The file is truncated."))
    return database


def test_status_counts_and_names_failures(formtree, filled):
    printed = formtree("status").out
    assert printed.startswith("1 done, 0 review, 1 failed, 0 queued; 1 pages") and "is truncated" in printed
    assert json.loads(formtree("status", "--json").out)["runs"][0]["done"] == 1


def test_sql_takes_a_query_as_written_and_prints_text_as_text(formtree, filled):
    query = "SELECT question, answer FROM fields WHERE answer LIKE '%Ada%' AND ':x' <> '?'"
    assert formtree("sql", query).out.splitlines()[-1].split() == ["Name:", "[red]Ada\ufffd[2J", "100%"]
    assert json.loads(formtree("sql", query, "--json").out) == [
        {"question": "Name:", "answer": "[red]Ada\x1b[2J 100%"}
    ]
    assert json.loads(formtree("sql", "SELECT uri FROM queue", "--json").out) == []


@pytest.mark.parametrize(
    "query", ["DELETE FROM ft_change", "SELECT nothing FROM fields", "", "COMMIT; DELETE FROM ft_change"]
)
def test_sql_only_reads(formtree, filled, query):
    assert len(formtree("sql", query, expect=2).err.splitlines()) == 1
    assert rows(filled, "SELECT COUNT(*) FROM changes") == [(1,)]


def test_show_retry_prune_and_forget(formtree, filled):
    assert "Applicant" in formtree("show", "in/a.pdf").out
    assert "is truncated" in formtree("show", "in/bad.pdf", expect=1).err
    assert formtree("retry", "elsewhere").out.startswith("0 queued")
    assert formtree("retry", "in").out.startswith("1 queued")
    assert formtree("prune", "--older-than", 0).out.startswith("0 superseded")
    assert "not in the database" in formtree("forget", "in", expect=2).err
    assert formtree("forget", "in", "--recursive").out == "2 forgotten\n"
    assert rows(filled, "SELECT uri FROM documents UNION SELECT uri FROM queue") == []
    assert "not in the database" in formtree("show", "in/a.pdf", expect=2).err


@pytest.mark.parametrize("db", ["postgresql"], indirect=True)
def test_a_role_that_may_only_read_the_views_can_ask(formtree, filled, db):
    role, url = f"analyst_{secrets.token_hex(4)}", sa.make_url(db)
    views = ", ".join([*sa.inspect(filled.engine).get_view_names(), "ft_schema_version"])
    with psycopg.connect(db) as connection:
        connection.execute(
            f"CREATE ROLE {role} LOGIN PASSWORD '{url.password}'; GRANT SELECT ON {views} TO {role}"
        )
    as_analyst = ["--db", url.set(username=role).render_as_string(hide_password=False)]
    assert "1 done" in formtree("status", *as_analyst).out
    assert "Name:" in formtree("sql", "SELECT question FROM fields", *as_analyst).out
    assert "permission denied" in formtree("forget", "in/a.pdf", *as_analyst, expect=2).err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("status", "no database at"),
        ("extract", "No SOURCE"),
        ("extract missing", "no file or folder"),
        ("extract . --workers 0", "workers"),
        ("extract . --locale nowhere", "locale"),
        ("extract . --model nothing", "no model"),
        ("extract . --ocr nothing", "no OCR engine"),
        ("read missing.pdf", "no file at"),
        ("schedule .", "--cron"),
        ("schedule . --cron nightly", "--cron"),
    ],
)
def test_a_run_that_cannot_be_done_says_why_in_one_line(formtree, tmp_path, arguments, cause):
    (line,) = formtree(*arguments.split(), expect=2).err.splitlines()
    assert cause in line
    assert os.listdir(tmp_path) == []  # noqa: PTH208


def test_files_of_an_impossible_size_fail_once_and_need_no_ray(formtree, tmp_path):
    (tmp_path / "empty.pdf").touch()
    with (tmp_path / "huge.pdf").open("wb") as huge:
        huge.truncate(2**40)
    nowhere = ["--ray-address", f"127.0.0.1:{free_port()}"]
    assert "2 failed" in formtree("extract", ".", *nowhere, expect=1).out
    assert "0 failed" in formtree("extract", ".", *nowhere).out
    assert "limit is 500 MB" in formtree("status").out


def test_a_failed_run_calls_the_webhook_and_logs_no_secret(formtree, webhook, monkeypatch):
    monkeypatch.setenv("FORMTREE_WEBHOOK_URL", webhook.url)
    db = f"postgresql://user:hunter2@127.0.0.1:{free_port()}/results"
    logged = formtree("extract", ".", "--db", db, "--log-format", "json", expect=2).err
    assert json.loads(logged)["level"] == "error"
    (call,) = webhook.calls
    assert call["event"] == "run_failed" and "Connection refused" in call["error"]
    assert "hunter2" not in logged + str(call) and "hook-secret" not in logged


def test_the_command_line_loads_no_heavy_library():
    script = "import sys, console.cli, storage.reports; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    heavy = {"alembic", "boto3", "cv2", "great_expectations", "pandas", "prefect", "ray", "torch"}
    assert heavy.isdisjoint(loaded.stdout.split())


def test_explain_shows_the_candidates_and_why_one_won(formtree, filled, tmp_path):
    invoice = typed(bill(total="120.00") + "\n        Deposit held     £75.00")
    (checked,) = chain().check([chain().read_records(invoice, shipped_types())], shipped_types())
    Writer(filled).store(f"{tmp_path}/in/bill.pdf", Extracted(checked))

    assert "invoices.total = 120.00 (confidence 0." in formtree("explain", "in/bill.pdf").out
    (part,) = json.loads(formtree("explain", "in/bill.pdf", "--column", "total", "--json").out)
    (total,) = part["columns"]
    winner, loser = total["candidates"][:2]
    assert (winner["text"], winner["caption"], loser["text"]) == ("£120.00", "Total", "£75.00")
    assert winner["probability"] > 0.5 > loser["probability"] and max(winner["evidence"].values()) > 0

    assert "so it has no row" in formtree("explain", "in/a.pdf").out
    assert "Choose from vendor" in formtree("explain", "in/bill.pdf", "--column", "sum", expect=2).err
    assert "has no result" in formtree("explain", "in/missing.pdf", expect=2).err
