"""Builds a job's result from the model's output, whether that is new or stored."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from functools import lru_cache
from typing import Any

from flows.runs.metrics import STAGE_SECONDS
from flows.runs.run import Run
from formtree.corrections import StructuredPage
from formtree.document_types.definition import DocumentType
from formtree.errors import DocumentError
from formtree.page import Page
from storage.queue.jobs import Job
from storage.results.contents import has_no_pages
from storage.results.corrections import load_history
from storage.results.outcomes import Extracted, Failed, Outcome
from storage.results.predictions import load_model_output
from storage.results.types import load_types

_as_json = lru_cache(64)(DocumentType.as_json)


def build_extraction(
    run: Run,
    sha256: str,
    predicted: Sequence[StructuredPage],
    new_pages: Sequence[Page] = (),
    complete: bool = True,
) -> Extracted:
    """Take the model's output, with the content's corrections, through the chain up to validation."""
    history, types = run.database.read(load_history, sha256), run.database.read(load_types)
    with STAGE_SECONDS.labels("assemble").time():
        pages, document = run.chain.build(predicted, types, run.settings.locale, history.corrections)
    return Extracted(
        document, tuple(new_pages), complete, tuple(pages), history.revision, tuple(predicted), types
    )


async def build_on_worker(
    call: Callable[..., Awaitable[Any]],
    run: Run,
    sha256: str,
    predicted: Sequence[StructuredPage],
    new_pages: Sequence[Page],
    complete: bool,
) -> Extracted:
    """Do what `build_extraction` does, through a `call` of a worker's method."""
    history = await asyncio.to_thread(run.database.read, load_history, sha256)
    types = await asyncio.to_thread(run.database.read, load_types)
    options, texts = run.chain.options((), run.settings.locale), [_as_json(each) for each in types]
    structures, document = await call("build", predicted, options, texts, history.corrections)
    pages = tuple(zip((page for page, _ in predicted), structures, strict=True))
    return Extracted(document, tuple(new_pages), complete, pages, history.revision, tuple(predicted), types)


def renew(run: Run, job: Job) -> Outcome | None:
    """Redo an outdated file from its stored model output. Return None if that output cannot be used."""
    predicted = run.database.read(load_model_output, job.file.uri, run.pipeline.prediction_key)
    if job.stored_sha256 is None:
        return None
    if not predicted and not run.database.read(has_no_pages, job.stored_sha256):
        return None
    try:
        return Outcome(job, job.file, job.stored_sha256, build_extraction(run, job.stored_sha256, predicted))
    except DocumentError as error:
        return Outcome(job, job.file, job.stored_sha256, Failed(str(error)))
