"""Back-off for transient errors."""

import logging
from typing import Any

import tenacity

from formtree.errors import TransientError

log = logging.getLogger("formtree")


def retrying(seconds: float) -> tenacity.Retrying:
    """Return a callable that retries a function on `TransientError`, and raises it once the time is up."""
    return tenacity.Retrying(**_policy(seconds))


def retrying_async(seconds: float) -> tenacity.AsyncRetrying:
    return tenacity.AsyncRetrying(**_policy(seconds))


def _policy(seconds: float) -> dict[str, Any]:
    return {
        "retry": tenacity.retry_if_exception_type(TransientError),
        "wait": tenacity.wait_exponential(multiplier=0.25, max=15) + tenacity.wait_random(0, 0.25),
        "stop": tenacity.stop_after_delay(seconds),
        "before_sleep": _announce,
        "reraise": True,
    }


def _announce(state: tenacity.RetryCallState) -> None:
    assert state.outcome is not None
    log.warning("%s Trying again in %.1f s.", state.outcome.exception(), state.upcoming_sleep)
