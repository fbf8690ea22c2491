"""Starts the service."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from console.http.listening import HttpServer, checked_token, listen
from console.http.monitoring import TOKEN_VARIABLE
from console.service.app import create_app
from console.service.jobs import Jobs
from flows.ray_runtime.reader import Types, started_reader
from formtree.document_types.loading import shipped_types
from formtree.scratch import scratch_folder
from formtree.settings import Settings
from storage.database import open_database
from storage.results.types import load_types


@contextmanager
def open_service(settings: Settings) -> Iterator[HttpServer]:
    host = settings.serve_host
    token = checked_token(host, settings.serve_token, TOKEN_VARIABLE)
    with (
        listen(host, settings.serve_port) as listener,
        _types_in_force(settings) as types,
        scratch_folder() as folder,
        started_reader(settings, types) as reader,
    ):
        app = create_app(reader, Jobs(reader, folder, settings.serve_waiting), settings, token)
        yield HttpServer.of(app, host, listener)


@contextmanager
def _types_in_force(settings: Settings) -> Iterator[Types]:
    """The types are the database's, if one is named or lies in the default place. Nothing is stored in it."""
    if "db" not in settings.model_fields_set and not os.path.lexists(settings.db):
        yield shipped_types
        return
    with open_database(settings.db, create=False, retry_seconds=15) as database:
        yield lambda: database.read(load_types)
