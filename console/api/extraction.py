"""`formtree.extract`: a batch run in a child process.

Ray and Prefect take over signals, environment variables and logging. In a process of their own they leave the
caller's alone, and the caller may be any thread, or may use those libraries itself.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from flows.runs.summary import Summary
from formtree.errors import SetupError
from formtree.scratch import scratch_folder
from formtree.settings import load_settings

PathLike = str | os.PathLike[str]


def extract(
    sources: Iterable[PathLike] | PathLike = (), db: PathLike | None = None, **settings: Any
) -> Summary:
    """Extract new and changed files into the database, as `formtree extract` does.

    Args:
        sources: Files, folders and `s3://bucket/prefix` locations. They may be left out with `outdated=True`.
        db: An SQLite file or a `postgresql://` URL.
        **settings: Any other setting, such as `locale="de_DE"`, `workers=4` or `force=True`.

    Returns:
        The run's summary. A file that fails raises nothing: it is counted, and listed in `failures`.

    Raises:
        SetupError: The run cannot be done. The message names the cause and the remedy.

    Example:
        >>> summary = extract(["inbox/"], db="formtree.db")
        >>> needs_a_person = summary.counts.review + summary.counts.failed
    """
    locations = [
        os.fspath(each) for each in ([sources] if isinstance(sources, str | os.PathLike) else sources)
    ]
    chosen = load_settings(db=db and os.fspath(db), **settings)
    if not locations and not chosen.outdated:
        raise SetupError("No source was given. Name a file, a folder or s3://bucket/prefix.")
    with scratch_folder() as folder:
        result_file = folder / "result"
        command = [sys.executable, "-P", "-m", "console.api.extraction_process", str(result_file)]
        # The settings go through a pipe, as they may hold passwords. Closing it stops the run.
        with subprocess.Popen(command, stdin=subprocess.PIPE, bufsize=0, start_new_session=True) as process:
            assert process.stdin is not None
            with suppress(BrokenPipeError):
                pickle.dump((locations, chosen), process.stdin)
            process.wait()
        if not result_file.exists():
            raise SetupError(
                f"The run's process ended with code {process.returncode}. Its error output has the cause; "
                "if there is none, check the free memory."
            )
        result: Summary | Exception = pickle.loads(result_file.read_bytes())
    if isinstance(result, Exception):
        raise result
    return result
