"""Serves the review page."""

import getpass
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import uvicorn

from console.review.guard import is_loopback
from flows.pipeline.chain import Chain
from flows.pipeline.page_images import open_page_images
from formtree.errors import SetupError
from formtree.settings import Settings
from storage.database import open_database

_SHORTEST_TOKEN = 16


@dataclass(frozen=True)
class ReviewServer:
    url: str
    server: uvicorn.Server
    listener: socket.socket

    def run(self) -> None:
        self.server.run([self.listener])


@contextmanager
def open_server(settings: Settings) -> Iterator[ReviewServer]:
    host, token = settings.review_host, _token(settings)
    with (
        open_database(settings.db, create=False, retry_seconds=15) as database,
        _listen(host, settings.review_port) as listener,
        open_page_images(settings.limits, settings.plain_pdf_passwords) as images,
    ):
        from console.review.app import create_app  # slow to import, so it comes after the checks

        app = create_app(database, images, Chain.of(settings), token, "" if token else _user_name())
        # An access log would hold what people search for.
        config = uvicorn.Config(
            app, log_level="warning", access_log=False, ws="none", timeout_graceful_shutdown=5
        )
        url = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}/"
        yield ReviewServer(url, uvicorn.Server(config), listener)


def _token(settings: Settings) -> str | None:
    token = settings.review_token.get_secret_value() if settings.review_token else None
    if token is None and not is_loopback(settings.review_host):
        raise SetupError(
            f"Other machines can reach {settings.review_host or 'every address'}, so a token is required. "
            "Set FORMTREE_REVIEW_TOKEN to a long random text."
        )
    if token is not None and not (len(token) >= _SHORTEST_TOKEN and all(" " < sign <= "~" for sign in token)):
        raise SetupError(f"The token must have at least {_SHORTEST_TOKEN} ASCII letters, digits or signs.")
    return token


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise SetupError(
            f"Cannot listen on {host}:{port}: {error.strerror}. Check --host and --port."
        ) from error


def _user_name() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # a container's user often has no name
        return ""
