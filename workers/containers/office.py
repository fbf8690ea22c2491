"""Converts Word and Excel files to PDF with LibreOffice, which runs no macros and follows no links."""

import shutil
import subprocess
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

import psutil
from olefile import OleFileIO

from formtree.errors import DocumentError
from formtree.limits import Limits

_MAC_PROGRAM = "/Applications/LibreOffice.app/Contents/MacOS/soffice"
_PARTS = {"word/document.xml": ".docx", "xl/workbook.xml": ".xlsx", "xl/workbook.bin": ".xlsb"}
_STREAMS = {"WordDocument": ".doc", "Workbook": ".xls", "Book": ".xls"}
_OPEN_DOCUMENT = {b"text": ".odt", b"spreadsheet": ".ods"}
_SCRIPTING = "/org.openoffice.Office.Common/Security/Scripting"
_SETTINGS = (
    (_SCRIPTING, "DisableMacrosExecution", "true"),
    (_SCRIPTING, "MacroSecurityLevel", "3"),
    (_SCRIPTING, "DisableActiveContent", "true"),
    (_SCRIPTING, "BlockUntrustedRefererLinks", "true"),
    ("/org.openoffice.Office.Calc/Content/Update", "Link", "1"),  # never
    ("/org.openoffice.Office.Writer/Content/Update", "Link", "0"),  # never
    ("/org.openoffice.Office.Calc/Formula/Load", "OOXMLRecalcMode", "1"),  # never
    ("/org.openoffice.Office.Calc/Formula/Load", "ODFRecalcMode", "1"),
)
# A sheet is one page, however wide, so that no row is cut in two.
_SHEETS_AS_PAGES = 'pdf:calc_pdf_Export:{"SinglePageSheets":{"type":"boolean","value":"true"}}'


def zip_extension(archive: ZipFile) -> str | None:
    """Return the usual extension of an office file that is a ZIP archive, and None for any other archive."""
    names = set(archive.namelist())
    if {"mimetype", "content.xml"} <= names:
        with archive.open("mimetype") as stated:
            extension = _OPEN_DOCUMENT.get(stated.read(100).rpartition(b".")[2])
    elif "[Content_Types].xml" in names:
        extension = next((own for part, own in _PARTS.items() if part in names), None)
    else:
        return None
    if extension is None:
        raise DocumentError(
            "The file type is unsupported: of office files, only texts and spreadsheets are read."
        )
    return extension


def ole_extension(file: OleFileIO) -> str:
    if file.exists("EncryptedPackage"):
        raise DocumentError("The office file is password-protected.")
    for stream, extension in _STREAMS.items():
        if file.exists(stream):
            return extension
    raise DocumentError(
        "The file type is unsupported: of office files, only texts and spreadsheets are read."
    )


def convert(path: Path, extension: str, target: Path, limits: Limits) -> None:
    """Write the file as a PDF. Raises `DocumentError`."""
    program = shutil.which("soffice") or shutil.which("libreoffice") or shutil.which(_MAC_PROGRAM)
    if program is None:
        raise DocumentError(
            "Word and Excel files need LibreOffice. Install it (on Debian: libreoffice-writer and "
            "libreoffice-calc), and run `formtree retry`."
        )
    with TemporaryDirectory(dir=target.parent) as name:
        folder = Path(name)
        _write_profile(folder / "profile")
        source = shutil.copy(path, folder / f"file{extension}")
        kind = _SHEETS_AS_PAGES if extension.startswith((".xls", ".ods")) else "pdf"
        options = ["--headless", "--norestore", f"-env:UserInstallation={(folder / 'profile').as_uri()}"]
        _run([program, *options, "--convert-to", kind, "--outdir", name, str(source)], limits.office_seconds)
        if not (folder / "file.pdf").exists():
            raise DocumentError(
                "LibreOffice cannot convert the file: it is damaged or password-protected, or LibreOffice's "
                "Writer or Calc is not installed."
            )
        (folder / "file.pdf").replace(target)


def _write_profile(folder: Path) -> None:
    items = "".join(
        f'<item oor:path="{path}"><prop oor:name="{name}" oor:op="fuse"><value>{value}</value></prop></item>'
        for path, name, value in _SETTINGS
    )
    (folder / "user").mkdir(parents=True)
    (folder / "user" / "registrymodifications.xcu").write_text(
        f'<oor:items xmlns:oor="http://openoffice.org/2001/registry">{items}</oor:items>', "utf-8"
    )


def _run(command: list[str], seconds: float) -> None:
    with psutil.Popen(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as process:
        try:
            process.wait(seconds)
        except psutil.TimeoutExpired:
            for started in (*process.children(recursive=True), process):
                with suppress(psutil.NoSuchProcess):
                    started.kill()
            raise DocumentError(
                f"LibreOffice did not convert the file within {seconds:g} seconds (limits.office_seconds)."
            ) from None
