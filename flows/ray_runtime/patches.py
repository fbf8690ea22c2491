"""Patches Ray where it has no setting: to stay on loopback, to wait, and to start no needless process.

All patches use private API. Ray's version is bounded for them, and a test traces a whole run's sockets.
"""

import functools
import time
from contextlib import suppress
from typing import Any


def leave_out_api_server() -> None:
    """Do not start Ray's API server. It probes cloud metadata addresses, and Serve does not need it."""
    from ray._private.node import Node

    Node.start_api_server = lambda *_, **__: None  # type: ignore[method-assign]


def leave_out_monitors() -> None:
    """Do not start the log monitor or the autoscaler. We show no worker logs, and there is one node."""
    from ray._private.node import Node

    Node.start_log_monitor = Node.start_monitor = lambda *_: None  # type: ignore[method-assign]


def bind_replica_to_loopback() -> None:
    """Make a Serve replica listen on loopback, not on every interface. It runs inside the replica."""
    from ray._common.tls_utils import add_port_to_grpc_server
    from ray.serve._private import replica

    def add_loopback_port(server: Any, _address: str) -> Any:
        return add_port_to_grpc_server(server, "127.0.0.1:0")  # type: ignore[no-untyped-call]

    replica.add_port_to_grpc_server = add_loopback_port  # type: ignore[attr-defined]


def with_fixed_version(deployment: Any, version: str) -> Any:
    """Keep the replicas when it is deployed again with other limits. A new version would restart them."""
    return deployment.options(version=version, _internal=True)


def wait_longer_for_node(seconds: float) -> None:
    """Give a new node this long to report. Ray's own 30 s are fixed, and a busy machine can miss them."""
    from ray._private import services

    ask = getattr(services.get_node, "__wrapped__", services.get_node)

    @functools.wraps(ask)
    def keep_asking(*arguments: Any) -> Any:
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            with suppress(RuntimeError):
                return ask(*arguments)
            time.sleep(0.1)
        return ask(*arguments)

    services.get_node = keep_asking
