"""The review server's routes for the queue and for failed files."""

from dataclasses import asdict
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Path, Query
from pydantic import Field

from console.review.records import Json
from formtree.document import Status
from storage.database import Database
from storage.queue.jobs import enqueue_failures
from storage.review.worklist import PAGE_SIZE, Filters, read_order, read_queue, read_uris
from storage.sources import is_gone
from storage.sources.files import Scope

LARGEST_ID = 2**63 - 1
Id = Annotated[int, Path(ge=1, le=LARGEST_ID)]
_Text = Annotated[str, Query(max_length=200, pattern=r"^[^\x00]*$")]


def _filters(
    search: _Text = "", status: Status | None = None, type: _Text = "", source: _Text = ""
) -> Filters:
    return Filters(search, status, type, source)


def queue_routes(database: Database) -> APIRouter:
    routes = APIRouter(prefix="/api")

    @routes.get("/queue")
    def queue(
        filters: Annotated[Filters, Depends(_filters)],
        approved: bool = False,
        failed: bool = False,
        offset: Annotated[int, Query(ge=0, le=LARGEST_ID)] = 0,
    ) -> Json:
        return asdict(database.read(read_queue, approved, filters, offset, failed))

    @routes.get("/queue/order")
    def order(filters: Annotated[Filters, Depends(_filters)]) -> list[int]:
        return database.read(read_order, filters)

    @routes.get("/queue/gone")
    def gone(
        ids: Annotated[list[Annotated[int, Field(ge=1, le=LARGEST_ID)]], Query(max_length=PAGE_SIZE)],
    ) -> list[int]:
        return [source_id for source_id, uri in database.read(read_uris, ids).items() if is_gone(uri)]

    @routes.post("/documents/{source_id}/retry")
    def retry(source_id: Id) -> Json:
        uris = database.read(read_uris, [source_id])
        if not uris:
            raise HTTPException(404, "This file is no longer in the database.")
        return {"queued": database.write(enqueue_failures, [Scope(uris[source_id], is_prefix=False)])}

    return routes
