"""Our own reading of the training images, kept so that each is read once."""

import hashlib
from functools import cached_property
from pathlib import Path

from pydantic import TypeAdapter

from formtree.page import Page
from workers.reader import READER_VERSION, PageReader

_PAGE = TypeAdapter(Page)


class OcrCache:
    def __init__(self, folder: Path) -> None:
        self._folder = folder / READER_VERSION

    @cached_property
    def _reader(self) -> PageReader:
        # Straightening would move the words away from their annotated boxes.
        return PageReader(straighten=False)

    def read(self, image: Path) -> Page:
        path = self._folder / f"{hashlib.sha256(image.read_bytes()).hexdigest()}.json"
        if not path.exists():
            self._folder.mkdir(parents=True, exist_ok=True)
            partial = path.with_suffix(".partial")
            partial.write_bytes(_PAGE.dump_json(self._reader.read(image, 1)))
            partial.replace(path)
        return _PAGE.validate_json(path.read_bytes())
