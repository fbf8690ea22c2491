"""Claims jobs for the engine, and takes what it has finished to the database in batches."""

import concurrent.futures
import logging
import time
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from typing import NamedTuple, Self

from sqlalchemy.exc import StatementError

from flows.pipeline.retyping import apply_types
from flows.ray_runtime.runtime import RayRuntime, started_runtime
from flows.runs.intake import log_failure
from flows.runs.run import Run
from formtree.document_types.definition import DocumentType, types_key
from storage.queue import jobs
from storage.results.outcomes import Extracted, Failed, Outcome
from storage.results.publishing import publish
from storage.results.types import load_types

log = logging.getLogger("formtree")

# Enough to keep a worker busy while a batch is stored, and few enough to leave other runs their share.
_JOBS_PER_WORKER = 8
_BATCH_PAGES = 500
_TICK_SECONDS = 0.5


class Progress(NamedTuple):
    files: int
    files_in_all: int
    pages: int


class Batch:
    """Not a list or a dataclass, which Prefect would walk through, word by word, at every task."""

    def __init__(self, outcomes: list[Outcome]) -> None:
        self.outcomes = outcomes
        self.types: tuple[DocumentType, ...] = ()  # those that it was validated with


class BatchProcessor:
    def __init__(self, run: Run, on_progress: Callable[[Progress], None] | None = None) -> None:
        self._run = run
        self._on_progress = on_progress
        self._resources = ExitStack()
        self._started: RayRuntime | None = None
        self._under_way: set[concurrent.futures.Future[Outcome]] = set()
        self._holding: set[str] = set()  # claimed, and not yet published
        self._files_finished = 0
        self._files_in_all = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._resources.close()

    def start(self, warm_workers: int | None = None) -> RayRuntime:
        """Start Ray, unless it runs. By default, a worker is started for each job, up to the cores."""
        if self._started is None:
            warm = warm_workers or self._run.database.read(jobs.count_jobs, self._run.scopes)
            self._started = self._resources.enter_context(started_runtime(self._run, warm))
            from flows.validation import Validator  # slow to import, so done while the model loads

            self._validator = Validator(self._run.settings.thresholds)
        return self._started

    def has_work(self, wait_for_others: bool) -> bool:
        """With `wait_for_others`, False means that all is stored: the jobs of a dead run come to us."""
        announced = False
        while not self._under_way:
            if not self._run.database.read(jobs.has_jobs, self._run.scopes):
                return False
            self.start().wait_until_ready()
            if self._claim():
                self._files_in_all = self._files_finished + self._count_jobs()
            elif not wait_for_others:
                return False
            else:
                if not announced:
                    log.info("Waiting for files that another run has claimed.")
                announced = True
                time.sleep(1)
        return True

    def collect(self) -> Batch:
        """Wait for a full batch, or for its time to be up, or for there to be nothing more to wait for."""
        settings, runtime = self._run.settings, self.start()
        outcomes: list[Outcome] = []
        closes_at = float("inf")
        while self._under_way and time.monotonic() < closes_at:
            finished, self._under_way = concurrent.futures.wait(
                self._under_way, _TICK_SECONDS, concurrent.futures.FIRST_COMPLETED
            )
            outcomes += [future.result() for future in finished]
            self._files_finished += len(finished)
            self._claim()
            if self._on_progress:
                total = max(self._files_in_all, self._files_finished + len(self._under_way))
                self._on_progress(Progress(self._files_finished, total, runtime.pages_finished))
            if outcomes:
                closes_at = min(closes_at, time.monotonic() + settings.batch_seconds)
            if len(outcomes) >= settings.batch_size or _page_count(outcomes) >= _BATCH_PAGES:
                break
        return Batch(outcomes)

    def validate(self, batch: Batch) -> None:
        batch.types = self._run.database.read(load_types)
        others = [outcome for outcome in batch.outcomes if not isinstance(outcome.result, Extracted)]
        extracted = [(o, o.result) for o in batch.outcomes if isinstance(o.result, Extracted)]
        batch.outcomes = others + self._validated(extracted, batch.types)

    def _validated(
        self, extracted: list[tuple[Outcome, Extracted]], types: tuple[DocumentType, ...]
    ) -> list[Outcome]:
        try:
            documents = self._validator.validate([result.document for _, result in extracted], types)
        except Exception as error:  # a file that breaks a check would else stop every run that meets it
            if len(extracted) != 1:
                return [outcome for one in extracted for outcome in self._validated([one], types)]
            failure = Failed(f"Checking it ended in an unexpected {type(error).__name__}.")
            return [replace(extracted[0][0], result=failure)]
        return [
            replace(outcome, result=replace(result, document=document))
            for (outcome, result), document in zip(extracted, documents, strict=True)
        ]

    def store(self, batch: Batch) -> None:
        """Leaves the batch empty, since Prefect may hold on to it."""
        outcomes, batch.outcomes = batch.outcomes, []
        self._publish(outcomes)
        if types_key(batch.types) != types_key(self._run.database.read(load_types)):
            apply_types(self._run.database)  # they were changed just now
        self._holding -= {outcome.file.uri for outcome in outcomes}
        self.start().note_published(outcomes)
        if self._on_progress is None:
            fields = {"run_id": self._run.run_id, "files": len(outcomes), "pages": _page_count(outcomes)}
            log.info("Stored a batch of %(files)d files, %(pages)d pages.", fields, extra={"fields": fields})

    def _publish(self, outcomes: list[Outcome]) -> None:
        run = self._run
        try:
            run.database.write(publish, run.run_id, run.pipeline, outcomes)
        except StatementError as error:  # a value that the database does not take costs only its own file
            if len(outcomes) > 1:
                for outcome in outcomes:
                    self._publish([outcome])
            elif isinstance(outcomes[0].result, Extracted):
                failure = Failed(f"The database refused its values ({type(error.orig).__name__}).")
                self._publish([replace(outcomes[0], result=failure)])
            else:
                raise
            return
        for outcome in outcomes:
            if isinstance(outcome.result, Failed):
                log_failure(outcome.file.uri, outcome.result.reason)

    def _claim(self) -> bool:
        run, runtime = self._run, self.start()
        window = _JOBS_PER_WORKER * runtime.workers
        if len(self._under_way) > window // 2:
            return False
        claimed = run.database.write(
            jobs.claim, run.run_id, run.scopes, window - len(self._under_way), self._holding
        )
        for job in claimed:
            self._holding.add(job.file.uri)
            self._under_way.add(runtime.submit(job))
        return bool(claimed)

    def _count_jobs(self) -> int:
        return self._run.database.read(jobs.count_jobs, self._run.scopes)


def _page_count(outcomes: list[Outcome]) -> int:
    return sum(len(o.result.document.pages) for o in outcomes if isinstance(o.result, Extracted))
