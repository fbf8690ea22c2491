"""Finds new files for `watch`, by repeated listing or from S3 notifications."""

import logging
import os
from collections.abc import Sequence
from time import monotonic
from typing import Protocol

from flows.runs.intake import Listing, admit
from flows.runs.run import Run
from formtree.errors import SetupError
from storage.queue import jobs
from storage.sources import folder
from storage.sources.files import S3_SCHEME, SourceFile
from storage.sources.junk import is_junk
from storage.sources.notifications import VISIBILITY_SECONDS, Notification, NotificationQueue
from storage.sources.s3 import look_up

log = logging.getLogger("formtree")

_MOST_HELD_MESSAGES = 1000


class Discovery(Protocol):
    def look(self) -> float:
        """Queue the new files, and return the seconds to wait before the next call."""


def discovery_for(run: Run) -> Discovery:
    """Return notifications if the settings name a queue, and polling otherwise."""
    return Notifications(run, run.settings.queue_url) if run.settings.queue_url else Polling(run)


class Polling:
    def __init__(self, run: Run) -> None:
        self._run = run
        self._first_seen: dict[SourceFile, float] = {}  # local files that may still be growing

    def look(self) -> float:
        run = self._run
        waiting: dict[SourceFile, float] = {}
        for files in Listing(run).documents():
            changed = run.database.read(jobs.due_versions, files)
            unsettled = self._unsettled(
                [file for file in changed if not (file.uri.startswith(S3_SCHEME) or file.problem)]
            )
            admit(run, [file for file in changed if file not in unsettled])
            waiting |= unsettled
        is_new = waiting.keys() - self._first_seen.keys()
        self._first_seen = waiting
        return min(run.settings.interval, run.settings.settle_seconds) if is_new else run.settings.interval

    def _unsettled(self, files: Sequence[SourceFile]) -> dict[SourceFile, float]:
        """Return the files that changed too recently, or that some process has open for writing."""
        now = monotonic()
        being_written = folder.open_for_writing() if files else set()
        first_seen = {file: self._first_seen.get(file, now) for file in files}
        return {
            file: since
            for file, since in first_seen.items()
            if now - since < self._run.settings.settle_seconds
            or os.path.realpath(folder.path_of(file.uri)) in being_written
        }


class Notifications:
    """Queues files from SQS messages.

    A message is deleted only after its files are published, so it is delivered again after any crash.
    """

    def __init__(self, run: Run, queue_url: str) -> None:
        if not all(scope.uri.startswith(S3_SCHEME) for scope in run.scopes):
            raise SetupError("--queue-url is for an s3:// source. Leave it out to watch a folder.")
        self._run = run
        self._queue = NotificationQueue(queue_url)
        self._held: dict[str, tuple[Notification, float]] = {}  # by id, with the time of its last hiding
        self._has_caught_up = False

    def look(self) -> float:
        if not self._has_caught_up:  # list once, for files older than the notifications
            Polling(self._run).look()
            self._has_caught_up = True
        self._settle_held()
        if len(self._held) >= _MOST_HELD_MESSAGES:
            return 1
        for notification in self._queue.receive(wait_seconds=1 if self._held else 20):
            scopes = {
                uri: next((scope for scope in self._run.scopes if scope.covers(uri)), None)
                for uri in notification.uris
            }
            self._admit([uri for uri, scope in scopes.items() if scope and not is_junk(uri, scope)])
            if all(scopes.values()):
                self._held[notification.message_id] = notification, monotonic()
            else:
                log.warning(
                    "Message %s is for another source, and is left on the queue.", notification.message_id
                )
        return 0

    def _admit(self, uris: Sequence[str]) -> None:
        files = [file for uri in uris if (file := look_up(uri))]
        admit(self._run, self._run.database.read(jobs.unseen_versions, files))

    def _settle_held(self) -> None:
        uris = {uri for notification, _ in self._held.values() for uri in notification.uris}
        unfinished = self._run.database.read(jobs.unfinished, uris) if uris else set()
        for message_id, (notification, hidden_at) in list(self._held.items()):
            if unfinished.isdisjoint(notification.uris):
                self._queue.delete(notification)
                del self._held[message_id]
            elif monotonic() - hidden_at > VISIBILITY_SECONDS / 2:
                self._admit(notification.uris)  # queues it again after a transient failure
                self._queue.keep_hidden(notification)
                self._held[message_id] = notification, monotonic()
