"""Posts each change of a document to the user's webhook, signed, in order and at least once."""

import base64
import hashlib
import hmac
import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from flows.runs.webhook import post_json
from formtree.errors import SetupError, TransientError
from formtree.json_text import to_json
from formtree.settings import Settings
from storage.database import Database
from storage.reports.deliveries import mark_delivered, register_receiver, undelivered

log = logging.getLogger("formtree")

_POLL_SECONDS, _LONGEST_PAUSE = 1, 60
_SHORTEST_SECRET = 16
_ENCODED = "whsec_"


@contextmanager
def sending_events(database: Database, settings: Settings) -> Iterator[None]:
    """Send events on a thread while the context lasts. What it cannot send waits for the next process."""
    if settings.events_url is None:
        yield
        return
    sender = _Sender(database, settings.events_url.get_secret_value(), _key(settings))
    ended = threading.Event()

    def keep_sending() -> None:
        pause = 0
        while not ended.wait(pause):
            pause = _POLL_SECONDS if sender.send_all(ended) else min(2 * pause + 1, _LONGEST_PAUSE)

    thread = threading.Thread(target=keep_sending, name="events", daemon=True)
    thread.start()
    try:
        yield
    finally:
        ended.set()
    thread.join()
    sender.send_all(threading.Event())


def _key(settings: Settings) -> bytes:
    secret = settings.events_secret.get_secret_value() if settings.events_secret else ""
    if len(secret) < _SHORTEST_SECRET:
        raise SetupError(
            f"events_url needs the setting events_secret, of at least {_SHORTEST_SECRET} characters."
        )
    try:
        return (
            base64.b64decode(secret.removeprefix(_ENCODED) + "==")
            if secret.startswith(_ENCODED)
            else secret.encode()
        )
    except ValueError:
        raise SetupError(f"events_secret starts with {_ENCODED}, but the rest is not base64.") from None


class _Sender:
    def __init__(self, database: Database, url: str, key: bytes) -> None:
        self._database, self._url, self._key = Database(database.engine, retry_seconds=5), url, key
        self._receiver = hashlib.sha256(url.encode()).hexdigest()
        database.write(register_receiver, self._receiver)

    def send_all(self, ended: threading.Event) -> bool:
        """Send until nothing is left or a call fails. Return whether all went well."""
        try:
            while not ended.is_set() and (events := self._database.read(undelivered, self._receiver)):
                for event in (each for each in events if not ended.is_set()):
                    self._post(str(event["seq"]), to_json(event).encode())
                    self._database.write(mark_delivered, self._receiver, event["seq"])
        except (TransientError, SetupError) as error:
            log.warning("%s The event is sent again later.", error)
            return False
        return True

    def _post(self, event_id: str, body: bytes) -> None:
        """Sign as the Standard Webhooks specification says, so that its libraries can verify the call."""
        stamp = str(int(time.time()))
        digest = hmac.digest(self._key, f"{event_id}.{stamp}.".encode() + body, "sha256")
        signature = f"v1,{base64.b64encode(digest).decode()}"
        post_json(
            self._url,
            body,
            {"webhook-id": event_id, "webhook-timestamp": stamp, "webhook-signature": signature},
        )
