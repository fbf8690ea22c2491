"""The child process of `formtree.extract`. It reads its task from stdin, and writes its result to a file."""

import os
import pickle
import signal
import sys
import threading
from contextlib import suppress
from pathlib import Path

from console.commands.signals import Stopped, stop_on_signals
from flows.extract import extract
from formtree.errors import FormtreeError
from formtree.gc_tuning import raise_gc_threshold
from formtree.logs import configure_logging
from formtree.privacy import disable_telemetry


def _stop_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)  # returns once the parent has closed its end, or has died
    os.kill(os.getpid(), signal.SIGTERM)


def main() -> None:
    disable_telemetry()
    stop_on_signals()
    raise_gc_threshold()
    locations, settings = pickle.load(sys.stdin.buffer)
    configure_logging(settings.log_format)
    threading.Thread(target=_stop_with_parent, daemon=True).start()
    with suppress(Stopped):
        try:
            result = pickle.dumps(extract(locations, settings))
        except FormtreeError as error:
            result = pickle.dumps(error)
        Path(sys.argv[1]).write_bytes(result)


if __name__ == "__main__":
    main()
