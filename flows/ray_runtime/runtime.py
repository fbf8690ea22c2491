"""Drives Ray, the workers and the model from an event loop on its own thread.

The loop keeps the workers busy while the flow validates and stores a batch.
"""

import asyncio
import threading
from collections.abc import Coroutine, Iterator, Sequence
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, Any, TypeVar

from flows.ray_runtime.cluster import ray_cluster
from flows.runs.run import Run
from formtree.logs import silence
from storage.queue.jobs import Job
from storage.results.outcomes import Outcome

if TYPE_CHECKING:
    from flows.ray_runtime.extractor import Extractor
    from flows.ray_runtime.model_client import ModelClient
    from flows.ray_runtime.pool import WorkerPool

T = TypeVar("T")


class RayRuntime:
    def __init__(
        self,
        loop: asyncio.AbstractEventLoop,
        pool: "WorkerPool",
        model: "ModelClient",
        extractor: "Extractor",
    ) -> None:
        self._loop = loop
        self._pool = pool
        self._model = model
        self._extractor = extractor

    @property
    def workers(self) -> int:
        return self._pool.capacity

    @property
    def pages_finished(self) -> int:
        return self._extractor.pages_finished

    def wait_until_ready(self) -> None:
        self._on_loop(self._pool.wait_for_workers()).result()
        self._on_loop(self._model.wait_until_ready()).result()

    def submit(self, job: Job) -> Future[Outcome]:
        return self._on_loop(self._extractor.extract(job))

    def note_published(self, outcomes: Sequence[Outcome]) -> None:
        self._on_loop(self._extractor.forget_results(outcomes)).result()

    def _on_loop(self, work: Coroutine[Any, Any, T]) -> Future[T]:
        return asyncio.run_coroutine_threadsafe(work, self._loop)


@contextmanager
def started_runtime(run: Run, warm_workers: int) -> Iterator[RayRuntime]:
    """Start Ray, and yield while the workers and the model still load. More workers start when work waits."""
    settings = run.settings
    with ray_cluster(settings.ray_address, settings.workers), ExitStack() as stack:
        from flows.ray_runtime.extractor import Extractor
        from flows.ray_runtime.model_client import deployed_model

        model = stack.enter_context(deployed_model(settings, run.pipeline.model_version))
        pool = _create_pool(run)
        loop = stack.enter_context(_loop_thread(pool))
        asyncio.run_coroutine_threadsafe(pool.maintain(warm_workers), loop)
        if settings.ray_address:
            asyncio.run_coroutine_threadsafe(model.follow_cluster(), loop)
        yield RayRuntime(loop, pool, model, Extractor(run, pool, model))


def _create_pool(run: Run) -> "WorkerPool":
    import ray

    from flows.ray_runtime.pool import WorkerPool
    from workers.actor import PageWorker

    settings = run.settings
    actor_class = ray.remote(PageWorker).options(num_cpus=1, enable_task_events=False)
    aws_variables = {}
    if settings.ray_address:
        from storage.sources.aws import variables_for_workers

        aws_variables = variables_for_workers()
    return WorkerPool(
        lambda: actor_class.remote(
            settings.ocr,
            settings.limits,
            settings.worker_memory_cap,
            run.thumbnail_size,
            settings.plain_pdf_passwords,
        ),
        (aws_variables,),
        settings.workers,
        settings.page_seconds,
        settings.page_tries,
    )


@contextmanager
def _loop_thread(pool: "WorkerPool") -> Iterator[asyncio.AbstractEventLoop]:
    async def wind_down() -> None:
        others = asyncio.all_tasks() - {asyncio.current_task()}
        for task in others:
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)
        await pool.stop()

    silence("asyncio")  # it would log a stack for each cancelled call
    loop = asyncio.new_event_loop()
    thread = threading.Thread(target=loop.run_forever, name="ray-runtime", daemon=True)
    thread.start()
    try:
        yield loop
    finally:
        asyncio.run_coroutine_threadsafe(wind_down(), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
