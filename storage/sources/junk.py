"""What systems leave among documents. Any other file is judged by its bytes, never by its name."""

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
    """Only the part below the source counts, and a file that the user named is never junk."""
    return scope.is_prefix and _JUNK.search(uri[scope.uri.rfind("/") :].lower()) is not None
