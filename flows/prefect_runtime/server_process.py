"""Runs Prefect's server as a child process that ends with its parent, even if that is killed.

python -m flows.prefect_runtime.server_process LISTENING_SOCKET_DESCRIPTOR
"""

import os
import signal
import socket
import sys
import threading
import time

from formtree.gc_tuning import importing_without_gc, raise_gc_threshold

_GRACE_SECONDS = 5


def _end_with_parent() -> None:
    sys.stdin.read()  # the parent holds the other end, and never writes
    os.kill(os.getpid(), signal.SIGTERM)
    time.sleep(_GRACE_SECONDS)
    os._exit(1)


def _create_tables() -> None:
    """Create a temporary server's tables from their models. Its hundred migrations would take seconds."""
    import sqlalchemy as sa
    from prefect.server.database.orm_models import Base

    url = sa.make_url(os.environ["PREFECT_SERVER_DATABASE_CONNECTION_URL"])
    engine = sa.create_engine(url.set(drivername="sqlite"))
    with engine.begin() as connection:
        connection.exec_driver_sql("PRAGMA synchronous = OFF")
        for table in Base.metadata.tables.values():
            connection.execute(sa.schema.CreateTable(table))
            for index in table.indexes:  # some are declared twice
                connection.execute(sa.schema.CreateIndex(index, if_not_exists=True))
    engine.dispose()


def main() -> None:
    threading.Thread(target=_end_with_parent, daemon=True).start()
    raise_gc_threshold()
    is_temporary = "PREFECT__SERVER_EPHEMERAL" in os.environ
    with importing_without_gc():
        import uvicorn
        from prefect.server.api.server import create_app

        # A temporary server's records are discarded, so it needs no background services to maintain them.
        app = create_app(webserver_only=is_temporary)
        if is_temporary:
            _create_tables()
    server = uvicorn.Server(uvicorn.Config(app, log_level="error", lifespan="on"))
    server.run([socket.socket(fileno=int(sys.argv[1]))])


if __name__ == "__main__":
    main()
