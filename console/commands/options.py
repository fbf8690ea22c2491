"""Options that several commands share. None means that the option was not given, so the setting applies."""

from typing import Annotated, Any

import typer

from formtree.logs import configure_logging
from formtree.settings import LogFormat, Settings, load_settings

Sources = Annotated[
    list[str], typer.Argument(metavar="SOURCE...", help="A file, a folder or s3://bucket/prefix.")
]
Db = Annotated[
    str | None,
    typer.Option(
        metavar="PATH_OR_URL", help="An SQLite file or a postgresql:// URL.", show_default="formtree.db"
    ),
]
Workers = Annotated[int | None, typer.Option(metavar="N", help="OCR workers.", show_default="one a core")]
Ocr = Annotated[
    str | None,
    typer.Option(
        metavar="ENGINE",
        help="rapidocr, easyocr, or easyocr:ru,en with its languages.",
        show_default="rapidocr",
    ),
]
Model = Annotated[
    str | None,
    typer.Option(
        metavar="NAME_OR_DIR",
        help="default, which a company may use (also named permissive); research or multilingual, "
        "which are non-commercial; or a checkpoint's folder.",
    ),
]
Locale = Annotated[
    str | None,
    typer.Option(metavar="de_DE", help="Settles numbers and dates that a document leaves open."),
]
RayAddress = Annotated[
    str | None, typer.Option(metavar="HOST:PORT", help="Run on an existing Ray cluster; also takes auto.")
]
Device = Annotated[
    str | None,
    typer.Option(metavar="cpu|cuda", help="Where the model runs.", show_default="a GPU if one works"),
]
Host = Annotated[
    str | None,
    typer.Option(help="Any but a loopback address needs FORMTREE_SERVE_TOKEN.", show_default="127.0.0.1"),
]
Logs = Annotated[LogFormat | None, typer.Option(help="The form of the log on stderr.", show_default="text")]
Json = Annotated[bool, typer.Option("--json", envvar="FORMTREE_JSON", help="Print JSON.")]


def configure(**options: Any) -> Settings:
    settings = load_settings(**options)
    configure_logging(settings.log_format)
    return settings
