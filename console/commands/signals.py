"""Turns Ctrl-C and SIGTERM into the same exception, so that both clean up."""

import signal
from types import FrameType
from typing import NoReturn


class Stopped(BaseException):
    """A signal stopped the program. It is no `KeyboardInterrupt`, because Typer would catch that."""

    def __init__(self, signal_number: int) -> None:
        self.exit_code = 128 + signal_number


def stop_on_signals() -> None:
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, _stop)


def _stop(signal_number: int, _frame: FrameType | None) -> NoReturn:
    # A second Ctrl-C ends this process at once. Its children then end by themselves.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    raise Stopped(signal_number)
