"""The OCR engines that `--ocr` can name. This module imports none of them, so checking a name is quick.

To add one, write a class that fits `workers.ocr.engine.OcrEngine` in a module of its own, and list a function
that makes it in `ENGINES`.
"""

from pkgutil import resolve_name
from typing import TYPE_CHECKING, NamedTuple

from formtree.errors import SetupError

if TYPE_CHECKING:
    from workers.ocr.engine import OcrEngine

DEFAULT_ENGINE = "rapidocr"


class EngineEntry(NamedTuple):
    # Written `module:name`. It is called with the number of threads and, if `--ocr NAME:OPTIONS` gave any,
    # with the text of the options.
    factory: str
    takes_options: bool = False


ENGINES = {
    "rapidocr": EngineEntry("workers.ocr.rapid:RapidEngine"),
    "rapidocr-reference": EngineEntry("workers.ocr.rapid:reference_engine"),
    "easyocr": EngineEntry("workers.ocr.easy:EasyEngine", takes_options=True),
}


def check_engine(name: str) -> None:
    """Raise `SetupError` unless `name` is a valid value for `--ocr`."""
    family, colon, _ = name.partition(":")
    if family not in ENGINES:
        *others, last = ENGINES
        raise SetupError(f"There is no OCR engine called {name!r}: choose {', '.join(others)} or {last}.")
    if colon and not ENGINES[family].takes_options:
        raise SetupError(f"The OCR engine {family} takes no options: write {family} for {name!r}.")


def load_engine(name: str, threads: int) -> "OcrEngine":
    """Import and start the engine that `--ocr` names, such as `rapidocr` or `easyocr:ru,en`."""
    check_engine(name)
    family, _, options = name.partition(":")
    factory = resolve_name(ENGINES[family].factory)
    engine: OcrEngine = factory(threads, options) if options else factory(threads)
    return engine
