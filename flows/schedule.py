"""Serves a Prefect deployment that extracts on a cron schedule. Each run has a process of its own."""

import asyncio
import datetime
import hashlib
import logging
import os
import signal
import uuid
import zoneinfo
from collections.abc import Sequence
from contextlib import suppress

from flows.prefect_runtime.server import PrefectServer, choose_server, credentials_file
from flows.runs.run import describe_pipeline
from formtree.errors import SetupError
from formtree.settings import Settings
from storage.database import open_database
from storage.sources import open_source

log = logging.getLogger("formtree")

_CRON_REMEDY = 'Write five fields, like "0 2 * * *".'


def schedule(locations: Sequence[str], settings: Settings) -> None:
    """Serve the schedule until a signal ends it. Call it on the main thread.

    The times, the sources and the database are checked now, so that they do not fail at night.
    """
    _check_times(settings)
    describe_pipeline(settings)
    uris = [open_source(location, settings.retry_seconds).scope.uri for location in locations]
    with open_database(settings.db) as database:
        # The same source and database make the same deployment after a restart.
        name = "extract-" + hashlib.sha256(repr([uris, database.name]).encode()).hexdigest()[:8]
    os.environ.update(settings.as_variables())  # the runs read them from there, so no secret is a parameter
    with choose_server(settings, persistent=True) as server, server.connected():
        asyncio.run(_serve(name, locations, settings, server))


def _check_times(settings: Settings) -> None:
    from cronsim import CronSim, CronSimError

    if settings.cron is None:
        raise SetupError('No schedule was given. Add --cron "0 2 * * *" for two in the morning.')
    try:
        # Prefect also accepts a sixth field, for seconds.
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
    from prefect.runner import Runner
    from prefect.schedules import Cron

    from flows.prefect_runtime.scheduled_flow import scheduled_flow

    try:
        times = Cron(str(settings.cron), timezone=settings.timezone)
    except ValueError:
        raise SetupError(f"--cron is not valid. {_CRON_REMEDY}") from None
    # A run that falls due during another waits for it. Prefect's own concurrency limit is not used,
    # as a killed server never frees its slot.
    # On a shared server another scheduler may be serving the same deployment, so stopping must not pause it.
    runner = Runner(name, limit=1, query_seconds=5, pause_on_shutdown=server.process is not None)
    deployment_id = await runner.aadd_flow(
        scheduled_flow,
        parameters={"sources": list(locations)},
        name=name,
        schedule=times,
        description=f"Extracts {len(locations)} source(s) with formtree.",
    )
    await _drop_missed_runs(deployment_id)
    log.info('Scheduled formtree-extract/%s for "%s" (%s).', name, settings.cron, settings.timezone)
    if server.process:
        address = server.api_url.removesuffix("/api")
        log.info("Prefect's UI is at %s and its password is in %s.", address, credentials_file(settings))
    # On SIGTERM, the runner ends the current run.
    signal.signal(signal.SIGINT, runner.handle_sigterm)
    await runner.start()


async def _drop_missed_runs(deployment_id: uuid.UUID) -> None:
    """Delete all but the latest of the runs that fell due while no scheduler was serving."""
    from prefect import get_client
    from prefect.exceptions import ObjectNotFound

    async with get_client() as client:
        while True:
            due = await client.get_scheduled_flow_runs_for_deployments(
                [deployment_id], scheduled_before=datetime.datetime.now(datetime.UTC)
            )
            if len(due) < 2:
                return
            for missed in sorted(due, key=lambda run: str(run.next_scheduled_start_time))[:-1]:
                with suppress(ObjectNotFound):  # another scheduler has just done so
                    await client.delete_flow_run(missed.id)
