"""Validates and publishes a batch's outcomes, so that a file that breaks either step fails alone."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from sqlalchemy.exc import StatementError

from flows.pipeline.chain import Chain
from flows.runs.intake import log_failure
from flows.runs.run import Run
from formtree.document_types.definition import DocumentType
from storage.results.outcomes import Extracted, Failed, Outcome
from storage.results.publishing import publish


def check_outcomes(chain: Chain, outcomes: Sequence[Outcome]) -> list[Outcome]:
    """Return the outcomes, with each document validated and its status decided."""
    checked = []
    by_types = defaultdict(list)  # the types may have been changed while the batch was collected
    for outcome in outcomes:
        if isinstance(outcome.result, Extracted):
            by_types[outcome.result.types].append((outcome, outcome.result))
        else:
            checked.append(outcome)
    for types, extracted in by_types.items():
        checked += _check(chain, extracted, types)
    return checked


def _check(
    chain: Chain, extracted: list[tuple[Outcome, Extracted]], types: Sequence[DocumentType]
) -> list[Outcome]:
    try:
        documents = chain.check([result.document for _, result in extracted], types)
    except Exception as error:  # otherwise a file that breaks a check would stop every run that meets it
        if len(extracted) > 1:
            return [outcome for one in extracted for outcome in _check(chain, [one], types)]
        failure = Failed(f"Checking it ended in an unexpected {type(error).__name__}.")
        return [replace(extracted[0][0], result=failure)]
    return [
        replace(outcome, result=replace(result, document=document))
        for (outcome, result), document in zip(extracted, documents, strict=True)
    ]


def publish_outcomes(run: Run, outcomes: Sequence[Outcome]) -> None:
    """Write the outcomes in one commit, or one by one if the database refuses a value."""
    try:
        run.database.write(publish, run.run_id, run.pipeline, outcomes)
    except StatementError as error:
        if len(outcomes) > 1:
            for outcome in outcomes:
                publish_outcomes(run, [outcome])
        elif isinstance(outcomes[0].result, Extracted):
            failure = Failed(f"The database refused its values ({type(error.orig).__name__}).")
            publish_outcomes(run, [replace(outcomes[0], result=failure)])
        else:
            raise
        return
    for outcome in outcomes:
        if isinstance(outcome.result, Failed):
            log_failure(outcome.file.uri, outcome.result.reason)
