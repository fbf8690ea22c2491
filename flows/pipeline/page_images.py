"""Renders a page's image from its source file, if that still has the same bytes. No image is stored."""

import threading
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


class NoImage(FormtreeError):
    """The page cannot be shown. The message says why."""


class PageImages:
    def __init__(self, spool: UnpackingSpool, limits: Limits) -> None:
        self._spool, self._limits = spool, limits
        self._rendering = threading.Lock()  # PDFium is not thread-safe

    def render(self, uri: str, sha256: str, page: Page, longest_side: int = 2000) -> Image.Image:
        try:
            with self._rendering:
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
        yield PageImages(UnpackingSpool(folder, limits, passwords), limits)
