"""Puts documents into a database the way a run does, without Ray or a model."""

import datetime
import hashlib

import sqlalchemy as sa

from storage.queue import jobs, runs
from storage.results.outcomes import Extracted, Outcome, Pipeline
from storage.results.publishing import publish
from storage.sources.files import EVERYTHING, SourceFile
from tests.sketch import Sketch, assembled

PIPELINE = Pipeline("key-1", "rapidocr-1", "model-1")
MODIFIED_AT = datetime.datetime(2024, 3, 4, 5, 6, 7, tzinfo=datetime.UTC)


def listed(uri, version="v1"):
    return SourceFile(uri, version, 100, MODIFIED_AT)


def digest(content):
    return hashlib.sha256(content.encode()).hexdigest()


def form(name="Ada"):
    sketch = Sketch()
    sketch.field("Name:", name, sketch.header("Applicant"))
    return Extracted(assembled(sketch), (sketch.page()[0],))


def rows(database, query):
    return database.read(lambda connection: [tuple(row) for row in connection.execute(sa.text(query))])


class Writer:
    """A run."""

    def __init__(self, database, lease_seconds=3600, pipeline=PIPELINE):
        self.database, self.pipeline = database, pipeline
        self.run_id = database.write(runs.begin_run, "extract", "", pipeline.model_version, lease_seconds)

    def enqueue(self, *files, reason=jobs.Reason.CHANGED):
        self.database.write(jobs.enqueue, files, reason)

    def claim(self, count=1000, holding=(), scopes=(EVERYTHING,)):
        return self.database.write(jobs.claim, self.run_id, scopes, count, holding)

    def publish(self, *outcomes):
        self.database.write(publish, self.run_id, self.pipeline, outcomes)

    def store(self, uri, result, version="v1", content=None, reason=jobs.Reason.CHANGED):
        """`content` stands for the bytes; by default each uri and version has its own."""
        self.enqueue(listed(uri, version), reason=reason)
        (job,) = self.claim()
        self.publish(Outcome(job, job.file, digest(content or uri + version), result))

    def counts(self):
        return self.database.read(runs.read_counts, self.run_id)
