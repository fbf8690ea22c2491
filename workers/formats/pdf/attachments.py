"""Lists the files that are embedded in a PDF, and reads them without unpacking more than a limit."""

import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from io import BytesIO
from itertools import chain, islice
from typing import IO, Any

import pikepdf
from pikepdf import Array, Dictionary, Name, Stream

from formtree.errors import DocumentError
from formtree.limits import Limits

_HEAD_BYTES = 2**16


@dataclass(frozen=True)
class Attachment:
    name: str
    stream: Stream
    most_bytes: int

    def head(self) -> bytes:
        return self._read(_HEAD_BYTES)

    def open(self) -> IO[bytes]:
        """Return its bytes. Of a file past the size limit, one more than that limit allows."""
        return BytesIO(self._read(self.most_bytes + 1))

    def _read(self, count: int) -> bytes:
        listed = self.stream.get("/Filter")
        filters = list(listed) if isinstance(listed, Array) else [] if listed is None else [listed]
        try:
            if filters == [Name.FlateDecode] and not self.stream.get("/DecodeParms"):
                return zlib.decompressobj().decompress(self.stream.read_raw_bytes(), count)
            return self.stream.read_bytes()[:count]
        except (zlib.error, pikepdf.PdfError) as error:
            raise DocumentError("The file is damaged in the PDF that holds it.") from error


def attachments(pdf: pikepdf.Pdf, limits: Limits) -> Iterator[Attachment]:
    """Yield each file once, whether the document lists it or a page's annotation holds it."""
    seen = set()
    for specification in chain(_listed(pdf), _annotated(pdf, limits)):
        files = specification.get("/EF") if isinstance(specification, Dictionary) else None
        stream = files.get("/UF", files.get("/F")) if isinstance(files, Dictionary) else None
        if isinstance(stream, Stream) and stream.objgen not in seen:
            seen.add(stream.objgen)
            name = str(specification.get("/UF", specification.get("/F", "")))
            yield Attachment(name, stream, limits.file_megabytes * 2**20)


def _listed(pdf: pikepdf.Pdf) -> Iterator[Any]:
    names = pdf.Root.get("/Names")
    tree = names.get("/EmbeddedFiles") if isinstance(names, Dictionary) else None
    if isinstance(tree, Dictionary):
        yield from pikepdf.NameTree(pdf.make_indirect(tree)).values()
    if isinstance(associated := pdf.Root.get("/AF"), Array):
        yield from associated


def _annotated(pdf: pikepdf.Pdf, limits: Limits) -> Iterator[Any]:
    for page in islice(pdf.pages, limits.pages):
        annotations = page.obj.get("/Annots")
        for annotation in annotations if isinstance(annotations, Array) else ():
            if isinstance(annotation, Dictionary) and annotation.get("/Subtype") == Name.FileAttachment:
                yield annotation.get("/FS")
