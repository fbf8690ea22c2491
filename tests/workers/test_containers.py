import datetime
import hashlib
import io
import shutil
import socket
import struct
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZIP_STORED, ZipFile

import openpyxl
import pytest
from PIL import Image

from formtree.errors import DocumentError
from formtree.limits import Limits
from formtree.mail import Mail
from storage.sources.files import FileChanged, FileGone
from tests.containers import cii, compound_file, mail, with_attachments, zipped
from tests.papers import note
from tests.workers.drawing import FORM, form, pdf, texts
from workers.containers.spool import UnpackingSpool
from workers.containers.unpacking import unpack
from workers.formats.files import count_pages

A, B = note("A"), note("B")
SENT = datetime.datetime(2025, 3, 4, 8, 30, tzinfo=datetime.UTC)


@pytest.fixture
def unpacked(tmp_path):
    def unpacked(content, passwords=(), **limits):
        folder = tmp_path / str(len(list(tmp_path.iterdir())))
        folder.mkdir()
        (folder / "file").write_bytes(bytes(content))
        return unpack(folder / "file", "", folder, Limits(**limits), passwords)

    return unpacked


def inside(file, prefix=""):
    """The bytes or the refusal of each innermost file, by its name from the top."""
    found = {}
    for member in file.members:
        own = member.refusal or (member.pages and member.pages.read_bytes())
        found |= ({prefix + member.name: own} if own else {}) | inside(member, f"{prefix}{member.name}!/")
    return found


def picture(width, height):
    file = io.BytesIO()
    Image.new("L", (width, height)).save(file, "PNG")
    return file.getvalue()


@pytest.mark.parametrize(
    "saved",
    [
        bytes,
        lambda m: bytes(m).replace(b"\n", b"\r\n"),
        lambda m: b"\xef\xbb\xbf" + bytes(m),
        lambda m: m.as_bytes(unixfrom=True),
    ],
)
def test_an_archive_in_a_mail(unpacked, saved):
    archive = zipped({"März/Rechnung.pdf": A, "__MACOSX/März/._Rechnung.pdf": b"x", "März/": b""})
    file = unpacked(saved(mail({"bills.zip": archive, "Größe.pdf": B})))
    assert inside(file) == {"bills.zip!/März/Rechnung.pdf": A, "Größe.pdf": B}
    assert file.members[0].skipped == 1
    assert file.mail == Mail(
        "billing@marlow.example", "Marlow Timber", "payables@buyer.example", "Invoice für März", SENT
    )


def test_a_forwarded_mail_is_a_file_of_its_own(unpacked):
    outer = mail(subject="Fwd")
    outer.add_attachment(mail({"a.pdf": A}))
    file = unpacked(outer)
    assert inside(file) == {"forwarded.eml!/a.pdf": A}
    assert (file.mail.subject, file.members[0].mail.subject) == ("Fwd", "Invoice für März")


def test_logos_and_signatures_are_skipped_and_a_pasted_photo_is_not(unpacked):
    message, photo = mail({"a.pdf": A}), picture(900, 1200)
    for name, content in {
        "logo.png": picture(200, 80),
        "banner.png": picture(1400, 300),
        "photo.png": photo,
    }.items():
        message.add_attachment(content, "image", "png", filename=name, disposition="inline", cid=f"<{name}>")
    message.add_attachment(b"0\x80", "application", "pkcs7-signature", filename="smime.p7s")
    message.add_attachment("BEGIN:VCARD", "vcard", filename="me.vcf")
    file = unpacked(message)
    assert (inside(file), file.skipped) == ({"a.pdf": A, "photo.png": photo}, 4)


RECEIPT_ROWS = [("Kaffee größer", "4,20 €"), ("Żurek", "7,80 €"), ("Total", "12,00 €")]
BODIES = {
    "text": {"text": "\n".join(f"{name:20}{amount}" for name, amount in RECEIPT_ROWS)},
    "html": {
        "html": '<meta charset="latin-1"><style>p {color: red}</style><p style="display: none">Unseen</p>'
        "<table><tr><td><table>"
        + "".join(f"<tr><td><p>{name}</p><td><b>{amount}</b>" for name, amount in RECEIPT_ROWS)
        + "</table></table>"
    },
}


@pytest.mark.parametrize("kind", BODIES)
def test_a_body_that_is_the_receipt_is_read(unpacked, reader, kind):
    (body,) = unpacked(mail(**BODIES[kind])).members
    assert (body.name, texts(reader.read(body.pages, 1))) == (
        "body.html",
        [c for row in RECEIPT_ROWS for c in row],
    )


def test_a_covering_note_is_no_document(unpacked):
    assert list(inside(unpacked(mail({"a.pdf": A}, text="Invoice 7 over $12.50 is attached.")))) == ["a.pdf"]
    assert inside(unpacked(mail(text="See you on 04.03.2025."))) == {}


