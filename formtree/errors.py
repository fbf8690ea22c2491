"""The errors that formtree expects. Their messages are written for the user."""


class FormtreeError(Exception):
    """Base of all expected errors."""


class SetupError(FormtreeError):
    """The run cannot be done (usage, credentials, database, model). The message names the remedy."""


class DocumentError(FormtreeError):
    """This file cannot be read, and trying again would not help."""


class PageError(FormtreeError):
    """This page cannot be read. The rest of its file may be fine."""


class TransientError(FormtreeError):
    """A failure that may pass, such as throttling, a timeout, a dead worker or a database restart."""
