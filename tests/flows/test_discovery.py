import json
from urllib.parse import quote_plus

import pytest

from flows.runs import discovery
from flows.runs.discovery import Notifications, Polling
from flows.runs.run import open_run
from formtree.settings import Settings
from storage.queue import jobs
from storage.results.outcomes import Failed, Outcome
from storage.results.publishing import publish
from tests.stored import digest, form, rows


def watching(tmp_path, location, **settings):
    return open_run(Settings(db=str(tmp_path / "results.db"), **settings), "watch", [str(location)])


def queued(run):
    return [uri.rpartition("/")[2] for (uri,) in rows(run.database, "SELECT uri FROM queue ORDER BY uri")]


def finish_jobs(run, result):
    claimed = run.database.write(jobs.claim, run.run_id, run.scopes, 100)
    outcomes = [Outcome(job, job.file, digest(job.file.version), result) for job in claimed]
    run.database.write(publish, run.run_id, run.pipeline, outcomes)


def test_a_file_that_is_still_being_written_waits(tmp_path, monkeypatch):
    def look_at(second):
        monkeypatch.setattr(discovery, "monotonic", lambda: second)
        polling.look()
        return queued(run)

    with watching(tmp_path, tmp_path, settle_seconds=2) as run, (tmp_path / "open.pdf").open("wb") as writer:
        polling = Polling(run)
        writer.write(b"half")
        writer.flush()
        (tmp_path / "growing.pdf").write_text("half")
        assert look_at(0) == []
        (tmp_path / "growing.pdf").write_text("half and half")
        assert look_at(10) == look_at(11) == []
        assert look_at(12) == ["growing.pdf"]
        writer.close()
        assert look_at(13) == ["growing.pdf", "open.pdf"]
        finish_jobs(run, form())
        assert look_at(20) == look_at(30) == []


@pytest.mark.parametrize("bucket", ["moto"], indirect=True)
def test_notifications_are_deleted_only_after_the_commit(bucket, tmp_path):
    sqs = bucket.server.client_of("sqs")
    url = sqs.create_queue(QueueName=bucket.name)["QueueUrl"]

    def attribute(name):
        return sqs.get_queue_attributes(QueueUrl=url, AttributeNames=[name])["Attributes"][name]

    def messages():
        return int(attribute("ApproximateNumberOfMessages")) + int(
            attribute("ApproximateNumberOfMessagesNotVisible")
        )

    def send_event(key):
        s3 = {"bucket": {"name": bucket.name}, "object": {"key": quote_plus(key), "eTag": "long gone"}}
        body = json.dumps({"Records": [{"eventName": "ObjectCreated:Put", "s3": s3}]})
        sqs.send_message(QueueUrl=url, MessageBody=body)

    bucket.put("in/earlier.pdf", b"from before the notifications")
    target = {"QueueArn": attribute("QueueArn"), "Events": ["s3:ObjectCreated:*"]}
    bucket.server.client.put_bucket_notification_configuration(
        Bucket=bucket.name, NotificationConfiguration={"QueueConfigurations": [target]}
    )
    with watching(tmp_path, f"{bucket.uri}/in/") as run:
        notifications = Notifications(run, url)
        notifications.look()  # the listing, and S3's test event
        assert queued(run) == ["earlier.pdf"]
        finish_jobs(run, form())

        bucket.put("in/März a+b%.pdf", b"dropped")
        bucket.put("in/.DS_Store", b"junk")
        for key in ("in/März a+b%.pdf", "in/earlier.pdf", "in/deleted since.pdf"):
            send_event(key)
        notifications.look()
        notifications.look()
        assert (queued(run), messages()) == (["März a+b%.pdf"], 2)

        finish_jobs(run, Failed("Throttled.", transient=True))
        notifications.look()
        assert messages() == 2

        send_event("in/März a+b%.pdf")
        send_event("elsewhere/a.pdf")
        notifications.look()
        finish_jobs(run, form())
        send_event("in/earlier.pdf")
        notifications.look()
        assert (queued(run), messages()) == ([], 2)  # the last two: one for another source, one just received
        assert rows(run.database, "SELECT COUNT(*) FROM changes") == [(2,)]
