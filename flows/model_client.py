"""Deploys the model on Ray Serve, and sends it pages."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from typing import Any

import ray
from ray import serve
from ray.exceptions import RayError
from ray.serve.exceptions import DeploymentUnavailableError, RayServeException

from flows.logs import silence
from flows.pool import GivenUp
from flows.ray_patches import bind_replica_to_loopback
from formtree.errors import FormtreeError, SetupError
from formtree.graph import LayoutGraph
from formtree.settings import Settings
from formtree.structure import PageStructure
from model_serving.deployment import ReplicaOptions, model_deployment

log = logging.getLogger("formtree")

_PATIENCE_SECONDS = 60
_MOST_CPU_THREADS = 4


class ModelClient:
    """Lives on one event loop."""

    def __init__(self, handle: Any, requests_at_once: int, tries: int) -> None:
        self.requests_at_once = requests_at_once
        self._handle = handle
        self._tries = tries
        self._slots = asyncio.Semaphore(requests_at_once)
        self._entrance = asyncio.Lock()

    async def wait_until_ready(self) -> None:
        while True:
            asking = asyncio.ensure_future(self._handle.problem.remote())
            try:
                while not (await asyncio.wait([asking], timeout=_PATIENCE_SECONDS))[0]:
                    log.info("Waiting for the model. Its first start downloads the backbone.")
                problem = asking.result()
            except DeploymentUnavailableError as error:
                raise SetupError(
                    "The model's process dies as it starts. Check the free memory; `formtree read FILE` "
                    "on that machine shows any other cause."
                ) from error
            except (RayError, RayServeException):
                await asyncio.sleep(1)  # it went to the dead replica
                continue
            finally:
                asking.cancel()
            if problem:
                raise problem
            return

    async def predict(self, graph: LayoutGraph) -> PageStructure:
        """A replica's death has many suspects, so only the tries that a page makes alone count against it."""
        for alone in [False] + [True] * self._tries:
            async with self._admitted(alone):
                if alone:
                    await self.wait_until_ready()
                try:
                    answer: PageStructure | FormtreeError = await self._handle.predict.remote(graph)
                except (RayError, RayServeException):
                    log.warning("The model's replica died or hung, and is replaced.")
                    continue
            if isinstance(answer, FormtreeError):
                raise answer
            return answer
        raise GivenUp(f"It was given up after {self._tries} tries: the model died or hung on it.")

    @asynccontextmanager
    async def _admitted(self, alone: bool) -> AsyncIterator[None]:
        async with AsyncExitStack() as slots:
            async with self._entrance:
                for _ in range(self.requests_at_once if alone else 1):
                    await slots.enter_async_context(self._slots)
            yield


class _Lifeline:
    def ping(self) -> None:
        """Ray ends this actor with the process that made it."""


@contextmanager
def deployed_model(settings: Settings, version: str) -> Iterator[ModelClient]:
    """Returns while the model is still loading."""
    is_shared = settings.ray_address is not None
    resources = ray.cluster_resources()
    cpus, gpus = resources.get("CPU", 1), resources.get("GPU", 0)
    deployment, batch_size = model_deployment(cpus, gpus, settings.model_replicas)
    options = ReplicaOptions(
        settings.model,
        version,
        threads=settings.model_threads or min(int(cpus), _MOST_CPU_THREADS),
        deadline_seconds=settings.page_seconds,
        lifeline=ray.remote(num_cpus=0)(_Lifeline).remote() if is_shared else None,
        before_start=None if is_shared else bind_replica_to_loopback,
    )
    name = f"formtree-{secrets.token_hex(4)}"
    silence("ray.serve")
    serve.start(proxy_location="Disabled")
    target = serve.RunTarget(deployment.bind(options, batch_size), name=name, route_prefix=None)
    (handle,) = serve.run_many(
        [target], wait_for_ingress_deployment_creation=True, wait_for_applications_running=False
    )
    most_replicas = settings.model_replicas or max(int(gpus), 1)
    try:
        yield ModelClient(handle, max(2 * batch_size * most_replicas, 2 * int(cpus)), settings.page_tries)
    finally:
        handle.shutdown()  # type: ignore[no-untyped-call]
        if is_shared:
            serve.delete(name, _blocking=False)
