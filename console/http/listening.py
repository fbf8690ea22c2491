"""Opens a server's socket, and runs an application on it."""

import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import uvicorn
from pydantic import SecretStr

from console.http.guard import is_loopback
from formtree.errors import SetupError

_SHORTEST_TOKEN = 16


@dataclass(frozen=True)
class HttpServer:
    url: str
    server: uvicorn.Server
    listener: socket.socket

    @classmethod
    def of(cls, app: Any, host: str, listener: socket.socket) -> "HttpServer":
        # An access log would hold what people search for.
        config = uvicorn.Config(
            app, log_level="warning", access_log=False, ws="none", timeout_graceful_shutdown=5
        )
        url = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}/"
        return cls(url, uvicorn.Server(config), listener)

    def run(self) -> None:
        self.server.run([self.listener])

    @contextmanager
    def on_thread(self) -> Iterator[None]:
        thread = threading.Thread(target=self.run, name="http", daemon=True)
        thread.start()
        try:
            yield
        finally:
            self.server.should_exit = True
            thread.join()


def checked_token(host: str, secret: SecretStr | None, variable: str) -> str | None:
    token = secret.get_secret_value() if secret else None
    if token is None and not is_loopback(host):
        raise SetupError(
            f"Other machines can reach {host or 'every address'}, so a token is required. "
            f"Set {variable} to a long random text."
        )
    if token is not None and not (len(token) >= _SHORTEST_TOKEN and all(" " < sign <= "~" for sign in token)):
        raise SetupError(f"The token must have at least {_SHORTEST_TOKEN} ASCII letters, digits or signs.")
    return token


def listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise SetupError(
            f"Cannot listen on {host}:{port}: {error.strerror}. Check --host and --port."
        ) from error
