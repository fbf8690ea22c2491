"""Our own reading of annotated images, kept so that each is read once."""

import hashlib
from functools import cached_property
from pathlib import Path
from urllib.parse import quote

from pydantic import TypeAdapter

from formtree.page import Page
from workers.ocr.registry import DEFAULT_ENGINE
from workers.reader import READER_VERSION, PageReader

_PAGE = TypeAdapter(Page)


class OcrCache:
    def __init__(self, folder: Path, ocr: str = DEFAULT_ENGINE, straighten: bool = False) -> None:
        """Training leaves scans as they are. `formtree evaluate` straightens them, as `extract` does."""
        self._ocr, self._straighten = ocr, straighten
        engine = "" if ocr == DEFAULT_ENGINE else f"-{quote(ocr, safe='')}"
        self._folder = folder / f"{READER_VERSION}{engine}{'-straightened' if straighten else ''}"

    @cached_property
    def _reader(self) -> PageReader:
        return PageReader(self._ocr, straighten=self._straighten)

    def read(self, image: Path, number: int = 1) -> Page:
        """Return the reading of an image, or of one page of a file with several."""
        path = self._folder / f"{hashlib.sha256(image.read_bytes()).hexdigest()}-{number}.json"
        if not path.exists():
            self._folder.mkdir(parents=True, exist_ok=True)
            partial = path.with_suffix(".partial")
            partial.write_bytes(_PAGE.dump_json(self._reader.read(image, number)))
            partial.replace(path)
        return _PAGE.validate_json(path.read_bytes())
