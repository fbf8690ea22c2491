"""Keeps the workers warm, and extracts files as they are dropped."""

import logging
import sys
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from typing import NoReturn

from flows.batches.processor import BatchProcessor
from flows.prefect_runtime.server import choose_server
from flows.runs.discovery import Discovery, Notifications, Polling
from flows.runs.run import open_run
from formtree.errors import TransientError
from formtree.settings import Settings

log = logging.getLogger("formtree")

_IDLE_SECONDS = 0.5


def watch(locations: Sequence[str], settings: Settings) -> NoReturn:
    """Call it on the main thread. It ends only by a signal or an error."""
    with open_run(settings, "watch", locations) as run:
        discovery = Notifications(run, settings.queue_url) if settings.queue_url else Polling(run)
        with choose_server(settings) as server, BatchProcessor(run) as processor:
            processor.start(warm_workers=sys.maxsize).wait_until_ready()
            with server.connected(), _discovering(discovery, settings.interval) as discovery_error:
                from flows.prefect_runtime.tasks import run_watch_flow

                log.info("Watching %s.", ", ".join(scope.uri for scope in run.scopes))
                while True:
                    if processor.has_work(wait_for_others=False):
                        run_watch_flow(run, processor)
                    if settings.webhook_url:
                        run.report_new_failures(run.summary())
                    with suppress(TimeoutError):
                        raise discovery_error.result(_IDLE_SECONDS)


@contextmanager
def _discovering(discovery: Discovery, interval: float) -> Iterator[Future[Exception]]:
    """On a thread, so that a slow listing never holds up a batch, nor a batch the listing."""
    ended = threading.Event()
    fatal: Future[Exception] = Future()

    def keep_looking() -> None:
        pause = 0.0
        while not ended.wait(pause):
            try:
                pause = discovery.look()
            except TransientError as error:
                log.warning("%s Looking again in %g s.", error, interval)
                pause = interval
            except Exception as error:
                fatal.set_result(error)
                return

    threading.Thread(target=keep_looking, name="discovery", daemon=True).start()
    try:
        yield fatal
    finally:
        ended.set()