def test_an_outlook_message(unpacked):
    def message(subject, header_bytes, attachment):
        sent = struct.pack("<HHIQ", 0x40, 0x39, 0, 133855506000000000)
        strings = {
            "0037": subject,
            "0C1A": "Marlow Timber",
            "5D01": "billing@marlow.example",
            "1000": "Hello",
        }
        return {
            "__properties_version1.0": bytes(header_bytes) + sent,
            **{f"__substg1.0_{tag}001F": text.encode("utf-16-le") for tag, text in strings.items()},
            "__attach_version1.0_#00000000": attachment,
        }

    attached = {"__substg1.0_3707001E": "März.pdf".encode("cp1252"), "__substg1.0_37010102": A}
    content = compound_file(message("Fwd: März", 32, {"__substg1.0_3701000D": message("März", 24, attached)}))
    file = unpacked(content)
    assert inside(file) == {"forwarded.eml!/März.pdf": A}
    assert file.mail == Mail("billing@marlow.example", "Marlow Timber", None, "Fwd: März", SENT)
    assert unpacked(content).members[0].sha256 == file.members[0].sha256
    assert "damaged" in unpacked(content[:700]).refusal


def test_a_pdf_keeps_its_pages_and_a_portfolio_has_none(unpacked):
    plain, portfolio = (
        unpacked(with_attachments(A, {"b.pdf": B}, is_portfolio)) for is_portfolio in (False, True)
    )
    assert inside(plain) == inside(portfolio) == {"b.pdf": B}
    assert (plain.pages is not None, portfolio.pages) == (True, None)


def test_the_xml_of_a_hybrid_invoice_is_no_second_document(unpacked):
    assert unpacked(with_attachments(A, {"factur-x.xml": cii()})).members == []


def test_known_passwords_are_tried(unpacked, reader):
    locked = zipped({"a.pdf": pdf(form, encrypt="tulip")})
    assert texts(reader.read(unpacked(locked, ["rose", "tulip"]).members[0].pages, 1)) == FORM
    with pytest.raises(DocumentError, match="pdf_passwords"):
        count_pages(unpacked(locked, ["rose"]).members[0].pages, Limits())


@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_names_are_never_paths_and_never_equal(unpacked, tmp_path):
    names = ["../../up.pdf", f"{tmp_path}/top.pdf", "a\\b.pdf", "a/b.pdf", "x!/y.pdf", "Ma\u0308rz\n.pdf"]
    file = unpacked(zipped([(name, A) for name in names]))
    top = f"{tmp_path}/top.pdf"[1:]
    assert list(inside(file)) == ["up.pdf", top, "a/b.pdf", "a/b (2).pdf", "x!_/y.pdf", "März_.pdf"]
    assert not [*tmp_path.rglob("*.pdf"), *tmp_path.parent.glob("*.pdf")]


def test_a_name_in_unmarked_utf8(unpacked):
    assert list(inside(unpacked(zipped({"MXXrz.pdf": A}).replace(b"XX", "ä".encode())))) == ["März.pdf"]


def test_a_bad_member_fails_alone_with_its_cause(unpacked):
    content = io.BytesIO()
    with ZipFile(content, "w", ZIP_STORED) as archive:
        for name, data in {
            "good": A,
            "damaged": B,
            "locked": b"12345",
            "empty": b"",
            "cut.zip": zipped({"a": A})[:99],
        }.items():
            archive.writestr(name, data)
        archive.writestr("bzip2", A, ZIP_BZIP2)
        archive.getinfo("locked").flag_bits |= 1
    found = inside(unpacked(content.getvalue().replace(B, B[::-1])))
    causes = {
        "damaged": "damaged",
        "locked": "encrypted",
        "empty": "empty",
        "cut.zip": "truncated",
        "bzip2": "Deflate",
    }
    assert found.pop("good") == A
    assert {name: causes[name] in refusal for name, refusal in found.items()} == dict.fromkeys(causes, True)


def zeros(megabytes):
    file = io.BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive, archive.open("zeros", "w") as member:
        for _ in range(megabytes):
            member.write(bytes(2**20))
    return file.getvalue()


def test_a_bomb_is_refused_before_it_is_written(unpacked, tmp_path):
    assert "limits.unpacked_megabytes" in unpacked(zeros(20), unpacked_megabytes=10).refusal
    nested = zipped(dict.fromkeys("abcdefgh", zipped(dict.fromkeys("abcdefgh", zeros(4)))))
    assert "limits.unpacked_megabytes" in unpacked(nested, unpacked_megabytes=10).refusal
    assert "limits.inner_files" in unpacked(nested, inner_files=12).refusal
    assert sum(file.stat().st_size for file in tmp_path.rglob("*")) < 11 * 2**20


