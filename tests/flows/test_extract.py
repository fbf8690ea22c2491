"""Whole runs of `formtree extract`. Each start costs half a minute, so two runs serve all these tests."""

import ipaddress
import json
import re
import shutil
import site
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests import papers
from tests.command import FORMTREE, ISOLATED, PROJECT, query, run
from tests.servers import free_port

SAMPLES = sorted((PROJECT / "samples").iterdir())
BAD_FILES = {
    "empty.pdf": "empty",
    "letter.docx": "unsupported",
    "cut.pdf": "truncated",
    "huge.png": "limit is 2 MB",
}
SETTINGS = "[limits]\nfile_megabytes = 2\n"


@pytest.fixture(scope="module")
def inbox(tmp_path_factory):
    folder = tmp_path_factory.mktemp("inbox")
    files = {
        **{sample.name: sample.read_bytes() for sample in SAMPLES},
        "März/a+b 50%.JPG": papers.note("Okapi", pages=3),  # a PDF by its bytes
        "twin": papers.note("Okapi", pages=3),
        "torn.tif": papers.torn_tiff("Tapir"),
        "empty.pdf": b"",
        "letter.docx": b"PK\x03\x04" + bytes(100),
        "cut.pdf": papers.note("Cut")[:300],
        "huge.png": bytes(3 * 2**20),
        ".DS_Store": b"junk",
    }
    for name, data in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


@pytest.fixture(scope="module")
def first(inbox, tmp_path_factory, isolation, require):
    """A run with nothing configured, whose every socket is traced."""
    require(shutil.which("strace"), "strace")
    folder = tmp_path_factory.mktemp("first")
    (folder / "formtree.toml").write_text(SETTINGS)
    calls = "trace=connect,bind,sendto,sendmsg,sendmmsg"
    traced = [*ISOLATED, "strace", "-f", "--seccomp-bpf", "-s", "0", "-e", calls, "-o", "trace", FORMTREE]
    command = run(folder, "extract", inbox, program=traced, env={"HF_HUB_OFFLINE": None}, expect=1)
    return SimpleNamespace(folder=folder, db=folder / "formtree.db", command=command)


def test_every_file_ends_in_one_state(first, inbox):
    found = query(first.db, "SELECT uri, status, error FROM documents")
    stored = {Path(uri).relative_to(inbox).as_posix() for uri, status, _ in found if status != "failed"}
    assert stored == {"März/a+b 50%.JPG", "twin", "torn.tif", *(sample.name for sample in SAMPLES)}
    errors = {Path(uri).name: error for uri, status, error in found if status == "failed"}
    assert errors.keys() == BAD_FILES.keys()
    assert all(cause in errors[name] for name, cause in BAD_FILES.items()), errors
    assert query(first.db, "SELECT status, done + review, failed, skipped FROM runs") == [
        ("finished", len(stored), 4, 1)
    ]
    assert re.fullmatch(
        r"\d+ done, \d+ review, 4 failed, 1 skipped .* pages per second\n", first.command.stdout
    )


def test_the_log_is_ours_alone_and_holds_no_text(first):
    assert all(
        line.startswith(("Failed: ", "Stored ", "Waiting ")) for line in first.command.stderr.splitlines()
    )
    assert "Okapi" not in first.command.stderr


def test_obvious_fields_are_found_and_typed(first):
    found = query(first.db, "SELECT question, value_date FROM fields WHERE uri LIKE '%/twin' AND page = 2")
    assert ("Date:", "2021-03-14") in found


def test_the_same_bytes_are_extracted_once(first):
    twins = query(first.db, "SELECT extraction_id FROM documents WHERE uri LIKE '%/twin' OR uri LIKE '%.JPG'")
    assert len(twins) == 2 and len(set(twins)) == 1


def test_an_unreadable_page_costs_only_itself(first):
    torn = "uri LIKE '%/torn.tif'"
    assert query(first.db, f"SELECT status FROM documents WHERE {torn}") == [("review",)]
    assert query(first.db, f"SELECT page FROM pages WHERE {torn} AND text LIKE '%Tapir%'") == [(1,), (3,)]
    assert query(first.db, f"SELECT page FROM findings WHERE {torn} AND rule = 'page_unreadable'") == [(2,)]


