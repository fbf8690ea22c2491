"""The long-lived worker that Ray runs as an actor. It fetches files itself, and reads them page by page.

Only the worker's own process loads OCR, so those imports stand inside the methods.
"""

import functools
import os
import resource
import sys
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Concatenate, ParamSpec, TypeVar

import psutil

from formtree.errors import FormtreeError, PageError, SetupError
from formtree.gc_tuning import importing_without_gc, raise_gc_threshold
from formtree.graph import LayoutGraph
from formtree.limits import Limits
from formtree.mail import Mail
from formtree.page import Page
from formtree.scratch import scratch_folder
from formtree.structure import StructuredPage
from formtree.thresholds import Thresholds
from storage.sources.files import INSIDE, SourceFile

if TYPE_CHECKING:
    from formtree.chain.document import Options
    from formtree.chain.inspection import Inspected
    from formtree.corrections import Correction
    from formtree.document_types.definition import DocumentType
    from storage.sources.aws import Keys
    from workers.containers.unpacking import Unpacked
    from workers.templates.known_forms import KnownForms

P = ParamSpec("P")
T = TypeVar("T")

_LIMIT_SECONDS = 0.1


class WorkerFault(PageError):
    """A page failed in a way that may be the worker's fault. The worker must be replaced."""


@dataclass(frozen=True, slots=True)
class OpenedFile:
    file: SourceFile  # as downloaded
    sha256: str | None  # None for a member whose bytes cannot be read
    has_pages: bool  # an archive or a mail has none of its own
    refusal: str | None = None
    members: tuple["OpenedFile", ...] = ()
    skipped: int = 0
    mail: Mail | None = None

    @property
    def name(self) -> str:
        return self.file.uri.rpartition(INSIDE)[2]


def _describe(file: SourceFile, unpacked: "Unpacked") -> OpenedFile:
    members = (_describe(file.member(one.name, one.sha256, one.size), one) for one in unpacked.members)
    has_pages = unpacked.pages is not None
    return OpenedFile(
        file, unpacked.sha256, has_pages, unpacked.refusal, tuple(members), unpacked.skipped, unpacked.mail
    )


def _returning_errors(
    method: Callable[Concatenate["PageWorker", P], T],
) -> Callable[Concatenate["PageWorker", P], T | FormtreeError]:
    """Make a method return its errors, because Ray would wrap a raised one in a stack dump."""

    @functools.wraps(method)
    def guarded(self: "PageWorker", /, *args: P.args, **kwargs: P.kwargs) -> T | FormtreeError:
        try:
            return method(self, *args, **kwargs)
        except FormtreeError as error:
            return error
        except MemoryError:
            return WorkerFault(
                f"It needs more than the {self.megabytes:,} MB of the setting worker_megabytes."
            )
        except Exception as error:  # its message may quote the document
            return WorkerFault(f"Reading it ended in an unexpected {type(error).__name__}.")

    return guarded


