"""Renders a page's image from its source file, if that still has the same bytes. No image is stored."""

import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from PIL import Image

from formtree.errors import FormtreeError
from formtree.limits import Limits
from formtree.page import Page
from formtree.scratch import scratch_folder
from storage.sources.files import FileChanged, FileGone
from workers.containers.spool import UnpackingSpool
from workers.render import render_upright

_KEEPS_FILES_SECONDS = 30


class NoImage(FormtreeError):
    """The page cannot be shown. The message says why."""


class PageImages:
    def __init__(self, spool: UnpackingSpool, limits: Limits) -> None:
        self._spool, self._limits = spool, limits
        self._rendering = threading.Lock()  # PDFium is not thread-safe
        self._last_used = 0.0

    def discard_idle_copies(self) -> None:
        with self._rendering:
            if time.monotonic() - self._last_used > _KEEPS_FILES_SECONDS:
                self._spool.clear()

    def render(self, uri: str, sha256: str, page: Page, longest_side: int = 2000) -> Image.Image:
        try:
            with self._rendering:
                self._last_used = time.monotonic()
                image = render_upright(self._spool.path_of(uri, sha256), page, self._limits)
        except FileGone:
            raise NoImage("The source file is gone, so its pages cannot be shown.") from None
        except FileChanged:
            raise NoImage("The source file has changed since it was extracted. Extract it again.") from None
        except FormtreeError as error:
            raise NoImage(f"The page cannot be shown. {error}") from error
        image.thumbnail((longest_side, longest_side))
        return image


@contextmanager
def open_page_images(limits: Limits, passwords: Sequence[str] = ()) -> Iterator[PageImages]:
    with scratch_folder() as folder:
        images, ended = PageImages(UnpackingSpool(folder, limits, passwords), limits), threading.Event()

        def keep_discarding() -> None:
            while not ended.wait(_KEEPS_FILES_SECONDS / 3):
                images.discard_idle_copies()

        threading.Thread(target=keep_discarding, name="page images", daemon=True).start()
        try:
            yield images
        finally:
            ended.set()
