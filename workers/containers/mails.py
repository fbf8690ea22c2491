"""Finds the documents in an e-mail: its attachments, and its body if that is itself a bill."""

import datetime
import html
import mimetypes
import re
from collections.abc import Iterator
from email import policy
from email.message import EmailMessage, MIMEPart
from email.parser import BytesParser
from email.utils import getaddresses
from io import BytesIO
from pathlib import Path

from PIL import Image

from formtree.mail import Mail
from workers.containers.contents import Contents, Member
from workers.formats.html import html_rows

BODY_NAME = "body.html"

_BOM = b"\xef\xbb\xbf"
_HEADER = re.compile(rb"(?m)^([!-9;-~]+):")
_STARTS_WITH_HEADER = re.compile(rb"(From .*\n)?[!-9;-~]+:")
_OTHER_HEADERS = {b"date", b"subject", b"mime-version", b"received", b"message-id", b"to"}
_NO_DOCUMENTS = re.compile(
    r"-signature$|/pgp-keys$|^text/(x-)?v?(card|calendar)$|/ics$|/applefile$|-status$|-headers$"
)
_AMOUNT = re.compile(r"\d[.,]\d\d(?![\d.,/:-]*\d)|[$€£¥]\s?\d|\d\s?[€円]")
# A covering note may state the amount of its attachment. A bill of its own has lines and a total.
_AMOUNTS_BESIDE_ATTACHMENTS = 4
# In pixels. A picture in the body is a document only if it is large enough to be a legible one.
_SMALLEST_IN_BODY, _SMALLEST_ATTACHED, _WIDEST_IN_BODY = 250_000, 40_000, 2.5


def is_mail(head: bytes) -> bool:
    head = head.removeprefix(_BOM).lstrip()
    names = {name.lower() for name in _HEADER.findall(re.split(rb"\r?\n\r?\n", head, maxsplit=1)[0])}
    return bool(_STARTS_WITH_HEADER.match(head)) and b"from" in names and bool(names & _OTHER_HEADERS)


def read_mail(path: Path) -> EmailMessage:
    return BytesParser(EmailMessage, policy=policy.default).parsebytes(
        path.read_bytes().removeprefix(_BOM).lstrip()
    )


def mail_contents(message: EmailMessage) -> Contents:
    members, skipped = [], 0
    bodies = [message.get_body((kind,)) for kind in ("html", "plain")]
    for part in _leaves(message):
        is_text = part.get_content_maintype() == "text" and not (part.get_filename() or part.is_attachment())
        if any(part is body for body in bodies) or (
            is_text and not _NO_DOCUMENTS.search(part.get_content_type())
        ):
            continue
        content = _content(part)
        if _NO_DOCUMENTS.search(part.get_content_type()) or _is_decoration(part, content):
            skipped += 1
        else:
            members.append(Member.of(_name(part), content))
    if (body := next((body for body in bodies if body is not None), None)) is not None:
        page = _as_html(body)
        text = " ".join(cell for row in html_rows(page) for cell in row.cells)
        if len(_AMOUNT.findall(text)) >= (_AMOUNTS_BESIDE_ATTACHMENTS if members else 1):
            members.append(Member.of(BODY_NAME, page))
    return Contents(members, skipped, _describe(message))


def _leaves(part: EmailMessage) -> Iterator[EmailMessage]:
    if part.get_content_maintype() == "multipart" and part.is_multipart():
        for inner in part.iter_parts():
            assert isinstance(inner, EmailMessage)
            yield from _leaves(inner)
    else:
        yield part


def _content(part: MIMEPart) -> bytes:
    payload = part.get_payload() if part.is_multipart() else part.get_payload(decode=True)
    if isinstance(payload, list):  # a mail that was forwarded as an attachment
        return b"".join(
            inner.as_bytes(policy=policy.default.clone(refold_source="none"))
            for inner in payload
            if isinstance(inner, EmailMessage)
        )
    return payload if isinstance(payload, bytes) else b""


def _name(part: EmailMessage) -> str:
    kind = part.get_content_type()
    stem = "forwarded" if kind == "message/rfc822" else "attachment"
    name = part.get_filename() or stem + (mimetypes.guess_extension(kind) or "")
    return re.sub(r"[/\\]", "_", name)


def _is_decoration(part: EmailMessage, content: bytes) -> bool:
    """Return whether the part is a logo, a banner or a picture of a signature."""
    is_in_body = "content-id" in part or part.get_content_disposition() == "inline"
    if part.get_content_type() == "image/svg+xml":
        return is_in_body
    try:
        width, height = Image.open(BytesIO(content), formats=("PNG", "JPEG", "GIF", "WEBP", "BMP")).size
    except (OSError, ValueError):
        return False
    if is_in_body:
        return width * height < _SMALLEST_IN_BODY or width > _WIDEST_IN_BODY * height
    return width * height < _SMALLEST_ATTACHED


def _as_html(body: MIMEPart) -> bytes:
    try:
        text = body.get_content()
    except LookupError:  # the sender has named a character set that does not exist
        text = _content(body).decode(errors="replace")
    markup = text if body.get_content_subtype() == "html" else f"<pre>{html.escape(text)}</pre>"
    # The byte order mark outranks any character set that the markup names.
    return f"<!doctype html>{markup}".encode("utf-8-sig", "replace")


def _describe(message: EmailMessage) -> Mail:
    def header(name: str) -> str:
        try:
            return str(message.get(name, ""))
        except (ValueError, IndexError, AttributeError, TypeError):  # the parser fails on some malformed ones
            return ""

    (name, address), *_ = getaddresses([header("from")]) or [("", "")]
    sent_at = message["date"].datetime if header("date") else None
    if sent_at and not sent_at.tzinfo:
        sent_at = sent_at.replace(tzinfo=datetime.UTC)
    return Mail(address or None, name or None, header("to") or None, header("subject") or None, sent_at)
