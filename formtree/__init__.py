"""Extract the structure of forms, invoices and receipts.

    import formtree

    document = formtree.Reader().read("invoice.pdf")      # one file, in this process
    summary = formtree.extract(["inbox/"], db="formtree.db")  # a batch, into a database

Importing this package loads nothing else and changes nothing. docs/python.md describes the API.
"""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from console.api.extraction import extract
    from flows.pipeline.reader import Reader
    from flows.runs.summary import Summary
    from formtree.document import Document
    from formtree.errors import DocumentError, FormtreeError, SetupError

__all__ = ["Document", "DocumentError", "FormtreeError", "Reader", "SetupError", "Summary", "extract"]

_MODULES = {
    "Document": "formtree.document",
    "DocumentError": "formtree.errors",
    "FormtreeError": "formtree.errors",
    "Reader": "flows.pipeline.reader",
    "SetupError": "formtree.errors",
    "Summary": "flows.runs.summary",
    "extract": "console.api.extraction",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'formtree' has no attribute {name!r}")
    if not _MODULES[name].startswith("formtree."):
        from formtree.packages import check_packages

        check_packages()
    return getattr(importlib.import_module(_MODULES[name]), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