def test_an_embedded_run_uses_loopback_only(first):
    trace = (first.folder / "trace").read_text()
    written = re.findall(r'(\w+)\(\d+, .*?(?:inet_addr\(|inet_pton\(AF_INET6, )"([^"]+)"', trace)
    assert {"bind", "connect"} <= {call for call, _ in written}
    addresses = {(call, ipaddress.ip_address(address.removeprefix("::ffff:"))) for call, address in written}
    assert {(call, address) for call, address in addresses if not address.is_loopback} == set()
    assert "htons(53)" not in trace  # a resolver on loopback would pass the question on


def test_a_second_run_needs_no_ray(first, inbox, tmp_path):
    shutil.copy(first.db, tmp_path)
    nowhere = f"127.0.0.1:{free_port()}"
    command = run(tmp_path, "extract", inbox, inbox / "twin", "--ray-address", nowhere)
    assert command.stdout.startswith(f"0 done, 0 review, 0 failed, {len(SAMPLES) + 8} skipped")
    assert query(tmp_path / "formtree.db", "SELECT * FROM changes") == query(
        first.db, "SELECT * FROM changes"
    )


def test_read_gives_what_the_flow_stored(first, inbox):
    def outline(*arguments):
        document = json.loads(run(first.folder, *arguments, inbox / "twin", "--json").stdout)
        return [(entity["label"], entity["text"], entity["parent_id"]) for entity in document["entities"]]

    assert outline("read") == outline("show") != []


def install(folder, requirement):
    """Into a new environment that borrows our dependencies, but not our copy of the project."""
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
    (packages,) = folder.glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text("\n".join(site.getsitepackages()))
    alone = ["--no-deps", "--no-index", "--no-build-isolation", "--ignore-installed", "--quiet"]
    subprocess.run(
        [folder / "bin/python", "-m", "pip", "install", *alone, requirement], cwd=folder, check=True
    )
    files = (path for path in packages.rglob("*") if path.is_file() and path.suffix != ".pyc")
    return {path.relative_to(packages): path.read_bytes() for path in files if "dist-info" not in str(path)}


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    clone = folder / "clone"
    packages = [path.parent.name for path in PROJECT.glob("*/py.typed")]
    for name in packages:
        shutil.copytree(PROJECT / name, clone / name)
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(PROJECT / name, clone)
    git = ["git", "-C", clone, "-c", "user.name=test", "-c", "user.email=test@example.org"]
    for step in (["init", "-q"], ["add", "."], ["commit", "-qm", "Test", "--no-gpg-sign"]):
        subprocess.run([*git, *step], check=True)
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", folder, clone]
    subprocess.run(build, cwd=folder, check=True, capture_output=True)
    from_wheel = install(folder / "wheel", next(folder.glob("*.whl")))
    from_git = install(folder / "git", f"git+{clone.as_uri()}")
    return SimpleNamespace(folder=folder, from_wheel=from_wheel, from_git=from_git)


def test_a_git_url_installs_the_same_as_the_wheel(installed, first):
    assert installed.from_git == installed.from_wheel
    status = run(first.folder, "status", program=[installed.folder / "git/bin/formtree"])
    assert "4 failed" in status.stdout


def test_installed_and_on_minio_and_postgresql_it_gives_the_same_rows(
    installed, first, inbox, minio, postgres, tmp_path
):
    bucket, db = minio.new_bucket(), postgres.new_database()
    for path in filter(Path.is_file, inbox.rglob("*")):
        bucket.put(f"in/{path.relative_to(inbox)}", path.read_bytes())
    for package in ("storage", "workers", "flows", "formtree"):  # the user's own
        (tmp_path / package).mkdir()
        (tmp_path / package / "__init__.py").write_text("raise RuntimeError('the wrong package')")
    (tmp_path / "formtree.toml").write_text(SETTINGS)
    program = [installed.folder / "wheel/bin/formtree"]
    run(tmp_path, "extract", f"{bucket.uri}/in", "--db", db, program=program, env=minio.environment, expect=1)

    values = "CAST(value_number AS FLOAT), CAST(value_date AS TEXT), value_checked, currency, confidence"
    relations = {
        "fields": "question_id, answer_id, page, section, question, answer, table_no, row_no",
        "item_cells": "table_no, row_no, column_no, entity_id, page, column_name, text",
    }
    for relation, columns in relations.items():
        local, remote = (
            query(where, f"SELECT SUBSTR(uri, {len(root) + 1}), {columns}, {values} FROM {relation}")
            for where, root in ((first.db, str(inbox)), (db, f"{bucket.uri}/in"))
        )
        assert local, relation
        assert len(remote) == len(local)
        confidences = {row[:-1]: row[-1] for row in local}
        assert {row[:-1]: row[-1] for row in remote} == pytest.approx(confidences, abs=0.01)
