"""Ctrl-C and SIGTERM unwind the program alike."""

import signal
from types import FrameType
from typing import NoReturn


class Stopped(BaseException):
    """Not a `KeyboardInterrupt`, which Typer would turn into an exit of its own."""

    def __init__(self, signal_number: int) -> None:
        self.exit_code = 128 + signal_number


def stop_on_signals() -> None:
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, _stop)


def _stop(signal_number: int, _frame: FrameType | None) -> NoReturn:
    # A second Ctrl-C ends us at once. Our children follow, as they do after a kill.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    raise Stopped(signal_number)
