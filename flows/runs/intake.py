"""Turns a listing into jobs, a thousand files at a time."""

import itertools
import logging
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from flows.runs.run import Run
from formtree.errors import DocumentError
from storage.queue import jobs, runs
from storage.results import publishing
from storage.sources.files import Source, SourceFile, check_size
from storage.sources.junk import is_junk

log = logging.getLogger("formtree")

_CHUNK = 1000


class Intake:
    """Lists the run's sources once."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._skipped: Counter[str] = Counter()
        self._steps = self._list()

    def find_work(self) -> bool:
        """Return whether there is any work. It lists only as far as the first file that needs extracting."""
        return any(self._steps) or self._run.database.read(jobs.has_jobs, self._run.scopes)

    def finish(self) -> None:
        for _ in self._steps:
            pass

    def _list(self) -> Iterator[bool]:
        """Queue the files a chunk at a time, and yield for each chunk whether it queued any."""
        run, force = self._run, self._run.settings.force
        for files in chunks(documents_in(run.sources, self._skipped)):
            wanted = files if force else run.database.read(jobs.unknown_versions, files)
            self._skipped["unchanged"] += len(files) - len(wanted)
            yield admit(run, wanted, jobs.Reason.FORCE if force else jobs.Reason.CHANGED)
        if run.settings.outdated:
            outdated = run.database.write(jobs.enqueue_outdated, run.scopes, run.pipeline.key)
            self._skipped["unchanged"] = max(self._skipped["unchanged"] - outdated, 0)
        run.database.write(runs.add_counts, run.run_id, self._skipped)


def documents_in(sources: Sequence[Source], skipped: Counter[str]) -> Iterator[SourceFile]:
    for source in sources:
        for file in source.files():
            if is_junk(file.uri, source.scope):
                skipped["ignored"] += 1
            else:
                yield file


def chunks(files: Iterable[SourceFile]) -> Iterator[list[SourceFile]]:
    remaining = iter(files)
    while chunk := list(itertools.islice(remaining, _CHUNK)):
        yield chunk


def admit(run: Run, files: Sequence[SourceFile], reason: jobs.Reason = jobs.Reason.CHANGED) -> bool:
    """Queue the files, and return whether any was queued. Empty and oversized ones fail unread."""
    refusals = {}
    for file in files:
        try:
            check_size(file.size, run.settings.limits)
        except DocumentError as error:
            refusals[file] = str(error)
            log_failure(file.uri, str(error))
    if refusals:
        run.database.write(publishing.refuse, run.run_id, refusals)
    if accepted := [file for file in files if file not in refusals]:
        run.database.write(jobs.enqueue, accepted, reason)
    return bool(accepted)


def log_failure(uri: str, reason: str) -> None:
    log.warning("Failed: %s: %s", uri, reason, extra={"fields": {"uri": uri, "reason": reason}})
