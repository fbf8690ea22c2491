import hashlib
import json
import os

import pytest

from formtree.errors import DocumentError, SetupError, TransientError
from formtree.limits import Limits
from storage.sources import download, open_source, s3
from storage.sources.files import FileChanged, FileGone
from storage.sources.folder import open_for_writing
from storage.sources.junk import reason_to_ignore
from storage.sources.notifications import created_uris
from storage.sources.spool import Spool
from tests.servers import free_port

DOCUMENTS = [
    "SCAN.PDF",
    "no extension",
    "a+b %20 50%.png",
    "März/reçu ?#&.jpeg",
    "2024.01/請求書",
    "notes.txt",
]
JUNK = [".DS_Store", "x/._scan.pdf", "x/Thumbs.db", "__MACOSX/a.pdf", ".git/HEAD", "~$a.pdf", "a.pdf.part"]


@pytest.fixture
def spool(tmp_path_factory):
    return Spool(tmp_path_factory.mktemp("spool"), Limits(file_megabytes=1))


def sort_out(location):
    source = open_source(str(location))
    files = list(source.files())
    documents = {file.uri: file for file in files if not reason_to_ignore(file, source.scope)}
    return documents, len(files) - len(documents)


def test_a_folder_lists_any_name_and_counts_junk(tmp_path, spool):
    root = tmp_path / ".hidden parent"
    for name in DOCUMENTS + JUNK:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(name)
    (root / "loop").symlink_to(root)
    (root / "dangling").symlink_to("nowhere")
    os.mkfifo(root / "pipe")
    documents, junk = sort_out(root / "x" / "..")
    assert documents.pop(f"{root}/dangling").problem
    assert (sorted(documents), junk) == (sorted(f"{root}/{name}" for name in DOCUMENTS), len(JUNK) + 2)
    for name in DOCUMENTS:
        copy = spool.fetch(f"{root}/{name}")
        assert (copy.path.read_text(), copy.file) == (name, documents[f"{root}/{name}"])
    assert list(sort_out(root / ".DS_Store")[0]) == [f"{root}/.DS_Store"]


def test_a_name_that_is_not_utf8_can_be_stored_and_read(tmp_path, spool):
    (tmp_path / os.fsdecode(b"re\xe7u.pdf")).write_text("latin")
    (uri,) = sort_out(tmp_path)[0]
    assert uri == rf"{tmp_path}/re\xe7u.pdf"
    assert spool.fetch(uri).path.read_text() == "latin"


def test_a_bucket_lists_any_name_and_counts_junk(bucket, spool):
    for name in [*DOCUMENTS, *JUNK, "", "empty/"]:
        bucket.put(f"in/{name}", b"" if name in ("", "empty/") else name.encode())
    bucket.put("inbox/other.pdf", b"other")
    documents, junk = sort_out(f"{bucket.uri}/in")
    assert (sorted(documents), junk) == (
        sorted(f"{bucket.uri}/in/{name}" for name in DOCUMENTS),
        len(JUNK) + 2,
    )
    for name in DOCUMENTS:
        copy = spool.fetch(f"{bucket.uri}/in/{name}")
        assert (copy.path.read_text(), copy.file.version) == (name, documents[copy.file.uri].version)


def test_a_key_names_an_object_or_else_a_prefix(bucket):
    first, second = bucket.put("scan-1.pdf", b"1"), bucket.put("scan-1.pdf.bak", b"2")
    assert list(sort_out(first)[0]) == [first]
    assert list(sort_out(f"{bucket.uri}/scan-")[0]) == list(sort_out(bucket.uri)[0]) == [first, second]
    assert s3.look_up(first).size == 1
    assert s3.look_up(f"{bucket.uri}/scan-") is None


def test_a_listing_follows_its_pages(bucket):
    uris = [bucket.put(f"{number}.pdf", b"x") for number in range(5)]
    s3._client().meta.events.register(
        "provide-client-params.s3.ListObjectsV2", lambda params, **_: params.update(MaxKeys=2)
    )
    assert list(sort_out(bucket.uri)[0]) == uris


