"""S3 event notifications on an SQS queue."""

import json
import logging
import re
from dataclasses import dataclass
from urllib.parse import unquote_plus, urlsplit

from storage.sources.aws import CLIENT_CONFIG, new_session, translated_errors
from storage.sources.files import S3_SCHEME

log = logging.getLogger("formtree")

VISIBILITY_SECONDS = 120
_LONGEST_WAIT_SECONDS = 20
_READABLE = re.compile("ObjectCreated|ObjectRestore:Completed")


@dataclass(frozen=True, slots=True)
class Notification:
    """A message about new objects. It keeps only their uris, because the rest may be out of date."""

    message_id: str
    receipt: str
    uris: tuple[str, ...]


def created_uris(body: str) -> tuple[str, ...] | None:
    """Return the uris that a message reports as created or restored, or None if it is no S3 event."""
    try:
        event = json.loads(body)
        if event.get("Type") == "Notification":  # passed on by SNS
            event = json.loads(event["Message"])
        if event.get("Event") == "s3:TestEvent":
            return ()
        if event.get("source") == "aws.s3":  # passed on by EventBridge
            bucket, key = event["detail"]["bucket"]["name"], event["detail"]["object"]["key"]
            if event["detail-type"] not in ("Object Created", "Object Restore Completed"):
                return ()
            # AWS does not say whether it encodes this key. A uri that names no object is passed over.
            return tuple(dict.fromkeys(f"{S3_SCHEME}{bucket}/{each}" for each in (key, unquote_plus(key))))
        created = (record["s3"] for record in event["Records"] if _READABLE.search(record["eventName"]))
        return tuple(
            f"{S3_SCHEME}{s3['bucket']['name']}/{unquote_plus(s3['object']['key'])}" for s3 in created
        )
    except (ValueError, LookupError, TypeError, AttributeError):
        return None


class NotificationQueue:
    def __init__(self, url: str) -> None:
        self._url = url
        with translated_errors(url):
            session = new_session()
            named = re.match(r"sqs\.([a-z0-9-]+)\.amazonaws\.", urlsplit(url).netloc)
            region = named[1] if named else session.region_name or "us-east-1"
            self._client = session.client("sqs", region_name=region, config=CLIENT_CONFIG)
            self._client.get_queue_attributes(QueueUrl=url, AttributeNames=["QueueArn"])

    def receive(self, wait_seconds: float) -> list[Notification]:
        with translated_errors(self._url):
            answer = self._client.receive_message(
                QueueUrl=self._url,
                MaxNumberOfMessages=10,
                WaitTimeSeconds=min(max(round(wait_seconds), 1), _LONGEST_WAIT_SECONDS),
                VisibilityTimeout=VISIBILITY_SECONDS,
            )
        notifications = []
        for message in answer.get("Messages", ()):
            uris = created_uris(message["Body"])
            if uris is None:
                log.warning("Message %s is not an S3 event, and is left on the queue.", message["MessageId"])
            else:
                notifications.append(Notification(message["MessageId"], message["ReceiptHandle"], uris))
        return notifications

    # These use the batch calls, which do not raise on an expired receipt. That message simply arrives again.

    def keep_hidden(self, notification: Notification) -> None:
        with translated_errors(self._url):
            self._client.change_message_visibility_batch(
                QueueUrl=self._url,
                Entries=[
                    {
                        "Id": "0",
                        "ReceiptHandle": notification.receipt,
                        "VisibilityTimeout": VISIBILITY_SECONDS,
                    }
                ],
            )

    def delete(self, notification: Notification) -> None:
        with translated_errors(self._url):
            self._client.delete_message_batch(
                QueueUrl=self._url, Entries=[{"Id": "0", "ReceiptHandle": notification.receipt}]
            )
