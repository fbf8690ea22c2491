"""Adds up the CPU time of this process by stage."""

import time
from collections import Counter
from collections.abc import Callable
from typing import Any

seconds = Counter[str]()


def timed(stage: str, work: Callable[..., Any], *arguments: object) -> Any:
    """Run `work`, and add its CPU time to the stage, without that of stages timed inside it."""
    began, inside = time.process_time(), seconds.total()
    result = work(*arguments)
    seconds[stage] += time.process_time() - began - (seconds.total() - inside)
    return result