def test_a_download_carries_the_version_of_its_own_bytes(bucket, spool):
    uri = bucket.put("a.pdf", b"old")
    old = s3.look_up(uri)
    bucket.put("a.pdf", b"new")
    copy = spool.fetch(uri)
    assert old.version != copy.file.version == s3.look_up(uri).version
    assert copy.sha256 == hashlib.sha256(b"new").hexdigest()
    bucket.delete("a.pdf")
    assert copy.path.read_bytes() == b"new"
    with pytest.raises(FileGone):
        spool.fetch(uri)


def test_a_file_that_grows_during_the_download_is_noticed(tmp_path):
    with (tmp_path / "a.pdf").open("wb", buffering=0) as writing:
        assert str((tmp_path / "a.pdf").resolve()) in open_for_writing()
        with pytest.raises(FileChanged), download(str(tmp_path / "a.pdf")):
            writing.write(b"more")
    assert str((tmp_path / "a.pdf").resolve()) not in open_for_writing()


def test_a_replacement_of_equal_size_and_time_is_a_new_version(tmp_path):
    file, other = tmp_path / "a.pdf", tmp_path / "b.pdf"
    file.write_text("old")
    before, status = sort_out(file)[0], file.stat()
    while not other.exists() or other.stat().st_ctime_ns == status.st_ctime_ns:
        other.write_text("new")
    os.utime(other, ns=(status.st_atime_ns, status.st_mtime_ns))
    other.replace(file)
    assert sort_out(file)[0] != before


def test_the_spool_refuses_a_huge_file_unread(tmp_path, tmp_path_factory):
    copies = tmp_path_factory.mktemp("copies")
    spool = Spool(copies, Limits())
    with (tmp_path / "huge").open("wb") as huge:
        huge.truncate(2**40)
    with pytest.raises(DocumentError, match="limit is 500 MB"):
        spool.fetch(str(tmp_path / "huge"))
    assert list(copies.iterdir()) == []


def test_a_source_that_cannot_be_listed_names_the_cause(bucket, tmp_path, monkeypatch):
    def refused(location, cause):
        s3._client.cache_clear()
        with pytest.raises(SetupError, match=cause) as raised:
            open_source(location)
        assert "\n" not in str(raised.value)

    refused(str(tmp_path / "missing"), "no file or folder")
    refused("gs://bucket/prefix", "not supported")
    refused("s3://", "cannot be used")
    refused("s3://no-such-bucket", "NoSuchBucket")
    monkeypatch.delenv("AWS_ACCESS_KEY_ID")
    monkeypatch.delenv("AWS_SECRET_ACCESS_KEY")
    refused(bucket.uri, "AWS_EC2_METADATA_DISABLED=false")


@pytest.mark.parametrize("bucket", ["moto"], indirect=True)
def test_a_server_that_is_down_is_a_transient_error(bucket, spool, monkeypatch):
    monkeypatch.setenv("AWS_ENDPOINT_URL", f"http://127.0.0.1:{free_port()}")
    with pytest.raises(TransientError):
        spool.fetch(f"{bucket.uri}/a.pdf")


def test_events_are_decoded():
    def event(name, key):
        return json.dumps(
            {"Records": [{"eventName": name, "s3": {"bucket": {"name": "b"}, "object": {"key": key}}}]}
        )

    created = event("ObjectCreated:Put", "in/M%C3%A4rz+a%2Bb%25.pdf")
    assert created_uris(created) == ("s3://b/in/März a+b%.pdf",)
    assert created_uris(json.dumps({"Type": "Notification", "Message": created})) == created_uris(created)
    assert created_uris(event("ObjectRemoved:Delete", "a")) == created_uris('{"Event": "s3:TestEvent"}') == ()
    assert created_uris("hello") is created_uris("[1]") is None