class PageWorker:
    def __init__(
        self,
        ocr: str,
        limits: Limits,
        megabytes: int,
        thumbnail_size: int | None,
        passwords: Sequence[str] = (),
        handwriting: bool = False,
    ) -> None:
        self._ocr = ocr
        self._handwriting = handwriting
        self._types: dict[str, DocumentType] = {}  # by their JSON
        self._forms: KnownForms | None = None
        self._passwords = passwords
        self._limits = limits
        self._thumbnail_size = thumbnail_size
        self.megabytes = megabytes
        self._resources = ExitStack()

    def start(self, aws_variables: Mapping[str, str]) -> SetupError | None:
        raise_gc_threshold()
        # OpenVINO keeps the kernels that it needs. oneDNN would keep 50 MB more, for past sizes of page.
        os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "0")
        try:
            with importing_without_gc():
                from formtree.chain.preloading import preload_stages
                from workers.containers.spool import UnpackingSpool
                from workers.reader import PageReader

                preload_stages()
            if aws_variables:
                from storage.sources.aws import adopt_variables

                adopt_variables(aws_variables)
            self._reader = PageReader(self._ocr, self._limits)
            self._spool = UnpackingSpool(
                self._resources.enter_context(scratch_folder()), self._limits, self._passwords
            )
        except SetupError as error:
            return error
        except Exception as error:
            return SetupError(f"A worker could not start: {error!r}. Check its installation.")
        cap_memory(self.megabytes)
        return None

    def ping(self) -> None:
        """Do nothing. A caller that gets the reply knows that the worker is alive and free."""

    def discard_files(self) -> None:
        self._reader.close()
        self._spool.clear()

    def use_keys(self, keys: "Keys") -> None:
        from storage.sources.aws import lend_keys

        lend_keys(keys)

    def use_types(self, texts: Sequence[str]) -> None:
        """Take the document types for the calls that follow. It parses only those that are new to it."""
        from formtree.document_types.definition import DocumentType, templates_of

        self._types = {
            text: self._types.get(text) or DocumentType.model_validate_json(text) for text in texts
        }
        # Indexing hundreds of forms takes seconds, and most changes are to the issuers.
        if self._forms and self._forms.templates != templates_of(self._types.values()):
            self._forms = None

    def stop(self) -> None:
        self._resources.close()

    @_returning_errors
    def open(self, uri: str) -> OpenedFile:
        return _describe(*self._spool.fetch(uri))

    @_returning_errors
    def count(self, uri: str, sha256: str) -> int:
        """Return the number of pages of the file, or of the member of it that has these bytes."""
        return self._reader.count_pages(self._spool.path_of(uri, sha256))

    @_returning_errors
    def read(self, uri: str, sha256: str, number: int) -> LayoutGraph | StructuredPage | PageError:
        from workers.file_graphs import page_graph

        path = self._spool.path_of(uri, sha256)
        return page_graph(self._known_forms(), path, number, self._thumbnail_size)

    @_returning_errors
    def graph(self, page: Page) -> LayoutGraph | StructuredPage:
        """Return what `read` would, for a page that is stored."""
        from formtree.templates.structure import copy_structure
        from workers.graph import build_graph

        structure = copy_structure(page, self._known_forms().templates)
        return (page, structure) if structure else build_graph(page)

    @_returning_errors
    def assemble(
        self,
        predicted: Sequence[StructuredPage],
        options: "Options",
        corrections: Sequence["Correction"],
        thresholds: Thresholds,
    ) -> "Inspected":
        """Call `build_and_inspect` with the types of `use_types`."""
        from formtree.chain.inspection import build_and_inspect

        options = replace(options, types=tuple(self._types.values()))
        return build_and_inspect(predicted, options, corrections, thresholds)

    def _known_forms(self) -> "KnownForms":
        from formtree.document_types.definition import templates_of
        from workers.templates.known_forms import KnownForms

        templates = templates_of(self._types.values())
        self._forms = self._forms or KnownForms(templates, self._reader, self._limits, self._handwriting)
        return self._forms


def cap_memory(megabytes: int) -> None:
    """Make any allocation fail that would take this process's resident memory past the cap. Linux only.

    Linux can limit only reserved memory. Ray's threads and OCR's generated code reserve gigabytes that they
    never use, and more with each new size of input, so a thread keeps moving the limit.
    """
    if sys.platform != "linux":
        return
    process, (_, highest) = psutil.Process(), resource.getrlimit(resource.RLIMIT_DATA)

    def move_limit() -> None:
        memory = process.memory_info()
        limit = memory.data + max(megabytes * 2**20 - memory.rss, 0)
        if highest == resource.RLIM_INFINITY or limit < highest:
            resource.setrlimit(resource.RLIMIT_DATA, (limit, highest))

    def follow() -> None:
        while True:
            time.sleep(_LIMIT_SECONDS)
            with suppress(MemoryError):
                move_limit()

    threading.Thread(target=follow, name="memory cap", daemon=True).start()
    move_limit()
