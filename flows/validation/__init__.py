"""Great Expectations checks over each batch of documents, before it is written."""

from formtree.deferred_imports import deferring
from formtree.privacy import telemetry_off

# These two serve statistical expectations and their charts, and take a third of the time of the import.
with telemetry_off(), deferring("scipy.stats", "altair"):
    from flows.validation.validator import Validator

__all__ = ["Validator"]
