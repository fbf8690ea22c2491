"""Starts a private Ray on this machine, or joins an existing cluster.

Ray reads its settings when it is imported, so import it only inside `ray_cluster`.
"""

import contextlib
import logging
import os
import secrets
import signal
import socket
import tempfile
import threading
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import psutil

from flows.ray_runtime import patches
from formtree.environment import restore_environment
from formtree.errors import SetupError
from formtree.privacy import telemetry_off
from formtree.scratch import remove_orphaned_folders, scratch_folder

_EMBEDDED_ENVIRONMENT = {
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",  # on Linux too, it makes the node's address 127.0.0.1
    "RAY_AUTH_MODE": "token",
    # We do not use these features, and they cost time and growing memory.
    "RAY_enable_metrics_collection": "0",
    "RAY_task_events_report_interval_ms": "0",
    "RAY_enable_worker_prestart": "0",
    # With one node and one deployment, polling ten times a second is wasted work.
    "RAY_SERVE_CONTROL_LOOP_INTERVAL_S": "0.3",
    "RAY_raylet_report_resources_period_milliseconds": "500",
    # With a heap for each thread, the model cannot reuse the memory that loading it has freed.
    "MALLOC_ARENA_MAX": "2",
    # How long Ray's agent outlives a killed run.
    "RAY_gcs_rpc_server_reconnect_timeout_s": "20",
    # Longer time-outs keep Ray from declaring a busy machine dead.
    "RAY_health_check_failure_threshold": "30",
    "RAY_worker_register_timeout_seconds": "300",
    "RAY_gcs_server_port_wait_time_s": "120",
}
_CLUSTER_REMEDY = "Check --ray-address and RAY_AUTH_TOKEN, and that this machine is a node of the cluster."
_TOKEN = secrets.token_hex(32)  # made once, because Ray keeps a process's first token
_START_TRIES = 3
_OBJECT_STORE_BYTES = 512 * 2**20
_LONGEST_TEMPORARY_PATH = 16  # Ray's socket paths below it must fit in 107 bytes


@contextlib.contextmanager
def ray_cluster(address: str | None, workers: int | None) -> Iterator[None]:
    """Run Ray for the length of the context. The environment is as before afterwards."""
    if address is not None:
        _check_address(address)
    with telemetry_off(), _ray_environment(is_embedded=address is None):
        import ray

        if ray.is_initialized():
            raise SetupError(
                "This process already uses Ray. `formtree.extract` runs in a process of its own."
            )
        temporary = tempfile.gettempdir()
        parent = Path(temporary if len(temporary) <= _LONGEST_TEMPORARY_PATH else "/tmp")
        with scratch_folder(parent) as scratch:
            try:
                _connect(scratch, {"address": address} if address else _embedded_options(scratch, workers))
                yield
            finally:
                ray.shutdown(wait_for_processes=True)
                remove_orphaned_folders()  # left by workers that were killed


@contextlib.contextmanager
def _ray_environment(is_embedded: bool) -> Iterator[None]:
    values = {
        "RAY_ENABLE_AUTO_CONNECT": "0",  # otherwise a late call would start a default Ray
        # The model's threads share their cores with the workers, so they must not spin while they wait.
        "OMP_WAIT_POLICY": os.environ.get("OMP_WAIT_POLICY", "PASSIVE"),
    }
    if is_embedded:
        values |= _EMBEDDED_ENVIRONMENT | {"RAY_AUTH_TOKEN": os.environ.get("RAY_AUTH_TOKEN", _TOKEN)}
    before = {name: os.environ.get(name) for name in values}
    os.environ.update(values)
    try:
        yield
    finally:
        restore_environment(before)


def _embedded_options(scratch: Path, workers: int | None) -> dict[str, Any]:
    patches.leave_out_api_server()
    # Ray heeds a container's CPU quota, but not the cores that a process is pinned to.
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return {
        "address": "local",
        "num_cpus": workers or (cores if cores != os.cpu_count() else None),
        "include_dashboard": False,
        "object_store_memory": _OBJECT_STORE_BYTES,
        "_temp_dir": str(scratch),
    }


def _connect(empty_folder: Path, options: dict[str, Any]) -> None:
    is_embedded = options["address"] == "local"
    for tries_left in reversed(range(_START_TRIES if is_embedded else 1)):
        others = set(psutil.Process().children(recursive=True))
        try:
            _init(empty_folder, options)
            if is_embedded:
                _end_monitors(set(psutil.Process().children()) - others)
            return
        except Exception as error:
            if not tries_left:
                cause = str(error).strip().partition("\n")[0]
                remedy = _describe_machine() if is_embedded else _CLUSTER_REMEDY
                raise SetupError(f"Ray could not be started or joined: {cause} {remedy}") from error
        for remnant in set(psutil.Process().children(recursive=True)) - others:
            with contextlib.suppress(psutil.NoSuchProcess):
                remnant.kill()


def _end_monitors(started: set[psutil.Process]) -> None:
    """End the autoscaler and the forwarder of logs. Here they do nothing but hold 160 MB.

    `ray start` has options to leave them out, and `ray.init` has none.
    """
    for process in started:
        with contextlib.suppress(psutil.NoSuchProcess):
            if any(Path(each).name in ("monitor.py", "log_monitor.py") for each in process.cmdline()):
                process.kill()
                process.wait()


def _describe_machine() -> str:
    return (
        f"The machine has a load of {os.getloadavg()[0]:.0f} on {os.cpu_count()} cores, and "
        f"{psutil.virtual_memory().available / 2**30:.1f} GB of free memory. Check those, and its free disk."
    )


def _init(empty_folder: Path, options: dict[str, Any]) -> None:
    import ray

    on_sigterm = signal.getsignal(signal.SIGTERM)
    try:
        # Ray puts the working folder first on the workers' path, where a user's `storage/` would hide ours.
        with contextlib.chdir(empty_folder), warnings.catch_warnings(action="ignore"):
            ray.init(log_to_driver=False, logging_level=logging.CRITICAL, **options)
    except Exception:
        ray.shutdown()
        raise
    finally:
        if threading.current_thread() is threading.main_thread():
            signal.signal(signal.SIGTERM, on_sigterm)


def _check_address(address: str) -> None:
    """Raise `SetupError` if no cluster answers at the address. Ray itself would retry for many minutes."""
    if address == "auto":
        return
    remedy = "Give --ray-address the head node's HOST:PORT, or auto, on a machine of the cluster."
    if "://" in address:
        raise SetupError(f"Ray Client and dashboard addresses are not supported. {remedy}")
    try:
        head = urlsplit(f"//{address}")
        socket.create_connection((head.hostname, head.port or 6379), timeout=10).close()
    except (OSError, ValueError) as error:
        raise SetupError(f"No Ray cluster answers at {address}. {remedy}") from error
