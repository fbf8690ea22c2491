"""Recognises the files that systems leave among documents, such as `Thumbs.db`, by their names."""

import re
from collections.abc import Collection
from contextlib import suppress

from storage.sources.files import IGNORED, S3_SCHEME, Scope, SourceFile
from storage.sources.folder import path_of

_REASONS = {
    r"/\.": "It is hidden, or in a hidden folder.",
    r"/~\$": "It is an office program's lock file.",
    r"/$|_\$folder\$$|/_success$": "It only marks a folder.",
    r"/(__macosx|@eadir|\$recycle\.bin|lost\+found|system volume information)(/|$)": "A system keeps it.",
    r"/(thumbs\.db|ehthumbs\.db|desktop\.ini|icon\r)$|:zone\.identifier$": "A system has left it there.",
    r"/formtree\.toml$": "It holds formtree's settings.",
    r"\.(part|partial|filepart|crdownload)$": "It is a transfer under way.",
    r"\.(db|sqlite3?)-(wal|shm|journal)$": "It belongs to a database.",
}
_JUNK = re.compile("|".join(_REASONS))
_SQLITE = b"SQLite format 3\0"


def is_junk(uri: str, scope: Scope) -> bool:
    return reason_by_name(uri, scope) is not None


def reason_by_name(uri: str, scope: Scope) -> str | None:
    """Return why a file is ignored. Only the path below the source counts, so a named file never is."""
    below = uri[scope.uri.rfind("/") :].lower()
    if not (scope.is_prefix and _JUNK.search(below)):
        return None
    return next(reason for pattern, reason in _REASONS.items() if re.search(pattern, below))


def reason_to_ignore(file: SourceFile, scope: Scope, own_files: Collection[str] = ()) -> str | None:
    """Return why a listed file is ignored, or None. `own_files` are the paths of our own database."""
    if file.version.startswith(IGNORED):
        return file.version.removeprefix(IGNORED)
    if reason := reason_by_name(file.uri, scope):
        return reason
    if (
        scope.is_prefix
        and file.uri.lower().endswith((".db", ".sqlite", ".sqlite3"))
        and not file.uri.startswith(S3_SCHEME)
    ):
        path = path_of(file.uri)
        # Closing a file lifts all of this process's locks on it, so our own database must not be opened.
        if str(path.resolve()) in own_files:
            return "It is formtree's database."
        with suppress(OSError), path.open("rb") as stream:
            return "It is a database." if stream.read(len(_SQLITE)) in (_SQLITE, b"") else None
    return None
