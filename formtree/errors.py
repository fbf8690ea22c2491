"""Every expected error is one of these; the message is written for the user."""


class FormtreeError(Exception):
    """Base of all expected errors."""


class SetupError(FormtreeError):
    """The run cannot be done (usage, credentials, database, model). Names the cause and the remedy."""


class DocumentError(FormtreeError):
    """Terminal: this file cannot be read, and trying again would not help."""


class PageError(FormtreeError):
    """Terminal for one page; the rest of its file may be fine."""


class TransientError(FormtreeError):
    """Worth retrying: throttling, a timeout, a dead worker, a database restart."""
