"""Read what a printed text means, given the conventions of its document. See docs/values.md."""

from formtree.values.conventions import Conventions, find_conventions
from formtree.values.locales import check_locale
from formtree.values.typed_value import is_ambiguous, read_value

__all__ = ["Conventions", "check_locale", "find_conventions", "is_ambiguous", "read_value"]
