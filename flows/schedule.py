"""Serves a Prefect deployment that extracts on a cron schedule. Each run has a process of its own."""

import asyncio
import datetime
import hashlib
import logging
import multiprocessing
import os
import signal
import threading
import zoneinfo
from collections.abc import Sequence
from typing import Any

from flows.batches.processor import BatchProcessor
from flows.prefect_runtime.server import PrefectServer, choose_server, credentials_file
from flows.runs.intake import Intake
from flows.runs.run import AlreadyRunning, describe_pipeline, explain, open_run
from formtree.errors import SetupError
from formtree.logs import configure_logging
from formtree.settings import Settings
from storage.database import open_database
from storage.sources import open_source

log = logging.getLogger("formtree")

_CRON_REMEDY = 'Write five fields, like "0 2 * * *".'


def schedule(locations: Sequence[str], settings: Settings) -> None:
    """Call it on the main thread. Whatever would fail at night is tried now."""
    _check_times(settings)
    describe_pipeline(settings)
    uris = [open_source(location, settings.retry_seconds).scope.uri for location in locations]
    with open_database(settings.db) as database:
        # The same source and database make the same deployment after a restart.
        name = "extract-" + hashlib.sha256(repr([uris, database.name]).encode()).hexdigest()[:8]
    with choose_server(settings, persistent=True) as server, server.connected():
        asyncio.run(_serve(name, locations, settings, server))


def _check_times(settings: Settings) -> None:
    from cronsim import CronSim, CronSimError

    if settings.cron is None:
        raise SetupError('No schedule was given. Add --cron "0 2 * * *" for two in the morning.')
    try:
        # Prefect takes a sixth field, for seconds.
        CronSim(
            " ".join(settings.cron.split()[:5]), datetime.datetime.now(zoneinfo.ZoneInfo(settings.timezone))
        )
    except CronSimError as error:
        raise SetupError(f"--cron is not valid ({error}). {_CRON_REMEDY}") from None
    except (zoneinfo.ZoneInfoNotFoundError, ValueError, OSError):
        raise SetupError(
            f"There is no time zone {settings.timezone!r}. Write it like Europe/Berlin."
        ) from None


async def _serve(name: str, locations: Sequence[str], settings: Settings, server: PrefectServer) -> None:
    from prefect import flow
    from prefect.runner import Runner
    from prefect.schedules import Cron

    @flow(name="formtree-extract", persist_result=False)
    def scheduled_extract() -> Any:
        return _run_once(locations, settings)

    try:
        times = Cron(str(settings.cron), timezone=settings.timezone)
    except ValueError:
        raise SetupError(f"--cron is not valid. {_CRON_REMEDY}") from None
    # A run that falls due during another waits for it. Prefect's own concurrency limit is not used,
    # as a killed server never frees its slot.
    runner = Runner(name, limit=1, query_seconds=5)
    await runner.aadd_flow(
        scheduled_extract,
        name=name,
        schedule=times,
        description=f"Extracts {len(locations)} source(s) with formtree.",
    )
    log.info('Scheduled formtree-extract/%s for "%s" (%s).', name, settings.cron, settings.timezone)
    if server.process:
        address = server.api_url.removesuffix("/api")
        log.info("Prefect's UI is at %s and its password is in %s.", address, credentials_file(settings))
    # The runner takes SIGTERM as its cue to end the run under way and pause the schedule.
    signal.signal(signal.SIGINT, runner.handle_sigterm)
    await runner.start()


def _run_once(locations: Sequence[str], settings: Settings) -> Any:
    """In the run's own process. Returns the flow's final state."""
    from prefect.states import Cancelled, Completed, Failed

    from flows.prefect_runtime.tasks import extract_everything

    configure_logging(settings.log_format)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the scheduler hears Ctrl-C too, and stops us in order
    threading.Thread(target=_end_with_scheduler, daemon=True).start()
    try:
        with open_run(settings, "schedule", locations, alone=True) as run, BatchProcessor(run) as processor:
            extract_everything(run, Intake(run), processor)
            summary = run.summary()
            run.report_new_failures(summary)
    except AlreadyRunning as error:
        log.warning("%s This one is left out.", error)
        return Cancelled(message=str(error))
    except Exception as error:
        log.error("The run failed. %s", explain(error))
        return Failed(message=explain(error))
    log.info("Run %d: %s.", summary.run_id, summary, extra={"fields": summary.fields()})
    return Completed(message=str(summary))


def _end_with_scheduler() -> None:
    if scheduler := multiprocessing.parent_process():
        scheduler.join()
        os.kill(os.getpid(), signal.SIGKILL)  # it was killed, and our Prefect server may be gone too
