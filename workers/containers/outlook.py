"""Reads an Outlook `.msg` file as the e-mail that it stands for. Its layout is that of [MS-OXMSG]."""

import codecs
import datetime
import struct
from email.message import EmailMessage
from email.utils import format_datetime, formataddr

from olefile import OleFileIO

from formtree.errors import DocumentError

PROPERTIES = "__properties_version1.0"

_SUBJECT, _SENDER_NAME, _SENDER_SMTP, _SENDER_ADDRESS, _TO = 0x0037, 0x0C1A, 0x5D01, 0x0C1F, 0x0E04
_BODY, _HTML, _SENT, _DELIVERED, _CODE_PAGE, _HTML_CODE_PAGE = 0x1000, 0x1013, 0x0039, 0x0E06, 0x3FFD, 0x3FDE
_DATA, _LONG_NAME, _NAME, _MIME_TYPE, _CONTENT_ID = 0x3701, 0x3707, 0x3704, 0x370E, 0x3712
_TIME_ZERO = datetime.datetime(1601, 1, 1, tzinfo=datetime.UTC)
_LAST_TIME = 2.6e18  # in its steps of 100 ns: the year 9840
_DEEPEST = 20
_CODE_PAGES = {65001: "utf-8", 20127: "ascii", 28591: "latin-1", 28592: "iso8859-2", 28605: "iso8859-15"}


def read_outlook_message(file: OleFileIO) -> EmailMessage:
    return _Storage(file, []).message()


class _Storage:
    """A message or an attachment. Each of its longer properties is a stream, named by its id and type."""

    def __init__(self, file: OleFileIO, path: list[str]) -> None:
        if len(path) > _DEEPEST:
            raise DocumentError("The Outlook message holds messages that are nested too deeply.")
        self._file, self._path = file, path
        # The list of its short properties has a longer heading in the outermost message.
        listed = (self._stream(PROPERTIES) or b"")[24 if path else 32 :]
        entries = struct.iter_unpack("<HHIQ", listed[: len(listed) // 16 * 16])
        self._numbers = {property_id: value for _, property_id, _, value in entries}

    def message(self) -> EmailMessage:
        message = EmailMessage()
        sender = self._text(_SENDER_SMTP) or self._text(_SENDER_ADDRESS)
        is_address = "@" in sender and sender.isascii()
        headers = {
            "From": formataddr((self._text(_SENDER_NAME), sender if is_address else "")),
            "To": self._text(_TO).replace(";", ","),
            "Subject": self._text(_SUBJECT),
        }
        if 0 < (time := self._numbers.get(_SENT) or self._numbers.get(_DELIVERED, 0)) < _LAST_TIME:
            headers["Date"] = format_datetime(_TIME_ZERO + datetime.timedelta(microseconds=time // 10))
        for name, value in headers.items():
            message[name] = " ".join(value.split())
        markup = self._binary(_HTML)
        if markup:
            message.set_content(markup.decode(self._encoding(_HTML_CODE_PAGE), "replace"), "html")
        else:
            message.set_content(self._text(_BODY))
        for path in sorted(self._file.listdir(streams=False, storages=True)):
            if path[:-1] == self._path and path[-1].startswith("__attach_version1.0_"):
                _Storage(self._file, path)._attach_to(message)
        # A fixed boundary keeps the bytes of a forwarded message, and so its sha256, the same each time.
        if message.is_multipart():
            message.set_boundary(f"=_formtree_{len(self._path)}_")
        return message

    def _attach_to(self, message: EmailMessage) -> None:
        name = " ".join((self._text(_LONG_NAME) or self._text(_NAME)).split()) or None
        inner = [*self._path, f"__substg1.0_{_DATA:04X}000D"]
        if self._file.exists([*inner, PROPERTIES]):
            message.add_attachment(_Storage(self._file, inner).message())
            return
        kind, _, subkind = "".join(self._text(_MIME_TYPE).split()).partition("/")
        if not subkind or kind in ("multipart", "message"):
            kind, subkind = "application", "octet-stream"
        content_id = "".join(self._text(_CONTENT_ID).split()) or None
        message.add_attachment(self._binary(_DATA), kind, subkind, filename=name, cid=content_id)

    def _stream(self, name: str) -> bytes | None:
        path = [*self._path, name]
        return self._file.openstream(path).read() if self._file.exists(path) else None

    def _binary(self, property_id: int) -> bytes:
        return self._stream(f"__substg1.0_{property_id:04X}0102") or b""

    def _text(self, property_id: int) -> str:
        wide, narrow = (self._stream(f"__substg1.0_{property_id:04X}{kind}") for kind in ("001F", "001E"))
        text = (
            wide.decode("utf-16-le", "replace")
            if wide
            else (narrow or b"").decode(self._encoding(_CODE_PAGE), "replace")
        )
        return text.rstrip("\0")

    def _encoding(self, property_id: int) -> str:
        number = self._numbers.get(property_id, 1252) & 0xFFFFFFFF
        try:
            return codecs.lookup(_CODE_PAGES.get(number, f"cp{number}")).name
        except LookupError:
            return "cp1252"
