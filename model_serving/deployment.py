"""GraphLayoutLM as a Ray Serve deployment. Only its replicas import torch."""

import asyncio
import math
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import Any

from ray import serve
from ray.exceptions import ActorDiedError, RayError

from formtree.errors import FormtreeError, PageError, SetupError, TransientError
from formtree.gc_tuning import importing_without_gc, raise_gc_threshold
from formtree.graph import LayoutGraph
from formtree.structure import PageStructure
from model_serving.checkpoints.files import model_version

_CPU_BATCH, _GPU_BATCH = 8, 32
_CORES_PER_CPU_REPLICA = 8


@dataclass(frozen=True, slots=True)
class ReplicaOptions:
    model: str
    version: str  # the one that results are stored under
    threads: int
    deadline_seconds: float
    # An actor that lives as long as the run. Without one, Serve outlives a killed run on a shared cluster.
    driver_handle: Any = None
    before_start: Callable[[], None] | None = None
    device: str | None = None  # cpu or cuda, if the user insists on one
    avoided_nodes: tuple[str, ...] = ()


class ModelReplica:
    def __init__(self, options: ReplicaOptions, batch_size: int, on_gpu: bool = False) -> None:
        raise_gc_threshold()
        self._options = options
        self._problem: SetupError | None = None
        self._warning: str | None = None
        self.predict.set_max_batch_size(batch_size)  # type: ignore[attr-defined]
        if options.before_start:
            options.before_start()
        if options.driver_handle:
            self._watcher = asyncio.create_task(_delete_when_driver_dies(options.driver_handle))
        try:
            if model_version(options.model) != options.version:
                raise SetupError(f"A node has another model at {options.model}. Give all nodes the same one.")
            with importing_without_gc():
                from model_serving.network.device import gpu_problem
                from model_serving.predictor import Predictor

            if on_gpu and options.device is None and (cause := gpu_problem()):
                self._warning, on_gpu = f"Ray counts a GPU, but {cause}. The model runs on the CPU.", False
            predictor = (
                Predictor.load(options.model, "cuda", options.threads)
                if on_gpu
                else Predictor.load(options.model, "cpu", 1, side_by_side=options.threads)
            )
            self._predict_batch: Callable[[list[LayoutGraph]], list[PageStructure]] = (
                predictor.predict_batch
                if on_gpu
                else partial(predictor.predict_side_by_side, threads=ThreadPoolExecutor(options.threads))
            )
        except SetupError as error:
            self._problem = error

    async def problem(self) -> SetupError | str | None:
        """Return the error from loading, or a warning. Serve would retry a constructor that raised."""
        return self._problem or self._warning

    @serve.batch(max_batch_size=_CPU_BATCH, batch_wait_timeout_s=0.005)
    async def predict(self, graphs: list[LayoutGraph]) -> list[PageStructure | FormtreeError]:
        if self._problem:
            return [self._problem] * len(graphs)
        try:
            async with asyncio.timeout(self._options.deadline_seconds):
                return [*await asyncio.to_thread(self._predict_each, graphs)]
        except TimeoutError:
            os._exit(1)  # nothing else ends a hung native call; Serve starts a new replica

    def _predict_each(self, graphs: list[LayoutGraph]) -> list[PageStructure | FormtreeError]:
        """Predict a batch. If that fails, predict page by page, so that only the bad page fails."""
        import torch

        from model_serving.network.device import is_out_of_gpu_memory

        failure: FormtreeError
        try:
            return [*self._predict_batch(graphs)]
        except Exception as error:  # its message may quote the document
            if is_out_of_gpu_memory(error):
                failure = TransientError("The GPU has no free memory for the model.")
            elif _spoils_gpu(error):
                os._exit(1)  # Serve starts a new replica, and the pages are sent again
            else:
                failure = PageError(f"The model ended in an unexpected {type(error).__name__}.")
        torch.cuda.empty_cache()  # only now has the error let go of the batch's tensors
        return [failure] if len(graphs) == 1 else [self._predict_each([graph])[0] for graph in graphs]


def _spoils_gpu(error: Exception) -> bool:
    """Return whether the error is CUDA's. After one, every further call in the process fails too."""
    is_cuda = type(error).__name__ == "AcceleratorError" or str(error).startswith(
        ("CUDA error", "cuDNN error")
    )
    return is_cuda and isinstance(error, RuntimeError)


async def _delete_when_driver_dies(driver_handle: Any) -> None:
    while True:
        try:
            await driver_handle.ping.remote()
        except ActorDiedError:
            await asyncio.to_thread(serve.delete, serve.get_replica_context().app_name, _blocking=False)
            return
        except RayError:  # the driver cannot be reached at the moment
            pass
        await asyncio.sleep(5)


@dataclass(frozen=True, slots=True)
class Scale:
    on_gpus: bool
    most_replicas: int

    @classmethod
    def fitting(cls, cpus: float, gpus: float, most_replicas: int | None = None) -> "Scale":
        room = int(gpus) or max(math.ceil(cpus / _CORES_PER_CPU_REPLICA), 1)
        return cls(gpus >= 1, most_replicas or room)

    @property
    def batch_size(self) -> int:
        return _GPU_BATCH if self.on_gpus else _CPU_BATCH

    @property
    def requests_at_once(self) -> int:
        """The number of requests to keep in flight, so that each replica finds its next batch waiting."""
        return 2 * self.batch_size * self.most_replicas


def model_deployment(options: ReplicaOptions, scale: Scale) -> Any:
    avoided = {"label_selector": {"ray.io/node-id": f"!in({','.join(options.avoided_nodes)})"}}
    placement = avoided if options.avoided_nodes and not scale.on_gpus else {}
    return serve.deployment(
        ModelReplica,
        # The workers reserve every core, and leave theirs idle whenever they wait for the model.
        ray_actor_options={"num_cpus": 0, "num_gpus": 1 if scale.on_gpus else 0, **placement},
        max_ongoing_requests=2 * scale.batch_size,
        autoscaling_config={
            "min_replicas": 1,
            "max_replicas": scale.most_replicas,
            "target_ongoing_requests": scale.batch_size,
            "upscale_delay_s": 10,
            "downscale_delay_s": 300,
        },
        health_check_period_s=2,
        health_check_timeout_s=120,
        graceful_shutdown_wait_loop_s=0.1,
        logging_config={"enable_access_log": False, "log_level": "WARNING"},
    )