def test_an_understated_size_unpacks_no_further(unpacked):
    lying = zeros(20).replace(struct.pack("<I", 20 * 2**20), struct.pack("<I", 1000))
    assert "damaged" in inside(unpacked(lying, unpacked_megabytes=10))["zeros"]


def test_only_what_is_too_deep_is_refused(unpacked):
    found = inside(
        unpacked(zipped({"a.pdf": A, "in.zip": zipped({"deep.zip": zipped({"b.pdf": B})})}), nesting=2)
    )
    assert found["a.pdf"] == A
    assert "limits.nesting" in found["in.zip!/deep.zip"]


def test_a_member_of_a_file_in_a_bucket_is_found_by_its_uri(bucket, tmp_path):
    bucket.put("in!/m.eml", bytes(mail({"b.zip": zipped({"März/a.pdf": A})})))
    uri, sha256 = f"{bucket.uri}/in!/m.eml!/b.zip!/März/a.pdf", hashlib.sha256(A).hexdigest()
    spool = UnpackingSpool(tmp_path, Limits())
    assert spool.path_of(uri, sha256).read_bytes() == A
    assert spool.fetch(uri)[0].uri == uri
    with pytest.raises(FileGone):
        spool.fetch(f"{uri}x")
    with pytest.raises(FileChanged):
        spool.path_of(uri, hashlib.sha256(B).hexdigest())


def test_a_spool_keeps_only_a_few_files(tmp_path):
    (tmp_path / "spool").mkdir()
    spool = UnpackingSpool(tmp_path / "spool", Limits())
    for number in range(6):
        (tmp_path / "a.zip").write_bytes(zipped({"a.pdf": note(number)}))
        spool.fetch(str(tmp_path / "a.zip"))
    assert len(list((tmp_path / "spool").iterdir())) == 3


def word_file(picture_url):
    schemas = "http://schemas.openxmlformats.org"
    relation = f"{schemas}/officeDocument/2006/relationships"

    def relations(kind, target, mode="Internal"):
        return f"""<Relationships xmlns="{schemas}/package/2006/relationships">
        <Relationship Id="r1" Type="{relation}/{kind}" Target="{target}" TargetMode="{mode}"/>
        </Relationships>"""

    media = "application/vnd.openxmlformats"
    types = f"""<Types xmlns="{schemas}/package/2006/content-types">
    <Default Extension="rels" ContentType="{media}-package.relationships+xml"/>
    <Override PartName="/word/document.xml"
      ContentType="{media}-officedocument.wordprocessingml.document.main+xml"/></Types>"""
    text = f"""<w:document xmlns:w="{schemas}/wordprocessingml/2006/main" xmlns:r="{relation}"
      xmlns:v="urn:schemas-microsoft-com:vml"><w:body><w:p><w:r><w:t>Total 75.10</w:t></w:r></w:p>
    <w:p><w:r><w:pict><v:shape style="width:9pt;height:9pt"><v:imagedata r:id="r1"/></v:shape></w:pict>
    </w:r></w:p></w:body></w:document>"""
    return zipped(
        {
            "[Content_Types].xml": types,
            "_rels/.rels": relations("officeDocument", "word/document.xml"),
            "word/_rels/document.xml.rels": relations("image", picture_url, "External"),
            "word/document.xml": text,
        }
    )


@pytest.fixture
def libreoffice(require):
    require(shutil.which("soffice"), "LibreOffice")


def test_a_word_file_is_read_and_its_links_are_not_followed(libreoffice, unpacked, reader):
    with socket.create_server(("127.0.0.1", 0)) as server:
        file = unpacked(word_file(f"http://127.0.0.1:{server.getsockname()[1]}/logo.png"))
        assert "Total 75.10" in texts(reader.read(file.page_file(Limits(office_seconds=60)), 1))
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def test_a_wide_sheet_keeps_its_rows_whole(libreoffice, unpacked, reader):
    book, content, cells = openpyxl.Workbook(), io.BytesIO(), [f"Week{number}" for number in range(16)]
    book.active.append(cells)
    book.save(content)
    page = reader.read(unpacked(content.getvalue()).page_file(Limits()), 1)
    assert [word.text for word in page.words] == cells


@pytest.mark.parametrize(
    ("script", "cause"), [(None, "need LibreOffice"), ("/bin/sleep 60", "office_seconds")]
)
def test_libreoffice_missing_or_hanging(unpacked, monkeypatch, tmp_path_factory, script, cause):
    programs = tmp_path_factory.mktemp("bin")
    monkeypatch.setenv("PATH", str(programs))
    if script:
        (programs / "soffice").write_text(f"#!/bin/sh\n{script}\n")
        (programs / "soffice").chmod(0o700)
    with pytest.raises(DocumentError, match=cause):
        unpacked(word_file("logo.png")).page_file(Limits(office_seconds=1))
