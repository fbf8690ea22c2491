"""Our log, on stderr. It names files and causes, and never holds a document's text or a secret."""

import datetime
import json
import logging
import sys

from formtree.settings import LogFormat


class _Handler(logging.Handler):
    def __init__(self, log_format: LogFormat) -> None:
        super().__init__()
        self._log_format = log_format

    def emit(self, record: logging.LogRecord) -> None:
        if self._log_format is LogFormat.JSON:
            time = datetime.datetime.fromtimestamp(record.created, datetime.UTC)
            entry = {
                "time": time.isoformat(),
                "level": record.levelname.lower(),
                "message": record.getMessage(),
            }
            line = json.dumps(entry | getattr(record, "fields", {}))
        else:
            # A file's name must not forge a line, or drive the terminal.
            line = "".join(character if character.isprintable() else "?" for character in record.getMessage())
        sys.stderr.write(line + "\n")  # looked up each time, as the progress bar redirects it


def configure_logging(log_format: LogFormat) -> None:
    log = logging.getLogger("formtree")
    log.handlers = [_Handler(log_format)]
    log.setLevel(logging.INFO)
    log.propagate = False


def silence(library_logger: str) -> None:
    """Drop a logger's messages. It takes a filter, because libraries reset levels and handlers."""
    logging.getLogger(library_logger).addFilter(lambda _: False)
