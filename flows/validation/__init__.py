"""Great Expectations checks over each batch of documents, before it is written."""

from flows.validation.validator import Validator

__all__ = ["Validator"]
