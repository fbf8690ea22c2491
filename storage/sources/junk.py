"""Recognises the files that systems leave among documents, such as `Thumbs.db`, by their names."""

import re

from storage.sources.files import Scope

_JUNK = re.compile(
    r"""
      /\. | /~\$                                          # hidden files and folders, office lock files
    | /$ | _\$folder\$$ | /_success$                      # folder markers
    | /(__macosx|@eadir|\$recycle\.bin|lost\+found|system\ volume\ information)(/|$)
    | /(thumbs\.db|ehthumbs\.db|desktop\.ini|icon\r|formtree\.toml)$
    | :zone\.identifier$
    | \.(part|partial|filepart|crdownload)$               # transfers under way
    | \.(db|sqlite3?)(-wal|-shm|-journal)?$               # our own database, when it lies in the source
    """,
    re.VERBOSE,
)


def is_junk(uri: str, scope: Scope) -> bool:
    """Return whether a listed file is to be ignored.

    Only the path below the source is checked, and a file that the user named is never junk.
    """
    return scope.is_prefix and _JUNK.search(uri[scope.uri.rfind("/") :].lower()) is not None
