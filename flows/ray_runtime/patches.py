"""The places where no setting keeps an embedded Ray on loopback, or spares it idle processes.

All are private API. Ray's version is bounded for them, and a test traces a whole run's sockets.
"""

from typing import Any


def leave_out_api_server() -> None:
    """That process probes cloud metadata addresses even with usage statistics off. Serve needs none."""
    from ray._private.node import Node

    Node.start_api_server = lambda *_, **__: None  # type: ignore[method-assign]


def leave_out_monitors() -> None:
    """One forwards logs that we do not show, and the other scales a cluster that we do not have."""
    from ray._private.node import Node

    Node.start_log_monitor = Node.start_monitor = lambda *_: None  # type: ignore[method-assign]


def bind_replica_to_loopback() -> None:
    """Runs in each Serve replica, which would listen on every interface."""
    from ray._common.tls_utils import add_port_to_grpc_server
    from ray.serve._private import replica

    def add_loopback_port(server: Any, _address: str) -> Any:
        return add_port_to_grpc_server(server, "127.0.0.1:0")  # type: ignore[no-untyped-call]

    replica.add_port_to_grpc_server = add_loopback_port  # type: ignore[attr-defined]
