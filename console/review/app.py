"""The review server's routes."""

import io
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import fastapi
from fastapi import FastAPI, HTTPException, Query, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from pydantic import BaseModel, StringConstraints

from console.review.guard import Guard, refusal
from console.review.view import Json, describe_review
from flows.pipeline.chain import Chain
from flows.pipeline.page_images import NoImage, PageImages
from flows.pipeline.reviewing import ReviewService
from formtree.corrections import Edit, EditError
from formtree.errors import FormtreeError
from storage.database import Database
from storage.review.reviews import Review, StaleReview, load_review
from storage.review.worklist import PAGE_SIZE, read_queue

_LARGEST_ID = 2**63 - 1
_STATUSES: dict[type[Exception], int] = {EditError: 422, NoImage: 410}
_STALE = "Someone else has changed this document, so your change was not made. You now see their version."
_Id = Annotated[int, fastapi.Path(ge=1, le=_LARGEST_ID)]


class Step(BaseModel):
    version: int  # of the document that the reviewer has on the screen
    reviewer: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100)]


class EditStep(Step):
    edit: Edit


class UndoStep(Step):
    correction_id: int


def create_app(
    database: Database, images: PageImages, chain: Chain, token: str | None, reviewer: str = ""
) -> FastAPI:
    """`reviewer` is the name that the page suggests."""
    app = FastAPI(openapi_url=None)  # its documentation pages load from a CDN
    app.middleware("http")(Guard(token))
    app.exception_handler(FormtreeError)(_explain)
    app.exception_handler(RequestValidationError)(_explain_request)
    service = ReviewService(database, chain)
    chain.load_validator()

    def load(source_id: int) -> Review:
        if review := database.read(load_review, source_id):
            return review
        raise HTTPException(404, "This document is no longer in the database.")

    def take_step(source_id: int, step: Step, act: Callable[[Review], None]) -> Json:
        seen = load(source_id)
        if seen.extraction_id != step.version:
            raise StaleReview
        act(seen)
        return document(source_id)

    @app.get("/api/session")
    def session() -> Json:
        return {"reviewer": reviewer, "page_size": PAGE_SIZE}

    @app.get("/api/queue")
    def queue(
        approved: bool = False,
        search: Annotated[str, Query(max_length=100)] = "",
        offset: Annotated[int, Query(ge=0, le=_LARGEST_ID)] = 0,
    ) -> Json:
        return asdict(database.read(read_queue, approved, search, offset))

    @app.get("/api/documents/{source_id}")
    def document(source_id: _Id) -> Json:
        return describe_review(load(source_id), chain.thresholds)

    @app.get("/api/documents/{source_id}/pages/{number}")
    def page_image(source_id: _Id, number: _Id) -> Response:
        review = load(source_id)
        if number > len(review.prediction):
            raise HTTPException(404, "No such page is stored.")
        picture = io.BytesIO()
        images.render(review.uri, review.sha256, review.prediction[number - 1][0]).save(
            picture, "JPEG", quality=88
        )
        return Response(picture.getvalue(), media_type="image/jpeg")

    @app.post("/api/documents/{source_id}/correct")
    def correct(source_id: _Id, step: EditStep) -> Json:
        return take_step(source_id, step, lambda seen: service.correct(seen, step.edit, step.reviewer))

    @app.post("/api/documents/{source_id}/undo")
    def undo(source_id: _Id, step: UndoStep) -> Json:
        return take_step(source_id, step, lambda seen: service.undo(seen, step.correction_id, step.reviewer))

    @app.post("/api/documents/{source_id}/approve")
    def approve(source_id: _Id, step: Step) -> Json:
        return take_step(source_id, step, lambda seen: service.approve(seen, step.reviewer))

    @app.post("/api/documents/{source_id}/reopen")
    def reopen(source_id: _Id, step: Step) -> Json:
        return take_step(source_id, step, service.reopen)

    app.mount("/", StaticFiles(directory=Path(__file__).with_name("static"), html=True))
    return app


def _explain(_request: Request, error: Exception) -> Response:
    if isinstance(error, StaleReview):
        return refusal(409, _STALE)
    return refusal(_STATUSES.get(type(error), 503), str(error))


def _explain_request(_request: Request, error: RequestValidationError) -> Response:
    problem = error.errors()[0]
    return refusal(422, f"{problem['loc'][-1]}: {problem['msg']}.")
